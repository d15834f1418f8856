"""The rows of one sheet of an xlsx, xls or ods workbook."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from wordhall.errors import BadInput, TooLarge
from wordhall.messages import Message
from wordhall.words.files.archives import is_zip, open_zip
from wordhall.words.files.streams import LARGEST_LIST, MEGABYTE, head_of, too_large
from wordhall.words.files.tables.table import Row, Table

MOST_CELLS = 5_000_000

_PROGRAM = Path(__file__).with_name("workbook.py")
_SPARE_BYTES = 450 * MEGABYTE  # for that many cells, even if the file holds few of them
_MOST_NAMED = 10
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WORKBOOK_PARTS = {"xl/workbook.xml": "xlsx", "xl/workbook.bin": "xlsb", "content.xml": "ods"}


def sheet_table(file: BinaryIO, wanted: str | None) -> Table | None:
    """The sheet with that title, else the first that is no cover. None if the file may be text."""
    if not (found := _kind_and_size(file)):
        return None
    lines = _printed(file, *found, wanted or "")
    titles, title, is_wanted = next(lines)
    if not titles:
        raise BadInput("The workbook is empty.")
    if wanted is not None and not is_wanted:
        raise BadInput(
            "There is no sheet {sheet:quoted} with anything in it. Choose from {sheets}.",
            field="sheet",
            sheet=wanted,
            sheets=_named(titles),
        )
    kind = "OpenDocument" if found[0] == "ods" else "Excel"
    table = Table(kind, (Row(*each) for each in lines), sheets=tuple(titles), sheet=title)
    if others := [each for each in titles if each != title]:
        table.notes.append(
            Message(
                "Read only the sheet {sheet:quoted}, not {others}.",
                code="one_sheet",
                sheet=title,
                others=_named(others),
            )
        )
        table.doubts += [] if is_wanted else ["sheet"]
    return table


def _named(titles: list[str]) -> Message:
    if (more := len(titles) - _MOST_NAMED) > 0:
        return Message("{titles:quoted} or {more:,} more", titles=titles[:_MOST_NAMED], more=more)
    return Message("{titles:quoted}", titles=titles)


def _unreadable(cause: Message) -> BadInput:
    return BadInput("{cause} Save it as .xlsx, CSV or plain text.", cause=cause)


def _kind_and_size(file: BinaryIO) -> tuple[str, int] | None:
    """A workbook's usual ending, and its size when unpacked. Other documents are refused."""
    head = head_of(file)
    if head.startswith(b"%PDF-"):
        raise _unreadable(Message("This is a PDF file, which cannot be read."))
    if head.startswith(b"{\\rtf"):
        raise _unreadable(Message("This is a rich text file (.rtf), which cannot be read."))
    if head.startswith(_OLD_OFFICE):
        return "xls", file.seek(0, os.SEEK_END)
    if not is_zip(head):
        return None
    with open_zip(file) as archive:
        names, size = archive.namelist(), sum(part.file_size for part in archive.infolist())
    if ending := next((it for part, it in _WORKBOOK_PARTS.items() if part in names), None):
        return ending, size
    if any(name.startswith("collection.anki") for name in names):
        raise BadInput("This is an Anki package. Import it as a deck.")
    if "word/document.xml" in names:
        raise _unreadable(Message("This is a Word document, which cannot be read."))
    raise _unreadable(Message("This ZIP file is no workbook. Unpack it, if it is an archive."))


def _printed(file: BinaryIO, ending: str, size: int, wanted: str) -> Iterator[Any]:
    """Each line that the program `workbook` prints."""
    if size > LARGEST_LIST:
        raise too_large(LARGEST_LIST)
    with TemporaryDirectory() as folder, (errors := Path(folder, "errors")).open("wb") as stderr:
        file.seek(0)
        with (path := Path(folder, f"book.{ending}")).open("wb") as copy:
            shutil.copyfileobj(file, copy)
        given = path, _SPARE_BYTES + 8 * size, MOST_CELLS, json.dumps(wanted[:1000])
        command = [sys.executable, "-P", *map(str, (_PROGRAM, *given))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr) as child:
            yield from (json.loads(line) for line in child.stdout or () if line.endswith(b"\n"))
        said = errors.read_bytes().lower()
    if any(sign in said for sign in (b"memoryerror", b"memory allocation", b"limit exceeded")):
        raise TooLarge(
            "The workbook is past the limit of {most:,} cells, counting the empty ones above "
            "and to the left of the last. Delete any stray cells far from the rest.",
            most=MOST_CELLS,
        )
    if child.returncode:
        raise _unreadable(Message("The file has a password, is damaged, or has no sheets."))
