"""What teachers and pupils are shown of a class."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache, partial
from itertools import islice
from typing import Any, Self

from wordhall.site.classes.access import joined, taught, taught_assignment
from wordhall.site.classes.homework import PupilsAssignment, homework_of
from wordhall.site.classes.marks.reports import Report, is_late, report_on
from wordhall.site.classes.queries.answers import learned_by
from wordhall.site.classes.queries.assignments import AssignmentRow, Goal, assignments_in
from wordhall.site.classes.queries.classes import ClassRow
from wordhall.site.classes.queries.members import MemberRow, Role, members_of, memberships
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
    is_owner: bool

    @classmethod
    def of(cls, row: ClassRow, member: MemberRow) -> "ListedClass":
        code = row.code if member.role == "teacher" else None
        return cls(row.id, row.title, row.archived, member.role, member.name, code, member.is_owner)


@dataclass(frozen=True)
class LoginCard:
    """Its code is stored only as a hash, so it is shown this once."""

    id: str
    name: str
    login_code: str


@dataclass(frozen=True)
class Member:
    """`id` is the player's. One who `has_card` signs in with a login card."""

    id: str
    name: str
    role: Role
    untimed: bool = False
    has_card: bool = False
    is_owner: bool = False
    left_at: float | None = None

    @classmethod
    def of(cls, row: MemberRow) -> Self:
        return cls(row.id, row.name, row.role, row.untimed, row.has_card, row.is_owner, row.left_at)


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
    """A teacher has `members`, those who have `left` and `assignments`, and a pupil `homework`."""

    members: list[Member]
    left: list[Member]
    assignments: list[Assignment]
    homework: list[OwnAssignment]


@dataclass(frozen=True)
class ClassesAtHome:
    """`classes` are those that the player teaches, and has not archived.

    `invitations` are those that they have been asked to teach.
    """

    homework: list[OwnAssignment]
    classes: list[ListedClass]
    invitations: list[ListedClass]


def listing(tx: Tx, player: Player) -> list[ListedClass]:
    return [ListedClass.of(*each) for each in memberships(tx, player.id)]


def class_page(tx: Tx, player: Player, class_id: str) -> ClassPage:
    listed = ListedClass.of(*joined(tx, player, class_id))
    if listed.role != "teacher":
        here = (it for it in homework_of(tx, player.id).current if it.row.class_id == class_id)
        own = _own_assignments(tx, player, here)
        return ClassPage(**vars(listed), members=[], left=[], assignments=[], homework=own)
    everyone, set_here = members_of(tx, class_id), assignments_in(tx, class_id)
    return ClassPage(
        **vars(listed),
        members=[Member.of(each) for each in everyone if each.role != "left"],
        left=[Member.of(each) for each in everyone if each.role == "left"],
        assignments=[*map(Assignment.of, set_here)],
        homework=[],
    )


def at_home(tx: Tx, player: Player) -> ClassesAtHome:
    not_done = (PupilsAssignment(row, None) for row in homework_of(tx, player.id).not_done)
    waiting, own = _own_assignments(tx, player, not_done, _OF_EACH_AT_HOME), listing(tx, player)
    teaching = [each for each in own if each.role == "teacher" and not each.archived]
    invited = [each for each in own if each.role == "invited"]
    most = _OF_EACH_AT_HOME
    return ClassesAtHome(waiting, teaching[:most], invited[:most])


def report(tx: Tx, by: Player, class_id: str, assignment_id: str) -> Report:
    assignment = taught_assignment(tx, by, class_id, assignment_id)
    return report_on(tx, assignment, members_of(tx, class_id))


def whole_class(tx: Tx, by: Player, class_id: str) -> dict[str, Any]:
    title, everyone = taught(tx, by, class_id).title, members_of(tx, class_id)
    reports = [report_on(tx, each, everyone) for each in assignments_in(tx, class_id)]
    return {"title": title, "members": [*map(Member.of, everyone)], "reports": reports}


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


def _own_assignments(
    tx: Tx, player: Player, among: Iterable[PupilsAssignment], most: int | None = None
) -> list[OwnAssignment]:
    # One from before format 3 has no words if its deck had lost them.
    to_do = (it for it in among if it.row.terms.goal != "round" and it.row.terms.items)
    shown, found = list(islice(to_do, most)), []
    learned = learned_by(tx, player.id, [each.row.id for each in shown])
    address_of = cache(partial(address_for, tx, player))
    for row, done_at in shown:
        terms = row.terms
        address = None if terms.goal == "test" else address_of(terms.deck)
        progress = learned.get(row.id, 0), done_at is not None, is_late(tx, terms, done_at)
        about = terms.title, address, terms.goal, terms.due, len(terms.items)
        found.append(OwnAssignment(row.id, row.class_id, *about, *progress))
    return found
