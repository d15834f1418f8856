"""Looking words up in all of a reader's dictionaries of one language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from wordhall.words.dictionaries import spaced, unspaced
from wordhall.words.dictionaries.dictionary import Dictionary, Match, Token
from wordhall.words.files.tables.cells import tidy
from wordhall.words.headwords import Entry, key_of
from wordhall.words.language import UNSPACED

_MOST_WORDS, _MOST_SENSES = 8, 30
# A shorter word that costs so much more leaves nonsense after it, as 食 does in 食べる.
_FAR_FETCHED = 70
_FIRST_CLAUSE = re.compile(r"\w[^\s、。，！？「」]*")


@dataclass(frozen=True)
class Definition:
    """`text` is the word as it stood. Its `senses` are in the language `into`."""

    word: str
    reading: str | None
    senses: tuple[str, ...]
    kind: str | None
    text: str
    language: str
    into: str
    dictionary: str


@dataclass(frozen=True)
class Shelf:
    """Of two dictionaries that have a word, the earlier is shown first."""

    language: str
    dictionaries: tuple[Dictionary, ...]

    @property
    def has_dictionary(self) -> bool:
        """A deck is too small to count."""
        return not all(each.is_deck for each in self.dictionaries)

    def look_up(self, text: str) -> list[Definition]:
        """The word with which a text begins, the likeliest first."""
        text, matches = self._matches(tidy(text))
        places = dict[tuple[str, str], int]()
        found = dict[tuple[int, int, str], Definition]()
        for match, entry in _distinct_entries(matches):
            place = places.setdefault((key_of(entry.word), entry.reading), len(places))
            if place == _MOST_WORDS:
                break
            key = place, self.dictionaries.index(match.dictionary), entry.kind
            found[key] = _with(found.get(key) or self._blank(entry, match, text), entry)
        return [found[key] for key in sorted(found, key=lambda key: key[:2])]

    def tokens_in(self, text: str) -> Iterator[Token]:
        if self.language in UNSPACED:
            return unspaced.tokens_in(text, self.dictionaries)
        return spaced.tokens_in(text, self.language, self.dictionaries)

    def _matches(self, text: str) -> tuple[str, list[Match]]:
        """The text from its first word on. What explains all of it comes first."""
        if not (clause := _FIRST_CLAUSE.search(text)):
            return "", []
        if self.language not in UNSPACED:
            text = text[clause.start() :]
            found = spaced.matches_at_start(text, self.language, self.dictionaries)
            return text, sorted(found, key=lambda it: (-it.end, it.cost))
        found = unspaced.matches_at_start(text := clause[0], self.dictionaries)
        is_alone = clause.end() == len(clause.string)
        found.sort(key=lambda it: (is_alone and it.end < len(text), it.cost))
        return text, [
            it for it in found if it.end >= found[0].end or it.cost < found[0].cost + _FAR_FETCHED
        ]

    def _blank(self, entry: Entry, match: Match, text: str) -> Definition:
        return Definition(
            word=entry.word,
            reading=entry.reading or None,
            senses=(),
            kind=entry.kind or None,
            text=text[: match.end],
            language=self.language,
            into=match.dictionary.into,
            dictionary=match.dictionary.title,
        )


@dataclass(frozen=True)
class Found:
    """Show the `credits` beside the entries. `has_dictionary` is false if none could help."""

    entries: list[Definition]
    credits: list[str]
    has_dictionary: bool


def look_up(text: str, shelves: Sequence[Shelf]) -> Found:
    """The language that explains most of the text comes first."""
    answers = [found for shelf in shelves if (found := shelf.look_up(text))]
    answers.sort(key=lambda found: -len(found[0].text))
    # A dictionary that names no language is on every shelf.
    entries: dict[object, Definition] = {}
    for entry in chain(*answers):
        entries.setdefault(replace(entry, language=""), entry)
    used = {entry.dictionary for entry in entries.values()}
    credited = (
        it.credit or it.title for on in shelves for it in on.dictionaries if it.title in used
    )
    has_dictionary = any(shelf.has_dictionary for shelf in shelves)
    return Found([*entries.values()], [*dict.fromkeys(credited)], has_dictionary)


def _distinct_entries(matches: Iterable[Match]) -> Iterator[tuple[Match, Entry]]:
    """Without a word's other spellings and readings, where they mean just the same."""
    seen = set[tuple[object, ...]]()
    for match in matches:
        for entry in _entries_of(match):
            forms = {key_of(entry.word), key_of(entry.reading or entry.word)}
            marks = {(match.dictionary.title, form, entry.senses) for form in forms}
            if seen.isdisjoint(marks):
                yield match, entry
            seen |= marks


def _entries_of(match: Match) -> list[Entry]:
    """Itself, or those that it stands for."""
    if (listed := match.entry).senses:
        return [listed]
    entries = match.dictionary.headwords.entries(key_of(listed.word))
    return [it for it in entries if it.senses and listed.reading in ("", it.reading)]


def _with(definition: Definition, entry: Entry) -> Definition:
    senses = tuple(dict.fromkeys((*definition.senses, *entry.senses)))
    return replace(definition, senses=senses[:_MOST_SENSES])
