"""Inviting teachers to a class, and who owns it."""

from wordhall.errors import BadInput
from wordhall.refusals import Conflict, NotFound
from wordhall.site.accounts.identities.queries import name_for_class
from wordhall.site.accounts.queries import player_row
from wordhall.site.classes.access import joined, owned, taught
from wordhall.site.classes.marks.games import record_hosted
from wordhall.site.classes.queries import members
from wordhall.site.classes.queries.classes import CLASSES
from wordhall.site.classes.queries.members import MemberRow
from wordhall.site.common import Player, Tx, name_key
from wordhall.site.groups.owners import heir_among


def invite_teacher(tx: Tx, by: Player, class_id: str, name: str) -> None:
    """They see nothing of the class but its title until they accept."""
    CLASSES.lock(tx, taught(tx, by, class_id).id)
    if (found := player_row(tx, name_key=name_key(name))) is None:
        raise BadInput("There is no account of that name.", field="name")
    member = members.find_member(tx, class_id, found.id)
    if member and (member.role == "pupil" or member.left_at):
        raise Conflict(
            "That account has been a pupil of this class. Remove them and erase their marks first.",
            field="name",
        )
    if not (member and member.role == "teacher"):
        members.add_members(tx, class_id, [MemberRow(found.id, found.name, "invited", tx.now)])


def accept_invitation(tx: Tx, player: Player, class_id: str) -> None:
    CLASSES.lock(tx, joined(tx, player, class_id)[0].id)
    role = joined(tx, player, class_id)[1].role
    if role == "invited":
        joining = {"name": name_for_class(tx, player), "joined_at": tx.now}
        members.change_member(tx, class_id, player.id, role="teacher", **joining)
    elif role != "teacher":
        raise NotFound("You have no invitation to teach this class.")


def hand_over(tx: Tx, by: Player, class_id: str, teacher_id: str) -> None:
    CLASSES.lock(tx, taught(tx, by, class_id).id)
    heir = members.find_member(tx, class_id, teacher_id)
    if heir and heir.is_owner:
        return
    owned(tx, by, class_id)
    if not (heir and heir.role == "teacher"):
        raise BadInput("Choose one of the class's teachers who has accepted.", field="teacher")
    members.change_member(tx, class_id, by.id, is_owner=False)
    members.change_member(tx, class_id, heir.id, is_owner=True)


def remove_teacher(tx: Tx, class_id: str, teacher: MemberRow) -> None:
    """From a class that is locked. It passes to the teacher who has been there longest."""
    record_hosted(tx, teacher.id)
    members.remove_membership(tx, class_id, teacher.id)
    if not (others := members.members_of(tx, class_id, "teacher")):
        raise Conflict("A class needs a teacher. Invite another first, or delete the class.")
    if teacher.is_owner:
        members.change_member(tx, class_id, heir_among(others).id, is_owner=True)
