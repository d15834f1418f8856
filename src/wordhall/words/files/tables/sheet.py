"""Reading the rows of an xlsx sheet."""

import copy
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, BinaryIO

from wordhall.errors import BadInput, TooLarge
from wordhall.words.files.archives import open_zip
from wordhall.words.files.streams import MEGABYTE
from wordhall.words.files.tables.sheet_choice import (
    GLANCED_ROWS,
    GLANCED_SHEETS,
    Glance,
    Sheets,
    choose_sheet,
)
from wordhall.words.files.tables.table import Row

if TYPE_CHECKING:
    from zipfile import ZipFile

LARGEST_UNPACKED = 200 * MEGABYTE
MOST_CELLS = 5_000_000

_LAST_ROW = 1 << 20
_LAST_COLUMN = 1 << 14
_ROW_START = re.compile(rb"<(?:\w+:)?row\b")
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"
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


def refuse_other_documents(head: bytes) -> None:
    """Names the kinds of document that are neither text nor a ZIP."""
    if head.startswith(_OLD_OFFICE):
        raise _unreadable("an old Office file (.xls or .doc), or one with a password")
    if head.startswith(b"%PDF-"):
        raise _unreadable("a PDF file")
    if head.startswith(b"{\\rtf"):
        raise _unreadable("a rich text file (.rtf)")


def sheet_rows(file: BinaryIO, notes: list[str], sheets: Sheets) -> Iterator[Row]:
    """The sheet of words: each row that has content. `notes` is told of what was left out."""
    with open_zip(file) as archive:
        _require_workbook(archive)
        _check_size(archive)
    file.seek(0)
    try:
        yield from _rows(file, notes, sheets)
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
    if "xl/workbook.xml" in names and _STRICT in archive.open("xl/workbook.xml").read(MEGABYTE):
        raise BadInput('This is a Strict Open XML workbook. Save it as "Excel Workbook" or CSV.')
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


def _rows(stream: BinaryIO, notes: list[str], sheets: Sheets) -> Iterator[Row]:
    import openpyxl

    # They are about styles and extensions, which are not read, and may come with any row.
    warnings.filterwarnings("ignore", module="openpyxl")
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
    return Glance(sheet.title, [row.cells for row in islice(_filled_rows(sheet), GLANCED_ROWS)])


def _filled_rows(sheet: Any) -> Iterator[Row]:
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
            yield Row(number, cells)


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
