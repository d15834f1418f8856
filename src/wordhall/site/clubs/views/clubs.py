"""A club's page, and the clubs that a player is in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from wordhall.site.clubs import access
from wordhall.site.clubs.club import Club
from wordhall.site.clubs.queries.members import ClubRow, MemberRow, Role, count_waiting, memberships
from wordhall.site.clubs.queries.tournaments import (
    TournamentRow,
    sizes_in,
    tournaments_in,
)
from wordhall.site.clubs.views.tournaments import public_name
from wordhall.site.common import Player, Tx
from wordhall.site.play.access import classmates_of
from wordhall.site.ratings.queries import latest_among, rating_of, records_among
from wordhall.site.ratings.views import ListedResult, Rated
from wordhall.tournaments.rounds import System

_GAMES_SHOWN = 10


@dataclass(frozen=True)
class OpenTournament:
    id: str
    title: str


@dataclass(frozen=True)
class ListedClub:
    """Directors get its `code`, and how many are `waiting`. Its `tournaments` are on now."""

    id: str
    title: str
    role: Role
    code: str | None
    tournaments: list[OpenTournament]
    waiting: int

    @classmethod
    def of(
        cls, row: ClubRow, member: MemberRow, on_now: Sequence[TournamentRow] = (), waiting: int = 0
    ) -> Self:
        own = [OpenTournament(it.id, it.title) for it in on_now if it.club_id == row.id]
        return cls(
            row.id, row.title, member.role, row.code if member.directs else None, own, waiting
        )


@dataclass(frozen=True)
class ClubsAtHome:
    """`clubs` are the caller's, also those that have yet to admit them."""

    clubs: list[ListedClub]


@dataclass(frozen=True)
class ClubMember:
    """`profile` is the id of theirs, which for an account is also the id to challenge.

    A director is given the code by which one who is only a name can `claim` it.
    """

    id: str
    name: str
    role: Role
    is_owner: bool
    has_account: bool
    profile: str
    may_challenge: bool
    claim: str | None


@dataclass(frozen=True)
class ListedTournament:
    id: str
    title: str
    created_at: float
    kind: str
    pairing: System
    finished: bool
    players: int
    rounds: int


@dataclass(frozen=True)
class TableRow(Rated):
    """`id` is the member's. The games are those against other members."""

    id: str
    name: str
    won: int
    lost: int
    tied: int


@dataclass(frozen=True)
class ClubTable:
    kind: str
    rows: list[TableRow]


@dataclass(frozen=True)
class ClubPage:
    """`you` is the caller's id as a member, and with their `role` is null for a visitor.

    A visitor to a public club gets only its tournaments and tables.
    """

    id: str
    title: str
    public: bool
    you: str | None
    role: Role | None
    code: str | None = None
    tournaments: list[ListedTournament] = field(default_factory=list)
    tables: list[ClubTable] = field(default_factory=list)
    members: list[ClubMember] = field(default_factory=list)
    games: list[ListedResult] = field(default_factory=list)


def clubs_at_home(tx: Tx, player: Player) -> ClubsAtHome:
    own = memberships(tx, player.id) if player.has_credentials else []
    admitted = [row.id for row, member in own if member.is_active]
    on_now = tournaments_in(tx, admitted, finished=False) if admitted else []
    waiting = count_waiting(tx, [row.id for row, member in own if member.directs])
    return ClubsAtHome([ListedClub.of(row, member, on_now, waiting[row.id]) for row, member in own])


def club_page(tx: Tx, visitor: Player | None, club_id: str) -> ClubPage:
    with tx.sharing_reads():
        club = access.club_at(tx, club_id)
        row, own = club.row, club.member_for(visitor)
        own = own if own and own.role != "left" else None
        heading = (
            row.id,
            row.title,
            row.is_public,
            own.id if own else None,
            own.role if own else None,
        )
        if own and own.is_active:
            names = {it.person: it.name for it in club.members.values() if it.was_admitted}
            latest = latest_among(tx, [it.person for it in club.active], _GAMES_SHOWN)
            return ClubPage(
                *heading,
                code=row.code if own.directs else None,
                tournaments=_tournaments(tx, club),
                tables=_tables(tx, club, names),
                members=_members(tx, club, own),
                games=[ListedResult.of(it, names) for it in latest],
            )
        if row.is_public:
            names = {it.person: public_name(it) for it in club.members.values() if it.was_admitted}
            return ClubPage(*heading, None, _tournaments(tx, club), _tables(tx, club, names))
    if own is None:
        raise access.no_such_club()
    return ClubPage(*heading)


def _tournaments(tx: Tx, club: Club) -> list[ListedTournament]:
    rows, sizes = tournaments_in(tx, [club.id]), sizes_in(tx, club.id)
    return [
        ListedTournament(
            it.id,
            it.title,
            it.created_at,
            it.kind,
            it.system,
            it.finished,
            size.players,
            size.rounds,
        )
        for it in rows
        if (size := sizes.get(it.id))
    ]


def _tables(tx: Tx, club: Club, names: Mapping[str, str]) -> list[ClubTable]:
    """By rating and then by wins, with the game that is played most first."""
    ids, tables = {it.person: it.id for it in club.active}, dict[str, list[TableRow]]()
    for kind, person, *tally in records_among(tx, names):
        if person in ids:
            rated = Rated.fields_of(rating_of(tx, kind, person))
            tables.setdefault(kind, []).append(TableRow(*rated, ids[person], names[person], *tally))
    by_size = sorted(tables, key=lambda kind: -sum(it.won + it.lost for it in tables[kind]))
    return [
        ClubTable(kind, sorted(tables[kind], key=lambda it: (-it.rating, -it.won, it.name)))
        for kind in by_size
    ]


def _members(tx: Tx, club: Club, own: MemberRow) -> list[ClubMember]:
    classmates = classmates_of(tx, own.person) if any(it.has_card for it in club.active) else {}
    return [
        ClubMember(
            id=it.id,
            name=it.name_to_admit,
            role=it.role,
            is_owner=it.is_owner,
            has_account=it.player_id is not None,
            profile=it.person,
            may_challenge=it.player_id not in (None, own.player_id)
            and (it.player_id in classmates or not (it.has_card or own.has_card)),
            claim=it.claim if own.directs else None,
        )
        for it in club.members.values()
        if it.is_active or (it.role == "waiting" and own.directs)
    ]
