"""What of a club is in the bin, and what each deletion would take."""

from collections.abc import Iterator
from functools import partial

from wordhall.messages import Message
from wordhall.site.clubs import access
from wordhall.site.clubs.actions import removal
from wordhall.site.clubs.club import Club
from wordhall.site.clubs.queries import members, tournaments
from wordhall.site.clubs.queries.members import CLUBS, MemberRow
from wordhall.site.clubs.queries.tournaments import TournamentRow
from wordhall.site.common import Player, Tx
from wordhall.site.common.bin import Binned
from wordhall.site.consequences import RESTORABLE, Consequences


def binned_things(tx: Tx, player: Player | None) -> list[Binned]:
    own = members.memberships_ever(tx, [player.id]) if player else []
    titles = {row.id: row.title for row, it in own if it.directs and row.deleted_at is None}
    directed = titles.keys() if player else None
    things = [
        Binned(
            kind="club",
            key=row.id,
            title=row.title,
            deleted_at=row.deleted_at,
            restore=partial(removal.restore_club, club_id=row.id),
            erase=partial(removal.erase_binned_club, club_id=row.id),
            losses=partial(_club_losses, club_id=row.id),
        )
        for row in ([row for row, it in own if it.is_owner] if player else CLUBS.binned(tx))
        if row.deleted_at is not None
    ]
    things += [
        Binned(
            kind="tournament",
            key=row.id,
            title=row.title,
            deleted_at=row.deleted_at or 0,
            within=titles.get(row.club_id),
            restore=partial(removal.restore_tournament, tournament_id=row.id),
            erase=partial(removal.erase_binned_tournament, tournament_id=row.id),
            losses=partial(_tournament_losses, row=row),
        )
        for row in tournaments.binned_tournaments(tx, directed)
    ]
    return things + [
        Binned(
            kind="member",
            key=it.id,
            title=it.name,
            deleted_at=it.deleted_at or 0,
            within=row.title,
            restore=partial(removal.restore_member, club_id=row.id, member_id=it.id),
            erase=partial(removal.erase_binned_member, club_id=row.id, member_id=it.id),
            expire=partial(removal.expire_member, club_id=row.id, member_id=it.id),
            losses=partial(_name_losses, member=it),
        )
        for row, it in members.binned_members(tx, directed)
    ]


def club_deletion(tx: Tx, by: Player, club_id: str) -> Consequences:
    access.check_owns(access.directed(tx, by, club_id, lock=False), by)
    return Consequences.of([*_club_losses(tx, club_id), RESTORABLE])


def tournament_deletion(tx: Tx, by: Player, tournament_id: str) -> Consequences:
    row = access.directed_tournament(tx, by, tournament_id, lock=False).row
    return Consequences.of([*_tournament_losses(tx, row), RESTORABLE])


def member_removal(tx: Tx, by: Player, club_id: str, member_id: str) -> Consequences:
    member = removal.removable(access.club_at(tx, club_id), by, member_id)
    stays = Message(
        "Results that stay in the club's tournaments: {count:,}.",
        code="results_stay",
        count=tournaments.count_results(tx, member.id),
    )
    may_return = member.is_active and member.player_id != by.id
    return Consequences.of([stays, RESTORABLE] if may_return else [stays])


def account_losses(tx: Tx, player: Player) -> Iterator[Message]:
    staying = []
    for row, member in members.memberships_ever(tx, [player.id]):
        if removal.goes_with(Club(row, members.members_of(tx, row.id)), member):
            yield Message("The club {title:quoted} goes.", code="club_goes", title=row.title)
            yield from _club_losses(tx, row.id)
        else:
            staying.append(row.title)
    if staying:
        yield Message(
            "Your results in {titles:quoted} stay, without your name.",
            code="club_results_stay",
            titles=staying,
        )


def _club_losses(tx: Tx, club_id: str) -> Iterator[Message]:
    sizes = tournaments.sizes_in(tx, club_id).values()
    yield Message(
        "Members: {members:,}. Tournaments: {tournaments:,}. Results: {results:,}.",
        code="club_holds",
        members=sum(each.is_active for each in members.members_of(tx, club_id).values()),
        tournaments=len(sizes),
        results=sum(each.results for each in sizes),
    )
    yield Message("Members with an account keep their games and ratings.", code="ratings_stay")


def _tournament_losses(tx: Tx, row: TournamentRow) -> Iterator[Message]:
    size = tournaments.sizes_in(tx, row.club_id)[row.id]
    yield Message(
        "Players: {players:,}. Rounds: {rounds:,}. Results: {results:,}.",
        code="tournament_holds",
        players=size.players,
        rounds=size.rounds,
        results=size.results,
    )
    if size.in_play:
        yield Message(
            "Games in play on the site: {count:,}. They go on, and count only if it is restored.",
            code="games_go_on",
            count=size.in_play,
        )
    if size.results:
        yield Message(
            "Its results leave the club's table, and ratings are worked out without them.",
            code="results_leave_ratings",
        )


def _name_losses(tx: Tx, member: MemberRow) -> Iterator[Message]:
    yield Message(
        "The name {name} goes. Results that stay without it: {count:,}.",
        code="name_goes",
        name=member.name,
        count=tournaments.count_results(tx, member.id),
    )
