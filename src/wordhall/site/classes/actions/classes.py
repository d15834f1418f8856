"""Making, changing, copying and deleting a class."""

from collections.abc import Sequence
from dataclasses import replace

from wordhall.refusals import Conflict, Forbidden
from wordhall.site.accounts.personal_data import erase_players
from wordhall.site.classes.access import joined, taught
from wordhall.site.classes.codes import CLASS_GROUPS, new_code
from wordhall.site.classes.queries.assignments import assignments_in, games_in, insert_assignment
from wordhall.site.classes.queries.members import (
    ClassRow,
    MemberRow,
    add_members,
    insert_class,
    lock_class,
    members_of,
    memberships,
    remove_class,
    taught_only_by,
    update_class,
)
from wordhall.site.classes.views import ListedClass
from wordhall.site.common.ids import new_id
from wordhall.site.common.players import Player
from wordhall.site.common.site import Tx
from wordhall.site.common.titles import clean_title
from wordhall.site.play.queries.games import remove_games
from wordhall.site.play.queries.people import forget_aliases
from wordhall.site.settings.queries import current_settings

_MOST_CLASSES, _GAMES_AT_ONCE = 100, 500


def add_class(tx: Tx, by: Player, title: str, teachers: Sequence[MemberRow] = ()) -> ListedClass:
    if not (by.admin or current_settings(tx).open_classes):
        raise Forbidden("Only an administrator can make a class here.")
    if len(memberships(tx, by.id)) >= _MOST_CLASSES:
        raise Conflict(
            "You have {most} classes. Delete one first.", code="too_many_owned", most=_MOST_CLASSES
        )
    insert_class(
        tx, row := ClassRow(new_id(), clean_title(title), new_code(CLASS_GROUPS), False, tx.now)
    )
    add_members(tx, row.id, teachers or [MemberRow(by.id, by.name, "teacher", tx.now)])
    return ListedClass.of(*joined(tx, by, row.id))


def copy_class(tx: Tx, by: Player, class_id: str, title: str) -> ListedClass:
    """For next year: its teachers and its assignments, with no pupils and no dates."""
    taught(tx, by, class_id)
    copy = add_class(tx, by, title, members_of(tx, class_id, "teacher"))
    for each in reversed(assignments_in(tx, class_id)):
        if each.terms.goal != "round":
            insert_assignment(tx, copy.id, replace(each.terms, due=None), tx.now)
    return copy


def change_class(
    tx: Tx, by: Player, class_id: str, title: str | None, archived: bool | None, renew_code: bool
) -> None:
    row = taught(tx, by, class_id)
    row = replace(
        row,
        title=row.title if title is None else clean_title(title),
        archived=row.archived if archived is None else archived,
        code=new_code(CLASS_GROUPS) if renew_code else row.code,
    )
    update_class(tx, row)


def delete_class(tx: Tx, by: Player, class_id: str) -> None:
    _delete(tx, taught(tx, by, class_id).id)


def delete_sole_classes(tx: Tx, leaving: Sequence[str]) -> None:
    for class_id in taught_only_by(tx, leaving):
        _delete(tx, class_id)


def _delete(tx: Tx, class_id: str) -> None:
    """The accounts that its teachers made go with it, and so do the games for its assignments."""
    lock_class(tx, class_id)
    everyone = members_of(tx, class_id)
    teachers = [each.id for each in everyone if each.role == "teacher"]
    forget_aliases(tx, [each.id for each in everyone if each.role != "teacher"], teachers)
    if with_cards := [each.id for each in everyone if each.has_card]:
        erase_players(tx, with_cards)
    numbers = games_in(tx, class_id)
    for start in range(0, len(numbers), _GAMES_AT_ONCE):
        remove_games(tx, numbers[start : start + _GAMES_AT_ONCE])
    remove_class(tx, class_id)
