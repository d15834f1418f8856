"""Setting an assignment, and doing it by one game."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from wordhall.errors import BadInput
from wordhall.games.context import MOST_CHOSEN
from wordhall.games.interface import AnyGame, Finished, check_range
from wordhall.games.protocols import Assignable, AssignedWords
from wordhall.games.registry import GAMES
from wordhall.messages import Message
from wordhall.refusals import Forbidden
from wordhall.site.classes.access import joined, own_assignment, taught, taught_assignment
from wordhall.site.classes.queries import assignments, members
from wordhall.site.classes.views import Assignment, address_of_words
from wordhall.site.common import Player, Tx, clean_title, name_from
from wordhall.site.common.titles import LONGEST_TITLE
from wordhall.site.play.actions.seating import deal_game
from wordhall.site.play.context import context_of
from wordhall.site.play.logs import latest
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import remove_games
from wordhall.site.play.views.game import Snapshot, snapshot
from wordhall.site.vocabulary.decks.access import access_at
from wordhall.site.vocabulary.decks.source import deck_to_deal
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.words.decks.deck import Deck

_TEST = "round"
_SECONDS, _MOST_EFFECTS = range(3, 121), 8


def add_assignment(
    tx: Tx, by: Player, class_id: str, wanted: assignments.Terms, part: str | None = None
) -> Assignment:
    """With no `items`, it is of the whole deck, or of its `part`."""
    taught(tx, by, class_id)
    allowed = access_at(tx, by, wanted.deck)
    if allowed.only is not None:
        raise Forbidden("These words were given to you alone. Ask their owner for the deck.")
    deck = deck_to_deal(tx, allowed.name)
    items = deck.find(wanted.items) if wanted.items else [it for it in deck.items if it.is_in(part)]
    if not 0 < len(items) <= MOST_CHOSEN:
        raise BadInput(
            "Homework has 1 to {most} words, not {count:,}. Choose a part.",
            field="part",
            most=MOST_CHOSEN,
            count=len(items),
        )
    check_range(Message("Choose {low} to {high} seconds, not {given}."), wanted.seconds, _SECONDS)
    check_range(
        Message("Choose {low} to {high} effect cards, not {given}."),
        wanted.effects,
        range(_MOST_EFFECTS + 1),
    )
    title = clean_title(wanted.title or ": ".join(filter(None, (deck.title, part)))[:LONGEST_TITLE])
    ids = tuple(dict.fromkeys(item.id for item in items))
    terms = replace(wanted, title=title, deck=name_from(allowed.name), items=ids)
    if terms.goal != "learn":  # refuse now what no pupil could be dealt
        game, options = _game_of(terms, terms.deck, terms.seconds)
        game.deal(options, context_of(tx, SiteWordStore(tx, lambda _: Deck(title, tuple(items)))))
    members.lock_class(tx, class_id)
    return Assignment.of(assignments.insert_assignment(tx, class_id, terms, tx.now))


def delete_assignment(tx: Tx, by: Player, class_id: str, assignment_id: str) -> None:
    assignments.remove_assignment(tx, taught_assignment(tx, by, class_id, assignment_id).id)


def play_assignment(tx: Tx, player: Player, class_id: str, assignment_id: str) -> Snapshot:
    """The pupil's one game, begun now if they have none."""
    member = joined(tx, player, class_id)[1]
    terms = own_assignment(tx, player, class_id, assignment_id).terms
    if game_id := assignments.game_for(tx, assignment_id, player.id):
        return snapshot(latest(tx, game_id), player)
    if terms.goal not in ("test", "play"):
        raise BadInput("This homework is not a game.")
    address = address_of_words(tx, terms, player)
    game, options = _game_of(
        terms, address or terms.deck, None if member.untimed else terms.seconds
    )
    # A test is dealt from words that its pupil may not look up.
    word_store = None if address else SiteWordStore(tx)
    begun = deal_game(tx, player, game, options, word_store=word_store, assignment=assignment_id)
    assignments.lock_assignment(tx, assignment_id)
    if game_id := assignments.game_for(tx, assignment_id, player.id):  # another request was quicker
        remove_games(tx, [latest(tx, begun.id).row.number])
        return snapshot(latest(tx, game_id), player)
    assignments.keep_attempts(tx, assignment_id, [assignments.Attempt(player.id, begun.id)])
    return begun


def record_marks(tx: Tx, position: Position) -> None:
    """An assignment's game, or a round that a teacher's pupils played in."""
    header, seated = position.row.header, position.row.seats
    if header.assignment:
        assignments.keep_attempts(tx, header.assignment, [_attempt(position, 0)])
    elif position.is_crowd:
        by_class, present = defaultdict(list), [seat.player_id or "" for seat in seated]
        for class_id, player_id, _ in members.pupils_among(tx, present[0], present):
            by_class[class_id].append(_attempt(position, seated.by_player[player_id][0]))
        for class_id, done in by_class.items():
            if items := tuple({mark.item_id: None for each in done for mark in each.marks}):
                terms = assignments.Terms(
                    position.deal.title, name_from(position.options.deck), items, "round"
                )
                assignments.keep_attempts(
                    tx, assignments.insert_assignment(tx, class_id, terms, position.at).id, done
                )


def _game_of(terms: assignments.Terms, deck: str, seconds: int | None) -> tuple[AnyGame, Any]:
    """With its options."""
    game = GAMES.get(_TEST if terms.goal == "test" else terms.game)
    if game is None or not isinstance(game, Assignable):
        raise BadInput(
            "{game:quoted} is not a game that is dealt from a deck.", field="game", game=terms.game
        )
    return game, game.options_for(AssignedWords(deck, terms.items, seconds, terms.effects))


def _attempt(position: Position, seat: int) -> assignments.Attempt:
    game, status = position.game, position.status
    summary = status.results[seat].summary if isinstance(status, Finished) else None
    marks = game.marks(position.state, seat) if isinstance(game, Assignable) else ()
    return assignments.Attempt(
        position.row.seats[seat].player_id or "", position.id, position.at, summary, marks
    )
