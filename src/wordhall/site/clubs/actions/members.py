"""Coming into a club: as a name, by its code, or by claiming a name."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from wordhall.errors import BadInput
from wordhall.refusals import Conflict, NotFound
from wordhall.site.accounts.queries import hold_players
from wordhall.site.clubs import access
from wordhall.site.clubs.club import Club
from wordhall.site.clubs.queries import members, tournaments
from wordhall.site.clubs.queries.members import CLUBS, MemberRow, Membership
from wordhall.site.clubs.results import rate_member
from wordhall.site.common import Body, Player, Tx, clean_name, is_id, name_key, new_id
from wordhall.site.common.players import unused_name
from wordhall.site.play.access import classmates_of, is_pupil

MOST_MEMBERS = 500


class MemberChange(Body):
    """A `role` admits one who is waiting.

    An account that is the `same_as` a member who is only a name, by id, takes over that name's
    results. `detach` undoes that: the name keeps the results, and the account is out of the club.
    """

    name: str | None = None
    role: Literal["member", "director"] | None = None
    same_as: str | None = None
    detach: bool = False


def add_names(
    tx: Tx, by: Player, club_id: str, names: Sequence[str]
) -> list[tuple[MemberRow, bool]]:
    """Each with whether it is new to the club. A name that is given twice is two people."""
    club = access.directed(tx, by, club_id)
    known = {
        name_key(it.name): it for it in club.members.values() if it.role == "left" and it.claim
    }
    known |= {name_key(it.name): it for it in club.active}
    found: dict[str, MemberRow] = {}
    for given in names:
        name = unused_name(clean_name(given, "names"), found)
        found[name_key(name)] = known.get(name_key(name)) or new_name(tx, club, name)
    keep_new_names(tx, club, [*found.values()])
    for each in found.values():
        if each.role == "left":
            admit(tx, club, each)
    return [(each, each.id not in club.members) for each in found.values()]


def new_name(tx: Tx, club: Club, name: str) -> MemberRow:
    return MemberRow(new_id(), club.id, name, "member", tx.now, claim=new_id())


def keep_new_names(tx: Tx, club: Club, named: Sequence[MemberRow]) -> None:
    _check_room(club, len(new := [each for each in named if each.id not in club.members]))
    members.insert_members(tx, new)


def ask_to_join(tx: Tx, player: Player, code: str, name: str) -> dict[str, str]:
    if (row := CLUBS.find(tx, code=code)) is None:
        return {}
    club = _locked_to_join(tx, row.id, player)
    if (before := club.member_for(player)) is None:
        _check_room(club, 1)
        name = _name_in_class(tx, club, player) or name
        asking = MemberRow(
            new_id(), club.id, name, "waiting", tx.now, player.id, was_admitted=False
        )
        members.insert_members(tx, [replace(asking, is_pupil=is_pupil(tx, player.id))])
    elif before.role == "left":  # under their old name, which is on their results
        members.update_member(tx, before, role="waiting")
    return {"club": club.id}


def admit(tx: Tx, club: Club, member: MemberRow) -> None:
    """To a club that is locked, or back to it. A name that is taken gets a number."""
    name = unused_name(member.name_to_admit, {name_key(each.name) for each in club.active})
    members.update_member(tx, member, role="member", name=name, was_admitted=True, deleted_at=None)


def change_member(tx: Tx, by: Player, club_id: str, member_id: str, change: MemberChange) -> None:
    """Members who are not pupils can rename themselves, and the rest is for directors."""
    club = access.club_at(tx, club_id, lock=True)
    own = access.member_in(club, by)
    is_own = own.id == member_id and own.is_active and not own.is_pupil
    if not (is_own and change.model_fields_set <= {"name"}):
        access.check_directs(own)
    member = club.member(member_id, waiting_too=True)
    if change.same_as:
        if member.player_id is None:
            raise BadInput("Only a member with an account can take over a name.", field="same_as")
        _take_over(tx, club.member(change.same_as), member.player_id, member)
    elif change.detach:
        _detach(tx, member)
    elif change.role:
        _give_role(tx, by, club, member, change.role)
    if change.name is not None:
        _rename(tx, club, member, clean_name(change.name))


def claimed_name(tx: Tx, code: str) -> Membership:
    if found := members.with_claim(tx, code) if is_id(code) else None:
        return found
    raise NotFound("This link has been used, or is out of date. Ask the director for a new one.")


def claim_name(tx: Tx, player: Player, code: str) -> str:
    """Returns the club's id."""
    club = _locked_to_join(tx, claimed_name(tx, code)[0].id, player)
    before = club.member_for(player)
    # Joining two members cannot be undone, so a link that went astray must not do it.
    if before and (before.is_active or tournaments.entered_by(tx, before.id)):
        raise Conflict(
            "The club knows you already, as {name}. "
            "If both names are yours, a director can join them.",
            code="member_already",
            name=before.name_to_admit,
        )
    _take_over(tx, claimed_name(tx, code)[1], player.id, before)
    return club.id


