"""Elo ratings from all the games of a round robin at once, and when a pairing has shown enough."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

_ELO_A_LOGIT = 400 / math.log(10)
_STAKES = [sign * tenths / 10 for tenths in range(1, 10) for sign in (1, -1)]
FALSE_ALARMS = 0.01
"""The most often that two equal players are told apart."""


class Deal(NamedTuple):
    """Games that share their luck, and so count as one trial. `points` are the first player's."""

    points: float
    games: int


class Elo(NamedTuple):
    """`error` is the standard error."""

    rating: float
    error: float


def is_clear(deals: Counter[Deal]) -> bool:
    """Whether one player is the stronger. It may be asked after every deal.

    Gamblers each stake a fixed share of their money on one of the players, deal after deal. Between
    equals the bets are fair, so by Ville's inequality the chance that their money ever grows a
    hundredfold is at most one in a hundred.
    """
    edges = [(2 * deal.points / deal.games - 1, count) for deal, count in deals.items()]
    logs = [sum(count * math.log1p(stake * edge) for edge, count in edges) for stake in _STAKES]
    most = max(logs)
    mean = most + math.log(sum(math.exp(each - most) for each in logs) / len(logs))
    return mean >= -math.log(FALSE_ALARMS)


def ratings(players: int, met: Mapping[tuple[int, int], Counter[Deal]]) -> list[Elo]:
    """The likeliest ratings. `met` has every pair once, even with no deals.

    Each pair is also given one drawn game, so that winning every game earns a finite rating. That
    rating is loose, so it counts for little in the mean which is made 0, or it would loosen all.
    """
    strengths = [0.0] * players
    for _ in range(200):
        slopes, curves, scatter = _fit(strengths, met)
        # Adding 1 throughout holds the mean still, which the games leave free.
        inverse = _inverse([[each + 1 for each in row] for row in curves])
        steps = _times(inverse, slopes)
        longest = max(map(abs, steps))
        strengths = [at + by / max(longest, 1) for at, by in zip(strengths, steps, strict=True)]
        if longest < 1e-9:
            break
    weights, found = [row[at] for at, row in enumerate(curves)], []
    for player in range(players):
        from_mean = [(at == player) - each / sum(weights) for at, each in enumerate(weights)]
        # The sandwich estimate: it takes the deals' own scatter, which pairing them has narrowed.
        sway = _times(inverse, from_mean)
        error = math.sqrt(_dot(sway, _times(scatter, sway)))
        found.append(Elo(_ELO_A_LOGIT * _dot(from_mean, strengths), _ELO_A_LOGIT * error))
    return found


_Matrix = list[list[float]]


def _fit(
    strengths: list[float], met: Mapping[tuple[int, int], Counter[Deal]]
) -> tuple[list[float], _Matrix, _Matrix]:
    """The log-likelihood's slopes, its curvature, and the variance of the slopes."""
    slopes = [0.0 for _ in strengths]
    curves, scatter = ([[0.0 for _ in strengths] for _ in strengths] for _ in range(2))
    for (one, other), deals in met.items():
        share = 1 / (1 + math.exp(strengths[other] - strengths[one]))
        surprises = [(deal.points - share * deal.games, count) for deal, count in deals.items()]
        slope = 0.5 - share + sum(surprise * count for surprise, count in surprises)
        games = 1 + sum(deal.games * count for deal, count in deals.items())
        # With one deal's worth of doubt, or a few that went alike would seem to leave none.
        variance = 1 + sum(surprise**2 * count for surprise, count in surprises)
        for this, that, sign in ((one, other, 1), (other, one, -1)):
            slopes[this] += sign * slope
            for matrix, weight in ((curves, games * share * (1 - share)), (scatter, variance)):
                matrix[this][this] += weight
                matrix[this][that] -= weight
    return slopes, curves, scatter


def _dot(one: list[float], other: list[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))


def _times(matrix: _Matrix, vector: list[float]) -> list[float]:
    return [_dot(row, vector) for row in matrix]


def _inverse(matrix: _Matrix) -> _Matrix:
    """By Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix."""
    size = len(matrix)
    rows = [[*row, *(float(n == at) for n in range(size))] for at, row in enumerate(matrix)]
    for at in range(size):
        pivot = [each / rows[at][at] for each in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[size:] for row in rows]
