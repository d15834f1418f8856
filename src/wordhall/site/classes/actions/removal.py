"""Taking classes, assignments and members away, bringing them back, and erasing them for good."""

from collections.abc import Collection

from wordhall.refusals import Conflict, Forbidden
from wordhall.site.accounts.identities.queries import school_names
from wordhall.site.accounts.personal_data import erase_players
from wordhall.site.accounts.queries import change_players
from wordhall.site.classes import access
from wordhall.site.classes.actions.teachers import remove_teacher
from wordhall.site.classes.marks.study import credit_class, credit_recalled
from wordhall.site.classes.queries import answers, assignments, members
from wordhall.site.classes.queries.attempts import games_in, has_work
from wordhall.site.classes.queries.classes import CLASSES, ClassRow
from wordhall.site.classes.queries.members import MemberRow
from wordhall.site.common import Player, Tx
from wordhall.site.common.players import unused_name
from wordhall.site.play.queries.games import lock_games, remove_games
from wordhall.site.play.queries.people import announce_names, forget_aliases

_GAMES_AT_ONCE = 500


def delete_class(tx: Tx, by: Player, class_id: str) -> None:
    CLASSES.lock(tx, access.owned(tx, by, class_id).id)
    CLASSES.update(tx, class_id, deleted_at=tx.now)
    settle_accounts(tx, _everyone(tx, class_id))


def restore_class(tx: Tx, class_id: str) -> None:
    if (row := CLASSES.locked(tx, class_id)) and row.deleted_at is not None:
        CLASSES.update(tx, class_id, deleted_at=None)
        settle_accounts(tx, _everyone(tx, class_id))
        credit_class(tx, class_id)


def erase_binned_class(tx: Tx, class_id: str) -> None:
    if (row := CLASSES.locked(tx, class_id)) and row.deleted_at is not None:
        _erase_class(tx, class_id)


def delete_assignment(tx: Tx, by: Player, class_id: str, assignment_id: str) -> None:
    row = access.taught_assignment(tx, by, class_id, assignment_id)
    assignments.change_assignment(tx, row.id, deleted_at=tx.now)


def restore_assignment(tx: Tx, assignment_id: str) -> None:
    if row := assignments.locked_assignment(tx, assignment_id):
        assignments.change_assignment(tx, row.id, deleted_at=None)
        credit_recalled(tx, row)


def erase_binned_assignment(tx: Tx, assignment_id: str) -> None:
    lock_games(tx, numbers := games_in(tx, [assignment_id]))  # in a move's own order
    if (row := assignments.locked_assignment(tx, assignment_id)) and row.deleted_at is not None:
        _remove_games(tx, numbers)
        assignments.remove_assignments(tx, [row.id])


def removable(tx: Tx, by: Player, class_id: str, player_id: str) -> MemberRow:
    """The member, if this player may take them out of the class."""
    if player_id == by.id:
        member = access.joined(tx, by, class_id)[1]
        if member.has_card and member.role == "pupil":
            raise Forbidden("Only your teacher can take you out of the class.", code="has_card")
        return member
    (member,) = access.taught_members(tx, by, class_id, [player_id])
    if member.role == "teacher":
        access.owned(tx, by, class_id)
    return member


def remove_member(tx: Tx, by: Player, class_id: str, player_id: str) -> None:
    """A pupil's marks stay. One who leaves of their own accord cannot be brought back."""
    CLASSES.lock(tx, access.joined(tx, by, class_id)[0].id)
    member = removable(tx, by, class_id, player_id)
    if member.role == "teacher":
        remove_teacher(tx, class_id, member)
    elif member.role == "pupil":
        times = {"left_at": tx.now, "deleted_at": None if player_id == by.id else tx.now}
        members.change_member(tx, class_id, player_id, role="left", **times)
    elif member.left_at:  # they had asked to come back
        members.change_member(tx, class_id, player_id, role="left")
    else:
        members.remove_membership(tx, class_id, player_id)
    settle_accounts(tx, [player_id])


def admit(tx: Tx, class_id: str, player_id: str) -> None:
    """To a class that is locked, or back to it. A name that is taken gets a number."""
    everyone = {each.id: each for each in members.members_of(tx, class_id)}
    own = everyone.pop(player_id).name
    taken = {each.name.casefold() for each in everyone.values() if each.role == "pupil"}
    back = {"name": unused_name(own, taken), "left_at": None, "deleted_at": None}
    members.change_member(tx, class_id, player_id, role="pupil", **back)
    members.check_size(tx, class_id)
    settle_accounts(tx, [player_id])
    credit_class(tx, class_id, [player_id])


def restore_pupil(tx: Tx, class_id: str, player_id: str) -> None:
    if _locked_in_bin(tx, class_id, player_id):
        admit(tx, class_id, player_id)


def erase_binned_pupil(tx: Tx, class_id: str, player_id: str) -> None:
    if _locked_in_bin(tx, class_id, player_id):
        _erase_pupil(tx, class_id, player_id)


