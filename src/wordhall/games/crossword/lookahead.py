"""What looking ahead from a position finds, and how far one may ask it to look."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal, Self, TypeVar

from wordhall.errors import BadInput
from wordhall.games.crossword.moves import Exchange, Pass, ScoredPlay
from wordhall.search.crossword.endgame.solver import Ending
from wordhall.search.crossword.endgame.table_kernel import BOUNDLESS
from wordhall.search.crossword.engine import Found
from wordhall.search.crossword.simulation.rounds import EVERY_DRAW, Effort, Outlook
from wordhall.search.crossword.simulation.samplers import Situation
from wordhall.search.crossword.winning_kernel import chance_of_winning

LIMITS = {
    "top": range(1, 1001),
    "plies": range(16),
    "iterations": range(1, 1_000_001),
    "threads": range(1, 65),
}
MOST_SECONDS = 86_400
_ITERATIONS = 1000
_LATE_TURNS = 70_000  # under two seconds of one core

_Given = TypeVar("_Given")
EndResult = Literal["win", "tie", "loss"]
_RESULTS: dict[float, EndResult] = {1: "win", 0.5: "tie", 0: "loss"}


@dataclass(frozen=True)
class EndgameTurn:
    """`left` is what its player still holds. `scores` are those after it, the mover's first."""

    by_mover: bool
    move: ScoredPlay | Pass | Exchange
    score: int
    left: str
    scores: tuple[int, int]


@dataclass(frozen=True)
class Endgame:
    """`value` is what the mover gains on the other: if `exact`, proved, and just as `line` does.

    Best play is proved to gain at least `floor`, and to end as `result` says for the mover.
    Each is None without a proof. `final_scores` are the line's, with the tiles left counted.
    """

    value: int
    exact: bool
    line: tuple[ScoredPlay | Pass | Exchange, ...]
    floor: int | None
    result: EndResult | None
    turns: tuple[EndgameTurn, ...]
    final_scores: tuple[int, int]
    seconds: float

    @classmethod
    def of(
        cls,
        ending: Ending,
        lead: int,
        turns: tuple[EndgameTurn, ...],
        final_scores: tuple[int, int],
        seconds: float,
    ) -> Self:
        least, most = (chance_of_winning(lead + it, 0) for it in (ending.floor, ending.ceiling))
        return cls(
            round(ending.moves[0].equity),
            ending.exact,
            tuple(turn.move for turn in turns),
            ending.floor if ending.floor > -BOUNDLESS else None,
            _RESULTS[least] if least == most else None,
            turns,
            final_scores,
            seconds,
        )


@dataclass(frozen=True)
class SimulatedMove:
    """`win` is from 0 to 1, and `spread` is the mover's mean lead when the playouts stop.

    If `exact`, every draw was tried, and the winner after each was proved.
    """

    move: ScoredPlay | Exchange | Pass
    win: float
    win_error: float
    spread: float
    spread_error: float
    playouts: int
    exact: bool


@dataclass(frozen=True)
class Simulation:
    """`moves` are best first. Time did not reach so many `untried`."""

    moves: tuple[SimulatedMove, ...]
    playouts: int
    seconds: float
    untried: int

    @classmethod
    def of(
        cls,
        found: list[Outlook],
        move_of: Callable[[Found], ScoredPlay | Exchange | Pass],
        asked: int,
        seconds: float,
    ) -> Self:
        moves = [
            SimulatedMove(
                move_of(it.move),
                round(it.win, 4),
                round(it.win_error, 4),
                round(it.spread, 2),
                round(it.spread_error, 2),
                it.playouts,
                it.exact,
            )
            for it in found
        ]
        moves.sort(key=lambda each: (-each.win, -each.spread))
        return cls(tuple(moves), sum(it.playouts for it in moves), seconds, asked - len(moves))


def effort_for(
    situation: Situation, plies: int, iterations: int | None, threads: int, seconds: float | None
) -> Effort:
    """Late playouts are slow, so their work is limited unless the caller limits it."""
    check_limits(seconds, plies=plies, iterations=iterations, threads=threads)
    is_open = situation.bag > EVERY_DRAW and (iterations or seconds)
    turns = _LATE_TURNS if situation.is_late and not is_open else math.inf
    return Effort(
        iterations or _ITERATIONS, turns, plies=plies, seconds=seconds or math.inf, threads=threads
    )


def check_moves(given: Iterable[_Given]) -> list[_Given]:
    most = LIMITS["top"][-1]
    is_several = isinstance(given, Iterable) and not isinstance(given, str)
    moves = list(islice(given, most + 1)) if is_several else []
    if not 0 < len(moves) <= most:
        raise BadInput("Give the moves as a list of 1 to {most:,}.", most=most)
    return moves


def check_limits(seconds: float | None, iterations: int | None = None, **given: int) -> None:
    given |= {} if iterations is None else {"iterations": iterations}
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
