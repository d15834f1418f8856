"""Everyone meets everyone.

A steady field follows the circle method, which wastes no round and shares out the firsts. Once
players have come or gone, each round is as many of the outstanding games as can be played at once.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from wordhall.tournaments.matching import Meetings, Pair, cheapest_pairs
from wordhall.tournaments.pairings import Pairing


def scheduled_pairs(
    seeds: Sequence[str], bye: str | None, met: Meetings, cycles: int
) -> list[Pair] | None:
    """A round of the circle that is still to be played, each pair with its first player first."""
    turns = range(len(seeds) - 1) if bye is None else [seeds.index(bye)]
    rounds = (_circle_round(seeds, turn) for turn in turns)
    pairs = min(rounds, key=lambda each: max(met[pair] for pair in each))
    if any(met[pair] >= cycles for pair in pairs):
        return None
    return [(b, a) if met.lead(a, b) > 0 else (a, b) for a, b in pairs]


def is_steady(seeds: Sequence[str], earlier: Iterable[Pairing]) -> bool:
    """Whether these players, and no others, have been in every round."""
    rounds: dict[int, set[str]] = {}
    for each in earlier:
        rounds.setdefault(each.round, set()).update(each.players)
    return all(players == {*seeds} for players in rounds.values())


def outstanding_pairs(players: Sequence[str], met: Meetings, cycles: int) -> list[Pair]:
    """First meetings come before second ones, and then those with the most left to play."""
    owed = [pair for pair in combinations(players, 2) if met[pair] < cycles]
    left = Counter(player for pair in owed for player in pair)
    repeat = 2 * len(players) ** 2
    return cheapest_pairs({(a, b): repeat * met[a, b] - left[a] - left[b] for a, b in owed})


def _circle_round(seeds: Sequence[str], turn: int) -> list[Pair]:
    """The player at `turn` meets the last of an even field, or has an odd field's bye."""
    size = len(seeds) - 1 + len(seeds) % 2
    pairs = [
        (seeds[(turn + step) % size], seeds[(turn - step) % size])
        for step in (-apart if apart % 2 else apart for apart in range(1, size // 2 + 1))
    ]
    if size < len(seeds):
        pairs.append((seeds[-1], seeds[turn]) if turn % 2 else (seeds[turn], seeds[-1]))
    return pairs
