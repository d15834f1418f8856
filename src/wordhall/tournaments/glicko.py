"""Glicko-2 ratings, as Mark Glickman describes them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_CENTRE, _SCALE = 1500, 173.7178
_TAU, _MOST_DEVIATION, _HALVINGS = 0.5, 350, 50


@dataclass(frozen=True)
class Rating:
    rating: float
    deviation: float
    volatility: float


UNRATED = Rating(_CENTRE, _MOST_DEVIATION, 0.06)


def rated(own: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """After games against these others, each scored from 0 to 1."""
    strength, doubt = (own.rating - _CENTRE) / _SCALE, own.deviation / _SCALE
    information = surprise = 0.0
    for other, score in results:
        weight = 1 / math.sqrt(1 + 3 * (other.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (strength - (other.rating - _CENTRE) / _SCALE)))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = _volatility(own.volatility, doubt**2 + 1 / information, surprise / information)
    variance = 1 / (1 / (doubt**2 + volatility**2) + information)
    rating = _CENTRE + _SCALE * (strength + variance * surprise)
    return Rating(rating, min(_SCALE * math.sqrt(variance), _MOST_DEVIATION), volatility)


def _volatility(before: float, variance: float, change: float) -> float:
    """By bisection, on the logarithm of its square."""
    start = math.log(before**2)
    low, high = start - 10, start + 10
    for _ in range(_HALVINGS):
        total = variance + (square := math.exp(middle := (low + high) / 2))
        slope = square * (change**2 - total) / (2 * total**2) - (middle - start) / _TAU**2
        low, high = (middle, high) if slope > 0 else (low, middle)
    return math.exp(low / 2)
