"""What a match showed, and how sure that is."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple, Self

_Z_95 = 1.96
FORFEITS_KEPT = 100


class GameResult(NamedTuple):
    """Each is a pair: the first bot's, then the second's."""

    won: tuple[bool, ...]
    scores: tuple[float, ...]
    forfeit: str | None = None
    record: str = ""
    turns: str = ""

    @classmethod
    def by_score(cls, scores: tuple[int, int]) -> Self:
        return cls((scores[0] > scores[1], scores[1] > scores[0]), scores)

    def points(self, bot: int) -> float:
        return 1 if self.won[bot] else 0 if any(self.won) else 0.5


@dataclass(frozen=True)
class MatchResult:
    """`margin_interval` is a 95% interval for the first bot's mean lead, given a few deals.

    `forfeits` says why, for each of the first hundred games that a bot lost by failing.
    """

    games: int
    wins: tuple[int, int]
    mean_scores: tuple[float, float] = field(default=(0, 0), compare=False, repr=False)
    margin_interval: tuple[float, float] | None = field(default=None, compare=False, repr=False)
    seconds: float = field(default=0, compare=False, repr=False)
    forfeits: tuple[str, ...] = field(default=(), compare=False, repr=False)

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


class Tally:
    """Running sums of a match's games, which come in pairs: one deal from both seats."""

    def __init__(self) -> None:
        self.games, self._wins, self._scores = 0, [0, 0], [0.0, 0.0]
        self._last_lead = self._deal_leads = self._deal_squares = 0.0
        self._forfeits: list[str] = []

    def add(self, game: GameResult) -> None:
        if game.forfeit and len(self._forfeits) < FORFEITS_KEPT:
            self._forfeits.append(game.forfeit)
        for bot in (0, 1):
            self._wins[bot] += game.won[bot]
            self._scores[bot] += game.scores[bot]
        lead = game.scores[0] - game.scores[1]
        if self.games % 2:
            self._deal_leads += (deal := (lead + self._last_lead) / 2)
            self._deal_squares += deal**2
        self.games, self._last_lead = self.games + 1, lead

    def result(self, seconds: float) -> MatchResult:
        wins = self._wins[0], self._wins[1]
        means = self._scores[0] / self.games, self._scores[1] / self.games
        margin = self._margin_interval()
        return MatchResult(self.games, wins, means, margin, seconds, tuple(self._forfeits))

    def _margin_interval(self) -> tuple[float, float] | None:
        """A deal's two games are not independent, so they count as one."""
        if (deals := self.games // 2) < 10:
            return None
        mean = self._deal_leads / deals
        variance = max(0, self._deal_squares - deals * mean**2) / (deals - 1)
        half = _Z_95 * math.sqrt(variance / deals)
        return mean - half, mean + half
