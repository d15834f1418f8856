"""What a teacher is shown of an assignment."""

from dataclasses import dataclass, fields
from typing import Self

from wordhall.site.classes.access import taught_assignment
from wordhall.site.classes.marks.reports import Report, report_on
from wordhall.site.classes.queries.answers import is_begun
from wordhall.site.classes.queries.assignments import AssignmentRow, Goal
from wordhall.site.classes.queries.members import members_of
from wordhall.site.common import Player, Tx
from wordhall.words.decks.history import Direction


@dataclass(frozen=True)
class AssignmentTerms:
    """`items` are ids. `game` is the kind to play. A `round` was played in class.

    `seconds` is a timer for each question or move, and `effects` counts Memory's effect cards.
    A game that `is_graded` has no deck, but `turns`, in which only `common` words may be expected.
    With null `pupils` it is for the whole class. No pupil has a `draft`.
    """

    title: str
    deck: str
    items: tuple[str, ...]
    goal: Goal
    game: str
    opens: float | None
    due: float | None
    pupils: list[str] | None
    draft: bool
    direction: Direction
    forgive_slips: bool
    tries: int
    seconds: int | None
    effects: int
    turns: int
    common: bool
    is_graded: bool


@dataclass(frozen=True)
class Assignment:
    id: str
    class_id: str
    created_at: float
    task: AssignmentTerms

    @classmethod
    def of(cls, row: AssignmentRow, **more: object) -> Self:
        shown = {each.name: getattr(row.terms, each.name) for each in fields(AssignmentTerms)}
        shown["pupils"] = row.terms.pupils and sorted(row.terms.pupils)
        return cls(row.id, row.class_id, row.created_at, AssignmentTerms(**shown), **more)


@dataclass(frozen=True)
class CountedAssignment(Assignment):
    """Of the `pupils` whose work it is, so many are `done`."""

    opened: bool
    pupils: int
    done: int


@dataclass(frozen=True)
class AssignmentPage(Assignment):
    """Once a pupil has `begun` it, its words and direction are fixed."""

    opened: bool
    begun: bool


def assignment_page(tx: Tx, by: Player, class_id: str, assignment_id: str) -> AssignmentPage:
    row = taught_assignment(tx, by, class_id, assignment_id)
    return AssignmentPage.of(row, opened=row.has_opened(tx.now), begun=is_begun(tx, row.id))


def report(tx: Tx, by: Player, class_id: str, assignment_id: str) -> Report:
    assignment = taught_assignment(tx, by, class_id, assignment_id)
    return report_on(tx, assignment, members_of(tx, class_id))