def _name_in_class(tx: Tx, club: Club, player: Player) -> str | None:
    """As a director who teaches them knows them. A login card's own name is made up."""
    known = (classmates_of(tx, it.person) for it in club.directors if is_pupil(tx, player.id))
    return next((names[player.id] for names in known if player.id in names), None)


def _locked_to_join(tx: Tx, club_id: str, player: Player) -> Club:
    hold_players(tx, [player.id])
    access.check_may_join(tx, club := access.club_at(tx, club_id, lock=True), player)
    return club


def _take_over(tx: Tx, name: MemberRow, player_id: str, before: MemberRow | None) -> None:
    """The name's place becomes the player's, and any that they had `before` is joined to it."""
    if name.player_id:
        raise Conflict("{name} has an account already.", name=name.name)
    if before:
        own = tournaments.entered_by(tx, before.id)
        if both := [each for each in tournaments.entered_by(tx, name.id) if each in own]:
            raise Conflict(
                "{name} and {other} are both in {title:quoted}, so they cannot be one person.",
                name=name.name,
                other=before.name,
                title=both[0].title,
            )
        tournaments.move_results(tx, before.id, name.id)
        members.delete_member(tx, before)
    if before and before.directs:
        kept = {"role": before.role, "is_owner": before.is_owner, "joined_at": before.joined_at}
        members.update_member(tx, name, **kept)
    members.update_member(
        tx, name, player_id=player_id, claim=None, is_pupil=is_pupil(tx, player_id)
    )
    rate_member(tx, name)


def _detach(tx: Tx, member: MemberRow) -> None:
    if member.role != "member":
        raise Conflict("Only an ordinary member can be parted from their account.")
    members.update_member(tx, member, player_id=None, claim=new_id())
    rate_member(tx, member)


def _give_role(tx: Tx, by: Player, club: Club, member: MemberRow, role: str) -> None:
    if member.role == "waiting":
        admit(tx, club, member)
    if role == "director" and (member.player_id is None or member.has_card):
        raise BadInput("A director needs an account with a password.", field="role")
    if role == "member" and member.is_owner:
        raise Conflict("Hand the club over to another director first.")
    if role == "member" and member.directs and member.player_id != by.id:
        access.check_owns(club, by)
    members.update_member(tx, member, role=role)


def _rename(tx: Tx, club: Club, member: MemberRow, name: str) -> None:
    if any(name_key(it.name) == name_key(name) for it in club.active if it.id != member.id):
        raise Conflict("Another member is called {name}.", field="name", name=name)
    members.update_member(tx, member, name=name)


def _check_room(club: Club, more: int) -> None:
    if more + sum(each.role != "left" for each in club.members.values()) > MOST_MEMBERS:
        raise Conflict("A club has at most {most} members.", code="club_full", most=MOST_MEMBERS)
