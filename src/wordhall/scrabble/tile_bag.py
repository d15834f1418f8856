"""The bag of tiles."""

from random import Random

from wordhall.errors import BadInput
from wordhall.words.tiles import ENGLISH


class TileBag:
    """The 98 English tiles. The same `seed` gives the same draws."""

    def __init__(self, seed: int | None = None) -> None:
        self._tiles = list(ENGLISH.pouch())
        Random(seed).shuffle(self._tiles)

    @property
    def tiles_remaining(self) -> int:
        return len(self._tiles)

    def draw_tiles(self, n: int) -> list[str]:
        """Remove and return `n` random upper-case letters, or all that are left."""
        if n < 0:
            raise BadInput(f"Cannot draw {n} tiles.")
        drawn, self._tiles = self._tiles[:n], self._tiles[n:]
        return [ENGLISH.letters[tile].upper() for tile in drawn]

    def __repr__(self) -> str:
        return f"<TileBag of {self.tiles_remaining} tiles>"
