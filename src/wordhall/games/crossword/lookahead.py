"""What looking ahead from a position finds, and how far one may ask it to look."""

from dataclasses import dataclass

from wordhall.errors import BadInput
from wordhall.games.crossword.moves import Exchange, Pass, ScoredPlay

LIMITS = {
    "top": range(1, 1001),
    "plies": range(16),
    "iterations": range(1, 1_000_001),
    "threads": range(1, 65),
}
MOST_SECONDS = 86_400


@dataclass(frozen=True)
class Endgame:
    """`value` is what the mover gains on the other by the end of `line`: proved, if `exact`."""

    value: int
    exact: bool
    line: tuple[ScoredPlay | Pass | Exchange, ...]
    seconds: float


@dataclass(frozen=True)
class SimulatedMove:
    """`win` is from 0 to 1, and `spread` is the mover's mean lead when the playouts stop."""

    move: ScoredPlay | Exchange | Pass
    win: float
    win_error: float
    spread: float
    spread_error: float
    playouts: int


@dataclass(frozen=True)
class Simulation:
    """`moves` are best first."""

    moves: tuple[SimulatedMove, ...]
    playouts: int
    seconds: float


def check_limits(seconds: float | None, **given: int) -> None:
    if seconds is not None and not (
        isinstance(seconds, int | float) and 0 < seconds <= MOST_SECONDS
    ):
        raise BadInput(
            "Choose seconds above 0, up to {most:,}, not {seconds:quoted}.",
            most=MOST_SECONDS,
            seconds=seconds,
        )
    for name, number in given.items():
        if not (isinstance(number, int) and number in LIMITS[name]):
            allowed = LIMITS[name]
            raise BadInput(
                "Choose {option} from {low} to {high:,}, not {given:quoted}.",
                option=name,
                low=allowed[0],
                high=allowed[-1],
                given=number,
            )
