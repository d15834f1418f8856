"""A word list's text, from a text file or a sheet, and a quick survey of it that keeps little."""

import csv
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import BinaryIO

from wordhall.errors import TooLarge
from wordhall.words.files import LARGEST_LIST, check_size, chunks, read_up_to, too_large
from wordhall.words.list_layout import SAMPLE_LINES, SAMPLE_WIDTH, content_lines
from wordhall.words.list_notes import LEVEL_MARK, TILES_MARK
from wordhall.words.sheet import is_zip, refuse_other_documents, sheet_rows
from wordhall.words.sheet_choice import Sheets
from wordhall.words.text import TextReader

MOST_WORDS = 5_000_000

_LONGEST_LINE = 10_000_000
_LONGEST_CELL = 200
_SPREAD_LINES = 4000


class ListText:
    """Gives the text as often as it is asked, in runs of whole lines. A sheet's row is a line."""

    def __init__(
        self, stream: BinaryIO, encoding: str | None = None, sheet: str | None = None
    ) -> None:
        if not stream.seekable():
            stream = io.BytesIO(read_up_to(stream, LARGEST_LIST))
        check_size(stream, LARGEST_LIST)
        self._stream, self._start = stream, stream.tell()
        head = stream.read(8)
        stream.seek(self._start)
        refuse_other_documents(head)
        self.notes: list[str] = []
        self.sheets = Sheets(sheet)
        self._sheet = list(sheet_blocks(stream, self.notes, self.sheets)) if is_zip(head) else None
        if self._sheet is None:
            self.sheets.require_no_choice()
        self.encoding = encoding if self._sheet is None else None

    def __iter__(self) -> Iterator[str]:
        if self._sheet is not None:
            yield from self._sheet
            return
        self._stream.seek(self._start)
        text = TextReader(chunks(self._stream, LARGEST_LIST), self.encoding, _LONGEST_LINE)
        yield from text.blocks()
        self.encoding = text.encoding


def sheet_blocks(
    stream: BinaryIO, notes: list[str] | None = None, sheets: Sheets | None = None
) -> Iterator[str]:
    """The sheet as CSV, with each row on the line of its number."""
    rows, written, size = sheet_rows(stream, notes, sheets), 0, 0
    while batch := list(islice(rows, 1000)):
        block = io.StringIO()
        writer = csv.writer(block, delimiter=";", lineterminator="\n")
        for number, cells in batch:
            block.write("\n" * (number - written - 1))
            tidy = [" ".join(cell[:_LONGEST_CELL].split()) for cell in cells]
            size += writer.writerow(tidy)
            written = number
            if size > LARGEST_LIST:  # Many cells may share one long text.
                raise too_large(LARGEST_LIST)
        yield block.getvalue()


@dataclass
class Survey:
    """Enough to choose a layout and tiles by, and to refuse a list before it fills the memory.

    `head` holds the first lines that have content, and `spread` lines from all over the file:
    the start of a sorted list says little about its language.
    """

    head: list[tuple[int, str]] = field(default_factory=list)
    spread: list[str] = field(default_factory=list)
    tiles_note: str | None = None
    is_export: bool = False

    @classmethod
    def of(cls, blocks: Iterable[str]) -> "Survey":
        survey = cls()
        seen = filled = 0
        step = 1
        for block in blocks:
            lines = lines_of(block)
            survey._find_notes(block)
            if wanted := SAMPLE_LINES - len(survey.head):
                first = islice(content_lines(lines, seen + 1), wanted)
                survey.head += [(number, line[:SAMPLE_WIDTH]) for number, line in first]
            seen += len(lines)
            lines = list(filter(None, lines))
            survey.spread += [line[:SAMPLE_WIDTH] for line in lines[-filled % step :: step]]
            while len(survey.spread) > _SPREAD_LINES:
                survey.spread, step = survey.spread[::2], 2 * step
            filled += len(lines)
            check_word_count(filled)
            if seen > 4 * MOST_WORDS:
                raise TooLarge(f"The list is past the limit of {4 * MOST_WORDS:,} lines.")
        return survey

    def _find_notes(self, block: str) -> None:
        if self.tiles_note is None and (start := f"\n{block}".find(f"\n{TILES_MARK}")) >= 0:
            self.tiles_note = block[start:].partition("\n")[0]
        self.is_export = self.is_export or bool(self.tiles_note) or LEVEL_MARK in block


def lines_of(block: str) -> list[str]:
    return block.removesuffix("\n").split("\n")


def check_word_count(count: int) -> None:
    if count > MOST_WORDS:
        raise TooLarge(f"The list is past the limit of {MOST_WORDS:,} words.")
