"""A tournament's results, as the ratings have them."""

from collections.abc import Collection, Sequence

from wordhall.site.clubs.club import Tournament, locked_club, tournament_in
from wordhall.site.clubs.queries.members import MemberRow
from wordhall.site.clubs.queries.tournaments import PairingRow, entered_by, store_pairings
from wordhall.site.common import Tx
from wordhall.site.ratings.actions import keep_results
from wordhall.site.ratings.queries import PlayedGame
from wordhall.tournaments.pairings import points_for


def keep_pairings(
    tx: Tx, tournament: Tournament, kept: Sequence[PairingRow], dropped: Collection[str] = ()
) -> None:
    """In a tournament that is locked. Every change to pairings comes here, so ratings follow."""
    store_pairings(tx, tournament.id, kept, dropped)
    keep_results(tx, _played(tournament, kept), [*dropped, *(each.id for each in kept)])


def rate_tournament(tx: Tx, tournament: Tournament) -> None:
    """After it has gone to the bin or come back, or become rated or unrated."""
    every = tournament.pairings
    keep_results(tx, _played(tournament, every), [each.id for each in every])


def rate_member(tx: Tx, member: MemberRow) -> None:
    """After their results have passed to an account, or from one."""
    if club := locked_club(tx, member.club_id):
        entered = (tournament_in(tx, club, row) for row in entered_by(tx, member.id))
        games = [
            game
            for each in entered
            for game in _played(each, [it for it in each.pairings if member.id in it.players])
        ]
        keep_results(tx, games)


def _played(tournament: Tournament, pairings: Sequence[PairingRow]) -> list[PlayedGame]:
    row, members = tournament.row, tournament.club.members
    return [
        PlayedGame(
            key=it.id,
            kind=row.kind,
            ended_at=it.ended_at,
            people=(members[it.first].person, members[it.second].person),
            points=points_for(it.scores[0] - it.scores[1]),
            scores=it.scores,
            is_rated=row.is_rated,
            game_id=it.game_id,
        )
        for it in (pairings if row.deleted_at is None else ())
        if it.second and it.scores and it.ended_at is not None and not it.forfeit
    ]
