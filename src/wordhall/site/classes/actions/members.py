"""Pupils, their login cards, and teachers."""

from collections.abc import Sequence

from wordhall.errors import BadInput
from wordhall.refusals import Conflict, Forbidden
from wordhall.site.accounts.actions import made_up_name, sign_out_everywhere
from wordhall.site.accounts.personal_data import erase_players
from wordhall.site.accounts.queries import add_players, change_players, player_row
from wordhall.site.classes.access import joined, taught, taught_members
from wordhall.site.classes.codes import LOGIN_GROUPS, new_code
from wordhall.site.classes.queries import members
from wordhall.site.classes.views import LoginCard
from wordhall.site.common import Body, Player, Tx, clean_name, digest, name_key, new_id
from wordhall.site.play.queries.people import forget_aliases


class PupilChange(Body):
    name: str | None = None
    untimed: bool | None = None
    admit: bool = False


def add_pupils(tx: Tx, by: Player, class_id: str, names: Sequence[str]) -> list[LoginCard]:
    """Outside the class, each has a made-up name."""
    members.lock_class(tx, taught(tx, by, class_id).id)
    cleaned = _new_names(names, [each.name for each in members.members_of(tx, class_id)])
    pupils = [members.MemberRow(new_id(), name, "pupil", tx.now) for name in cleaned]
    add_players(tx, [Player(each.id, made_up_name(tx), "pupil") for each in pupils])
    members.add_members(tx, class_id, pupils)
    return _issue_cards(tx, class_id, pupils)


def replace_cards(tx: Tx, by: Player, class_id: str, pupil_ids: Sequence[str]) -> list[LoginCard]:
    """The old codes stop working, and their pupils are signed out."""
    pupils = taught_members(tx, by, class_id, pupil_ids)
    if not all(each.has_card for each in pupils):
        raise Forbidden("Only an account that a teacher made can be given a new card.")
    sign_out_everywhere(tx, [each.id for each in pupils])
    return _issue_cards(tx, class_id, pupils)


def change_pupil(tx: Tx, by: Player, class_id: str, pupil_id: str, change: PupilChange) -> None:
    (member,) = taught_members(tx, by, class_id, [pupil_id])
    columns = {
        "name": member.name if change.name is None else clean_name(change.name),
        "untimed": member.untimed if change.untimed is None else change.untimed,
        "role": "pupil" if change.admit and member.role == "waiting" else member.role,
    }
    members.change_members(tx, class_id, {pupil_id: columns})


def remove_member(tx: Tx, by: Player, class_id: str, player_id: str) -> None:
    """With their name in its rounds. One who leaves of their own accord keeps their account."""
    is_leaving = player_id == by.id
    member = (
        joined(tx, by, class_id)[1]
        if is_leaving
        else taught_members(tx, by, class_id, [player_id])[0]
    )
    members.lock_class(tx, class_id)
    teachers = [each.id for each in members.members_of(tx, class_id, "teacher")]
    if teachers == [player_id]:
        raise Conflict("A class needs a teacher. Add another first, or delete the class.")
    forget_aliases(tx, [player_id], teachers)
    members.remove_membership(tx, class_id, player_id)
    if member.has_card and is_leaving:
        change_players(tx, [player_id], kind="guest")
    elif member.has_card:
        erase_players(tx, [player_id])


def add_teacher(tx: Tx, by: Player, class_id: str, name: str) -> None:
    taught(tx, by, class_id)
    if (found := player_row(tx, name_key=name_key(name))) is None:
        raise BadInput("There is no account of that name.", field="name")
    members.add_members(tx, class_id, [members.MemberRow(found.id, found.name, "teacher", tx.now)])


def _issue_cards(tx: Tx, class_id: str, pupils: Sequence[members.MemberRow]) -> list[LoginCard]:
    issued = [LoginCard(each.id, each.name, new_code(LOGIN_GROUPS)) for each in pupils]
    members.change_members(
        tx, class_id, {it.id: {"login_hash": digest(it.login_code)} for it in issued}
    )
    return issued


def _new_names(lines: Sequence[str], taken: Sequence[str]) -> list[str]:
    """Two of one name could not be told apart on their cards, or in a report."""
    names, keys = [], set(map(name_key, taken))
    for name in (clean_name(line, "names") for line in lines if line.strip()):
        if name_key(name) in keys:
            raise BadInput(
                "The class would have {name:quoted} twice. Add an initial to one.",
                code="name_twice",
                field="names",
                name=name,
            )
        keys.add(name_key(name))
        names.append(name)
    if not names:
        raise BadInput("Give at least one name.", field="names")
    return names