def expire_pupil(tx: Tx, class_id: str, player_id: str) -> None:
    """They can no longer be brought back, and their marks stay."""
    if member := _locked_in_bin(tx, class_id, player_id):
        members.change_member(tx, class_id, player_id, deleted_at=None)
        if member.role == "left" and not has_work(tx, class_id, player_id):
            members.remove_membership(tx, class_id, player_id)
        settle_accounts(tx, [player_id])


def leaver(tx: Tx, by: Player, class_id: str, player_id: str) -> MemberRow:
    (member,) = access.taught_members(tx, by, class_id, [player_id], left_too=True)
    if not member.left_at:
        raise Conflict("Only the marks of a pupil who has left can be erased.")
    return member


def erase_marks(tx: Tx, by: Player, class_id: str, player_id: str) -> None:
    CLASSES.lock(tx, access.taught(tx, by, class_id).id)
    _erase_pupil(tx, class_id, leaver(tx, by, class_id, player_id).id)


def leave_all_classes(tx: Tx, player: Player) -> None:
    """For someone who is deleting their account. A class goes with its last teacher."""
    locked = [CLASSES.locked(tx, row.id) for row, _ in members.memberships_ever(tx, player.id)]
    announce_names(tx, [player.id])  # it locks their games, which a move does before any report
    for row in filter(None, locked):
        if not (member := members.find_member(tx, row.id, player.id)):
            continue
        if goes_with(tx, row, member):
            _erase_class(tx, row.id)
        elif member.role == "teacher":
            remove_teacher(tx, row.id, member)
        else:
            set_here = assignments.assignments_ever(tx, row.id) if member.role == "pupil" else []
            theirs = [each.id for each in set_here if each.is_for(member.id, member.joined_at)]
            assignments.count_erased(tx, row.id, player.id, theirs)
            answers.remove_work(tx, row.id, player.id)
            members.remove_membership(tx, row.id, player.id)


def goes_with(tx: Tx, row: ClassRow, member: MemberRow) -> bool:
    """Whether a class would go with a member's account. One that has pupils must not."""
    if [each.id for each in members.members_of(tx, row.id, "teacher")] != [member.id]:
        return False
    if row.deleted_at is None and members.members_of(tx, row.id, "pupil"):
        raise Conflict(
            "You are the only teacher of {title:quoted}, which has pupils. "
            "Hand it to a colleague, or delete it first.",
            code="last_teacher",
            title=row.title,
            class_id=row.id,
        )
    return True


def settle_accounts(tx: Tx, ids: Collection[str]) -> None:
    """A login card works while its pupil has a class. Its account goes with the last of them.

    One who signs on stays in until then, so that they can follow the link to their next.
    """
    members.lock_accounts(tx, ids)
    accounts, linked = members.card_accounts(tx, ids), school_names(tx, ids)
    for suspended in (False, True):
        if theirs := [it.id for it in accounts if (it.has_class or it.id in linked) != suspended]:
            change_players(tx, theirs, suspended=suspended)
    if gone := [it.id for it in accounts if not it.may_return]:
        members.withdraw_requests(tx, gone)
        erase_players(tx, gone)


def _everyone(tx: Tx, class_id: str) -> list[str]:
    return [each.id for each in members.members_of(tx, class_id)]


def _teachers(tx: Tx, class_id: str) -> list[str]:
    return [each.id for each in members.members_of(tx, class_id, "teacher")]


def _locked_in_bin(tx: Tx, class_id: str, player_id: str) -> MemberRow | None:
    member = members.find_member(tx, class_id, player_id) if CLASSES.locked(tx, class_id) else None
    return member if member and member.deleted_at is not None else None


def _erase_class(tx: Tx, class_id: str) -> None:
    """With its homework's games, and its pupils' names in its teachers' rounds."""
    everyone, teachers = _everyone(tx, class_id), _teachers(tx, class_id)
    forget_aliases(tx, [each for each in everyone if each not in teachers], teachers)
    _remove_games(tx, games_in(tx, its := assignments.assignment_ids(tx, class_id)))
    assignments.remove_assignments(tx, its)
    CLASSES.remove(tx, class_id)
    settle_accounts(tx, everyone)


def _erase_pupil(tx: Tx, class_id: str, player_id: str) -> None:
    forget_aliases(tx, [player_id], _teachers(tx, class_id))
    _remove_games(tx, games_in(tx, assignments.assignment_ids(tx, class_id), player_id))
    answers.remove_work(tx, class_id, player_id)
    members.remove_membership(tx, class_id, player_id)
    settle_accounts(tx, [player_id])


def _remove_games(tx: Tx, numbers: list[int]) -> None:
    for start in range(0, len(numbers), _GAMES_AT_ONCE):
        remove_games(tx, numbers[start : start + _GAMES_AT_ONCE])
