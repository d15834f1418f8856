"""After Letter Connect: who stood to win after each move, and where that changed."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Literal

from wordhall.bots.connect.circle import CircleSolver
from wordhall.games.connect.board import Ends, classic_length
from wordhall.games.connect.model import ConnectView
from wordhall.games.interface import Seat

_ROUNDS = 4000


@dataclass(frozen=True)
class Verdict:
    """Who wins with best play. Unless `exact`, it is an estimate from sampled games."""

    winner: Seat
    exact: bool


@dataclass(frozen=True)
class TurningPoint:
    """The move, counted from 1, with which `seat` lost the win that `better` would have kept."""

    move: int
    seat: Seat
    better: Ends


@dataclass(frozen=True)
class ConnectReview:
    """`verdicts[n]` stands after n moves. A classic board always lasts `classic_length` moves."""

    verdicts: tuple[Verdict, ...]
    turning_points: tuple[TurningPoint, ...]
    classic_length: int | None
    kind: Literal["connect"] = "connect"


def review_connect(view: ConnectView) -> ConnectReview:
    if view.variant == "classic":
        length = classic_length(view.letters)
        return ConnectReview((Verdict(1 - length % 2, True),) * (len(view.lines) + 1), (), length)
    verdicts = _verdicts(view)
    slips = [
        made
        for made, (before, after) in enumerate(pairwise(verdicts))
        if before.exact and before.winner != after.winner
    ]
    points = (TurningPoint(made + 1, made % 2, _winning_line(view, made)) for made in slips)
    return ConnectReview(tuple(verdicts), tuple(points), None)


def _verdicts(view: ConnectView) -> list[Verdict]:
    """Backwards from the end, as positions only get harder that way."""
    verdicts: list[Verdict] = []
    for made in range(len(view.lines), -1, -1):
        solver = CircleSolver(view.letters, view.lines[:made])
        wins = solver.wins()
        if wins is None:
            return _estimates(view, made) + verdicts
        verdicts.insert(0, Verdict((made + (not wins)) % 2, exact=True))
    return verdicts


def _estimates(view: ConnectView, last: int) -> list[Verdict]:
    solver, chance = CircleSolver(view.letters, steps=0), Random(view.letters)
    chances = (solver.estimate(view.lines[:made], _ROUNDS, chance) for made in range(last + 1))
    return [Verdict((made + (each < 0.5)) % 2, exact=False) for made, each in enumerate(chances)]


def _winning_line(view: ConnectView, made: int) -> Ends:
    # The position is known to be won, so this search may take as long as it needs.
    solver = CircleSolver(view.letters, view.lines[:made], steps=1 << 40)
    return next(line for line in solver.lines if solver.wins([line]) is False)
