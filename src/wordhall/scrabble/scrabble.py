"""Scoring words."""

from collections.abc import Iterable

from wordhall.scrabble._arguments import several, spell
from wordhall.search.hand_kernel import FULL_HAND_BONUS
from wordhall.words.tiles import ENGLISH

RACK_SIZE = 7


class Scrabble:
    @staticmethod
    def score(word: str) -> int:
        """The sum of the letters' values, plus 50 for exactly seven letters.

        Anything but letters raises `ValueError`.
        """
        tiles = spell(word)
        return ENGLISH.value(tiles) + (FULL_HAND_BONUS if len(tiles) == RACK_SIZE else 0)

    @classmethod
    def highest_score_from(cls, words: Iterable[str]) -> str | None:
        """The best word. A tie goes to seven letters, then to the shortest, then to the first."""

        def merit(word: str) -> tuple[int, bool, int]:
            length = len(spell(word))
            return cls.score(word), length == RACK_SIZE, -length

        return max(several(words), key=merit, default=None)
