"""A crossword to solve: one connected grid, in which every run of squares is one of the words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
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

_FEWEST_TRIES, _MOST_TRIES = 8, 40
# A second crossing is worth about this many more squares of paper.
_CROSSING = 40


def crossword(words: Sequence[Squares], seed: int, wanted: int | None = None) -> WordGrid:
    """Of several tries, the one with the most words, and then the smallest.

    Words after the first so many `wanted` are spares, for any of those that find no place.
    """
    chance, wanted, best = Random(seed), wanted or len(words), _Layout()
    usable = [*fitting(words)]
    first, spares = usable[:wanted], usable[wanted:]
    for tries in range(1, _MOST_TRIES + 1):
        layout = _Layout()
        order = sorted(first, key=lambda place: -len(words[place]) * chance.uniform(0.5, 1.5))
        passed_over = _lay(layout, words, order, wanted, chance)
        _lay(layout, words, [*spares, *passed_over], wanted, chance)
        best = max(best, layout, key=_Layout.merit)
        if tries >= _FEWEST_TRIES and len(best.placed) == len(first):
            break
    top, left, *_ = best.bounds
    moved = [replace(it, row=it.row - top, column=it.column - left) for it in best.placed]
    starts = sorted({(each.row, each.column) for each in moved})
    numbered = [replace(it, number=starts.index((it.row, it.column)) + 1) for it in moved]
    letters = {(row - top, column - left): it for (row, column), it in best.letters.items()}
    return grid_of(letters, sorted(numbered, key=lambda it: it.number or 0), len(words))


class _Layout:
    def __init__(self) -> None:
        self.letters: dict[Cell, str] = {}
        self.placed: list[PlacedWord] = []
        self.bounds = 0, 0, 0, 0
        # By letter, the squares that only one word uses, with the way that another could cross.
        self._open: dict[str, dict[Cell, Cell]] = defaultdict(dict)

    def merit(self) -> tuple[int, int]:
        return len(self.placed), -_area(self.bounds)

    def add(self, placed: PlacedWord, word: Squares) -> None:
        for cell, letter in zip(placed.cells(), word, strict=True):
            if not self._open[letter].pop(cell, None):
                self._open[letter][cell] = DOWN if placed.step == ACROSS else ACROSS
            self.letters[cell] = letter
        self.placed.append(placed)
        self.bounds = self._bounds_with(placed)

    def places_for(self, entry: int, word: Squares) -> Iterator[tuple[int, PlacedWord]]:
        """Each with how good it is."""
        if not self.placed:
            yield 0, PlacedWord(entry, 0, 0, ACROSS, len(word))
        for offset, letter in enumerate(word):
            for (row, column), (down, across) in self._open[letter].items():
                start = row - down * offset, column - across * offset
                placed = PlacedWord(entry, *start, (down, across), len(word))
                if crossings := self._crossings(placed, word):
                    top, left, bottom, right = bounds = self._bounds_with(placed)
                    if max(bottom - top, right - left) < LARGEST_SIDE:
                        yield _CROSSING * crossings - _area(bounds), placed

    def _crossings(self, placed: PlacedWord, word: Squares) -> int:
        """None where it would touch a word that it does not cross."""
        (down, across), cells, letters, crossings = placed.step, placed.cells(), self.letters, 0
        before, after = (placed.row - down, placed.column - across), cells[-1]
        if before in letters or (after[0] + down, after[1] + across) in letters:
            return 0
        for (row, column), letter in zip(cells, word, strict=True):
            if self._open[letter].get((row, column)) == placed.step:
                crossings += 1
            elif any((row + across * n, column + down * n) in letters for n in (-1, 0, 1)):
                return 0
        return crossings

    def _bounds_with(self, placed: PlacedWord) -> tuple[int, int, int, int]:
        (top, left, bottom, right), (row, column) = self.bounds, placed.cells()[-1]
        return min(top, placed.row), min(left, placed.column), max(bottom, row), max(right, column)


def _lay(
    layout: _Layout, words: Sequence[Squares], waiting: list[int], most: int, chance: Random
) -> list[int]:
    """Returns the words that found no place, though each was tried again once others had."""
    while True:
        passed_over = []
        for entry in waiting:
            places = [*layout.places_for(entry, words[entry])] if len(layout.placed) < most else []
            if places:
                _, placed = max(places, key=lambda it: it[0] + _CROSSING * chance.random())
                layout.add(placed, words[entry])
            else:
                passed_over.append(entry)
        if passed_over == waiting:
            return waiting
        waiting = passed_over


def _area(bounds: tuple[int, int, int, int]) -> int:
    """Of the square around it, mostly, so that a grid is not long and thin."""
    top, left, bottom, right = bounds
    height, width = bottom - top + 1, right - left + 1
    return (max(height, width) ** 2 + height * width) // 2
