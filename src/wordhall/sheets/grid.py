"""What a word search and a crossword share: words that lie in a grid of squares."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from wordhall.sheets.squares import Squares

Cell = tuple[int, int]
ACROSS, DOWN = (0, 1), (1, 0)

LARGEST_SIDE = 22
"""With more, a square on A4 or Letter would be too small to write in."""


@dataclass(frozen=True)
class PlacedWord:
    """`entry` is its place among the words. Each `step` goes so many rows and columns on."""

    entry: int
    row: int
    column: int
    step: Cell
    length: int
    number: int | None = None

    def cells(self) -> list[Cell]:
        down, across = self.step
        return [(self.row + down * n, self.column + across * n) for n in range(self.length)]


@dataclass(frozen=True)
class WordGrid:
    """A square that no word uses is empty. `left_out` has the places of the other words."""

    rows: tuple[Squares, ...]
    placed: tuple[PlacedWord, ...]
    left_out: tuple[int, ...]


def fitting(words: Sequence[Squares]) -> Iterator[int]:
    """The places of those that a grid can hold. A repeat is left out."""
    seen = set()
    for place, word in enumerate(words):
        if 2 <= len(word) <= LARGEST_SIDE and word not in seen:
            seen.add(word)
            yield place


def grid_of(letters: Mapping[Cell, str], placed: Iterable[PlacedWord], words: int) -> WordGrid:
    height, width = (max((cell[axis] + 1 for cell in letters), default=0) for axis in (0, 1))
    rows = (tuple(letters.get((row, it), "") for it in range(width)) for row in range(height))
    inside = tuple(placed)
    left_out = sorted({*range(words)} - {each.entry for each in inside})
    return WordGrid(tuple(rows), inside, tuple(left_out))
