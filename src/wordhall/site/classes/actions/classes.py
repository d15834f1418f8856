"""Making, changing and copying a class."""

from dataclasses import replace

from wordhall.refusals import Conflict, Forbidden
from wordhall.site.classes.access import joined, taught
from wordhall.site.classes.codes import CLASS_GROUPS, new_code
from wordhall.site.classes.marks.study import credit_class
from wordhall.site.classes.queries import members
from wordhall.site.classes.queries.assignments import assignments_in, insert_assignment, words_of
from wordhall.site.classes.queries.classes import ClassRow, insert_class, lock_class, update_class
from wordhall.site.classes.queries.members import MemberRow
from wordhall.site.classes.views import ListedClass
from wordhall.site.common import Body, Player, Tx, clean_title, new_id
from wordhall.site.settings.queries import current_settings

_MOST_CLASSES = 100


class ClassChange(Body):
    title: str | None = None
    archived: bool | None = None
    new_code: bool = False


def add_class(tx: Tx, by: Player, title: str) -> ListedClass:
    if not (by.admin or current_settings(tx).open_classes):
        raise Forbidden("Only an administrator can make a class here.")
    if sum(it.role != "invited" for _, it in members.memberships(tx, by.id)) >= _MOST_CLASSES:
        raise Conflict(
            "You have {most} classes. Delete one first.", code="too_many_owned", most=_MOST_CLASSES
        )
    row = ClassRow(new_id(), clean_title(title), new_code(CLASS_GROUPS), False, tx.now)
    insert_class(tx, row)
    members.add_members(tx, row.id, [MemberRow(by.id, by.name, "teacher", tx.now, is_owner=True)])
    return ListedClass.of(*joined(tx, by, row.id))


def copy_class(tx: Tx, by: Player, class_id: str, title: str) -> ListedClass:
    """For next year: its assignments, with no pupils and no dates. Its teachers are invited."""
    taught(tx, by, class_id)
    copy, teachers = add_class(tx, by, title), members.members_of(tx, class_id, "teacher")
    invited = [MemberRow(it.id, it.name, "invited", tx.now) for it in teachers if it.id != by.id]
    members.add_members(tx, copy.id, invited)
    for each in reversed(assignments_in(tx, class_id)):
        if each.terms.goal != "round":
            insert_assignment(tx, copy.id, replace(each.terms, due=None), words_of(tx, each))
    return copy


def change_class(tx: Tx, by: Player, class_id: str, change: ClassChange) -> None:
    row = lock_class(tx, taught(tx, by, class_id).id)
    title = row.title if change.title is None else clean_title(change.title)
    archived = row.archived if change.archived is None else change.archived
    code = new_code(CLASS_GROUPS) if change.new_code else row.code
    update_class(tx, class_id, title=title, archived=archived, code=code)
    if row.archived and not archived:
        credit_class(tx, class_id)
