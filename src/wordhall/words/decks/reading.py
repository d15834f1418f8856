"""The one reader of decks. It tells a file's format by its content."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from wordhall.errors import BadInput
from wordhall.words.decks.deck_text import DeckText, unwrapped
from wordhall.words.decks.delimited import text_table
from wordhall.words.decks.gathering import LARGEST_FILE, language_tag
from wordhall.words.decks.table import DeckChoices as DeckChoices
from wordhall.words.decks.table import Record, Table
from wordhall.words.decks.tabular import TableReader
from wordhall.words.decks.writing import new_goal, revise_goal, swap_goal
from wordhall.words.files import MEGABYTE, FilePath, chunks, open_file, too_large
from wordhall.words.goal_file import Goal, parse_goal
from wordhall.words.sheet import Column, is_zip, open_zip, refuse_other_documents, sheet_rows
from wordhall.words.sheet_choice import Sheets

_NO_CHOICES = DeckChoices()
# The rows of a larger file are counted before any is kept, so that a refusal costs little memory.
_COUNTED_FIRST = 16 * MEGABYTE
_GZIP = b"\x1f\x8b"


@dataclass(frozen=True)
class DeckReading(Goal):
    """A deck and how it was read. A goal has no columns, and an archive no encoding."""

    format: str
    encoding: str | None
    notes: tuple[str, ...]
    columns: tuple[Column, ...]
    choices: DeckChoices
    sheets: tuple[str, ...] = ()


def load_deck(path: FilePath, choices: DeckChoices = _NO_CHOICES) -> DeckReading:
    with open_file(path) as stream:
        return read_deck(stream, Path(path).stem, choices)


def read_deck(stream: BinaryIO, untitled: str, choices: DeckChoices = _NO_CHOICES) -> DeckReading:
    """The deck in a stream that is at its start. `untitled` serves where the file has no title."""
    with _unpacked(stream) as file:
        refuse_other_documents(head := _head(file))
        read = _read_archive if is_zip(head) else _read_text
        return read(file, untitled, choices)


@contextmanager
def _unpacked(stream: BinaryIO) -> Iterator[BinaryIO]:
    """A file to seek in. A gzip goes to disk first, so that one past the limit costs no memory."""
    if stream.seekable() and not _head(stream).startswith(_GZIP):
        yield stream
        return
    with TemporaryFile() as file:
        file.writelines(chunks(stream, LARGEST_FILE))
        file.seek(0)
        yield file


def _head(file: BinaryIO) -> bytes:
    head = file.read(8)
    file.seek(0)
    return head


def _read_archive(file: BinaryIO, untitled: str, choices: DeckChoices) -> DeckReading:
    from wordhall.words.decks.anki_package import collection_in, package_table

    sheets = Sheets(choices.sheet)
    with open_zip(file) as archive:
        if collection := collection_in(archive):
            sheets.require_no_choice()
            with package_table(archive, collection) as table:
                return _read_table(table, untitled, choices)
    file.seek(0)
    notes: list[str] = []
    table = Table("Excel", map(Record._make, sheet_rows(file, notes, sheets)), notes=notes)
    try:
        read = _read_table(table, untitled, choices)
    except BadInput as refusal:
        raise type(refusal)(" ".join([str(refusal), *notes]), code=refusal.code) from None
    return replace(read, sheets=sheets.titles, choices=replace(read.choices, sheet=sheets.chosen))


def _read_text(file: BinaryIO, untitled: str, choices: DeckChoices) -> DeckReading:
    Sheets(choices.sheet).require_no_choice()
    if (size := file.seek(0, io.SEEK_END)) > LARGEST_FILE:
        raise too_large(LARGEST_FILE)
    text, blocks = _open_text(file, choices.encoding)
    if text.is_json:
        read = _read_goal(unwrapped("".join(blocks)), untitled, choices)
    else:
        if size > _COUNTED_FIRST:
            TableReader(text_table(_lines(blocks)), choices).check_size()
            text, blocks = _open_text(file, choices.encoding)
        read = _read_table(text_table(_lines(blocks)), untitled, choices)
    return replace(
        read, encoding=text.encoding, choices=replace(read.choices, encoding=text.encoding)
    )


def _open_text(file: BinaryIO, encoding: str | None) -> tuple[DeckText, Iterator[str]]:
    file.seek(0)
    text = DeckText(iter(lambda: file.read(MEGABYTE // 4), b""), encoding)
    blocks = text.blocks()
    return text, chain([next(blocks, "")], blocks)


def _lines(blocks: Iterator[str]) -> Iterator[str]:
    return chain.from_iterable(block.removesuffix("\n").split("\n") for block in blocks)


def _read_goal(source: str, untitled: str, choices: DeckChoices) -> DeckReading:
    goal = parse_goal(source, untitled)
    first = goal.deck.items[0]
    cue = language_tag(choices.cue_language or first.cue.language)
    response = language_tag(choices.response_language or first.response.language)
    if (cue, response) != (first.cue.language, first.response.language):
        title = goal.deck.title or None
        goal = revise_goal(source, title=title, cue_language=cue, response_language=response)
    if choices.swap:
        goal = parse_goal(swap_goal(goal.source), untitled)
    used = DeckChoices(cue_language=cue, response_language=response, swap=choices.swap)
    return DeckReading(goal.deck, goal.skipped, goal.source, "iKnow JSON", None, (), (), used)


def _read_table(table: Table, untitled: str, choices: DeckChoices) -> DeckReading:
    reader = TableReader(table, replace(choices, encoding=None))
    gathered = reader.gather()
    deck = gathered.deck(table.title or untitled)
    return DeckReading(
        deck=deck,
        skipped=tuple(gathered.skipped),
        source=new_goal(deck),
        format=table.format,
        encoding=None,
        notes=tuple(table.notes),
        columns=reader.columns,
        choices=reader.choices,
    )
