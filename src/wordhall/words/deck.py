"""Decks: items that pair a cue, in the language studied, with a response in the learner's."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_BETWEEN_MEANINGS = re.compile(r"[,;/、・]")
_PARTICLE = re.compile(r"^(?:to|an?|the) (?=\S)")


@dataclass(frozen=True)
class Phrase:
    """Plain text, never markup. In a sentence, `marked` is the part that is the item's word."""

    text: str
    language: str
    reading: str | None = None
    romaji: str | None = None
    marked: str | None = None


@dataclass(frozen=True)
class Sentence:
    cue: Phrase
    response: Phrase | None = None


@dataclass(frozen=True)
class Item:
    cue: Phrase
    response: Phrase
    sentences: tuple[Sentence, ...] = ()

    def senses(self) -> set[str]:
        """Every text and meaning by which this item could be taken for another, in any script."""
        forms = (
            unicodedata.normalize("NFKC", form).casefold()
            for side in (self.cue, self.response)
            for form in (side.text, side.reading, side.romaji)
            if form
        )
        senses = set()
        for form in forms:
            meanings = _BETWEEN_MEANINGS.split(_ASIDE.sub("", form))
            senses |= {form, *(_PARTICLE.sub("", each.strip(" ~〜.…!?")) for each in meanings)}
        return senses - {""}


@dataclass(frozen=True)
class Deck:
    title: str
    items: tuple[Item, ...]


def distinct(items: Iterable[Item], most: int) -> list[Item]:
    """Up to `most` items in order, passing over each that shares a sense with an earlier one."""
    chosen: list[Item] = []
    taken: set[str] = set()
    for item in items:
        if len(chosen) == most:
            break
        if taken.isdisjoint(senses := item.senses()):
            chosen.append(item)
            taken |= senses
    return chosen
