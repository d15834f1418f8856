"""A word search. Words run across, down or slantwise, and never backwards."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from wordhall.sheets.grid import (
    ACROSS,
    DOWN,
    LARGEST_SIDE,
    Cell,
    PlacedWord,
    WordGrid,
    fitting,
    grid_of,
)
from wordhall.sheets.squares import Squares
from wordhall.words.rude_words import rude_words

_STEPS = ACROSS, DOWN, (1, 1), (-1, 1)
_SMALLEST_SIDE, _SQUARES_A_LETTER, _REFILLS = 8, 1.7, 50


def word_search(words: Sequence[Squares], seed: int) -> WordGrid:
    chance = Random(seed)
    longest_first = sorted(fitting(words), key=lambda place: -len(words[place]))
    if not longest_first:
        return grid_of({}, (), len(words))
    alphabet = [letter for place in longest_first for letter in words[place]]
    roomy = math.ceil(math.sqrt(_SQUARES_A_LETTER * len(alphabet)))
    smallest = min(max(_SMALLEST_SIDE, len(words[longest_first[0]]), roomy), LARGEST_SIDE)
    for side in range(smallest, LARGEST_SIDE + 1):
        letters: dict[Cell, str] = {}
        tried = (_place(place, words[place], letters, side, chance) for place in longest_first)
        if len(placed := [*filter(None, tried)]) == len(longest_first):
            break
    unwanted = {*(words[it.entry] for it in placed), *(tuple(it.upper()) for it in rude_words())}
    _fill(letters, side, alphabet, unwanted, chance)
    return grid_of(letters, sorted(placed, key=lambda each: each.entry), len(words))


def _place(
    entry: int, word: Squares, letters: dict[Cell, str], side: int, chance: Random
) -> PlacedWord | None:
    """The direction is drawn first, or the slanting ones, which fit less often, would be rare."""
    starts = [*product(range(side), repeat=2)]
    chance.shuffle(starts)
    for step, (row, column) in product(chance.sample(_STEPS, len(_STEPS)), starts):
        placed = PlacedWord(entry, row, column, step, len(word))
        own = dict(zip(cells := placed.cells(), word, strict=True))
        is_inside = all(0 <= each < side for each in cells[-1])
        shared = own.keys() & letters.keys()
        if is_inside and len(shared) < 2 and all(letters[it] == own[it] for it in shared):
            letters |= own
            return placed
    return None


def _fill(
    letters: dict[Cell, str], side: int, alphabet: list[str], unwanted: set[Squares], chance: Random
) -> None:
    """With the words' own letters, drawn again wherever they spell something `unwanted`."""
    spare = redrawn = {*product(range(side), range(side))} - letters.keys()
    beginnings = {word[:end] for word in unwanted for end in range(1, len(word) + 1)}
    for _ in range(_REFILLS):
        letters |= {cell: chance.choice(alphabet) for cell in sorted(redrawn)}
        if not (redrawn := spare.intersection(_spelling(letters, unwanted, beginnings))):
            return


def _spelling(
    letters: dict[Cell, str], words: set[Squares], beginnings: set[Squares]
) -> Iterator[Cell]:
    """The squares that spell any of these words."""
    for (row, column), (down, across) in product(letters, _STEPS):
        read: Squares = ()
        while (read := (*read, letters.get((row, column), ""))) in beginnings:
            if read in words:
                yield from ((row - down * n, column - across * n) for n in range(len(read)))
            row, column = row + down, column + across
