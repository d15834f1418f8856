"""Taking clubs, tournaments and members away, bringing them back, and erasing them for good."""

from collections.abc import Sequence
from dataclasses import replace

from wordhall.refusals import Conflict
from wordhall.site.clubs import access
from wordhall.site.clubs.actions.members import admit
from wordhall.site.clubs.club import Club, Tournament, locked_club, locked_tournament
from wordhall.site.clubs.queries import members, tournaments
from wordhall.site.clubs.queries.members import CLUBS, MemberRow
from wordhall.site.clubs.results import rate_tournament
from wordhall.site.common import Player, Tx
from wordhall.site.common.players import FORMER_NAME
from wordhall.site.groups.owners import heir_among


def delete_club(tx: Tx, by: Player, club_id: str) -> None:
    """Its games were played, so they stay in their players' ratings."""
    access.check_owns(access.directed(tx, by, club_id), by)
    CLUBS.update(tx, club_id, deleted_at=tx.now)
    tx.announce([club_id])


def restore_club(tx: Tx, club_id: str) -> None:
    CLUBS.update(tx, club_id, deleted_at=None)


def erase_binned_club(tx: Tx, club_id: str) -> None:
    if (club := locked_club(tx, club_id)) and club.row.deleted_at is not None:
        CLUBS.remove(tx, club_id)


def delete_tournament(tx: Tx, by: Player, tournament_id: str) -> None:
    _move(tx, access.directed_tournament(tx, by, tournament_id), tx.now)


def restore_tournament(tx: Tx, tournament_id: str) -> None:
    if tournament := locked_tournament(tx, tournament_id):
        _move(tx, tournament, None)


def erase_binned_tournament(tx: Tx, tournament_id: str) -> None:
    if (found := locked_tournament(tx, tournament_id)) and found.row.deleted_at is not None:
        tournaments.remove_tournament(tx, tournament_id)


def removable(club: Club, by: Player, member_id: str) -> MemberRow:
    """The member, if this player may take them out of the club."""
    if (own := access.member_in(club, by)).id != member_id:
        access.check_directs(own)
    member = club.member(member_id, waiting_too=True)
    if member.directs and member != own:
        access.check_owns(club, by)
    if club.directors == [member]:
        raise Conflict("A club needs a director. Appoint another first, or delete the club.")
    return member


def remove_member(tx: Tx, by: Player, club_id: str, member_id: str) -> None:
    """Their results stay. One who leaves of their own accord cannot be brought back."""
    member = removable(club := access.club_at(tx, club_id, lock=True), by, member_id)
    _pass_on(tx, club, member)
    if member.is_active and member.player_id != by.id:
        members.update_member(tx, member, role="left", deleted_at=tx.now)
    else:
        _retire(tx, member)


def restore_member(tx: Tx, club_id: str, member_id: str) -> None:
    if found := _locked_in_bin(tx, club_id, member_id):
        admit(tx, *found)


def expire_member(tx: Tx, club_id: str, member_id: str) -> None:
    if found := _locked_in_bin(tx, club_id, member_id):
        members.update_member(tx, member := found[1], deleted_at=None)
        if member.role == "left":  # and not asking to come back
            _retire(tx, member)


def erase_binned_member(tx: Tx, club_id: str, member_id: str) -> None:
    if found := _locked_in_bin(tx, club_id, member_id):
        _forget(tx, found[1])


def goes_with(club: Club, member: MemberRow) -> bool:
    """Whether a club would go with a member's account. One that others use must not."""
    if club.directors != [member]:
        return False
    if club.row.deleted_at is None and any(it.player_id and it != member for it in club.active):
        raise Conflict(
            "You are the only director of {title:quoted}, which has other members. "
            "Make one of them a director, or delete it first.",
            code="last_director",
            title=club.row.title,
            club_id=club.id,
        )
    return True


def leave_all_clubs(tx: Tx, ids: Sequence[str]) -> None:
    """For players who are being erased. A club of names alone goes with its last director."""
    for row, before in members.memberships_ever(tx, ids):
        if (club := locked_club(tx, row.id)) and (member := club.members.get(before.id)):
            if goes_with(club, member):
                CLUBS.remove(tx, club.id)
                tx.announce([club.id])
            else:
                _pass_on(tx, club, member)
                _forget(tx, member)


def _move(tx: Tx, tournament: Tournament, deleted_at: float | None) -> None:
    tournaments.update_tournament(tx, tournament.id, deleted_at=deleted_at)
    rate_tournament(tx, replace(tournament, row=replace(tournament.row, deleted_at=deleted_at)))


def _pass_on(tx: Tx, club: Club, leaver: MemberRow) -> None:
    if leaver.is_owner:
        members.update_member(tx, leaver, is_owner=False)
        heir = heir_among(each for each in club.directors if each != leaver)
        members.update_member(tx, heir, is_owner=True)


def _retire(tx: Tx, member: MemberRow) -> None:
    """Their row stays where the table or a tournament may have games of theirs."""
    if (member.was_admitted and member.player_id) or tournaments.entered_by(tx, member.id):
        members.update_member(tx, member, role="left")
    else:
        members.delete_member(tx, member)


def _forget(tx: Tx, member: MemberRow) -> None:
    members.update_member(tx, member, name=FORMER_NAME, claim=None, deleted_at=None)
    _retire(tx, member)


def _locked_in_bin(tx: Tx, club_id: str, member_id: str) -> tuple[Club, MemberRow] | None:
    member = club.members.get(member_id) if (club := locked_club(tx, club_id)) else None
    return (club, member) if club and member and member.deleted_at is not None else None
