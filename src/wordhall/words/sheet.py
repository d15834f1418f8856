"""Reading the rows of an xlsx sheet, and opening the ZIP files that sheets and decks come in."""

import copy
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, BinaryIO

from wordhall.errors import BadInput, TooLarge
from wordhall.words.files import MEGABYTE, is_full_disk
from wordhall.words.sheet_choice import (
    GLANCED_ROWS,
    GLANCED_SHEETS,
    Glance,
    Sheets,
    choose_sheet,
)

if TYPE_CHECKING:
    from zipfile import ZipFile

LARGEST_UNPACKED = 200 * MEGABYTE
MOST_CELLS = 5_000_000

_LAST_ROW = 1 << 20
_LAST_COLUMN = 1 << 14
_ROW_START = re.compile(rb"<(?:\w+:)?row\b")
_SAVE_AS = "Save it as .xlsx, CSV or plain text."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
# A part that gives away each other kind of document that is a ZIP.
_OTHER_DOCUMENTS = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
    "content.xml": "an OpenDocument file (.ods or .odt)",
    "Index/Document.iwa": "a Numbers or Pages document",
}


@dataclass(frozen=True)
class Column:
    """A column that the user may choose: its header or its number, and some of its cells."""

    name: str
    sample: str


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def refuse_other_documents(head: bytes) -> None:
    """Names the kinds of document that are neither text nor a ZIP."""
    if head.startswith(_OLD_OFFICE):
        raise _unreadable("an old Office file (.xls or .doc), or one with a password")
    if head.startswith(b"%PDF-"):
        raise _unreadable("a PDF file")
    if head.startswith(b"{\\rtf"):
        raise _unreadable("a rich text file (.rtf)")


@contextmanager
def open_zip(stream: BinaryIO) -> Iterator["ZipFile"]:
    """The archive. Damage that shows while it is open, too, becomes `BadInput`."""
    import struct
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(stream if stream.seekable() else io.BytesIO(stream.read())) as archive:
            for part in archive.infolist():
                if part.flag_bits & 1:
                    raise BadInput("The ZIP file is locked with a password.")
                # `zipfile` cannot unpack the other methods a little at a time.
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise BadInput("The ZIP file is damaged, or packed in an unusual way.")
            yield archive
    except BadInput:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        struct.error,
        EOFError,
        NotImplementedError,
        OSError,
        OverflowError,
        ValueError,
    ) as error:
        if is_full_disk(error):  # while a part was unpacked, through no fault of the file
            raise
        raise BadInput("The ZIP file is damaged or cut short.") from None


def sheet_rows(
    stream: BinaryIO, notes: list[str] | None = None, sheets: Sheets | None = None
) -> Iterator[tuple[int, list[str]]]:
    """The sheet of words: each row that has content, with its number and its cells.

    Where several sheets have content, `notes` is told which was read.
    """
    if not stream.seekable():
        stream = io.BytesIO(stream.read())
    start = stream.tell()
    refuse_other_documents(stream.read(8))
    with open_zip(stream) as archive:
        _require_workbook(archive)
        _check_size(archive)
    stream.seek(start)
    try:
        yield from _rows(stream, [] if notes is None else notes, sheets or Sheets())
    except (BadInput, MemoryError):
        raise
    except Exception as error:  # openpyxl lets nearly every kind out of a malformed workbook.
        raise BadInput("The xlsx file is damaged.") from error


def _unreadable(kind: str) -> BadInput:
    return BadInput(f"This is {kind}, which cannot be read. {_SAVE_AS}")


def _require_workbook(archive: "ZipFile") -> None:
    names = set(archive.namelist())
    for part, kind in _OTHER_DOCUMENTS.items():
        if part in names:
            raise _unreadable(kind)
    if any(name.startswith("collection.anki") for name in names):
        raise BadInput("This is an Anki package. Import it as a deck.")
    if "[Content_Types].xml" not in names:
        raise BadInput("This ZIP file is not an xlsx sheet. Unpack it, and choose a file from it.")


def _check_size(archive: "ZipFile") -> None:
    """Unpacking and counting is a hundred times faster than parsing, and keeps nothing."""
    too_large = TooLarge(f"The sheet unpacks past the limit of {LARGEST_UNPACKED // MEGABYTE} MB.")
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise too_large
    size = cells = strings = in_this_row = 0
    for part in map(copy.copy, archive.infolist()):
        part.file_size = 2 * LARGEST_UNPACKED  # Reading stops at the stated size, which may lie.
        with archive.open(part) as content:
            while piece := content.read(MEGABYTE):
                size += len(piece)
                cells += piece.count(b"</c>")
                # A row is parsed whole, with its empty cells too.
                if part.filename.startswith("xl/worksheets/"):
                    in_this_row = 0 if _ROW_START.search(piece) else in_this_row + piece.count(b"<")
                strings += piece.count(b"</si>")
                if size > LARGEST_UNPACKED:
                    raise too_large
                if in_this_row > 32 * _LAST_COLUMN:
                    raise TooLarge(f"A row is past the limit of {_LAST_COLUMN:,} cells.")
                if max(cells, strings) > MOST_CELLS:
                    raise _too_many_cells()


def _too_many_cells() -> TooLarge:
    return TooLarge(f"The sheet is past the limit of {MOST_CELLS:,} cells.")


def _rows(stream: BinaryIO, notes: list[str], sheets: Sheets) -> Iterator[tuple[int, list[str]]]:
    import openpyxl

    with warnings.catch_warnings(action="ignore"):  # They are about styles, which are not read.
        book = openpyxl.load_workbook(stream, read_only=True, data_only=True, keep_links=False)
    try:
        # The hidden ones come last: whoever saved the file does not have them in mind.
        waiting = iter(sorted(book.worksheets, key=_is_hidden))
        filled = (each for each in map(_glance, waiting) if each.rows)
        if glances := list(islice(filled, GLANCED_SHEETS)):
            shown = [each for each in glances if not _is_hidden(book[each.title])] or glances
            titles = [each.title for each in glances] + [sheet.title for sheet in waiting]
            chosen = sheets.settle(titles, shown[choose_sheet(shown)].title)
            notes += sheets.notes()
            yield from _filled_rows(book[chosen])
    finally:
        book.close()


def _is_hidden(sheet: Any) -> bool:
    return sheet.sheet_state in ("hidden", "veryHidden")


def _glance(sheet: Any) -> Glance:
    return Glance(sheet.title, [cells for _, cells in islice(_filled_rows(sheet), GLANCED_ROWS)])


def _filled_rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # Some programs state a wrong size.
    width_read = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _LAST_ROW:
            raise TooLarge(f"The sheet is past the limit of {_LAST_ROW:,} rows.")
        # One cell far to the right makes a row of thousands.
        width_read += len(values)
        if width_read > 4 * MOST_CELLS:
            raise _too_many_cells()
        cells = [_text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return value.replace("_x000D_", "").strip()
        case bool():
            return str(value).upper()
        case float() if value.is_integer():
            return str(int(value))
    return str(value).removesuffix(" 00:00:00")
