"""A word list: an immutable set of words, each with its commonness."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Self
from weakref import WeakValueDictionary

from wordhall.words.commonness import Commonness
from wordhall.words.definitions import Definitions, linked_words, with_links_followed
from wordhall.words.graph_kernel import WordGraph, pack_graph
from wordhall.words.tiles import NotATile, Spelling, TileSet

_RECORDS_AT_ONCE = 10_000
_LEVEL_MARKS = [bytes([128 + level]) for level in range(128)]


@dataclass(frozen=True, eq=False)
class WordList:
    """Words spelled in `tiles`. `version` is a hash of the content, and names it in games.

    `definitions` decide no game, and so are left out of that hash. On a site, they are those of the
    stored list that it is `defined_by`.
    """

    tiles: TileSet = field(repr=False)
    version: str
    size: int
    graph: WordGraph = field(repr=False)
    definitions: Definitions | None = field(default=None, repr=False)
    defined_by: str | None = field(default=None, repr=False)

    @classmethod
    def build(cls, tiles: TileSet, words: Mapping[Spelling, int]) -> "WordList":
        """A list of these spellings, each with its commonness."""
        digest = hashlib.sha256(" ".join((tiles.language, *tiles.letters)).encode())
        in_order = sorted(words)
        for piece in _records(zip(in_order, map(words.__getitem__, in_order), strict=True)):
            digest.update(piece)
        del in_order
        graph = WordGraph(pack_graph(words), len(tiles.letters))
        return cls(tiles, digest.hexdigest()[:32], len(words), graph)

    @classmethod
    def from_records(cls, tiles: TileSet, records: bytes) -> "WordList":
        """The list whose `records` these are."""
        found = (match[0] for match in re.finditer(rb"[\x80-\xff][^\x80-\xff]+", records))
        return cls.build(tiles, {record[1:]: record[0] - 128 for record in found})

    def records(self) -> Iterator[bytes]:
        """In pieces, the form in which lists are stored for good. No rule of spelling is in it."""
        return _records(self.graph.entries())

    def commonness(self, spelling: Spelling) -> Commonness | None:
        """None where the spelling is no word of this list."""
        level = self.graph.commonness(spelling)
        return Commonness(level) if level else None

    def find(
        self,
        anagram: str | None = None,
        *,
        within: str | None = None,
        pattern: str | None = None,
        length: int | None = None,
        having: str = "",
        lacking: str = "",
        common: bool = False,
        likeliest: int | None = None,
    ) -> list[str]:
        """The words that fit all that is given. `?` is a blank or one tile, and `*` any run."""
        from wordhall.words.finding import WordQuery, find_words

        query = WordQuery(anagram, within, pattern, length, having, lacking, common, likeliest)
        return find_words(self.graph, self.tiles, query)

    def hooks(self, word: str) -> tuple[list[str], list[str]]:
        """The tiles that make a word when put before this one, and those that do after it."""
        spelling, is_word = self.tiles.spell_word(word), self.graph.commonness
        tiles = [(bytes([tile]), letter) for tile, letter in enumerate(self.tiles.letters)]
        front = [letter for tile, letter in tiles if is_word(tile + spelling)]
        return front, [letter for tile, letter in tiles if is_word(spelling + tile)]

    @property
    def definitions_version(self) -> str | None:
        return self.definitions.version if self.definitions else None

    def define(self, word: str) -> str | None:
        """The definition that the list came with, if it has one for this word."""
        return self.define_all([word]).get(word)

    def define_all(self, words: Iterable[str]) -> dict[str, str]:
        """Those of these words that the list defines, with their links to others followed."""
        found = self._as_written(words)
        others = self._as_written({it for text in found.values() for it in linked_words(text)})
        return {word: with_links_followed(text, others) for word, text in found.items()}

    def _as_written(self, words: Iterable[str]) -> dict[str, str]:
        if self.definitions is None:
            return {}
        keys = {}
        for word in words:
            with suppress(NotATile):
                keys[word] = self.tiles.write(self.tiles.spell_word(word.strip()))
        found = self.definitions.find(keys.values())
        return {word: found[key] for word, key in keys.items() if key in found}

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and bool(
                self.commonness(self.tiles.spell_word(word.strip()))
            )
        except NotATile:
            return False

    def __iter__(self) -> Iterator[str]:
        return (self.tiles.write(spelling) for spelling, _ in self.graph.entries())

    def __len__(self) -> int:
        return self.size

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle holds the words, so it needs no file."""
        key = self.tiles, self.version, self.definitions_version, self.defined_by
        _pickled[key] = self
        own = self.definitions and replace(self.definitions, packed=bytes(self.definitions.packed))
        return _unpickled, (key, self.size, bytes(self.graph.buffer), own)


_Key = tuple[TileSet, str, str | None, str | None]
_pickled: WeakValueDictionary[_Key, WordList] = WeakValueDictionary()


def _unpickled(key: _Key, size: int, graph: bytes, definitions: Definitions | None) -> WordList:
    """A process keeps one of each list, since the engine builds an index for each."""
    if (words := _pickled.get(key)) is None:
        tiles, version, _, defined_by = key
        unpacked = WordGraph(graph, len(tiles.letters))
        words = _pickled[key] = WordList(tiles, version, size, unpacked, definitions, defined_by)
    return words


def _records(entries: Iterator[tuple[Spelling, int]]) -> Iterator[bytes]:
    while batch := [_LEVEL_MARKS[rank] + word for word, rank in islice(entries, _RECORDS_AT_ONCE)]:
        yield b"".join(batch)
