"""Setting homework, and doing it: by study, or by one game."""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from wordhall.errors import BadInput, quote
from wordhall.games.context import MOST_CHOSEN, Instant
from wordhall.games.interface import Finished, check_range
from wordhall.games.registry import GAMES
from wordhall.hall.classes.classes import Classes
from wordhall.hall.classes.reports import Reports
from wordhall.hall.ids import new_id
from wordhall.hall.learning.handouts import Handouts
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position, Snapshot, snapshot
from wordhall.hall.play.seating import Seating
from wordhall.hall.refusals import Forbidden, NotFound
from wordhall.hall.vocabulary.decks.shelf import DeckShelf
from wordhall.hall.vocabulary.ownership import clean_title, name_from
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.messages import Message
from wordhall.store.classes.assignments import (
    Assignment,
    AssignmentStore,
    Attempt,
    Goal,
    Task,
    add_assignment,
    save_attempts,
)
from wordhall.store.database import Write
from wordhall.store.players import Player
from wordhall.words.decks.deck import Deck

_TEST = "round"


@dataclass(frozen=True)
class Homework:
    """An assignment as one pupil has it. `learned` of its `words` have been recalled.

    `deck` is the address of those words. A test has none.
    """

    id: str
    class_id: str
    title: str
    deck: str | None
    goal: Goal
    due: float | None
    words: int
    learned: int
    done: bool
    late: bool


