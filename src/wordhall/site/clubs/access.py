"""Who may do what in a club. To anyone outside it, a private club does not exist."""

import secrets

from wordhall.refusals import Conflict, Forbidden, NotFound
from wordhall.site.clubs.club import (
    Club,
    Tournament,
    find_club,
    find_tournament,
    locked_club,
    locked_tournament,
)
from wordhall.site.clubs.queries.members import MemberRow, members_of, memberships
from wordhall.site.common import Player, Tx, digest, is_id
from wordhall.site.play.access import classmates_of
from wordhall.site.play.position import Position


def no_such_club() -> NotFound:
    return NotFound("There is no such club.")


def no_such_tournament() -> NotFound:
    return NotFound("There is no such tournament.")


def club_at(tx: Tx, club_id: str, lock: bool = False) -> Club:
    club = locked_club(tx, club_id) if lock and is_id(club_id) else find_club(tx, club_id)
    if club is None or club.row.deleted_at is not None:
        raise no_such_club()
    return club


def member_in(club: Club, player: Player) -> MemberRow:
    """They may be waiting."""
    if (member := club.member_for(player)) is None or member.role == "left":
        raise no_such_club()
    return member


def check_directs(member: MemberRow | None) -> MemberRow:
    if not (member and member.directs):
        raise Forbidden("This is for the club's directors.", code="not_director")
    return member


def directed(tx: Tx, player: Player, club_id: str, lock: bool = True) -> Club:
    check_directs(member_in(club := club_at(tx, club_id, lock), player))
    return club


def check_owns(club: Club, player: Player) -> None:
    if not member_in(club, player).is_owner:
        raise Forbidden("Only the director who owns the club can do that.", code="not_owner")


def check_may_join(tx: Tx, club: Club, player: Player) -> None:
    if not player.has_credentials:
        raise Forbidden("Sign in or make an account to join a club.", code="account_needed")
    directors = {each.player_id for each in club.directors}
    if player.has_card and directors.isdisjoint(classmates_of(tx, player.id)):
        raise Forbidden("You can join only a club that one of your teachers directs.")


def tournament_at(tx: Tx, tournament_id: str, lock: bool = False) -> Tournament:
    find = locked_tournament if lock and is_id(tournament_id) else find_tournament
    found = find(tx, tournament_id)
    if found is None or found.row.deleted_at is not None or found.club.row.deleted_at is not None:
        raise no_such_tournament()
    return found


def has_key(tournament: Tournament, key: str | None) -> bool:
    return secrets.compare_digest(digest(key or ""), digest(tournament.row.key))


def onlooker_of(
    tournament: Tournament, visitor: Player | None, key: str | None = None
) -> MemberRow | None:
    """The member who is asking. It is None for one who has the key, or sees a public club's."""
    if (member := tournament.club.member_for(visitor)) and member.is_active:
        return member
    if not (has_key(tournament, key) or tournament.club.row.is_public):
        raise no_such_tournament()
    return None


def directed_tournament(
    tx: Tx, player: Player, tournament_id: str, lock: bool = True
) -> Tournament:
    check_directs(onlooker_of(tournament := tournament_at(tx, tournament_id, lock), player))
    return tournament


def lock_unchanged(tx: Tx, tournament: Tournament) -> None:
    """After slow work that was done without the lock."""
    if tournament_at(tx, tournament.id, lock=True) != tournament:
        raise Conflict("The tournament has just changed. Look again, and try once more.")


def check_open(tournament: Tournament) -> None:
    if tournament.row.finished:
        raise Conflict("This tournament has finished. A director can reopen it.", code="finished")


def directs_game(tx: Tx, player: Player, position: Position) -> bool:
    """Whether all who played a game are members of one club that the player directs."""
    seated = {each for each in position.row.seats.by_player if each}
    return bool(seated) and any(
        seated <= {it.player_id for it in members_of(tx, club.id).values() if it.is_active}
        for club, own in memberships(tx, player.id)
        if own.directs
    )
