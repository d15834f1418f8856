"""A word as the squares of a grid."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from wordhall.sheets.entries import SheetEntry
from wordhall.words.decks.clues import letters_of
from wordhall.words.decks.deck import Phrase, meanings_in, without_asides
from wordhall.words.files.tables.marks import without_article
from wordhall.words.kana import KANA, hiragana

Squares = tuple[str, ...]

# Their stress marks and vowel points are no part of a word's spelling.
_MARKED_FOR_LEARNERS = "ru", "uk", "be", "bg", "ar", "fa", "he"
_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ")


def squares_of(entry: SheetEntry) -> Squares:
    """Its word in a grid: the first sense, with no article, space or sign. Kanji become kana."""
    return tuple(chain(*_parts_of(entry)))


def for_crossword(entry: SheetEntry) -> SheetEntry:
    """One that has no clue gets its letters, out of order."""
    letters = Phrase(letters_of(entry.word), entry.word.language)
    clue = entry.clue if entry.clue.text or entry.clue.picture else letters
    return replace(entry, clue=clue, lengths=tuple(map(len, _parts_of(entry))))


def _parts_of(entry: SheetEntry) -> list[Squares]:
    word = entry.word
    is_read = word.base_language == "ja" and word.reading and KANA.fullmatch(word.reading)
    text = word.reading or "" if is_read and not KANA.fullmatch(word.text) else word.text
    text = without_asides(unicodedata.normalize("NFKC", text)).strip()
    if not entry.is_spelling:
        text = meanings_in(without_article(text, word.base_language))[0]
    return [
        *filter(None, (_squares(part, word.base_language) for part in re.split(r"[\s-]", text)))
    ]


def _squares(text: str, language: str) -> Squares:
    squares: list[str] = []
    for char in text:
        if unicodedata.category(char).startswith("M") and squares:
            squares[-1] += char * (language not in _MARKED_FOR_LEARNERS)
        elif char.isalnum():
            squares.append(_capital(char, language))
    return tuple(squares)


def in_one_kana(words: Sequence[Squares]) -> list[Squares]:
    """As in Japanese crosswords, or few words could cross. Small kana become full size."""
    return [tuple(hiragana(it).translate(_FULL_SIZE) for it in word) for word in words]


def _capital(letter: str, language: str) -> str:
    if letter == "i" and language in ("tr", "az"):
        return "İ"
    return letter.upper() if len(letter.upper()) == 1 else letter
