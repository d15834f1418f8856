"""Recording the answers in a class's games: with each move, or for a crowd with its news."""

import math
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from wordhall.games.interface import Finished, Seat
from wordhall.games.protocols import Graded, Mark, Marked
from wordhall.site.classes.marks.judging import judged_by
from wordhall.site.classes.marks.study import recount
from wordhall.site.classes.presence import Presence, Pupil, report_id
from wordhall.site.classes.queries import answers, assignments
from wordhall.site.classes.queries.answers import Answer, Verdict
from wordhall.site.classes.queries.assignments import AssignmentRow, Terms
from wordhall.site.classes.queries.attempts import (
    Attempt,
    attempt_at,
    attempts_at,
    hosted_games,
    keep_attempts,
    unrecorded_games,
)
from wordhall.site.common import Site, Tx, name_from
from wordhall.site.play.logs import latest_all
from wordhall.site.play.position import Position
from wordhall.site.play.queries.due import due_games
from wordhall.site.play.queries.games import lock_games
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
    elif position.is_crowd:
        record_live(tx, position)


def record_live(tx: Tx, position: Position, only: Container[Pupil] | None = None) -> None:
    game, state = position.game, position.state
    if not (isinstance(game, Marked) and (items := game.asked_items(state))):
        return
    for class_id, present in Presence(tx, position).seats().items():
        seats = {key: it for key, it in present.items() if only is None or (class_id, key) in only}
        if any(game.marks(state, seat) for seat in chain(*seats.values())):
            row = _report_for(tx, position, class_id, Deck(position.deal.title, tuple(items)))
            _record(tx, row, position, game, seats)
            if position.over:  # only now can its words be added to cards
                tx.touch(class_id)


def record_hosted(tx: Tx, host_id: str) -> None:
    """Before a teacher leaves a class, as a race's answers are recorded only now and then."""
    hosted = hosted_games(tx, host_id)
    lock_games(tx, [game.number for game in hosted])
    for position in latest_all(tx, [game.id for game in hosted]):
        if isinstance(position, Position):
            record_live(tx, position)


def record_earlier_games(site: Site) -> None:
    """Before format 3, a game's answers were recorded only some time after it had ended."""
    ended = due_games(site.reader, math.inf, finished=True)
    for position in latest_all(site.reader, [*unrecorded_games(site.reader), *ended]):
        if isinstance(position, Position):
            site.run(record_game, position)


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
        for mark in sorted(marks, key=lambda each: each.at or 0):
            recorded[pupil_id, mark.item_id] -= 1
            if recorded[pupil_id, mark.item_id] < 0:
                new.append(replace(_answer_in(mark, pupil_id, position.at), try_number=try_number))
        attempt = begun.get(pupil_id) or Attempt(pupil_id, position.id)
        if isinstance(status, Finished):
            attempt = replace(attempt, summary=status.results[seat].summary)
        if position.over or game.is_done(position.state, seat):
            attempt = replace(attempt, done_at=attempt.done_at or position.at)
        if isinstance(game, Graded):
            attempt = replace(attempt, learned=round(game.percent(position.state, seat)))
        attempts.append(replace(attempt, out_of=game.out_of(position.state, held)))
    if new and row.terms.goal != "play":
        new = [*judged_by(row, assignments.words_of(tx, row), new)]
    answers.add_answers(tx, row.id, new)
    keep_attempts(tx, row.id, [it for it in attempts if it != begun.get(it.player_id)])
    changed = {it.player_id for it in new} | {it.player_id for it in attempts if it.learned is None}
    if changed and not isinstance(game, Graded):
        recount(tx, row, [*changed])


def _answer_in(mark: Mark, pupil_id: str, at: float) -> Answer:
    verdict: Verdict = "right" if mark.is_right else "almost" if mark.is_almost else "wrong"
    asked = mark.prompt, mark.expected, mark.text, mark.side
    verdict = "met" if mark.is_right is None else verdict
    return Answer(pupil_id, mark.item_id, mark.at or at, verdict, *asked)
