"""Crossword positions, for analysis and for writing bots."""

from collections.abc import Iterable

from wordhall.errors import BadInput, IllegalMove, quote
from wordhall.games.crossword.cgp import EMPTY_ROWS
from wordhall.games.crossword.position import CrosswordPosition, MoveSource
from wordhall.library.sources import ValueSource, WordSource, shelf_of


def crossword_position(
    cgp: str = EMPTY_ROWS,
    *,
    moves: Iterable[MoveSource] = (),
    rack: str | None = None,
    words: WordSource = None,
    values: ValueSource = None,
    tiles: str | None = None,
) -> CrosswordPosition:
    """A CGP position or an empty board, after any `moves`, with `rack` for the player to move."""
    if not isinstance(cgp, str):
        raise BadInput(f"A position is a line of CGP, not {quote(repr(cgp))}.")
    shelf = shelf_of(words, values, tiles)
    position = CrosswordPosition.from_cgp(cgp, shelf.words, shelf.tiles)
    for number, move in enumerate([moves] if isinstance(moves, str) else moves, 1):
        try:
            position = position.after(move)
        except (BadInput, IllegalMove) as error:
            kind = IllegalMove if isinstance(error, IllegalMove) else BadInput
            raise kind(f"Move {number}: {error}", code=error.code) from None
    return position if rack is None else position.with_rack(rack)
