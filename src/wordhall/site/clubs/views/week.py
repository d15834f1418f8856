"""A club's table for a week of daily deals, from Monday to Sunday."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from wordhall.site.clubs import access
from wordhall.site.common import Player, Tx
from wordhall.site.play.days import chosen_day, first_day, today_for
from wordhall.site.play.deals.ranking import daily_results


@dataclass(frozen=True)
class WeekRow:
    """A deal earns a point, and one more for each member who did worse. `id` is the member's."""

    id: str
    name: str
    deals: int
    points: int


@dataclass(frozen=True)
class MemberScore:
    name: str
    rank: int
    score: float | None


@dataclass(frozen=True)
class DealOfTheDay:
    id: str
    kind: str
    scores: list[MemberScore]


@dataclass(frozen=True)
class ClubWeek:
    """`today` has the deals that members have finished. `before` and `after` are days."""

    monday: date
    before: date | None
    after: date | None
    rows: list[WeekRow]
    today: list[DealOfTheDay]


def club_week(tx: Tx, player: Player, club_id: str, day: date | None, zone: str | None) -> ClubWeek:
    if not access.member_in(club := access.club_at(tx, club_id), player).is_active:
        raise access.no_such_club()
    day = chosen_day(today := today_for(tx, player, zone), day)
    monday = day - timedelta(day.weekday())
    members = {it.player_id: it for it in club.active if it.player_id}
    results = daily_results(tx, members, monday, sunday := monday + timedelta(6))
    points, deals_today = Counter[str](), []
    for deal_id, group in groupby(results, lambda each: each.deal_id):
        ranked, scores = sorted(group, key=lambda each: -each.merit), []
        for each in ranked:
            points[each.player_id] += 1 + sum(it.merit < each.merit for it in ranked)
            rank = 1 + sum(it.merit > each.merit for it in ranked)
            scores.append(MemberScore(members[each.player_id].name, rank, each.result.score))
        if ranked[0].day == today:
            deals_today.append(DealOfTheDay(deal_id, ranked[0].kind, scores))
    played = Counter(each.player_id for each in results)
    return ClubWeek(
        monday=monday,
        before=monday - timedelta(1) if monday > first_day(today) else None,
        after=sunday + timedelta(1) if sunday < today else None,
        rows=[
            WeekRow(members[it].id, members[it].name, played[it], n)
            for it, n in points.most_common()
        ],
        today=deals_today,
    )
