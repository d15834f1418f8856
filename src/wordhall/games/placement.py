"""Whether a word fits on a square grid of tiles."""

from collections.abc import Sequence
from typing import Literal

from wordhall.errors import BadInput, IllegalMove

Direction = Literal["across", "down"]
Square = tuple[int, int]

_STEPS = {"across": (0, 1), "down": (1, 0)}


def fit_word(
    grid: Sequence[Sequence[str | None]],
    word: Sequence[str],
    row: int,
    column: int,
    direction: Direction,
) -> dict[Square, str]:
    """The tiles that the word adds, by square. Raises `IllegalMove` where it does not fit."""
    if direction not in _STEPS:
        raise BadInput(
            'A direction is "across" or "down", not {direction:quoted}.', direction=direction
        )
    down, across = _STEPS[direction]
    before, *squares, after = [
        (row + down * step, column + across * step) for step in range(-1, len(word) + 1)
    ]

    def is_on_board(square: Square) -> bool:
        return min(square) >= 0 and max(square) < len(grid)

    def tile_at(square: Square) -> str | None:
        return grid[square[0]][square[1]] if is_on_board(square) else None

    text = "".join(word)
    if not all(map(is_on_board, squares)):
        raise IllegalMove("{text:quoted} runs off the board.", code="off_the_board", text=text)
    added = {}
    for square, letter in zip(squares, word, strict=True):
        if (lying := tile_at(square)) is None:
            added[square] = letter
        elif lying.upper() != letter.upper():
            raise IllegalMove(
                "{text:quoted} needs {letter} where {lying} lies.",
                code="square_taken",
                text=text,
                letter=letter,
                lying=lying,
            )
    if not added:
        raise IllegalMove("{text:quoted} adds no tile to the board.", code="no_new_tile", text=text)
    if tile_at(before) is not None:
        raise IllegalMove(
            "{text:quoted} has a tile just before it.", code="not_whole_word", text=text
        )
    if tile_at(after) is not None:
        raise IllegalMove(
            "{text:quoted} has a tile just after it.", code="not_whole_word", text=text
        )
    return added
