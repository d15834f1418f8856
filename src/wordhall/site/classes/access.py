"""Who may do what in a class. To anyone outside it, a class does not exist."""

from collections.abc import Iterable, Sequence
from functools import partial

from wordhall.refusals import Forbidden, NotFound
from wordhall.site.classes.queries.assignments import (
    AssignmentRow,
    assignments_for,
    assignments_in,
    is_set_by,
)
from wordhall.site.classes.queries.members import ClassRow, MemberRow, members_of, memberships
from wordhall.site.common import Player, Tx
from wordhall.site.play.position import Position
from wordhall.site.vocabulary.decks.hooks import Grant


def joined(tx: Tx, player: Player, class_id: str) -> tuple[ClassRow, MemberRow]:
    for row, member in memberships(tx, player.id):
        if row.id == class_id:
            return row, member
    raise NotFound("There is no such class.")


def taught(tx: Tx, player: Player, class_id: str) -> ClassRow:
    row, member = joined(tx, player, class_id)
    if member.role != "teacher":
        raise Forbidden("This is for the class's teachers.")
    return row


def taught_members(tx: Tx, player: Player, class_id: str, ids: Iterable[str]) -> list[MemberRow]:
    taught(tx, player, class_id)
    by_id = {each.id: each for each in members_of(tx, class_id)}
    if not by_id.keys() >= (wanted := dict.fromkeys(ids)).keys():
        raise NotFound("The class has no such pupil.")
    return [by_id[each] for each in wanted]


def taught_assignment(tx: Tx, player: Player, class_id: str, assignment_id: str) -> AssignmentRow:
    taught(tx, player, class_id)
    return _one(assignments_in(tx, class_id), assignment_id)


def own_assignment(tx: Tx, player: Player, class_id: str, assignment_id: str) -> AssignmentRow:
    own = assignments_for(tx, player.id, "pupil")
    return _one([each for each in own if each.class_id == class_id], assignment_id)


def check_may_watch(tx: Tx, position: Position, player: Player | None) -> None:
    assignment_id = position.row.header.assignment or ""
    if not (player and (player.admin or is_set_by(tx, assignment_id, player.id))):
        raise Forbidden("Homework is seen only by its pupil and their teachers.")


def assigned_grants(tx: Tx, player_id: str, deck: str | None) -> list[Grant]:
    """A pupil may look up the words that they are to learn or play with, but not a test's."""
    return [
        Grant(
            it.terms.deck,
            "assignment",
            partial(iter, it.terms.items if it.terms.goal in ("learn", "play") else ()),
        )
        for it in assignments_for(tx, player_id, "pupil", deck)
    ]


def has_assigned(tx: Tx, teacher_id: str, deck: str) -> bool:
    return bool(assignments_for(tx, teacher_id, "teacher", deck))


def _one(found: Sequence[AssignmentRow], assignment_id: str) -> AssignmentRow:
    for each in found:
        if each.id == assignment_id:
            return each
    raise NotFound("There is no such homework.")
