"""Playing the hand game from Python."""

import time
from random import Random

from wordhall.games.hand.model import Finish, HandOptions, PlayWord
from wordhall.games.hand.outcome import Play, Solution
from wordhall.games.hand.rules import HandRules
from wordhall.games.letters import Tile
from wordhall.games.table import Table
from wordhall.library.sources import ValueSource, WordSource, shelf_of


class HandGame:
    """One hand: the given `letters`, or `size` random ones (7 by default) drawn from `seed`."""

    def __init__(
        self,
        letters: str | None = None,
        *,
        size: int | None = None,
        words: WordSource = None,
        values: ValueSource = None,
        seed: int | None = None,
    ) -> None:
        options = HandOptions(letters, size)
        self._table = Table(HandRules(), options, shelf_of(words, values), Random(seed), time.time)

    def play(self, word: str) -> int:
        """Play a word and return its points. A refusal raises `IllegalMove` and costs nothing."""
        self._table.play(PlayWord(word))
        return self.plays[-1].points

    def finish(self) -> Solution:
        """End the game if it is still on, and return the best possible outcome."""
        while (solution := self._table.view().solution) is None:
            self._table.play(Finish())
        return solution

    @property
    def letters(self) -> str:
        """The letters left."""
        return self._table.view().letters

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles left, each with its `letter` and `value`."""
        return tuple(tile for tile in self._table.view().tiles if not tile.used)

    @property
    def plays(self) -> tuple[Play, ...]:
        return self._table.view().words

    @property
    def total(self) -> int:
        return self._table.view().total

    @property
    def over(self) -> bool:
        return self._table.over

    def __repr__(self) -> str:
        return f"<HandGame letters={self.letters!r} total={self.total} over={self.over}>"
