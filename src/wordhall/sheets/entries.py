"""A deck's items as a sheet shows them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from wordhall.study.questions import sides_of
from wordhall.words.decks.cloze import gaps_by_card
from wordhall.words.decks.clues import clue_to, letters_of, sentence_of
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.files.tables.marks import without_article
from wordhall.words.kana import KANA, hiragana

Squares = tuple[str, ...]

_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_BETWEEN_SENSES = re.compile(r"[,;/、・]")
# Their stress marks and vowel points are no part of a word's spelling.
_MARKED_FOR_LEARNERS = "ru", "uk", "be", "bg", "ar", "fa", "he"
_FULL_SIZE = str.maketrans("ぁぃぅぇぉっゃゅょゎ", "あいうえおつやゆよわ")


@dataclass(frozen=True)
class SheetEntry:
    """`meaning` may be empty, and for a spelling may use the word. `clue` never does.

    A word that `is_spelling` is tested by being read aloud. In a crossword, `lengths` counts the
    squares of each of its parts.
    """

    word: Phrase
    meaning: Phrase
    clue: Phrase
    is_spelling: bool = False
    lengths: tuple[int, ...] = ()

    def turned(self) -> "SheetEntry":
        """So that the word is asked, and its meaning is the answer."""
        return self if self.is_spelling else SheetEntry(self.meaning, self.word, self.word)

    def for_crossword(self) -> "SheetEntry":
        """One that has no clue gets its letters, out of order."""
        letters = Phrase(letters_of(self.word), self.word.language)
        clue = self.clue if self.clue.text or self.clue.picture else letters
        return replace(self, clue=clue, lengths=tuple(map(len, _parts_of(self))))


def is_printable(item: Item) -> bool:
    """Paper has no sound."""
    sides = (item.cue,) if item.is_spelling else (item.cue, item.response)
    return all(side.text or side.picture for side in sides)


def entry_of(item: Item) -> SheetEntry:
    if item.is_spelling:
        return SheetEntry(item.cue, sentence_of(item) or item.response, clue_to(item), True)
    if gap := next(iter(gaps_by_card(item)), None):
        meaning, word = sides_of(item, gap)
    else:
        word, meaning = (item.cue, item.response) if item.cue.text else (item.response, item.cue)
    return SheetEntry(word, meaning, meaning)


def told_apart(entries: Sequence[SheetEntry]) -> list[SheetEntry]:
    """Where two have one clue, each gains as much of its answer's beginning as tells which."""
    answers, told = defaultdict(list), []
    for entry in entries:
        answers[entry.clue.text].append(entry.word.text)
    for entry in entries:
        own, clue = entry.word.text, entry.clue
        if clue.text and (others := [it for it in answers[clue.text] if it != own]):
            beginnings = (own[:end] for end in range(1, len(own)))
            telling = (it for it in beginnings if not any(each.startswith(it) for each in others))
            clue = replace(clue, text=f"{clue.text} ({next(telling, own[:1])}…)")
        told.append(replace(entry, clue=clue))
    return told


def squares_of(entry: SheetEntry) -> Squares:
    """Its word in a grid: the first sense, with no article, space or sign. Kanji become kana."""
    return tuple(chain(*_parts_of(entry)))


def _parts_of(entry: SheetEntry) -> list[Squares]:
    word = entry.word
    is_read = word.base_language == "ja" and word.reading and KANA.fullmatch(word.reading)
    text = word.reading or "" if is_read and not KANA.fullmatch(word.text) else word.text
    text = _ASIDE.sub("", unicodedata.normalize("NFKC", text)).strip()
    if not entry.is_spelling:
        text = _BETWEEN_SENSES.split(without_article(text, word.base_language))[0]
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
