"""Streaks and the archive. They are read from attempts and tries, and never stored."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from wordhall.site.common import Player, Tx
from wordhall.site.play.days import chosen_day, first_day, today_for
from wordhall.site.play.queries.deals import daily_attempts
from wordhall.site.puzzles.queries import daily_tries
from wordhall.study.days import Day, longest_streak, streak

PUZZLE = "puzzle"


@dataclass(frozen=True)
class DayPlay:
    """`kind` is a game's, or "puzzle". `id` is that of the deal or the puzzle.

    One that was `finished` and is not `late` keeps a streak. A solved puzzle's `score` is 1.
    """

    kind: str
    id: str
    finished: bool
    late: bool
    score: float | None
    target: float | None

    @property
    def counts(self) -> bool:
        return self.finished and not self.late


@dataclass(frozen=True)
class ArchiveDay:
    """It is `kept` if any of its `plays` keeps the streak."""

    day: date
    kept: bool
    plays: list[DayPlay]


@dataclass(frozen=True)
class Archive:
    """`streak` counts the days in a row with any deal or puzzle, and `streaks` those of each kind.

    `days` are the latest first. `next` is the `day` at which earlier ones begin, if there are any.
    """

    today: date
    streak: int
    longest: int
    streaks: dict[str, int]
    days: list[ArchiveDay]
    next: date | None


def archive_for(
    tx: Tx, visitor: Player | None, zone: str | None, latest: date | None, most: int
) -> Archive:
    today = today_for(tx, visitor, zone)
    plays, by_kind = defaultdict[Day, list[DayPlay]](list), defaultdict[str, set[Day]](set)
    for day, play in _plays_of(tx, visitor) if visitor else ():
        plays[number := date.fromisoformat(day).toordinal()].append(play)
        if play.counts:
            by_kind[play.kind].add(number)
    kept = set[Day]().union(*by_kind.values())
    start = chosen_day(today, latest).toordinal()
    left = range(start, first_day(today).toordinal() - 1, -1)
    return Archive(
        today=today,
        streak=streak(kept, today.toordinal()),
        longest=longest_streak(kept),
        streaks={kind: streak(days, today.toordinal()) for kind, days in by_kind.items()},
        days=[ArchiveDay(date.fromordinal(it), it in kept, plays[it]) for it in left[:most]],
        next=date.fromordinal(left[most]) if len(left) > most else None,
    )


def _plays_of(tx: Tx, player: Player) -> Iterator[tuple[str, DayPlay]]:
    for each in daily_attempts(tx, [player.id]):
        result, late = each.attempt.result, each.attempt.late
        scores = (result.score, result.target) if result else (None, None)
        yield each.day, DayPlay(each.kind, each.deal_id, result is not None, late, *scores)
    for tried in daily_tries(tx, player.id):
        yield tried.day, DayPlay(PUZZLE, tried.id, True, tried.late, int(tried.solved), 1)
