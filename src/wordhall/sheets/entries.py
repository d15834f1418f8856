"""A deck's items as a sheet shows them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhall.words.decks.clues import clue_to, letters_of, sentence_of
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.files.tables.marks import without_article
from wordhall.words.kana import KANA, hiragana

Squares = tuple[str, ...]

_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_BETWEEN_SENSES = re.compile(r"[,;/、・]")
_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ")


@dataclass(frozen=True)
class SheetEntry:
    """`meaning` may be empty, and for a spelling may use the word. `clue` never does.

    A word that `is_spelling` is tested by being read aloud.
    """

    word: Phrase
    meaning: Phrase
    clue: Phrase
    is_spelling: bool = False

    def turned(self) -> "SheetEntry":
        """So that the word is asked, and its meaning is the answer."""
        return self if self.is_spelling else SheetEntry(self.meaning, self.word, self.word)

    def with_clue(self) -> "SheetEntry":
        """One that has none gets its letters, out of order."""
        if self.clue.text or self.clue.picture:
            return self
        return replace(self, clue=Phrase(letters_of(self.word), self.word.language))


def is_printable(item: Item) -> bool:
    """Paper has no sound."""
    sides = (item.cue,) if item.is_spelling else (item.cue, item.response)
    return all(side.text or side.picture for side in sides)


def entry_of(item: Item) -> SheetEntry:
    if item.is_spelling:
        return SheetEntry(item.cue, sentence_of(item) or item.response, clue_to(item), True)
    is_turned = item.cloze or not item.cue.text
    word, meaning = (item.response, item.cue) if is_turned else (item.cue, item.response)
    return SheetEntry(word, meaning, meaning)


def squares_of(entry: SheetEntry) -> Squares:
    """Its word in a grid: the first sense, with no article, space or sign. Kanji become kana."""
    word = entry.word
    is_read = word.base_language == "ja" and word.reading and KANA.fullmatch(word.reading)
    text = word.reading or "" if is_read and not KANA.fullmatch(word.text) else word.text
    text = _ASIDE.sub("", unicodedata.normalize("NFKC", text)).strip()
    if not entry.is_spelling:
        text = _BETWEEN_SENSES.split(without_article(text, word.base_language))[0]
    squares: list[str] = []
    for char in text:
        if unicodedata.category(char).startswith("M") and squares:
            squares[-1] += char
        elif char.isalnum():
            squares.append(_capital(char, word.base_language))
    return tuple(squares)


def in_one_kana(words: Sequence[Squares]) -> list[Squares]:
    """As in Japanese crosswords, or few words could cross. Small kana become full size."""
    return [tuple(hiragana(it).translate(_FULL_SIZE) for it in word) for word in words]


def _capital(letter: str, language: str) -> str:
    if letter == "i" and language in ("tr", "az"):
        return "İ"
    return letter.upper() if len(letter.upper()) == 1 else letter
