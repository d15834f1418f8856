"""A learner's days, which begin at four in the morning in their own time zone."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import count

Day = int
"""A date, as its ordinal."""

_FIRST_HOUR = 4


def day_of(moment: datetime) -> Day:
    return (moment - timedelta(hours=_FIRST_HOUR)).toordinal()


def start_of(day: Day, zone: tzinfo | None) -> float:
    return datetime.combine(date.fromordinal(day), time(_FIRST_HOUR), zone).timestamp()


def streak(studied: Collection[Day], today: Day) -> int:
    """Today does not break it before it is over."""
    last = today if today in studied else today - 1
    return next(length for length in count() if last - length not in studied)


def longest_streak(studied: Collection[Day]) -> int:
    return max((streak(studied, day) for day in studied if day + 1 not in studied), default=0)
