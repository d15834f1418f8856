"""A tournament's page, and its live stream."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Self

from wordhall.refusals import NotFound, Unavailable
from wordhall.site.clubs import access
from wordhall.site.clubs.club import Tournament, find_tournament
from wordhall.site.clubs.queries.members import MemberRow
from wordhall.site.clubs.queries.tournaments import PairingRow, Status
from wordhall.site.common import Player, Site, Tx
from wordhall.site.play.views.live import follow_as
from wordhall.site.ratings.queries import rating_of
from wordhall.site.ratings.views import Rated
from wordhall.tournaments.rounds import System
from wordhall.tournaments.standings import standings_of

# A round's results reach a viewer together.
_QUIET_SECONDS = 0.3


@dataclass(frozen=True)
class TournamentStanding(Rated):
    """`id` is the member's. A tie is half a win and half a loss."""

    id: str
    name: str
    division: str
    rank: int
    wins: float
    losses: float
    spread: int
    status: Status
    has_account: bool


@dataclass(frozen=True)
class ShownPairing:
    """`players` are members' ids, and the first goes first. A bye has one.

    `game` is the id of its game on the site, and `entered_by` the member who entered its scores.
    """

    id: str
    board: int | None
    players: list[str]
    scores: tuple[int, int] | None
    forfeit: bool
    game: str | None
    entered_by: str | None


@dataclass(frozen=True)
class ShownRound:
    """`bye` is the first of the `byes`: each division may have one."""

    number: int
    pairings: list[ShownPairing]
    bye: str | None
    byes: list[ShownPairing]

    @classmethod
    def of(cls, pairings: Sequence[PairingRow], with_games: bool = True) -> Self:
        shown = [
            ShownPairing(
                it.id,
                it.board,
                [*it.players],
                it.scores,
                it.forfeit,
                it.game_id if with_games else None,
                it.entered_by,
            )
            for it in pairings
        ]
        byes = [each for each in shown if len(each.players) == 1]
        games = [each for each in shown if len(each.players) == 2]
        return cls(pairings[0].round, games, byes[0].players[0] if byes else None, byes)


@dataclass(frozen=True)
class TournamentPage:
    """`standings` go by division, best first. `you` is the caller's id as a member.

    `key` is given to directors, and back to whoever has it.
    """

    id: str
    title: str
    club_id: str
    club_title: str
    created_at: float
    kind: str
    options: dict[str, Any]
    pairing: System
    cycles: int
    on_site: bool
    rated: bool
    finished: bool
    divisions: list[str]
    standings: list[TournamentStanding]
    rounds: list[ShownRound]
    you: str | None = None
    directs: bool = False
    key: str | None = None


def public_name(member: MemberRow) -> str:
    """Outside their club, a pupil is only an initial."""
    return f"{member.name[0]}." if member.is_pupil else member.name


class TournamentViews:
    """One reading of a tournament, for all who follow it."""

    def __init__(self, tx: Tx, tournament: Tournament) -> None:
        self.tournament = tournament
        kind, members = tournament.row.kind, tournament.club.members
        with tx.sharing_reads():
            self._ratings = {
                it: rating_of(tx, kind, members[it].person) for it in tournament.entrants
            }
        self._inside = self._page(is_inside=True)
        self._outside = self._page(is_inside=False) if tournament.club.row.is_public else None

    def shown_to(self, visitor: Player | None, key: str | None) -> TournamentPage:
        own = access.onlooker_of(self.tournament, visitor, key)
        directs, has_key = bool(own and own.directs), access.has_key(self.tournament, key)
        page = self._inside if own or has_key else self._outside
        assert page is not None  # or the visitor would have been refused
        key = self.tournament.row.key if directs or has_key else None
        return replace(page, you=own.id if own else None, directs=directs, key=key)

    def _page(self, is_inside: bool) -> TournamentPage:
        tournament, row = self.tournament, self.tournament.row
        rounds = groupby(tournament.pairings, lambda each: each.round)
        return TournamentPage(
            id=row.id,
            title=row.title,
            club_id=row.club_id,
            club_title=tournament.club.row.title,
            created_at=row.created_at,
            kind=row.kind,
            options=json.loads(row.options) if is_inside else {},
            pairing=row.system,
            cycles=row.cycles,
            on_site=row.on_site,
            rated=row.is_rated,
            finished=row.finished,
            divisions=tournament.divisions,
            standings=self._standings((lambda it: it.name) if is_inside else public_name),
            rounds=[ShownRound.of([*pairings], is_inside) for _, pairings in rounds],
        )

    def _standings(self, name_of: Callable[[MemberRow], str]) -> list[TournamentStanding]:
        tournament, members = self.tournament, self.tournament.club.members
        return [
            TournamentStanding(
                *Rated.fields_of(self._ratings[it.player]),
                id=it.player,
                name=name_of(members[it.player]),
                division=division,
                rank=it.rank,
                wins=it.wins,
                losses=it.losses,
                spread=it.spread,
                status=tournament.status_of(it.player),
                has_account=members[it.player].player_id is not None,
            )
            for division in tournament.divisions
            for it in standings_of(tournament.seeds_in(division), tournament.pairings)
        ]


def views_of(tx: Tx, ids: list[str]) -> list[TournamentViews | Exception]:
    found = {each: find_tournament(tx, each) for each in set(ids)}
    views = {key: TournamentViews(tx, each) for key, each in found.items() if each}
    return [views.get(each) or access.no_such_tournament() for each in ids]


async def watch_tournament(
    site: Site, page: TournamentPage, visitor: Player | None, token: str, key: str | None
) -> AsyncIterator[TournamentPage]:
    shown = None
    with suppress(Unavailable, NotFound):
        async with aclosing(follow_as(site, visitor, token, page.id, page.club_id)) as changes:
            async for player in changes:
                current = (await site.batch(views_of, page.id)).shown_to(player, key)
                if current != shown:
                    yield (shown := current)
                await asyncio.sleep(_QUIET_SECONDS)
