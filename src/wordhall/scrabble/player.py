"""A player, with their plays and their tiles."""

from typing import Literal

from wordhall.scrabble._arguments import letters
from wordhall.scrabble.scrabble import RACK_SIZE, Scrabble
from wordhall.scrabble.tile_bag import TileBag

_SCORE_TO_BEAT = 100


class Player:
    def __init__(self, name: str) -> None:
        self._name = name
        self._plays: list[str] = []
        self._tiles: list[str] = []

    @property
    def name(self) -> str:
        return self._name

    @property
    def plays(self) -> list[str]:
        """The words played, in order."""
        return list(self._plays)

    @property
    def tiles(self) -> list[str]:
        return list(self._tiles)

    @property
    def total_score(self) -> int:
        return sum(map(Scrabble.score, self._plays))

    @property
    def won(self) -> bool:
        """True above 100 points."""
        return self.total_score > _SCORE_TO_BEAT

    @property
    def highest_scoring_word(self) -> str | None:
        return Scrabble.highest_score_from(self._plays)

    @property
    def highest_word_score(self) -> int:
        return Scrabble.score(self.highest_scoring_word or "")

    def play(self, word: str) -> int | Literal[False]:
        """Record a word and return its score, or return False once the player has won.

        The tiles are not required; those of the word that the player holds are spent.
        """
        if self.won:
            return False
        for letter in letters(word):
            if letter in self._tiles:
                self._tiles.remove(letter)
        self._plays.append(word)
        return Scrabble.score(word)

    def draw_tiles(self, bag: TileBag) -> None:
        """Fill `tiles` to seven, or as far as the bag allows."""
        self._tiles += bag.draw_tiles(RACK_SIZE - len(self._tiles))

    def __repr__(self) -> str:
        return f"<Player {self.name!r} with {self.total_score} points>"
