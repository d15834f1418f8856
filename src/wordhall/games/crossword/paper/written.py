"""A score sheet as it was written."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class WrittenTurn:
    """`rack` may be partial or empty. `score` is the one claimed; without it, the play is counted.

    A play that was challenged `came_off`, or `stood` and perhaps earned a `bonus`.
    """

    move: str
    rack: str = ""
    score: int | None = None
    challenge: Literal["came_off", "stood"] | None = None
    bonus: int = 0


@dataclass(frozen=True)
class WrittenPlayer:
    """`time_penalty` is in points lost. `final_score` is the one that the players agreed on."""

    name: str = ""
    tiles_left: str = ""
    time_penalty: int = 0
    final_score: int | None = None


@dataclass(frozen=True)
class ScoreSheet:
    """The first player has the first turn, and then they alternate."""

    players: tuple[WrittenPlayer, WrittenPlayer]
    turns: tuple[WrittenTurn, ...] = ()
    title: str = ""
