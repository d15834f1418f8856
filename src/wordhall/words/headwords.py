"""A dictionary's entries, sorted by key and cut into small blocks that are read one at a time.

Shipped dictionaries and those that users bring have this one form, wherever their blocks are kept.
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple, Protocol
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from wordhall.words.kana import hiragana

GRAMMAR = "grammar"
"""The kind of a particle, an article and the like."""

_BLOCK_BYTES, _BLOCKS_HELD = 16_000, 1024
_MOST_UNDER_A_KEY = 100
_INDEX = "index"


class Entry(NamedTuple):
    """With no `senses`, it stands for the entries of its `word`. No text has a tab or a line break.

    A word of `rarity` n is about one in 10^(n/10). `inflects` names its Japanese conjugations.
    """

    word: str
    reading: str = ""
    kind: str = ""
    inflects: str = ""
    rarity: int = 0
    senses: tuple[str, ...] = ()


class Block(NamedTuple):
    first_key: str
    content: bytes


class Blocks(Hashable, Protocol):
    """Where blocks are kept. Equal ones hold the same, for good."""

    def first_keys(self) -> Sequence[str]: ...

    def content(self, number: int) -> bytes: ...


def key_of(text: str) -> str:
    """What letter case, width, the kind of kana and the kind of apostrophe do not change."""
    return hiragana(unicodedata.normalize("NFKC", text).casefold()).replace("’", "'")


def line_of(key: str, entry: Entry) -> str:
    word, reading = ("" if entry.word == key else entry.word), entry.reading
    facts = word, "=" if reading == key else reading, entry.kind, entry.inflects, str(entry.rarity)
    return "\t".join((key, *facts, *entry.senses))


def blocks_of(lines: Iterable[str]) -> Iterator[Block]:
    """The lines must be in the order of their keys."""
    block = bytearray()
    for line in lines:
        block += line.encode() + b"\n"
        if len(block) >= _BLOCK_BYTES:
            yield _as_block(block)
            block.clear()
    if block:
        yield _as_block(block)


@dataclass(frozen=True)
class Headwords:
    blocks: Blocks

    def entries(self, key: str) -> list[Entry]:
        """In the order in which they were written."""
        start = key.encode(errors="replace") + b"\t"
        lines = takewhile(lambda line: line.startswith(start), self._lines_from(key))
        return [*map(_entry_in, islice(lines, _MOST_UNDER_A_KEY))] if "\t" not in key else []

    def all_entries(self) -> Iterator[tuple[str, Entry]]:
        """With their keys. It keeps no block in memory."""
        for number in range(len(self.blocks.first_keys())):
            for line in self.blocks.content(number).split(b"\n")[:-1]:
                yield line.partition(b"\t")[0].decode(), _entry_in(line)

    def has_key_from(self, start: str) -> bool:
        return next(self._lines_from(start), b"").startswith(start.encode(errors="replace"))

    def _lines_from(self, key: str) -> Iterator[bytes]:
        first_keys, wanted = _first_keys(self.blocks), key.encode(errors="replace")
        for number in range(max(0, bisect_left(first_keys, key) - 1), len(first_keys)):
            lines = _lines_in(self.blocks, number)
            yield from islice(lines, bisect_left(lines, wanted), None)


@dataclass(frozen=True)
class ZippedBlocks:
    """A ZIP file with a member for each block, as `write_blocks` makes it."""

    path: Path

    def first_keys(self) -> Sequence[str]:
        return _archive(self.path).read(_INDEX).decode().split("\n")

    def content(self, number: int) -> bytes:
        return _archive(self.path).read(str(number))


def shipped_headwords(name: str) -> Headwords:
    return Headwords(ZippedBlocks(Path(__file__).parent / "data" / f"{name}.zip"))


def write_blocks(blocks: Iterable[Block], path: Path) -> None:
    """With no time or system in its headers, so that the same blocks make the same file."""

    def add(name: str, content: bytes) -> None:
        (member := ZipInfo(name)).create_system = 0
        archive.writestr(member, content, ZIP_DEFLATED, compresslevel=9)

    first_keys = []
    with ZipFile(path, "w") as archive:
        for number, block in enumerate(blocks):
            first_keys.append(block.first_key)
            add(str(number), block.content)
        add(_INDEX, "\n".join(first_keys).encode())


def _as_block(lines: bytearray) -> Block:
    return Block(lines[: lines.index(b"\t")].decode(), bytes(lines))


def _entry_in(line: bytes) -> Entry:
    key, word, reading, kind, inflects, rarity, *senses = line.decode().split("\t")
    reading = key if reading == "=" else reading
    return Entry(word or key, reading, kind, inflects, int(rarity), tuple(senses))


@cache
def _archive(path: Path) -> ZipFile:
    return ZipFile(path)


@lru_cache(maxsize=32)
def _first_keys(blocks: Blocks) -> Sequence[str]:
    return blocks.first_keys()


@lru_cache(maxsize=_BLOCKS_HELD)
def _lines_in(blocks: Blocks, number: int) -> list[bytes]:
    return blocks.content(number).split(b"\n")[:-1]
