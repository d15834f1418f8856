"""The reader of word lists. It surveys a file first, and only then spells its words."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

from wordhall.errors import quote
from wordhall.words.files import LARGEST_LIST
from wordhall.words.graph_kernel import LONGEST_WORD
from wordhall.words.list_layout import Layout, content_lines, detect_layout, typed_layout
from wordhall.words.list_notes import LEVEL_MARK, stated_level, stated_tiles
from wordhall.words.list_text import ListText, Survey, check_word_count, lines_of
from wordhall.words.reading import Reading, Skipped
from wordhall.words.tile_choice import choice_doubts, choose_tiles
from wordhall.words.tile_sets import title_of
from wordhall.words.tiles import TileSet

__all__ = ["Reading", "Skipped", "read_pasted_words", "read_word_file", "tiles_told_from"]

LARGEST_FILE = LARGEST_LIST

_NOTABLE_LOSS = 10


def read_word_file(
    stream: BinaryIO,
    tiles: TileSet | str | None = None,
    encoding: str | None = None,
    column: int | None = None,
    sheet: str | None = None,
) -> Reading:
    """A text file, perhaps gzipped, or an xlsx sheet. What is not given is told from the file.

    `tiles` is a set, a built-in set's name, or "derived". `column` counts from 0, and `sheet`
    is a title.
    """
    text = ListText(stream, encoding, sheet)
    survey = Survey.of(text)
    reading = _read(text, survey, _layout(survey, column), tiles)
    reading.encoding = text.encoding
    reading.sheets, reading.sheet = text.sheets.titles, text.sheets.chosen
    reading.doubts += text.notes
    if encoding is None and text.encoding and not text.encoding.startswith(("utf", "cp1252")):
        reading.doubts.append(f"Read the file as {text.encoding}.")
    return reading


def read_pasted_words(text: str, tiles: TileSet) -> Reading:
    """What someone typed in a box, where "cat, dog" is two words and not a word and its meaning."""
    if not text.strip():
        return Reading(tiles)
    blocks = ListText(io.BytesIO(text.encode(errors="replace")), "utf-8")
    survey = Survey.of(blocks)
    return _read(blocks, survey, typed_layout([line for _, line in survey.head]), tiles)


def tiles_told_from(blocks: Sequence[str]) -> TileSet:
    """The tiles that reading this text would choose."""
    survey = Survey.of(blocks)
    return _tiles(blocks, survey, _layout(survey, None), None)


def _layout(survey: Survey, column: int | None) -> Layout:
    layout = detect_layout([line for _, line in survey.head], column)
    return replace(layout, preamble=0) if survey.is_export and not layout.delimiter else layout


def _read(
    blocks: Iterable[str], survey: Survey, layout: Layout, wanted: TileSet | str | None
) -> Reading:
    if layout.delimiter and layout.word_column is None:
        check_word_count(sum(_running_words(block, layout.delimiter) for block in blocks))
    tiles = _tiles(blocks, survey, layout, wanted)
    reading = Reading(tiles, columns=layout.columns)
    reading.column = layout.word_column if layout.columns else None
    for number, line in survey.head[: layout.preamble]:
        reading.skip(number, f"{quote(line)} is a title or a header")
    _Filler(reading, layout).fill(_numbered(blocks, survey, layout))
    reading.require_words()
    if not survey.tiles_note:
        reading.doubts += choice_doubts(wanted, tiles)
    if layout.articles_lead:
        reading.doubts.append("Left out the articles before the words.")
    if layout.doubt:
        reading.doubts.append(layout.doubt)
    if len(reading.skipped) > max(len(reading.uses), _NOTABLE_LOSS):
        reading.doubts.append(
            f"Most of the entries were skipped. Are these the right tiles ({title_of(tiles)})?"
        )
    return reading


def _running_words(block: str, delimiter: str) -> int:
    """A delimiter at the end of a line starts no further word."""
    return block.count(delimiter) + block.count("\n") - block.count(f"{delimiter}\n")


def _tiles(
    blocks: Iterable[str], survey: Survey, layout: Layout, wanted: TileSet | str | None
) -> TileSet:
    if wanted is None and survey.tiles_note:
        return stated_tiles(survey.tiles_note)
    headers = {line for _, line in survey.head[: layout.preamble]}
    sample = (each for each in content_lines(survey.spread) if each[1] not in headers)
    every_line = (
        each
        for number, block in _numbered(blocks, survey, layout)
        for each in content_lines(lines_of(block), number)
    )
    return choose_tiles(wanted, layout.words(sample), layout.words(layout.records(every_line)))


def _numbered(blocks: Iterable[str], survey: Survey, layout: Layout) -> Iterator[tuple[int, str]]:
    """The blocks that follow the title and header, each with the number of its first line."""
    first = survey.head[layout.preamble - 1][0] + 1 if layout.preamble else 1
    number = 1
    for block in blocks:
        count = block.count("\n") + (not block.endswith("\n"))
        if number + count > first:
            yield max(number, first), block.split("\n", max(0, first - number))[-1]
        number += count


class _Filler:
    """Adds the words of a text to a reading."""

    def __init__(self, reading: Reading, layout: Layout) -> None:
        self._reading, self._layout = reading, layout
        self._level = 0
        self._uses_so_far = 0.0

    def fill(self, blocks: Iterable[tuple[int, str]]) -> None:
        uncounted, first_uncounted = 0, ""
        for number, line in self._layout.records(self._lines_to_parse(blocks)):
            for word, count in self._layout.entries(line):
                if count and count == self._uses_so_far and word.lower() == "total":
                    self._reading.skip(number, f"{quote(line)} is the sum of the rows above it")
                elif word:
                    self._reading.add(number, word, count, self._level)
                    self._uses_so_far += count or 0
                    if count is None and self._layout.count_column is not None:
                        uncounted += 1
                        first_uncounted = first_uncounted or f"line {number}: {quote(line)}"
                else:
                    self._reading.skip(number, f"{quote(line)} has nothing in the word column")
        if uncounted:
            rows = "1 row" if uncounted == 1 else f"{uncounted:,} rows"
            self._reading.doubts.append(
                f"Took the count as 0 in {rows} where it is not a number ({first_uncounted})."
            )

    def _lines_to_parse(self, blocks: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        """Bare words, which most lines are, are spelled a block at a time and added on the way."""
        uses, levels = self._reading.uses, self._reading.levels
        for first, block in blocks:
            lines = lines_of(block)
            if self._layout.delimiter:
                spellings = [b""] * len(lines)
            else:
                spellings = self._reading.tiles.spell_lines(block.removesuffix("\n"))
            for at, spelling in enumerate(spellings):
                if 0 < len(spelling) <= LONGEST_WORD:
                    uses.setdefault(spelling, 0)
                    if self._level:
                        levels[spelling] = self._level
                elif lines[at].startswith(LEVEL_MARK):
                    self._level = stated_level(first + at, lines[at])
                elif lines[at]:
                    yield from content_lines([lines[at]], first + at)
