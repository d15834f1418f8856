"""What teachers and pupils are shown of a class."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any, Self

from wordhall.refusals import NotFound
from wordhall.site.classes.access import joined, taught, taught_assignment
from wordhall.site.classes.queries.assignments import (
    AssignmentRow,
    Goal,
    Terms,
    assignments_for,
    assignments_in,
)
from wordhall.site.classes.queries.members import ClassRow, MemberRow, Role, members_of, memberships
from wordhall.site.classes.reports import PupilRow, Report, report_on
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.decks.access import address_for

_OF_EACH_AT_HOME = 20


@dataclass(frozen=True)
class ListedClass:
    """`role` and `name` are the caller's in it. Only a teacher has `code`."""

    id: str
    title: str
    archived: bool
    role: Role
    name: str
    code: str | None

    @classmethod
    def of(cls, row: ClassRow, member: MemberRow) -> "ListedClass":
        code = row.code if member.role == "teacher" else None
        return cls(row.id, row.title, row.archived, member.role, member.name, code)


@dataclass(frozen=True)
class LoginCard:
    """Its code is stored only as a hash, so it is shown this once."""

    id: str
    name: str
    login_code: str


@dataclass(frozen=True)
class Member:
    """`id` is the player's. A teacher made the account of one who `has_card`."""

    id: str
    name: str
    role: Role
    untimed: bool = False
    has_card: bool = False

    @classmethod
    def of(cls, row: MemberRow) -> Self:
        return cls(row.id, row.name, row.role, row.untimed, row.has_card)


@dataclass(frozen=True)
class AssignmentTerms:
    """`items` are ids. `game` is the kind to play. A `round` was played in class.

    `seconds` is a timer for each question or move, and `effects` counts Memory's effect cards.
    """

    title: str
    deck: str
    items: tuple[str, ...]
    goal: Goal = "learn"
    game: str = "memory"
    due: float | None = None
    seconds: int | None = None
    effects: int = 0


@dataclass(frozen=True)
class Assignment:
    id: str
    class_id: str
    created_at: float
    task: AssignmentTerms

    @classmethod
    def of(cls, row: AssignmentRow) -> Self:
        shown = {each.name: getattr(row.terms, each.name) for each in fields(AssignmentTerms)}
        return cls(row.id, row.class_id, row.created_at, AssignmentTerms(**shown))


@dataclass(frozen=True)
class OwnAssignment:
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


@dataclass(frozen=True)
class ClassPage(ListedClass):
    """A teacher has `members` and `assignments`, and a pupil their own `homework`."""

    members: list[Member]
    assignments: list[Assignment]
    homework: list[OwnAssignment]


@dataclass(frozen=True)
class ClassesAtHome:
    """`classes` are those that the player teaches, and has not archived."""

    homework: list[OwnAssignment]
    classes: list[ListedClass]


def listing(tx: Tx, player: Player) -> list[ListedClass]:
    return [ListedClass.of(*each) for each in memberships(tx, player.id)]


def class_page(tx: Tx, player: Player, class_id: str) -> ClassPage:
    listed = ListedClass.of(*joined(tx, player, class_id))
    if listed.role != "teacher":
        own = [each for each in _own_assignments(tx, player) if each.class_id == class_id]
        return ClassPage(**vars(listed), members=[], assignments=[], homework=own)
    everyone, set_here = members_of(tx, class_id), assignments_in(tx, class_id)
    return ClassPage(
        **vars(listed),
        members=[*map(Member.of, everyone)],
        assignments=[*map(Assignment.of, set_here)],
        homework=[],
    )


def at_home(tx: Tx, player: Player) -> ClassesAtHome:
    waiting = [each for each in _own_assignments(tx, player) if not each.done]
    teaching = [it for it in listing(tx, player) if it.role == "teacher" and not it.archived]
    return ClassesAtHome(waiting[:_OF_EACH_AT_HOME], teaching[:_OF_EACH_AT_HOME])


def report(tx: Tx, by: Player, class_id: str, assignment_id: str) -> Report:
    assignment = taught_assignment(tx, by, class_id, assignment_id)
    return report_on(tx, assignment, members_of(tx, class_id, "pupil"))


def whole_class(tx: Tx, by: Player, class_id: str) -> dict[str, Any]:
    """Its members, and the report of each assignment whose deck is still there."""
    title, everyone, reports = taught(tx, by, class_id).title, members_of(tx, class_id), []
    for assignment in assignments_in(tx, class_id):
        with suppress(NotFound):
            reports.append(report_on(tx, assignment, [it for it in everyone if it.role == "pupil"]))
    return {"title": title, "members": [*map(Member.of, everyone)], "reports": reports}


def items_to_learn(
    tx: Tx, player: Player, deck: str, assignment_id: str | None
) -> Sequence[str] | None:
    """Those of the assignment named, or else of the oldest on this deck that is not done."""
    for each in reversed(assignments_for(tx, player.id, "pupil", deck)):
        if each.terms.goal == "learn" and (
            each.id == assignment_id if assignment_id else not _own_row(tx, each, player).done
        ):
            return each.terms.items
    return None


def address_of_words(tx: Tx, terms: Terms, player: Player) -> str | None:
    return None if terms.goal == "test" else address_for(tx, player, terms.deck)


def _own_assignments(tx: Tx, player: Player) -> Iterator[OwnAssignment]:
    for each in assignments_for(tx, player.id, "pupil"):
        with suppress(NotFound):  # its deck has been deleted
            if (terms := each.terms).goal != "round":
                row, address = _own_row(tx, each, player), address_of_words(tx, terms, player)
                progress = len(row.words), row.learned, row.done, row.late
                yield OwnAssignment(
                    each.id, each.class_id, terms.title, address, terms.goal, terms.due, *progress
                )


def _own_row(tx: Tx, assignment: AssignmentRow, player: Player) -> PupilRow:
    return report_on(tx, assignment, [joined(tx, player, assignment.class_id)[1]]).pupils[0]
