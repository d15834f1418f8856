"""Studying the words that one missed in a game, whose deck may be someone else's secret."""

import json

from wordhall.errors import BadInput
from wordhall.hall.learning.handouts import Handouts
from wordhall.hall.learning.studying import Studying
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.refusals import Forbidden, NotFound, no_seat
from wordhall.hall.vocabulary.ownership import name_from
from wordhall.store.players import Player


class MissedWords:
    def __init__(self, logs: GameLogs, handouts: Handouts, studying: Studying) -> None:
        self._logs, self._handouts, self._studying = logs, handouts, studying

    def add_cards(self, player: Player, game_id: str) -> str:
        """Returns the address at which to study them."""
        position = self._logs.latest(game_id)
        if (seat := position.seat_of(player)) is None:
            raise no_seat()
        if not position.over:
            raise Forbidden("Its words can be studied once the game ends.", code="in_play")
        if not (missed := position.game.missed(position.state, seat)):
            raise BadInput("You missed no word of a deck in this game.")
        dealt_from = name_from(json.loads(position.row.header.options)["deck"])
        name = self._handouts.name_at(position.row.seats[0].player_id or "", dealt_from)
        try:
            return self._studying.add_shown(player, name, missed)
        except NotFound:
            raise NotFound("The deck of these words has been deleted.") from None
