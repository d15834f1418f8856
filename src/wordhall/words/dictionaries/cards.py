"""Making a deck's items from what a dictionary says."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from wordhall.words.decks.builder import LONGEST_TEXT, language_tag
from wordhall.words.decks.deck import Item, Phrase, meanings_in, without_asides
from wordhall.words.decks.editing import Typed, edited
from wordhall.words.dictionaries.built_in import shelf_for
from wordhall.words.dictionaries.shelf import Definition, Shelf
from wordhall.words.files.tables.cells import tidy
from wordhall.words.files.tables.marks import without_article, without_list_mark
from wordhall.words.files.tables.separators import MIXED
from wordhall.words.headwords import GRAMMAR, key_of
from wordhall.words.kana import KANA, KANJI

_SEPARATOR = re.compile(f"{MIXED.pattern}|[,;]")


@dataclass(frozen=True)
class ChosenSense:
    """A word in `language`, with its `sense` in `into`. `text` is how it stands in its sentence."""

    word: str
    sense: str
    language: str
    into: str
    reading: str | None = None
    kind: str | None = None
    sentence: str | None = None
    text: str | None = None

    @classmethod
    def first_of(cls, found: Definition, sentence: str) -> "ChosenSense":
        facts = found.language, found.into, found.reading, found.kind
        return cls(found.word, found.senses[0], *facts, sentence, found.text)

    def item(self) -> Item:
        kind = tidy(self.kind or "")[:40].title() if self.kind != GRAMMAR else None
        sides = (Phrase("", language_tag(it)) for it in (self.language, self.into))
        blank, text = Item(next(sides), next(sides), kind=kind or None), tidy(self.text or "")
        sentence = _around(text or self.word, tidy(self.sentence or ""))
        item = edited(blank, Typed(self.word, self.sense, self.reading, sentence=sentence))
        if item.response.base_language == "ja":
            item = replace(item, response=replace(item.response, also=_readings(self.sense)))
        if not (text and text in sentence):
            return item
        (said,) = item.sentences
        return replace(item, sentences=(replace(said, cue=replace(said.cue, marked=text)),))


@dataclass(frozen=True)
class FilledIn:
    """`text` has a pair on each line that had a bare word. Words that are `missing` stay bare."""

    text: str
    filled: int
    missing: list[str]


def fill_in(text: str, shelves: Sequence[Shelf]) -> FilledIn:
    """From whichever shelf has the most of its words. Other lines stay as they are."""
    lines = text.encode(errors="replace").decode().splitlines()
    bare = {line: word for line in lines if (word := _bare_word(line))}
    tries = (dict(_pairs(bare, shelf)) for shelf in shelves)
    pairs = max(tries, key=len, default={})
    missing = [word for line, word in bare.items() if line not in pairs]
    return FilledIn("\n".join(pairs.get(line, line) for line in lines), len(pairs), missing)


def _bare_word(line: str) -> str:
    word = without_list_mark(line)
    return "" if _SEPARATOR.search(word) else tidy(word)


def _pairs(bare: dict[str, str], shelf: Shelf) -> Iterator[tuple[str, str]]:
    for line, written in bare.items():
        word = without_article(written, shelf.language)
        whole = (each for each in shelf.look_up(word) if each.text == word)
        # Whoever lists "left" does not mean "leave".
        if found := min(whole, key=lambda it: key_of(it.word) != key_of(word), default=None):
            cue = written.removesuffix(word) + found.word
            reading = f"[{found.reading}]" if KANA.fullmatch(found.reading or "") else ""
            yield line, f"{cue}{reading} - {found.senses[0]}"


def _readings(sense: str) -> tuple[str, ...]:
    """The likeliest of each Japanese word in it, so that an answer in kana is right."""
    words = (each.strip() for each in meanings_in(without_asides(sense)) if KANJI.search(each))
    found = ((it for it in shelf_for("ja").look_up(word) if it.word == word) for word in words)
    return tuple(it.reading for each in found for it in islice(each, 1) if it.reading)


def _around(word: str, sentence: str) -> str:
    """As much of a long sentence as an item can hold."""
    if len(sentence) <= LONGEST_TEXT:
        return sentence
    start = max(0, sentence.find(word) - LONGEST_TEXT // 2)
    end = start + LONGEST_TEXT - 2
    return "…" * bool(start) + sentence[start:end].strip() + "…" * (end < len(sentence))
