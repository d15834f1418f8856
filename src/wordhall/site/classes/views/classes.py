"""What teachers and pupils are shown of a class."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from wordhall.site.accounts.identities.queries import school_names
from wordhall.site.classes.access import joined, taught
from wordhall.site.classes.homework import PupilsAssignment, homework_of
from wordhall.site.classes.marks.markbook import marks_of
from wordhall.site.classes.marks.reports import report_on
from wordhall.site.classes.queries.assignments import Terms, assignments_in
from wordhall.site.classes.queries.classes import ClassRow
from wordhall.site.classes.queries.members import MemberRow, Role, members_of, memberships
from wordhall.site.classes.views.assignments import CountedAssignment
from wordhall.site.classes.views.own_work import OwnAssignment, own_assignments
from wordhall.site.common import Player, Tx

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
    """`id` is the player's. One who `has_card` signs in with a login card.

    `signs_on_as` is their name at the school's sign-on, if they are linked to it.
    """

    id: str
    name: str
    role: Role
    untimed: bool
    has_card: bool
    is_owner: bool
    left_at: float | None
    groups: list[str]
    signs_on_as: str | None

    @classmethod
    def of(cls, row: MemberRow, signs_on_as: str | None = None) -> Self:
        about = row.untimed, row.has_card, row.is_owner, row.left_at, row.groups
        return cls(row.id, row.name, row.role, *about, signs_on_as)


@dataclass(frozen=True)
class ClassPage(ListedClass):
    """A teacher has `members`, those who have `left` and `assignments`, and a pupil `homework`."""

    members: list[Member]
    left: list[Member]
    assignments: list[CountedAssignment]
    homework: list[OwnAssignment]


@dataclass(frozen=True)
class ClassesAtHome:
    """`classes` are those that the player teaches, and has not archived.

    They have been asked to teach the `invitations`, and are a `pupil_of` others.
    """

    homework: list[OwnAssignment]
    classes: list[ListedClass]
    invitations: list[ListedClass]
    pupil_of: list[ListedClass]


def listing(tx: Tx, player: Player) -> list[ListedClass]:
    return [ListedClass.of(*each) for each in memberships(tx, player.id)]


def class_page(tx: Tx, player: Player, class_id: str) -> ClassPage:
    listed = ListedClass.of(*joined(tx, player, class_id))
    if listed.role != "teacher":
        here = (it for it in homework_of(tx, player.id).current if it.row.class_id == class_id)
        own = own_assignments(tx, player, here)
        return ClassPage(**vars(listed), members=[], left=[], assignments=[], homework=own)
    everyone = members_of(tx, class_id)
    linked = school_names(tx, [each.id for each in everyone if each.role == "pupil"])
    return ClassPage(
        **vars(listed),
        members=[Member.of(it, linked.get(it.id)) for it in everyone if it.role != "left"],
        left=[Member.of(each) for each in everyone if each.role == "left"],
        assignments=_counted(tx, class_id, [each for each in everyone if each.role == "pupil"]),
        homework=[],
    )


def at_home(tx: Tx, player: Player) -> ClassesAtHome:
    most, own = _OF_EACH_AT_HOME, listing(tx, player)
    not_done = sorted(homework_of(tx, player.id).not_done, key=lambda it: _urgency(tx, it.terms))
    waiting = own_assignments(tx, player, (PupilsAssignment(it, None) for it in not_done), most)
    teaching, learning = (
        [each for each in own if each.role == role and not each.archived]
        for role in ("teacher", "pupil")
    )
    invited = [each for each in own if each.role == "invited"]
    return ClassesAtHome(waiting, teaching[:most], invited[:most], learning[:most])


def whole_class(tx: Tx, by: Player, class_id: str) -> dict[str, Any]:
    title, everyone = taught(tx, by, class_id).title, members_of(tx, class_id)
    reports = [report_on(tx, each, everyone) for each in assignments_in(tx, class_id)]
    return {"title": title, "members": [*map(Member.of, everyone)], "reports": reports}


def _urgency(tx: Tx, terms: Terms) -> tuple[bool, float]:
    """What can still be done in time comes first, by when it is due."""
    is_late = terms.is_late(tx.now)
    return is_late, 0 if is_late else terms.due or math.inf


def _counted(tx: Tx, class_id: str, pupils: Sequence[MemberRow]) -> list[CountedAssignment]:
    rows = assignments_in(tx, class_id)
    book, counted = marks_of(tx, rows, pupils), []
    for place, row in enumerate(rows):
        marks = [mark for pupil in book if (mark := pupil.marks[place])]
        done, opened = sum(mark.done for mark in marks), row.has_opened(tx.now)
        counted.append(CountedAssignment.of(row, opened=opened, pupils=len(marks), done=done))
    return counted
