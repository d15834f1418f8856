"""Decks: items that pair a cue, in the language studied, with a response in the learner's."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Protocol

_ASIDE = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_BETWEEN_MEANINGS = re.compile(r"[,;/、・]")
# Chinese, Japanese and Korean may break between any two characters.
_UNBROKEN = re.compile(r"[^\s\-/\u2e80-\ud7ff\uff00-\uffef]+")
_PARTICLE = re.compile(r"^(?:to|an?|the) (?=\S)")

SPELLING = "spelling"
"""The kind of an item whose cue is to be spelled. Its response is a definition, or is empty."""


@dataclass(frozen=True)
class Phrase:
    """Plain text, never markup. In a sentence, `marked` is the part that is the item's word.

    `sound` and `picture` name media. A phrase that has either may have no text. `also` has other
    answers that count as this one, and that are not shown.
    """

    text: str
    language: str
    reading: str | None = None
    romaji: str | None = None
    marked: str | None = None
    sound: str | None = None
    picture: str | None = None
    also: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """What tells it from other phrases."""
        return self.text or self.picture or self.sound or ""

    @property
    def base_language(self) -> str:
        return self.language.partition("-")[0]

    @property
    def longest_word(self) -> int:
        """The length of the longest stretch in which a line may not break."""
        return max(map(len, _UNBROKEN.findall(self.text)), default=0)


@dataclass(frozen=True)
class Sentence:
    cue: Phrase
    response: Phrase | None = None


@dataclass(frozen=True)
class Note:
    """More about an item, which is shown with its answer. `label` may be empty."""

    label: str
    text: str


@dataclass(frozen=True)
class GapCard:
    """A card that asks for `words` in a cloze item. Its `gap` is 0 while no gap hides them."""

    number: int
    gap: int
    words: str


@dataclass(frozen=True)
class Item:
    """`id` lasts through edits. `kind` is a part of speech.

    `cloze` is a sentence with gaps, written as in Anki. Its cue then shows the gaps, and its
    response what fills them. It has `gap_cards` once an edit has moved or changed a gap.
    """

    cue: Phrase
    response: Phrase
    sentences: tuple[Sentence, ...] = ()
    id: str = ""
    kind: str | None = None
    tags: tuple[str, ...] = ()
    subdeck: str | None = None
    cloze: str | None = None
    gap_cards: tuple[GapCard, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def key(self) -> tuple[str, str, str]:
        """Two items with one key are repeats."""
        reading = self.cue.reading or self.response.reading or ""
        return self.cloze or self.cue.key, reading, self.response.key

    @property
    def is_spelling(self) -> bool:
        return self.kind == SPELLING and not self.cloze

    @property
    def first_sentence(self) -> str | None:
        return self.sentences[0].cue.text if self.sentences else None

    def media(self) -> set[str]:
        phrases = (self.cue, self.response, *(each.cue for each in self.sentences))
        return {name for each in phrases for name in (each.sound, each.picture) if name}

    def parts(self) -> list[str]:
        """Its subdeck, the subdecks around that, and its tags."""
        path = self.subdeck.split("::") if self.subdeck else []
        return [*("::".join(path[:end]) for end in range(1, len(path) + 1)), *self.tags]

    @property
    def languages(self) -> tuple[str, str]:
        return self.cue.language, self.response.language

    def searched_text(self) -> str:
        sides = (self.cue, self.response)
        forms = (form for side in sides for form in (side.text, side.reading, side.romaji))
        return "\n".join(filter(None, (*forms, *self.parts()))).casefold()

    def is_in(self, part: str | None) -> bool:
        return not part or part.casefold() in map(str.casefold, self.parts())

    def senses(self) -> set[str]:
        """Every text and meaning by which this item could be taken for another, in any script."""
        return senses_of(self.cue) | senses_of(self.response)


class DeckSource(Protocol):
    """A deck that may be too large to read whole for one game."""

    @property
    def title(self) -> str: ...

    @property
    def items(self) -> Sequence[Item]: ...

    def find(self, ids: Iterable[str]) -> list[Item]:
        """Those of these items that the deck has, in the order given."""

    def shuffled(self, chance: Random) -> Iterable[Item]: ...


@dataclass(frozen=True)
class Deck:
    title: str
    items: tuple[Item, ...]

    @cached_property
    def places(self) -> dict[str, int]:
        return {item.id: place for place, item in enumerate(self.items)}

    def find(self, ids: Iterable[str]) -> list[Item]:
        return [self.items[self.places[each]] for each in ids if each in self.places]

    def part(self, ids: Iterable[str]) -> "Deck":
        """With only these items, in the deck's order."""
        items = sorted(self.find(ids), key=lambda item: self.places[item.id])
        return Deck(self.title, tuple(items))

    def with_items(self, items: Iterable[Item]) -> "Deck":
        """These take the place of any with their ids, or else come last."""
        everything, places = list(self.items), self.places.copy()
        for item in items:
            place = places.setdefault(item.id, len(everything))
            everything[place : place + 1] = [item]
        vars(deck := Deck(self.title, tuple(everything)))["places"] = places
        return deck

    def shuffled(self, chance: Random) -> list[Item]:
        return chance.sample(self.items, len(self.items))


def first_pair(items: Sequence[Item]) -> Item:
    """It tells a deck's languages, as a cloze item cannot: both its sides are in the cue's."""
    return next((item for item in items if not item.cloze), items[0])


def without_asides(text: str) -> str:
    return _ASIDE.sub("", text)


def meanings_in(text: str) -> list[str]:
    return _BETWEEN_MEANINGS.split(text)


def senses_of(phrase: Phrase) -> set[str]:
    senses = set()
    for written in filter(None, (phrase.key, phrase.reading, phrase.romaji, *phrase.also)):
        form = unicodedata.normalize("NFKC", written).casefold()
        meanings = meanings_in(without_asides(form))
        senses |= {form, *(_PARTICLE.sub("", each.strip(" ~〜.…!?")) for each in meanings)}
    return senses - {""}


def distinct(items: Iterable[Item], most: int) -> list[Item]:
    """Up to `most` items in order, passing over each that shares a sense with an earlier one."""
    chosen: list[Item] = []
    taken: set[str] = set()
    for item in items:
        if taken.isdisjoint(senses := item.senses()):
            chosen.append(item)
            taken |= senses
        if len(chosen) == most:
            break
    return chosen
