"""Who may do what in a class. To anyone outside it, a class does not exist."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from wordhall.refusals import Conflict, Forbidden, NotFound
from wordhall.site.classes.homework import homework_of, words_as_set
from wordhall.site.classes.queries.assignments import (
    AssignmentRow,
    assignments_on,
    locked_assignment,
    taught_by,
)
from wordhall.site.classes.queries.classes import ClassRow
from wordhall.site.classes.queries.members import MemberRow, Membership, members_of, memberships
from wordhall.site.common import Player, Tx
from wordhall.site.play.position import Position
from wordhall.site.vocabulary.decks.hooks import KEPT_PREFIX, KeptWords


def joined(tx: Tx, player: Player, class_id: str) -> Membership:
    for row, member in memberships(tx, player.id):
        if row.id == class_id:
            return row, member
    raise NotFound("There is no such class.")


def taught(tx: Tx, player: Player, class_id: str) -> ClassRow:
    row, member = joined(tx, player, class_id)
    if member.role != "teacher":
        raise Forbidden("This is for the class's teachers.")
    return row


def owned(tx: Tx, player: Player, class_id: str) -> ClassRow:
    row = taught(tx, player, class_id)
    if not joined(tx, player, class_id)[1].is_owner:
        raise Forbidden("Only the teacher who owns the class can do that.", code="not_owner")
    return row


def taught_members(
    tx: Tx, player: Player, class_id: str, ids: Iterable[str], left_too: bool = False
) -> list[MemberRow]:
    taught(tx, player, class_id)
    by_id = {it.id: it for it in members_of(tx, class_id) if left_too or it.role != "left"}
    if not by_id.keys() >= (wanted := dict.fromkeys(ids)).keys():
        raise NotFound("The class has no such pupil.")
    return [by_id[each] for each in wanted]


def taught_assignment(tx: Tx, player: Player, class_id: str, assignment_id: str) -> AssignmentRow:
    taught(tx, player, class_id)
    return _in_class([taught_by(tx, player.id, assignment_id)], class_id, assignment_id)


def own_assignment(tx: Tx, player: Player, class_id: str, assignment_id: str) -> AssignmentRow:
    homework = homework_of(tx, player.id)
    if any((row.class_id, row.id) == (class_id, assignment_id) for row, _ in homework.coming):
        raise Forbidden("This homework has not opened yet.", code="not_open")
    return _in_class((it.row for it in homework.current), class_id, assignment_id)


def locked_to_change(tx: Tx, assignment_id: str) -> AssignmentRow:
    if (row := locked_assignment(tx, assignment_id)) is None or row.deleted_at is not None:
        raise Conflict("That has just been deleted. Try again.")
    return row


def lock_unchanged(tx: Tx, row: AssignmentRow) -> None:
    if locked_to_change(tx, row.id) != row:
        raise Conflict("This was changed elsewhere, so your change was not saved.")


def check_may_watch(tx: Tx, position: Position, player: Player | None) -> None:
    assignment_id = position.row.header.assignment or ""
    if not (player and (player.admin or taught_by(tx, player.id, assignment_id))):
        raise Forbidden("Homework is seen only by its pupil and their teachers.")


def address_of_kept(row: AssignmentRow) -> str:
    """Where a class's teachers find an assignment's own words, as if they were a deck."""
    return KEPT_PREFIX + row.id


def words_at(tx: Tx, teacher_id: str, address: str) -> KeptWords | None:
    tx.depend_on(teacher_id)
    if row := taught_by(tx, teacher_id, assignment_id := address.removeprefix(KEPT_PREFIX)):
        tx.depend_on(row.class_id)
        row = taught_by(tx, teacher_id, assignment_id)  # it may have changed before that
    return replace(words_as_set(row), title=row.terms.title) if row else None


def classes_using(
    tx: Tx, teacher_id: str, deck: str, item_ids: Collection[str] | None
) -> dict[str, str | None]:
    ids = None if item_ids is None else set(item_ids)
    using = [
        it for it in assignments_on(tx, deck) if ids is None or ids.intersection(it.terms.items)
    ]
    own = memberships(tx, teacher_id) if using else ()
    titles = {row.id: row.title for row, member in own if member.role == "teacher"}
    return {each.class_id: titles.get(each.class_id) for each in using}


def _in_class(
    found: Iterable[AssignmentRow | None], class_id: str, assignment_id: str
) -> AssignmentRow:
    for each in found:
        if each and (each.class_id, each.id) == (class_id, assignment_id):
            return each
    raise NotFound("There is no such homework.")
