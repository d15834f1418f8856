"""Racks and the bag, as sorted bytes of codes."""

from collections.abc import Iterable

from wordhall.games.crossword.board import as_on_rack
from wordhall.search.crossword.grid import BLANK
from wordhall.words.tiles import TileSet


def plus(held: bytes, added: Iterable[int]) -> bytes:
    return bytes(sorted((*held, *added)))


def less(held: bytes, taken: Iterable[int]) -> bytes:
    """A tile that is not there is passed over, since an imported game may not know of it."""
    for code in as_on_rack(taken):
        held = held.replace(bytes([code]), b"", 1)
    return held


def held_after(held: int, played: int, bag: int) -> int:
    """How many tiles a player has after a play and its draw."""
    return held - max(played - bag, 0)


def value_of(codes: Iterable[int], tiles: TileSet) -> int:
    return tiles.value(code - 1 for code in codes if code < BLANK)
