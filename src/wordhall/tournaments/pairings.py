"""Who meets whom in a round, and how it went."""

from dataclasses import dataclass
from typing import TypeVar

Scores = tuple[int, int]

BYE: Scores = (50, 0)
NO_POINTS: Scores = (0, 0)
MOST_PLAYERS, MOST_ROUNDS = 200, 100
SCORES = range(-1000, 3001)


@dataclass(frozen=True)
class Pairing:
    """Rounds count from 1. A bye has no `second`, and a game has no `scores` until it is over.

    A `forfeit` counts in the standings, but was not played.
    """

    round: int
    first: str
    second: str | None = None
    scores: Scores | None = None
    forfeit: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def is_bye(self) -> bool:
        return self.second is None

    @property
    def has_result(self) -> bool:
        """Of a game, so that a round with only its bye scored has not begun."""
        return not self.is_bye and self.scores is not None

    def spread_of(self, player: str) -> int | None:
        if self.scores is None:
            return None
        return (self.scores[0] - self.scores[1]) * (1 if player == self.first else -1)


Paired = TypeVar("Paired", bound=Pairing)


def points_for(spread: float) -> float:
    """A win is worth 1, and a tie half."""
    return 0.5 if spread == 0 else float(spread > 0)
