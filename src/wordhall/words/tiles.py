"""Tile sets: which tiles exist, their counts and values, and how text maps to them."""

import codecs
import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from wordhall.errors import BadInput

MAX_TILES = 63
MAX_VALUE = 100

Spelling = bytes
"""A sequence of tiles, each as its index in the tile set."""

# Letters that Unicode does not split into a base and an accent.
_PLAIN_FORMS = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ς": "σ"}

_BRACKETED = re.compile(r"\[([^\[\]]+)\]")

# The codec of `spell_lines` gives NUL, then the tiles, the line's end, and all else.
_UNUSED = "\ufffe"
_LINE_END = bytes([MAX_TILES])
_NO_TILE = MAX_TILES + 1
_TILE_OF_CODE = bytes([_NO_TILE, *range(255)])


class NotATile(BadInput):
    """Text holds a character that no tile spells."""

    code = "not_a_tile"

    def __init__(self, character: str) -> None:
        super().__init__("There is no tile for {character:quoted}.", character=character)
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
            raise BadInput(
                "A tile set has 1 to {most} tiles, not {count}.",
                most=MAX_TILES,
                count=len(self.letters),
            )
        if not len(set(self.letters)) == len(self.letters) == len(self.counts) == len(self.values):
            raise BadInput("A tile set needs distinct tiles, with a count and a value for each.")
        for letter, count, value in zip(self.letters, self.counts, self.values, strict=True):
            if letter != _normalise(letter) or not (letter and is_letter(letter[0])):
                raise BadInput(
                    "A tile is written in lower-case letters, unlike {letter:quoted}.",
                    letter=letter,
                )
            if type(count) is not int or count < 0:
                raise BadInput(
                    "The count of {letter} must be a whole number from 0 up.", letter=letter.upper()
                )
            if type(value) is not int or not 0 <= value <= MAX_VALUE:
                written = value if isinstance(value, str) else json.dumps(value, default=str)
                raise BadInput(
                    "The value of {letter} must be a whole number from 0 to {most}, "
                    "not {given:quoted}.",
                    field=f"values.{letter}",
                    letter=letter.upper(),
                    most=MAX_VALUE,
                    given=written,
                )

    def __reduce__(self) -> tuple[type["TileSet"], tuple[object, ...]]:
        """Pickled without its cached speller."""
        return TileSet, (self.language, self.letters, self.counts, self.values)

    def spell(self, text: str) -> Spelling:
        """The tiles of a word in any letter case. Accents fold where no tile has them."""
        return self._speller.spell(text)

    def spell_lines(self, text: str) -> list[Spelling]:
        """Each line's tiles, many times faster than `spell`; empty where a line needs `spell`."""
        return self._speller.spell_lines(text)

    def spell_word(self, text: str) -> Spelling:
        """As `spell`, for what a player types: one tile may stand in brackets, as `[CH]`."""
        if "[" not in text:
            return self.spell(text)
        pieces = _BRACKETED.split(text)
        for tile in pieces[1::2]:
            if len(self.spell(tile)) != 1:
                raise NotATile(f"[{tile}]")
        return b"".join(map(self.spell, pieces))

    def spell_hand(self, text: str) -> Spelling:
        """Loose tiles. Spaces or commas may part them, which tells C and H from CH."""
        return b"".join(map(self.spell_word, text.replace(",", " ").split()))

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
                raise BadInput(
                    "There is a value for {name:quoted}, which is not a tile.", name=name
                )
            if letter in given and given[letter] != value:
                raise BadInput(
                    "There are two different values for {letter}.", letter=letter.upper()
                )
            given[letter] = value
        if missing := [letter.upper() for letter in self.letters if letter not in given]:
            raise BadInput("There is no value for {missing}.", missing=missing)
        return replace(self, values=tuple(given[letter] for letter in self.letters))

    @cached_property
    def packed_values(self) -> bytes:
        """`values`, as the kernels take them."""
        return bytes(self.values)

    @cached_property
    def _speller(self) -> "_Speller":
        return _speller_for(self.letters)


def script_of(letter: str) -> str:
    """The first word of its Unicode name, such as LATIN."""
    return unicodedata.name(letter, "").replace("-", " ").partition(" ")[0]


def is_letter(character: str) -> bool:
    """Marks count too: in Hindi or Thai they are the vowels."""
    return unicodedata.category(character)[0] in "LM"


def _normalise(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())


class _Speller:
    """Turns text into tiles, taking the longest tile that fits at each place."""

    def __init__(self, letters: tuple[str, ...]) -> None:
        self._tiles = {letter: tile for tile, letter in enumerate(letters)}
        self._characters = frozenset("".join(letters))
        long_tiles = sorted((each for each in letters if len(each) > 1), key=len, reverse=True)
        self._split = re.compile("|".join([*map(re.escape, long_tiles), "."]), re.DOTALL).findall
        self._long_tiles = long_tiles
        self._has_dotless_i = "ı" in self._tiles
        self._folded = lru_cache(maxsize=1024)(self._fold)
        # A codec from letters to bytes. It is fastest when byte 0 is NUL, so tiles start at 1.
        singles = "".join(each if len(each) == 1 else _UNUSED for each in letters)
        self._codec = codecs.charmap_build(
            f"\0{singles:{_UNUSED}<{MAX_TILES}}\n?".ljust(256, _UNUSED)
        )

    def spell_lines(self, text: str) -> list[Spelling]:
        text = self._lower(text)
        for tile in self._long_tiles:
            text = text.replace(tile, "?")
        coded = codecs.charmap_encode(text.replace(_UNUSED, "?"), "replace", self._codec)[0]
        lines = coded.translate(_TILE_OF_CODE).split(_LINE_END)
        return [b"" if _NO_TILE in line else line for line in lines]

    def spell(self, text: str) -> Spelling:
        text = self._lower(text)
        if not self._characters.issuperset(text):
            text = "".join(map(self._folded, text))
        pieces = self._split(text) if self._long_tiles else text
        try:
            return bytes(map(self._tiles.__getitem__, pieces))
        except KeyError as error:
            raise NotATile(error.args[0]) from None

    def _lower(self, text: str) -> str:
        if self._has_dotless_i:
            text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
        return _normalise(text)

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
