"""Telling from a list's words which tiles it is played with."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from wordhall.messages import Message
from wordhall.words.built_in import built_in_words
from wordhall.words.language import guess_language
from wordhall.words.tile_sets import (
    DERIVED,
    TILE_SETS,
    derive_tiles,
    tile_set_named,
    title_of,
)
from wordhall.words.tiles import ENGLISH, TileSet, is_letter

SAMPLE_WORDS = 4000

# Fewer words than this say too little about a language by their spelling alone.
_FEW_WORDS = 20
# What English keeps on the words that it borrows: café, naïve, façade.
_ENGLISH_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyzàâçèéêëîïô")


def choose_tiles(
    wanted: TileSet | str | None,
    sample: Iterable[str],
    every_word: Iterable[str],
    language: str | None = None,
) -> TileSet:
    """The set that is wanted, else the one that suits the sample.

    `every_word` is read only if tiles must be derived. `language` is what the file itself tells.
    """
    if isinstance(wanted, TileSet):
        return wanted
    if wanted is not None and wanted.strip().lower() != DERIVED:
        return tile_set_named(wanted)
    words = [unicodedata.normalize("NFC", word.lower()) for word in filter(_is_word, sample)]
    if not words:
        return ENGLISH
    if wanted is None and language in TILE_SETS:
        return TILE_SETS[language]
    language = language or guess_language(words)
    if wanted is None and _stays_english(words, language):
        return ENGLISH
    if wanted is None and language in TILE_SETS:
        return TILE_SETS[language]
    return derive_tiles(filter(_is_word, every_word), language or "und")


def choice_notes(
    wanted: TileSet | str | None, tiles: TileSet, sample: Iterable[str]
) -> list[Message]:
    """What to tell a user who left the choice to the words."""
    if wanted is not None:
        return []
    if tiles == ENGLISH:
        words = [word.lower() for word in islice(filter(_is_word, sample), _FEW_WORDS)]
        is_foreign = 2 < len(words) < _FEW_WORDS and 2 * sum(map(_is_english, words)) <= len(words)
        doubt = Message(
            "Took the English tiles, though few of the words are English. You can choose others.",
            code="english_tiles_doubted",
        )
        return [doubt] if is_foreign else []
    if tiles in TILE_SETS.values():
        return [Message("Took the {tiles} tiles.", code="tiles_guessed", tiles=title_of(tiles))]
    return [
        Message(
            "Made tiles from the list's own letters ({tiles}).",
            code="tiles_made",
            tiles=title_of(tiles),
        )
    ]


def _stays_english(words: Sequence[str], language: str | None) -> bool:
    accented = [word for word in words if not word.isascii()]
    is_few = len(words) < _FEW_WORDS
    if 50 * len(accented) <= len(words) and (is_few or language not in TILE_SETS):
        return True
    if is_few and len(accented) == 1 and _ENGLISH_LETTERS.issuperset(accented[0]):
        return True
    if language == "en" or 2 * sum(map(_is_english, words)) > len(words):
        return True
    return is_few and language not in TILE_SETS and all(map(_may_be_borrowed, accented))


def _is_word(text: str) -> bool:
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, text)))


def _is_english(word: str) -> bool:
    return _ENGLISH_LETTERS.issuperset(word) and word in built_in_words()


def _may_be_borrowed(word: str) -> bool:
    """As "zoë" and "piñata" may be, but not "kočka", whose accent is part of a letter."""
    return _ENGLISH_LETTERS.issuperset(word) or word in built_in_words()
