"""What a match showed, and how sure that is."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

_Z_95 = 1.96


class GameResult(NamedTuple):
    """Each is a pair: the first bot's, then the second's."""

    won: tuple[bool, ...]
    scores: tuple[float, ...]


@dataclass(frozen=True)
class MatchResult:
    """`margin_interval` is a 95% interval for the first bot's mean lead, given a few deals."""

    games: int
    wins: tuple[int, int]
    mean_scores: tuple[float, float] = field(default=(0, 0), compare=False, repr=False)
    margin_interval: tuple[float, float] | None = field(default=None, compare=False, repr=False)
    seconds: float = field(default=0, compare=False, repr=False)

    @classmethod
    def of(cls, games: Sequence[GameResult], seconds: float) -> "MatchResult":
        first, second = (sum(game.won[bot] for game in games) for bot in (0, 1))
        mine, theirs = (statistics.fmean(game.scores[bot] for game in games) for bot in (0, 1))
        return cls(len(games), (first, second), (mine, theirs), _margin_interval(games), seconds)

    @property
    def ties(self) -> int:
        return self.games - sum(self.wins)

    @property
    def win_rate(self) -> float:
        """The first bot's. A tie counts half."""
        return (self.wins[0] + self.ties / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `win_rate`."""
        rate, pull = self.win_rate, _Z_95**2 / self.games
        middle = (rate + pull / 2) / (1 + pull)
        half = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        return max(0, middle - half), min(1, middle + half)


def _margin_interval(games: Sequence[GameResult]) -> tuple[float, float] | None:
    """A deal's two games are not independent, so they count as one."""
    leads = [game.scores[0] - game.scores[1] for game in games]
    deals = [(one + other) / 2 for one, other in zip(leads[::2], leads[1::2], strict=False)]
    if len(deals) < 10:
        return None
    mean, half = statistics.fmean(deals), _Z_95 * statistics.stdev(deals) / math.sqrt(len(deals))
    return mean - half, mean + half
