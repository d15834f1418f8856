"""Pupils by assignments. It reads attempts, and never their answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from wordhall.site.classes.access import taught
from wordhall.site.classes.queries.assignments import AssignmentRow, Goal, Terms, assignments_in
from wordhall.site.classes.queries.attempts import Progress, progress_in
from wordhall.site.classes.queries.members import MemberRow, members_of
from wordhall.site.common import Player, Tx


@dataclass(frozen=True)
class Score:
    """A game is one mark, earned by finishing it, unless it is graded out of 100.

    With several tries at a test it is the best, which may be `late`, and has the `first_score`.
    """

    score: int
    out_of: int
    begun: bool
    done: bool
    late: bool
    first_score: int | None


@dataclass(frozen=True)
class Heading:
    """In a race, `out_of_varies`: each pupil's score is out of the words that they met.

    The score of a game that is `graded` is a percentage of the best.
    """

    id: str
    title: str
    goal: Goal
    opened_at: float
    due: float | None
    out_of: int
    out_of_varies: bool
    graded: bool

    @classmethod
    def of(cls, row: AssignmentRow) -> "Heading":
        terms = row.terms
        out_of = _out_of(terms), terms.game == "race", terms.is_graded
        return cls(row.id, terms.title, terms.goal, row.opens_at, terms.due, *out_of)


@dataclass(frozen=True)
class MarkbookRow:
    """`marks` has one for each assignment, which is null where the work was not theirs."""

    id: str
    name: str
    left: bool
    marks: list[Score | None]


@dataclass(frozen=True)
class Markbook:
    """`assignments` are those that have opened, the oldest first."""

    title: str
    assignments: list[Heading]
    pupils: list[MarkbookRow]

    def table(self) -> Iterator[Sequence[object]]:
        """Only finished work is a number, so that a spreadsheet's averages are of that alone."""
        columns = [(at, it, False) for at, it in enumerate(self.assignments)]
        columns += [(at, it, True) for at, it, _ in columns if self._was_tried_again(at)]
        columns.sort(key=itemgetter(0))
        yield ("Pupil", *(_column_title(it, is_first) for _, it, is_first in columns))
        for pupil in self.pupils:
            cells = (_cell(pupil.marks[at], it, is_first) for at, it, is_first in columns)
            yield (listed_name(pupil.name, pupil.left), *cells)

    def _was_tried_again(self, place: int) -> bool:
        marks = filter(None, (pupil.marks[place] for pupil in self.pupils))
        return any(mark.first_score is not None for mark in marks)


def markbook(tx: Tx, by: Player, class_id: str) -> Markbook:
    title, rows = taught(tx, by, class_id).title, opened_in(tx, class_id)
    return Markbook(title, [*map(Heading.of, rows)], marks_of(tx, rows, members_of(tx, class_id)))


def marks_of(
    tx: Tx, rows: Sequence[AssignmentRow], everyone: Sequence[MemberRow]
) -> list[MarkbookRow]:
    """Of the class's pupils, and then of those who have left and have any."""
    begun, now, found = progress_in(tx, [row.id for row in rows]), tx.now, []
    for pupil in sorted(everyone, key=lambda each: each.role != "pupil"):
        marks = [mark_of(row, pupil, begun.get((row.id, pupil.id)), now) for row in rows]
        if pupil.role == "pupil" or any(marks):
            found.append(MarkbookRow(pupil.id, pupil.name, pupil.role != "pupil", marks))
    return found


def opened_in(tx: Tx, class_id: str) -> list[AssignmentRow]:
    rows = [it for it in assignments_in(tx, class_id) if it.has_opened(tx.now)]
    return sorted(rows, key=lambda row: (row.opens_at, row.created_at))


def score_of(terms: Terms, progress: Progress | None, now: float) -> Score:
    learned, out_of, first, done_at = progress or (0, None, None, None)
    is_done, is_late = done_at is not None, terms.is_late(done_at or now)
    is_one_mark, is_begun = terms.goal == "play" and not terms.is_graded, progress is not None
    score = int(is_done) if is_one_mark else learned or 0
    return _shared_score(score, out_of or _out_of(terms), is_begun, is_done, is_late, first)


def listed_name(name: str, has_left: bool) -> str:
    return f"{name} (left)" if has_left else name


# A large markbook has few different ones.
_shared_score = lru_cache(maxsize=4096)(Score)


def mark_of(
    row: AssignmentRow, pupil: MemberRow, attempt: Progress | None, now: float
) -> Score | None:
    """A round is the work only of those who were there."""
    is_expected = pupil.role == "pupil" and row.terms.goal != "round"
    if attempt or (is_expected and row.is_for(pupil.id, pupil.joined_at)):
        return score_of(row.terms, attempt, now)
    return None


def _column_title(heading: Heading, is_first: bool) -> str:
    if heading.out_of_varies:
        return f"{heading.title} (race)"
    return f"{heading.title} ({'first try' if is_first else heading.goal}, out of {heading.out_of})"


def _cell(mark: Score | None, heading: Heading, is_first: bool) -> int | str | None:
    if mark is None:
        return None
    if not mark.done:
        return f"{mark.score} so far" if mark.begun else "not begun"
    if heading.out_of_varies:
        return f"{mark.score} of {mark.out_of}"
    return mark.first_score if is_first and mark.first_score is not None else mark.score


def _out_of(terms: Terms) -> int:
    if terms.is_graded:
        return 100
    return 1 if terms.goal == "play" else len(terms.items)
