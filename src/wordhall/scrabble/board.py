"""A square board of tile places."""

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.placement import Direction, fit_word
from wordhall.scrabble._arguments import letters


class Board:
    """`grid[row][column]` is an upper-case letter or None. Both count from 0."""

    def __init__(self, size: int = 15) -> None:
        if size < 1:
            raise BadInput(f"A board's size is at least 1, not {size}.")
        self.grid: list[list[str | None]] = [[None] * size for _ in range(size)]

    def can_play(self, word: str, row: int, column: int, direction: Direction) -> bool:
        """Whether the word fits. It need not be in a dictionary, or touch another word."""
        try:
            fit_word(self.grid, letters(word), row, column, direction)
        except IllegalMove:
            return False
        return True

    def play(self, word: str, row: int, column: int, direction: Direction) -> None:
        """Place the word, or raise `IllegalMove` with the reason that it does not fit."""
        for (y, x), letter in fit_word(self.grid, letters(word), row, column, direction).items():
            self.grid[y][x] = letter

    def __str__(self) -> str:
        return "\n".join(" ".join(place or "." for place in row) for row in self.grid)
