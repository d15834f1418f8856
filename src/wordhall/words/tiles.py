"""Tile sets: which tiles exist, their counts and values, and how text maps to them."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from wordhall.errors import BadInput, quote

MAX_TILES = 63
MAX_VALUE = 100

Spelling = bytes
"""A sequence of tiles, each as its index in the tile set."""

# Letters that Unicode does not split into a base and an accent.
_PLAIN_FORMS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ς": "σ"}


class NotATile(BadInput):
    """Text holds a character that no tile spells."""

    code = "not_a_tile"

    def __init__(self, character: str) -> None:
        super().__init__(f"There is no tile for {quote(character)}.")
        self.character = character


@dataclass(frozen=True)
class TileSet:
    """Up to 63 kinds of tile. A tile's `letters` entry is lower case, and may be long ("ch")."""

    language: str
    letters: tuple[str, ...]
    counts: tuple[int, ...]
    values: tuple[int, ...]

    def __post_init__(self) -> None:
        # Stored games pass through these checks too, so they may be loosened but never tightened.
        if not 1 <= len(self.letters) <= MAX_TILES:
            raise BadInput(f"A tile set has 1 to {MAX_TILES} tiles, not {len(self.letters)}.")
        if not len(set(self.letters)) == len(self.letters) == len(self.counts) == len(self.values):
            raise BadInput("A tile set needs distinct tiles, with a count and a value for each.")
        for letter, count, value in zip(self.letters, self.counts, self.values, strict=True):
            if letter != _normalise(letter) or not letter[:1].isalpha():
                raise BadInput(f"A tile is written in lower-case letters, unlike {quote(letter)}.")
            if type(count) is not int or count < 0:
                raise BadInput(f"The count of {letter.upper()} must be a whole number from 0 up.")
            if type(value) is not int or not 0 <= value <= MAX_VALUE:
                written = value if isinstance(value, str) else json.dumps(value, default=str)
                raise BadInput(
                    f"The value of {letter.upper()} must be a whole number "
                    f"from 0 to {MAX_VALUE}, not {quote(written)}.",
                    field=f"values.{letter}",
                )

    def spell(self, text: str) -> Spelling:
        """The tiles of a word in any letter case. Accents fold where no tile has them."""
        return self._speller.spell(text)

    def spell_hand(self, text: str) -> Spelling:
        """Loose tiles. Spaces or commas may part them, which tells C and H from CH."""
        return b"".join(map(self._speller.spell, text.replace(",", " ").split()))

    def write(self, spelling: Iterable[int]) -> str:
        return "".join([self.letters[tile] for tile in spelling])

    def write_hand(self, hand: Spelling) -> str:
        """Text that `spell_hand` reads back as the same tiles."""
        joined = self.write(hand)
        return joined if self.spell(joined) == hand else " ".join(self.letters[t] for t in hand)

    def value(self, spelling: Iterable[int]) -> int:
        """The plain sum of the tiles' values."""
        return sum([self.values[tile] for tile in spelling])

    def pouch(self) -> Spelling:
        """Every tile, as many times as the set has it."""
        return bytes(tile for tile, count in enumerate(self.counts) for _ in range(count))

    def letter_values(self) -> dict[str, int]:
        return dict(zip(self.letters, self.values, strict=True))

    def with_values(self, values: Mapping[str, int]) -> "TileSet":
        """The same tiles with other values: one for every tile, named in any letter case."""
        given: dict[str, int] = {}
        for name, value in values.items():
            letter = _normalise(str(name).strip())
            if letter not in self.letters:
                raise BadInput(f"There is a value for {quote(str(name))}, which is not a tile.")
            if letter in given and given[letter] != value:
                raise BadInput(f"There are two different values for {letter.upper()}.")
            given[letter] = value
        if missing := [letter.upper() for letter in self.letters if letter not in given]:
            raise BadInput(f"There is no value for {', '.join(missing)}.")
        return replace(self, values=tuple(given[letter] for letter in self.letters))

    @cached_property
    def packed_values(self) -> bytes:
        """`values`, as the kernels take them."""
        return bytes(self.values)

    @cached_property
    def _speller(self) -> "_Speller":
        return _speller_for(self.letters)


def _normalise(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())


class _Speller:
    """Turns text into tiles, taking the longest tile that fits at each place."""

    def __init__(self, letters: tuple[str, ...]) -> None:
        self._tiles = {letter: tile for tile, letter in enumerate(letters)}
        self._characters = frozenset("".join(letters))
        long_tiles = sorted((each for each in letters if len(each) > 1), key=len, reverse=True)
        self._split = re.compile("|".join([*map(re.escape, long_tiles), "."]), re.DOTALL).findall
        self._has_long_tiles = bool(long_tiles)

    def spell(self, text: str) -> Spelling:
        text = text.lower()
        if not self._characters.issuperset(text):
            text = "".join(map(self._fold, _normalise(text)))
        pieces = self._split(text) if self._has_long_tiles else text
        try:
            return bytes(map(self._tiles.__getitem__, pieces))
        except KeyError as error:
            raise NotATile(error.args[0]) from None

    def _fold(self, character: str) -> str:
        if character in self._characters:
            return character
        if unicodedata.category(character) == "Mn":
            return ""
        parts = unicodedata.normalize("NFKD", character).lower()
        plain = "".join(_PLAIN_FORMS.get(p, p) for p in parts if not unicodedata.combining(p))
        if not character.isalpha() or not self._characters.issuperset(plain):
            raise NotATile(character)
        return plain


# Every stored game has its own copy of a tile set; they share one speller.
_speller_for = lru_cache(maxsize=32)(_Speller)


ENGLISH = TileSet(
    language="en",
    letters=tuple("abcdefghijklmnopqrstuvwxyz"),
    counts=(9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1),
    values=(1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10),
)
