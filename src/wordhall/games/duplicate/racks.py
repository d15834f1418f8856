"""The racks that a turn may have: enough vowels, and enough consonants."""

import unicodedata
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from wordhall.games.crossword.racks import plus
from wordhall.search.crossword.grid import BLANK, RACK_SIZE
from wordhall.words.tiles import TileSet

LAST_STRICT_TURN = 15

_VOWELS = frozenset("aeiouæøœıə" "αεηιουω" "аеиоуыэюяіє")  # fmt: skip
# Each is written as a vowel with a mark.
_SEMIVOWELS = frozenset("йў")
_Y_IS_A_VOWEL = frozenset(
    {"cs", "cy", "da", "fi", "fo", "fr", "is", "lt", "nb", "nn", "no", "pl", "sk", "sq", "sv", "vi"}
)
# A set with a smaller share of either kind, such as Hebrew's or kana, is not held to the rule.
_LEAST_SHARE = 0.1
_MOST_DRAWS = 500


def is_vowel(letter: str, language: str) -> bool:
    base = unicodedata.normalize("NFD", letter)[0]
    if base == "y":
        return language.partition("-")[0] in _Y_IS_A_VOWEL
    is_korean_vowel = "JUNGSEONG" in unicodedata.name(base, "")
    return is_korean_vowel or (base in _VOWELS and letter not in _SEMIVOWELS)


class Draw(NamedTuple):
    """It `is_redrawn` if the tiles that were kept went back into the bag."""

    rack: bytes
    is_redrawn: bool


class RackRule:
    def __init__(self, tiles: TileSet) -> None:
        letters = enumerate(tiles.letters, 1)
        self._vowels = {code for code, letter in letters if is_vowel(letter, tiles.language)}
        share = sum(tiles.counts[code - 1] for code in self._vowels) / max(sum(tiles.counts), 1)
        self._applies = _LEAST_SHARE <= share <= 1 - _LEAST_SHARE

    def draws(self, turn: int, kept: bytes, bag: bytes, chance: Random) -> Iterator[Draw]:
        """The `kept` tiles filled up, and then whole new draws: those of them that are balanced.

        If the tiles left lack two of each kind, one will do. If they lack that, there is no rack.
        """
        left = plus(kept, bag)
        wanted = 2 if turn <= LAST_STRICT_TURN else 1
        needed = wanted if self._has(left, wanted) else 1
        for tried in range(_MOST_DRAWS if self._has(left, needed) else 0):
            held, rest = (b"", left) if tried else (kept, bag)
            rack = plus(held, chance.sample(rest, min(RACK_SIZE - len(held), len(rest))))
            if self._has(rack, needed):
                yield Draw(rack, held != kept)

    def _has(self, codes: bytes, needed: int) -> bool:
        """So many of each kind. A blank counts as either."""
        blanks, vowels = codes.count(BLANK), sum(map(codes.count, self._vowels))
        lacking = max(needed - vowels, 0) + max(needed - (len(codes) - blanks - vowels), 0)
        return lacking <= blanks or not self._applies
