"""Recording the answers in a class's games, in the transaction of each move."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from operator import attrgetter

from wordhall.games.interface import Finished, Seat
from wordhall.games.protocols import Mark, Marked
from wordhall.site.classes.marks.judging import judged_by
from wordhall.site.classes.marks.study import recount
from wordhall.site.classes.queries import answers, assignments
from wordhall.site.classes.queries.answers import Answer, Verdict
from wordhall.site.classes.queries.assignments import AssignmentRow, Terms
from wordhall.site.classes.queries.attempts import (
    Attempt,
    attempt_at,
    attempts_at,
    classes_in_game,
    keep_attempts,
    unrecorded_games,
)
from wordhall.site.classes.queries.guests import named_guests
from wordhall.site.classes.queries.members import pupils_of
from wordhall.site.common import Site, Tx, digest, name_from
from wordhall.site.play.logs import latest_all
from wordhall.site.play.position import Position
from wordhall.site.play.queries.due import due_games
from wordhall.site.vocabulary.decks.access import name_at
from wordhall.site.vocabulary.decks.hooks import KEPT_PREFIX
from wordhall.words.decks.deck import Deck


def record_game(tx: Tx, position: Position) -> None:
    """An assignment's game, or a live one that a teacher's pupils are in. A repeat adds nothing."""
    if not isinstance(game := position.game, Marked):
        return
    first = position.row.seats[0].player_id or ""
    if assignment_id := position.row.header.assignment:
        row = assignments.locked_assignment(tx, assignment_id, to_add=True)
        attempt = attempt_at(tx, row.id, first) if row else None
        if row and attempt and attempt.game_id == position.id:  # an earlier try is all recorded
            _record(tx, row, position, game, {first: [0]}, attempt.tries)
    elif position.is_crowd and (items := game.asked_items(position.state)):
        for class_id, seats in _pupils_in(tx, position, first).items():
            if any(game.marks(position.state, seat) for seat in chain(*seats.values())):
                row = _report_for(tx, position, class_id, Deck(position.deal.title, tuple(items)))
                _record(tx, row, position, game, seats)
                if position.over:  # only now can its words be added to cards
                    tx.touch(class_id)


def record_earlier_games(site: Site) -> None:
    """Before format 3, a game's answers were recorded only some time after it had ended."""
    ended = due_games(site.reader, math.inf, finished=True)
    for position in latest_all(site.reader, [*unrecorded_games(site.reader), *ended]):
        if isinstance(position, Position):
            site.run(record_game, position)


def report_id(game_id: str, class_id: str) -> str:
    """That of a live game's report."""
    return digest(f"{game_id} {class_id}")[: len(game_id)]


def _pupils_in(tx: Tx, position: Position, host_id: str) -> dict[str, dict[str, list[Seat]]]:
    """By class, the seats of each: their own, and any in which they came as a guest."""
    found: dict[str, dict[str, list[Seat]]] = defaultdict(dict)
    seated = position.row.seats.by_player
    # A report that has begun is finished, though the host may have left its class meanwhile.
    begun = classes_in_game(tx, position.id, [*filter(None, seated)])
    for class_id, player_id, *_ in (*pupils_of(tx, host_id), *begun):
        if held := seated.get(player_id):
            found[class_id][player_id] = [held[0]]
    for seat, class_id, player_id in named_guests(tx, position.row.number):
        # A guest may have joined the class since, and a seat counts once.
        pupils = found[class_id]
        pupils.pop(position.row.seats[seat].player_id or "", None)
        pupils.setdefault(player_id, []).append(seat)
    return found


def _report_for(tx: Tx, position: Position, class_id: str, asked: Deck) -> AssignmentRow:
    """A live game's is made at its first answer, and gains each word as it is asked."""
    assignment_id = report_id(position.id, class_id)
    if row := assignments.locked_assignment(tx, assignment_id):
        if new := [item for item in asked.items if item.id not in row.terms.items]:
            return assignments.store_words(tx, row, assignments.words_of(tx, row).with_items(new))
        return row
    deck = name_from(position.options.deck)
    if deck.startswith(KEPT_PREFIX):
        deck = name_at(tx, position.row.seats[0].player_id or "", deck)
    terms = Terms(asked.title, deck, (), "round", position.game.kind)
    return assignments.insert_assignment(tx, class_id, terms, asked, assignment_id)


def _record(
    tx: Tx,
    row: AssignmentRow,
    position: Position,
    game: Marked,
    seats: Mapping[str, Sequence[Seat]],
    try_number: int = 1,
) -> None:
    recorded = answers.answer_counts(tx, row.id, seats, try_number)
    begun = attempts_at(tx, row.id, seats)
    status, new, attempts = position.status, [], []
    for pupil_id, held in seats.items():
        seat, marks = held[0], chain(*(game.marks(position.state, each) for each in held))
        for mark in sorted(marks, key=attrgetter("order")):
            recorded[pupil_id, mark.item_id] -= 1
            if recorded[pupil_id, mark.item_id] < 0:
                new.append(replace(_answer_in(mark, pupil_id, position.at), try_number=try_number))
        attempt = begun.get(pupil_id) or Attempt(pupil_id, position.id)
        if isinstance(status, Finished):
            attempt = replace(attempt, summary=status.results[seat].summary)
        if position.over or game.is_done(position.state, seat):
            attempt = replace(attempt, done_at=attempt.done_at or position.at)
        attempts.append(replace(attempt, out_of=game.out_of(position.state)))
    if new and row.terms.goal != "play":
        new = [*judged_by(row, assignments.words_of(tx, row), new)]
    answers.add_answers(tx, row.id, new)
    keep_attempts(tx, row.id, [it for it in attempts if it != begun.get(it.player_id)])
    if changed := {it.player_id for it in new} | {
        it.player_id for it in attempts if it.learned is None
    }:
        recount(tx, row, [*changed])


def _answer_in(mark: Mark, pupil_id: str, at: float) -> Answer:
    verdict: Verdict = "right" if mark.is_right else "almost" if mark.is_almost else "wrong"
    asked = mark.prompt, mark.expected, mark.text, mark.side
    return Answer(pupil_id, mark.item_id, at, "met" if mark.is_right is None else verdict, *asked)
