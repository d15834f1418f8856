"""Studying the words that one missed in a game, whose deck may be someone else's secret."""

from wordhall.errors import BadInput
from wordhall.games.protocols import Marked
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx, name_from
from wordhall.site.learning.actions import add_shown
from wordhall.site.learning.counts import DeckCounts
from wordhall.site.learning.views import deck_counts
from wordhall.site.play.access import check_over, own_seat
from wordhall.site.play.logs import latest
from wordhall.site.vocabulary.decks.access import name_at


def add_missed_cards(tx: Tx, player: Player, game_id: str) -> DeckCounts:
    seat = own_seat(position := latest(tx, game_id), player)
    check_over(position)
    game = position.game
    if not (isinstance(game, Marked) and (missed := game.missed(position.state, seat))):
        raise BadInput("You missed no word of a deck in this game.")
    name = name_at(tx, position.row.seats[0].player_id or "", name_from(position.options.deck))
    try:
        return deck_counts(tx, player, add_shown(tx, player, name, missed))
    except NotFound:
        raise NotFound("The deck of these words has been deleted.") from None
