"""Which day's deals and puzzle are a player's today, when that ends, and a paper game's day."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.site.common import Player, Tx
from wordhall.site.learning.actions import check_zone
from wordhall.site.learning.queries.progress import zones_of
from wordhall.study.days import day_of, start_of

ARCHIVE_DAYS = 365
# For finishing what was begun as the day ended.
_GRACE_SECONDS = 3600
_FIRST_DAY_PLAYED = date(1971, 1, 1)


@dataclass(frozen=True)
class Calendar:
    """In a `zone`, days are those of study. Without one they change at the server's midnight."""

    zone: ZoneInfo | None = None

    def day_at(self, instant: Instant) -> date:
        moment = datetime.fromtimestamp(instant, self.zone)
        return date.fromordinal(day_of(moment)) if self.zone else moment.date()

    def late_after(self, day: date, begun_at: Instant) -> Instant:
        """What is finished after this keeps no streak, and has no rank."""
        following = day + timedelta(1)
        midnight = datetime.combine(following, time()).timestamp()
        end = start_of(following.toordinal(), self.zone) if self.zone else midnight
        return max(end, begun_at + _GRACE_SECONDS) if begun_at < end else end


def calendars_of(tx: Tx, player_ids: Collection[str]) -> dict[str, Calendar]:
    zones = zones_of(tx, player_ids)
    return {it: Calendar(ZoneInfo(zones[it]) if it in zones else None) for it in player_ids}


def today_for(tx: Tx, visitor: Player | None, zone: str | None = None) -> date:
    """A `zone` that is given chooses only what is shown. Lateness goes by the stored one."""
    if zone is not None:
        check_zone(zone)
        return Calendar(ZoneInfo(zone)).day_at(tx.now)
    calendar = calendars_of(tx, [visitor.id])[visitor.id] if visitor else Calendar()
    return calendar.day_at(tx.now)


def chosen_day(today: date, day: date | None) -> date:
    """Today, or a day of the archive."""
    return _between(first_day(today), day or today, today)


def first_day(today: date) -> date:
    return today - timedelta(ARCHIVE_DAYS)


def time_played(tx: Tx, day: date | None) -> Instant | None:
    """Noon, for a game that was played elsewhere. Its player may be a day ahead of the server."""
    if day is None:
        return None
    last = Calendar().day_at(tx.now) + timedelta(1)
    return datetime.combine(_between(_FIRST_DAY_PLAYED, day, last), time(12)).timestamp()


def day_played(played_at: Instant | None) -> date | None:
    return None if played_at is None else Calendar().day_at(played_at)


def _between(first: date, day: date, last: date) -> date:
    if not first <= day <= last:
        raise BadInput(
            "Choose a day from {first} to {last}.",
            code="no_such_day",
            field="day",
            first=first.isoformat(),
            last=last.isoformat(),
        )
    return day
