"""Every way that the last few tiles can lie in the bag, in an order that suits sampling."""

import math
from collections.abc import Iterator
from itertools import combinations, permutations
from random import Random

from wordhall.search.crossword.engine import pack


class BagOrders:
    """The first `sets` have each set of tiles once. Later rounds have them in their other orders.

    Each set is followed by its shifts around a circle of the unseen tiles. So wherever a sample
    stops, every tile has been in the bag, and at each place in it, about as often as any other.
    """

    def __init__(self, unseen: bytes, bag: int, seed: int) -> None:
        chance = Random(seed)
        circle = chance.sample(unseen, len(unseen))
        groups = list(_shifted_sets(len(unseen), bag, chance))
        chance.shuffle(groups)
        self._sets = [[circle[place] for place in places] for group in groups for places in group]
        self._orders = chance.sample(list(permutations(range(bag))), math.factorial(bag))
        self.sets = len(self._sets)

    def __len__(self) -> int:
        return self.sets * len(self._orders)

    def __getitem__(self, number: int) -> int:
        """Packed, with the first to be drawn lowest. Past the last, they come round again."""
        order, tiles = divmod(number % len(self), self.sets)
        return pack(self._sets[tiles][place] for place in self._orders[order])


def _shifted_sets(count: int, size: int, chance: Random) -> Iterator[list[list[int]]]:
    seen = set[frozenset[int]]()
    for first in combinations(range(count), size):
        if frozenset(first) in seen:
            continue
        places, group = chance.sample(first, size), []
        while frozenset(places) not in seen:
            seen.add(frozenset(places))
            group.append(places)
            places = [(place + 1) % count for place in places]
        yield group
