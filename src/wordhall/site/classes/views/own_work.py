"""What a pupil is shown of their homework."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice

from wordhall.games.interface import Result
from wordhall.games.protocols import Assignable
from wordhall.games.quiz.answers import score_in_words
from wordhall.refusals import NotFound
from wordhall.site.classes.access import joined
from wordhall.site.classes.homework import PupilsAssignment, homework_of
from wordhall.site.classes.queries import answers
from wordhall.site.classes.queries.answers import Try
from wordhall.site.classes.queries.assignments import AssignmentRow, Goal, taught_by, words_of
from wordhall.site.classes.queries.attempts import (
    Attempt,
    attempt_at,
    game_for,
    games_by,
    learned_by,
)
from wordhall.site.common import Player, Tx
from wordhall.site.play.logs import latest
from wordhall.site.vocabulary.decks.access import address_for
from wordhall.study.cards import can_be_asked
from wordhall.study.questions import sides_of
from wordhall.words.decks.deck import Phrase
from wordhall.words.decks.history import Direction


@dataclass(frozen=True)
class OwnAssignment:
    """An assignment as one pupil has it. `learned` of its `words` have been recalled.

    `deck` is the address of those words. A test has none. Nor has a graded game, which has
    `turns`, and in which `learned` is a percentage of the best.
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
    direction: Direction
    turns: int | None


@dataclass(frozen=True)
class CorrectedAnswer:
    """One that was `almost` right has earned its mark where it is `forgiven`."""

    id: str
    asked: Phrase
    answer: Phrase
    given: str
    almost: bool
    forgiven: bool


@dataclass(frozen=True)
class TestResult:
    """`score` is the latest try's. `first` is there where it has had several."""

    score: int
    out_of: int
    best: int
    first: int | None
    corrections: list[CorrectedAnswer]


@dataclass(frozen=True)
class OwnWork(OwnAssignment):
    """It has `opens` until it has opened. A test has a `result` when its latest try is finished.

    `game` is that of the latest of the `tries_used`. `language` is that of the words.
    """

    opens: float | None
    language: str
    seconds: int | None
    tries: int
    tries_used: int
    game: str | None
    result: TestResult | None


@dataclass(frozen=True)
class HomeworkPage:
    """Where an assignment's link leads. A teacher has no `work`."""

    class_id: str
    work: OwnWork | None


def homework_page(tx: Tx, player: Player, assignment_id: str) -> HomeworkPage:
    homework = homework_of(tx, player.id)
    named = [it for it in (*homework.current, *homework.coming) if it.row.id == assignment_id]
    if not (found := own_assignments(tx, player, named)):
        if row := taught_by(tx, player.id, assignment_id):
            return HomeworkPage(row.class_id, None)
        raise NotFound("There is no such homework.")
    row = named[0].row
    attempt = attempt_at(tx, row.id, player.id)
    work = OwnWork(
        **vars(found[0]),
        opens=None if row.has_opened(tx.now) else row.opens_at,
        language=next((it.cue.language for it in words_of(tx, row).items), "und"),
        seconds=None if joined(tx, player, row.class_id)[1].untimed else row.terms.seconds,
        tries=row.terms.tries,
        tries_used=attempt.tries if attempt else 0,
        game=game_for(tx, row.id, player.id),
        result=latest_result(tx, row, attempt),
    )
    return HomeworkPage(row.class_id, work)


def latest_result(tx: Tx, row: AssignmentRow, attempt: Attempt | None) -> TestResult | None:
    """From the records, so that it follows whatever the teacher has accepted since."""
    if row.terms.goal != "test" or attempt is None:
        return None
    pupil_id, words, corrections = attempt.player_id, words_of(tx, row), []
    if not is_finished(tx, attempt, game_for(tx, row.id, pupil_id)):
        return None
    for fault in answers.faults_in(tx, [row.id], pupil_id):
        for item in words.find([fault.item_id]) if fault.try_number == attempt.tries else ():
            side = fault.side or row.terms.direction
            sides = sides_of(item, side) if can_be_asked(item, side) else (item.response, item.cue)
            kind = fault.verdict != "wrong", fault.verdict == "forgiven"
            corrections.append(CorrectedAnswer(item.id, *sides, fault.given, *kind))
    score = answers.tries_at(tx, row.id, [pupil_id])[pupil_id].get(attempt.tries, Try()).score
    scores = score, attempt.out_of or len(words.items), attempt.learned or 0
    return TestResult(*scores, attempt.first_score, corrections)


def results_of_tries(tx: Tx, pupil_id: str, assignment_id: str) -> dict[str, Result]:
    """By game. Its own log has the marks from before any answer was accepted."""
    if not ((attempt := attempt_at(tx, assignment_id, pupil_id)) and attempt.out_of):
        return {}
    played = games_by(tx, assignment_id, pupil_id)
    # Clean-up may have taken a try that was never begun, and then only the latest is known.
    numbers = dict(enumerate(played, 1)) if len(played) == attempt.tries else {}
    tries, results = answers.tries_at(tx, assignment_id, [pupil_id])[pupil_id], {}
    for number, game_id in (numbers | {attempt.tries: attempt.game_id or ""}).items():
        score = tries.get(number, Try()).score
        results[game_id] = Result("finished", score_in_words(score, attempt.out_of), score)
    return results


def is_finished(tx: Tx, attempt: Attempt | None, game_id: str | None) -> bool:
    """Whether the latest try is."""
    if not (attempt and attempt.done_at and game_id):
        return bool(attempt and attempt.done_at)
    game = (position := latest(tx, game_id)).game
    return position.over or (isinstance(game, Assignable) and game.is_done(position.state, 0))


def own_assignments(
    tx: Tx, player: Player, among: Iterable[PupilsAssignment], most: int | None = None
) -> list[OwnAssignment]:
    # One from before format 3 has no words if its deck had lost them.
    has_work = (it for it in among if it.row.terms.items or it.row.terms.is_graded)
    to_do = (it for it in has_work if it.row.terms.goal != "round")
    shown, found = list(islice(to_do, most)), []
    learned = learned_by(tx, player.id, [each.row.id for each in shown])
    address_of = cache(partial(address_for, tx, player))
    for row, done_at in shown:
        terms = row.terms
        is_secret = terms.goal == "test" or not row.has_opened(tx.now)
        address = None if is_secret or terms.is_graded else address_of(terms.deck)
        progress = learned.get(row.id, 0), done_at is not None, terms.is_late(done_at or tx.now)
        about = terms.title, address, terms.goal, terms.due, len(terms.items)
        asked = terms.direction, terms.turns if terms.is_graded else None
        found.append(OwnAssignment(row.id, row.class_id, *about, *progress, *asked))
    return found


def decks_to_learn(tx: Tx, player: Player) -> list[str]:
    return [it.terms.deck for it in homework_of(tx, player.id).not_done if it.terms.goal == "learn"]


def items_to_learn(
    tx: Tx, player: Player, deck: str, assignment_id: str | None
) -> tuple[str, ...] | None:
    """Those of the assignment named, or else of the oldest on this deck that is not done."""
    homework = homework_of(tx, player.id)
    named = (row for row, _ in homework.current if row.id == assignment_id)
    for row in named if assignment_id else reversed(homework.not_done):
        if row.terms.deck == deck and row.terms.goal == "learn" and row.terms.items:
            return row.terms.items
    return None


def not_done(tx: Tx, player_id: str) -> list[str]:
    return [row.id for row in homework_of(tx, player_id).not_done]
