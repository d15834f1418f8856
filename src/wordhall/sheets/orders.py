"""Words in different orders: a test's two papers, and bingo cards."""

import math
from random import Random

Order = tuple[int, ...]

# A card's side, by the fewest words with which cards differ enough.
_SIDES = {24: 4, 9: 3, 4: 2}
FEWEST_FOR_BINGO = min(_SIDES)


def two_orders(words: int, seed: int) -> tuple[Order, Order]:
    """No word has one number in both, so a neighbour's paper is no help."""
    chance = Random(seed)
    first = second = chance.sample(range(words), words)
    while words > 1 and any(one == other for one, other in zip(first, second, strict=True)):
        second = chance.sample(range(words), words)
    return tuple(first), tuple(second)


def bingo_cards(words: int, cards: int, seed: int) -> tuple[Order, ...]:
    """Square ones, row by row. While there are sets of words enough, no two have the same set."""
    squares = next(side for fewest, side in _SIDES.items() if words >= fewest) ** 2
    chance, made = Random(seed), dict[object, Order]()
    while len(made) < min(cards, math.perm(words, squares)):
        card = tuple(chance.sample(range(words), squares))
        if frozenset(card) not in made:
            made[frozenset(card)] = card
        elif len(made) >= math.comb(words, squares) and card not in made.values():
            made[card] = card
    return tuple(made.values())
