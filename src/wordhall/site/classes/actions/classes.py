"""Making, changing, copying and deleting a class."""

from collections.abc import Sequence
from dataclasses import replace

from wordhall.refusals import Conflict, Forbidden
from wordhall.site.accounts.personal_data import erase_players
from wordhall.site.classes.access import joined, taught
from wordhall.site.classes.codes import CLASS_GROUPS, new_code
from wordhall.site.classes.queries import assignments, members
from wordhall.site.classes.views import ListedClass
from wordhall.site.common import Body, Player, Tx, clean_title, new_id
from wordhall.site.play.queries.games import remove_games
from wordhall.site.play.queries.people import forget_aliases
from wordhall.site.settings.queries import current_settings

_MOST_CLASSES, _GAMES_AT_ONCE = 100, 500


class ClassChange(Body):
    title: str | None = None
    archived: bool | None = None
    new_code: bool = False


def add_class(
    tx: Tx, by: Player, title: str, teachers: Sequence[members.MemberRow] = ()
) -> ListedClass:
    if not (by.admin or current_settings(tx).open_classes):
        raise Forbidden("Only an administrator can make a class here.")
    if len(members.memberships(tx, by.id)) >= _MOST_CLASSES:
        raise Conflict(
            "You have {most} classes. Delete one first.", code="too_many_owned", most=_MOST_CLASSES
        )
    members.insert_class(
        tx,
        row := members.ClassRow(
            new_id(), clean_title(title), new_code(CLASS_GROUPS), False, tx.now
        ),
    )
    members.add_members(
        tx, row.id, teachers or [members.MemberRow(by.id, by.name, "teacher", tx.now)]
    )
    return ListedClass.of(*joined(tx, by, row.id))


def copy_class(tx: Tx, by: Player, class_id: str, title: str) -> ListedClass:
    """For next year: its teachers and its assignments, with no pupils and no dates."""
    taught(tx, by, class_id)
    copy = add_class(tx, by, title, members.members_of(tx, class_id, "teacher"))
    for each in reversed(assignments.assignments_in(tx, class_id)):
        if each.terms.goal != "round":
            assignments.insert_assignment(tx, copy.id, replace(each.terms, due=None), tx.now)
    return copy


def change_class(tx: Tx, by: Player, class_id: str, change: ClassChange) -> None:
    row = taught(tx, by, class_id)
    title = row.title if change.title is None else clean_title(change.title)
    archived = row.archived if change.archived is None else change.archived
    code = new_code(CLASS_GROUPS) if change.new_code else row.code
    members.update_class(tx, replace(row, title=title, archived=archived, code=code))


def delete_class(tx: Tx, by: Player, class_id: str) -> None:
    _delete(tx, taught(tx, by, class_id).id)


def delete_sole_classes(tx: Tx, leaving: Sequence[str]) -> None:
    for class_id in members.taught_only_by(tx, leaving):
        _delete(tx, class_id)


def _delete(tx: Tx, class_id: str) -> None:
    """The accounts that its teachers made go with it, and so do the games for its assignments."""
    members.lock_class(tx, class_id)
    # First, since a pupil's attempts, which lead to the games, go with the pupil.
    numbers = assignments.games_in(tx, class_id)
    everyone = members.members_of(tx, class_id)
    teachers = [each.id for each in everyone if each.role == "teacher"]
    forget_aliases(tx, [each.id for each in everyone if each.role != "teacher"], teachers)
    if with_cards := [each.id for each in everyone if each.has_card]:
        erase_players(tx, with_cards)
    for start in range(0, len(numbers), _GAMES_AT_ONCE):
        remove_games(tx, numbers[start : start + _GAMES_AT_ONCE])
    members.remove_class(tx, class_id)
