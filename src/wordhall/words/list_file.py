"""The reader of word-list files."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import BinaryIO

from wordhall.errors import BadInput, TooLarge, quote
from wordhall.words.files import MEGABYTE, chunks
from wordhall.words.graph_kernel import LONGEST_WORD
from wordhall.words.list_layout import SAMPLE_LINES, content_lines, detect_layout
from wordhall.words.text import TextReader
from wordhall.words.tiles import NotATile, Spelling, TileSet

LARGEST_FILE = 200 * MEGABYTE
MOST_WORDS = 5_000_000


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    reason: str


@dataclass
class Reading:
    """What a file gave: its words, each with its count of use (0 if unknown), and what was left."""

    tiles: TileSet
    uses: dict[Spelling, float] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def add(self, line: int, word: str, count: float | None = None) -> None:
        try:
            spelling = self.tiles.spell(word)
        except NotATile as error:
            self.skip(line, f"{quote(word)} holds {quote(error.character)}, which is not a tile")
            return
        if not 0 < len(spelling) <= LONGEST_WORD:
            self.skip(line, f"{quote(word)} is not 1 to {LONGEST_WORD} tiles long")
            return
        self.uses[spelling] = self.uses.get(spelling, 0) + (count or 0)
        if len(self.uses) > MOST_WORDS:
            raise TooLarge(f"The list is past the limit of {MOST_WORDS:,} words.")

    def skip(self, line: int, reason: str) -> None:
        if len(self.skipped) >= MOST_WORDS:
            raise TooLarge(f"More than {MOST_WORDS:,} lines are not words.")
        self.skipped.append(Skipped(line, reason))

    def require_words(self) -> None:
        if self.uses:
            return
        if not self.skipped:
            raise BadInput("The word list is empty.")
        first = self.skipped[0]
        raise BadInput(f"The list has no word to play with (line {first.line}: {first.reason}).")


def read_word_file(stream: BinaryIO, tiles: TileSet, encoding: str | None = None) -> Reading:
    text = TextReader(chunks(stream, LARGEST_FILE), encoding)
    reading = read_word_lines(text.lines(), tiles)
    if encoding is None and not text.encoding.startswith(("utf", "cp1252")):
        reading.doubts.append(f"Read the file as {text.encoding}.")
    return reading


def read_word_lines(lines: Iterable[str], tiles: TileSet) -> Reading:
    reading = Reading(tiles)
    content = content_lines(lines)
    sample = list(islice(content, SAMPLE_LINES))
    layout = detect_layout([line for _, line in sample])
    for number, line in sample[: layout.preamble]:
        reading.skip(number, f"{quote(line)} is a title or a header")
    for number, line in layout.records(chain(sample[layout.preamble :], content)):
        if line.isalpha():
            reading.add(number, line)
        else:
            for word, count in layout.entries(line):
                reading.add(number, word, count)
    reading.require_words()
    if layout.doubt:
        reading.doubts.append(layout.doubt)
    return reading
