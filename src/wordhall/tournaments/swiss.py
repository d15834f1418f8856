"""Neighbours in the standings meet, with no repeat while one can be avoided."""

from collections.abc import Sequence
from itertools import combinations

from wordhall.tournaments.matching import Meetings, Pair, cheapest_pairs

# Matching takes time for each possible pair, and opponents are nearly always this near.
_NEAR = 12


def swiss_pairs(ranked: Sequence[str], met: Meetings) -> list[Pair]:
    """Of an even number of players, best first."""
    size = len(ranked)
    # A repeat costs more than all distances together, and a distance more at the top.
    repeat = 2 * size**4
    costs = {
        (ranked[high], ranked[low]): (low - high) ** 2 * (2 * size - high)
        for high, low in combinations(range(size), 2)
    }
    near = ((one, other) for at, one in enumerate(ranked) for other in ranked[at + 1 :][:_NEAR])
    pairs = cheapest_pairs({pair: costs[pair] for pair in near if not met[pair]})
    if 2 * len(pairs) == size:
        return pairs
    return cheapest_pairs({pair: cost + repeat * met[pair] ** 2 for pair, cost in costs.items()})
