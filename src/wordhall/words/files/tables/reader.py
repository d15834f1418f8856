"""A file as a table, whatever its kind, which is told by its content."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import BinaryIO

from wordhall.errors import TooLarge
from wordhall.words.files.archives import is_zip
from wordhall.words.files.streams import chunks, head_of
from wordhall.words.files.tables.delimited import text_table
from wordhall.words.files.tables.header_row import find_header
from wordhall.words.files.tables.json_rows import is_json, json_table
from wordhall.words.files.tables.sheet import refuse_other_documents, sheet_rows
from wordhall.words.files.tables.sheet_choice import Sheets
from wordhall.words.files.tables.table import Limits, Row, Table
from wordhall.words.files.text import TextReader, whole_lines

# What spreadsheets show in place of a value, also in the CSV that they save.
_ERRORS = {"#N/A", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"}


class TableFile:
    """A file to seek in. Its `encoding` and `sheets` are known once its rows have been read."""

    def __init__(
        self, file: BinaryIO, limits: Limits, encoding: str | None = None, sheet: str | None = None
    ) -> None:
        self._file, self._limits, self._encoding = file, limits, encoding
        self._text: TextReader | None = None
        self.sheets = Sheets(sheet)

    @property
    def encoding(self) -> str | None:
        return self._text.encoding if self._text else None

    def read(self) -> Table:
        """The table from its start, with its header found."""
        table = self._table()
        if table.blocks is not None:
            return table
        table.rows = _filled(table.rows, table.notes)
        if table.names is None:
            head = table.sample()
            if (place := find_header([row.cells for row in head])) is not None:
                table.names, table.above = head[place].cells, head[: place + 1]
                table.rows = islice(table.rows, place + 1, None)
        return table

    def _table(self) -> Table:
        self._file.seek(0)
        refuse_other_documents(head := head_of(self._file))
        if is_zip(head):
            notes: list[str] = []
            return Table("Excel", sheet_rows(self._file, notes, self.sheets), notes=notes)
        self.sheets.require_no_choice()
        self._text = TextReader(chunks(self._file), self._encoding)
        pieces = self._text.pieces()
        first = next(pieces)
        if is_json(first):
            return json_table(chain([first], pieces), self._limits)
        return text_table(self._numbered(chain([first], pieces)))

    def _numbered(self, pieces: Iterable[str]) -> Iterator[tuple[int, str]]:
        number = 1
        for block in whole_lines(pieces, self._limits.longest_line):
            if (after := number + block.count("\n")) > self._limits.lines + 1:
                raise TooLarge(f"The file is past the limit of {self._limits.lines:,} lines.")
            yield number, block
            number = after


def _filled(rows: Iterable[Row], notes: list[str]) -> Iterator[Row]:
    is_noted = False
    for row in rows:
        if not _ERRORS.isdisjoint(row.cells):
            if not is_noted:
                notes.append(f"Took spreadsheet errors as empty cells, as on line {row.line}.")
            is_noted = True
            row = row._replace(cells=["" if cell in _ERRORS else cell for cell in row.cells])
        if any(map(str.strip, row.cells)):
            yield row