class Assignments:
    def __init__(
        self,
        store: AssignmentStore,
        classes: Classes,
        reports: Reports,
        decks: DeckShelf,
        handouts: Handouts,
        shelf: SiteShelf,
        seating: Seating,
        logs: GameLogs,
        clock: Callable[[], Instant],
    ) -> None:
        self._store, self._classes, self._reports, self._decks = store, classes, reports, decks
        self._handouts, self._shelf = handouts, shelf
        self._seating, self._logs, self._clock = seating, logs, clock

    def add(self, by: Player, class_id: str, wanted: Task, part: str | None = None) -> Assignment:
        """With no `items`, it is of the whole deck, or of its `part`."""
        self._classes.taught(by, class_id)
        handout = self._handouts.open(by, wanted.deck)
        if handout.only is not None:
            raise Forbidden("These words were given to you alone. Ask their owner for the deck.")
        deck = self._decks.source(handout.name)
        items = (
            deck.find(wanted.items) if wanted.items else [it for it in deck.items if it.is_in(part)]
        )
        if not 0 < len(items) <= MOST_CHOSEN:
            message = f"Homework has 1 to {MOST_CHOSEN} words, not {len(items):,}. Choose a part."
            raise BadInput(message, field="part")
        check_range(
            Message("Choose {low} to {high} seconds, not {given}."), wanted.seconds, range(3, 121)
        )
        check_range(
            Message("Choose {low} to {high} effect cards, not {given}."), wanted.effects, range(9)
        )
        if wanted.goal == "play" and "deck" not in _option_names(wanted.game):
            raise BadInput(
                f"{quote(wanted.game)} is not a game that is dealt from a deck.", field="game"
            )
        title = clean_title(wanted.title or ": ".join(filter(None, (deck.title, part)))[:100])
        ids = tuple(dict.fromkeys(item.id for item in items))
        task = replace(wanted, title=title, deck=name_from(handout.name), items=ids)
        if task.goal != "learn":
            only_these = self._shelf.with_decks(lambda _: Deck(title, tuple(items)))
            self._seating.check_can_deal(*_game_of(task, task.deck, task.seconds), only_these)
        self._store.add(assignment := Assignment(new_id(), class_id, self._clock(), task))
        return assignment

    def of_class(self, by: Player, class_id: str) -> list[Assignment]:
        self._classes.taught(by, class_id)
        return self._store.of_class(class_id)

    def get(self, by: Player, class_id: str, assignment_id: str) -> Assignment:
        return _one(self.of_class(by, class_id), assignment_id)

    def remove(self, by: Player, class_id: str, assignment_id: str) -> None:
        self._store.remove(self.get(by, class_id, assignment_id).id)

    def copy_class(self, by: Player, class_id: str, title: str) -> str:
        """For next year: its teachers and its homework, with no pupils and no dates."""
        set_before = self.of_class(by, class_id)
        copy = self._classes.add(by, title, self._classes.teachers(class_id))
        for task in (each.task for each in reversed(set_before) if each.task.goal != "round"):
            self._store.add(Assignment(new_id(), copy.id, self._clock(), replace(task, due=None)))
        return copy.id

    def of_pupil(self, player: Player) -> list[Homework]:
        found = []
        for each in self._store.for_pupil(player.id):
            with suppress(NotFound):  # its deck has been deleted
                if each.task.goal != "round":
                    found.append(self._homework(each, player))
        return found

    def items_to_learn(
        self, player: Player, deck: str, assignment_id: str | None
    ) -> Sequence[str] | None:
        """Those of the assignment named, or else of the oldest on this deck that is not done."""
        name = self._handouts.name_at(player.id, name_from(deck))
        for each in reversed(self._store.on_deck(player.id, "pupil", name)):
            if each.task.goal != "learn":
                continue
            if each.id == assignment_id if assignment_id else not self._is_done(each, player):
                return each.task.items
        return None

    def play(self, player: Player, class_id: str, assignment_id: str) -> Snapshot:
        """The pupil's one game, begun now if they have none."""
        member = self._classes.joined(player, class_id)[1]
        set_here = [it for it in self._store.for_pupil(player.id) if it.class_id == class_id]
        task = _one(set_here, assignment_id).task
        for attempt in self._store.attempts(assignment_id, player.id):
            with suppress(NotFound):
                return snapshot(self._logs.latest(attempt.game_id), player)
        if task.goal not in ("test", "play"):
            raise BadInput("This homework is not a game.")
        address, seconds = self._address(task, player), None if member.untimed else task.seconds
        kind, options = _game_of(task, address or task.deck, seconds)
        # A test is dealt from words that its pupil may not look up.
        shelf = None if address else self._shelf
        game = self._seating.start(player, kind, options, assignment=assignment_id, shelf=shelf)
        kept = self._store.begin(assignment_id, Attempt(player.id, game.id))
        return snapshot(self._logs.latest(kept), player)

    def follow_ending(self, position: Position) -> Write | None:
        header, seats = position.row.header, position.row.seats
        if assignment_id := header.assignment:
            return lambda connection: save_attempts(
                connection, assignment_id, [_attempt(position, 0)]
            )
        if not position.is_crowd:
            return None
        by_class = defaultdict(list)
        present = [seat.player_id or "" for seat in seats]
        for class_id, player_id, _ in self._classes.store.pupils_of(present[0], present):
            by_class[class_id].append(_attempt(position, seats.by_player[player_id][0]))
        deck = name_from(json.loads(header.options)["deck"])

        def write(connection: Any) -> None:
            for class_id, done in by_class.items():
                if items := tuple({mark.item_id: None for each in done for mark in each.marks}):
                    task = Task(position.deal.title, deck, items, "round")
                    add_assignment(
                        connection, new := Assignment(new_id(), class_id, position.at, task)
                    )
                    save_attempts(connection, new.id, done)

        return write if by_class else None

    def _is_done(self, assignment: Assignment, player: Player) -> bool:
        return self._reports.of_pupil(assignment, player.id).done

    def _address(self, task: Task, player: Player) -> str | None:
        return None if task.goal == "test" else self._handouts.address_for(player, task.deck)

    def _homework(self, assignment: Assignment, player: Player) -> Homework:
        task, row = assignment.task, self._reports.of_pupil(assignment, player.id)
        facts = assignment.id, assignment.class_id, task.title, self._address(task, player)
        return Homework(
            *facts, task.goal, task.due, len(row.words), row.learned, row.done, row.late
        )


def _one(assignments: list[Assignment], assignment_id: str) -> Assignment:
    for each in assignments:
        if each.id == assignment_id:
            return each
    raise NotFound("There is no such homework.")


def _game_of(task: Task, deck: str, seconds: int | None) -> tuple[str, dict[str, Any]]:
    """Its kind and its options."""
    kind = _TEST if task.goal == "test" else task.game
    wanted: dict[str, Any] = {"deck": deck, "items": task.items, "effects": task.effects}
    wanted |= {"seconds": seconds, "move_seconds": seconds, "questions": len(task.items)}
    wanted |= {"alone": True, "typed": True, "speed": False}
    return kind, {name: value for name, value in wanted.items() if name in _option_names(kind)}


def _option_names(kind: str) -> set[str]:
    return {each.name for each in fields(GAMES[kind].shapes.options)} if kind in GAMES else set()


def _attempt(position: Position, seat: int) -> Attempt:
    status, row = position.status, position.row
    summary = status.results[seat].summary if isinstance(status, Finished) else None
    marks = position.game.marks(position.state, seat)
    return Attempt(row.seats[seat].player_id or "", row.header.id, position.at, summary, marks)
