"""A season is a calendar year, in the server's own time zone."""

import time

from wordhall.site.common import Tx
from wordhall.site.seasons import queries
from wordhall.site.seasons.queries import Played

FIRST_YEAR, LAST_YEAR = 1971, 3000


def year_of(instant: float) -> int:
    return time.localtime(instant).tm_year


def years_played(tx: Tx, player_id: str) -> list[int]:
    """The latest first."""
    return sorted(set(map(year_of, queries.ending_times(tx, player_id))), reverse=True)


def played_in(tx: Tx, player_id: str, year: int) -> list[Played]:
    start, end = (time.mktime((each, 1, 1, 0, 0, 0, 0, 1, -1)) for each in (year, year + 1))
    return queries.played_between(tx, player_id, start, end)
