"""A file as a table, whatever its kind, which is told by its content."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import BinaryIO

from wordhall.errors import BadInput, TooLarge
from wordhall.messages import Message
from wordhall.words.files.streams import chunks
from wordhall.words.files.tables.delimited import text_table
from wordhall.words.files.tables.header_row import settle_header
from wordhall.words.files.tables.json_rows import is_json, json_table
from wordhall.words.files.tables.sheet import sheet_table
from wordhall.words.files.tables.table import Limits, Row, Table, TableChoices
from wordhall.words.files.text import TextReader, whole_lines

# What spreadsheets show in place of a value, also in the CSV that they save.
_ERRORS = {"#N/A", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"}


def read_table(file: BinaryIO, limits: Limits, choices: TableChoices) -> Table:
    """From the start of a file to seek in. Whoever reads `blocks` settles their header."""
    file.seek(0)
    table = sheet_table(file, choices.sheet) or _text_table(file, limits, choices)
    return table if table.blocks else in_rows(table, choices)


def in_rows(table: Table, choices: TableChoices) -> Table:
    """With its header settled. A table that has `blocks` is then read by its rows instead."""
    table.rows, table.blocks = _filled(table.rows, table), None
    if table.names is None:
        settle_header(table, table.sample(), choices.header)
        table.rows = islice(table.rows, len(table.above), None)
    return table


def require_no_sheet(choices: TableChoices) -> None:
    if choices.sheet is not None:
        raise BadInput("Only a workbook has sheets to choose from.", field="sheet")


def _text_table(file: BinaryIO, limits: Limits, choices: TableChoices) -> Table:
    require_no_sheet(choices)
    text = TextReader(chunks(file), choices.encoding)
    pieces = text.pieces()
    pieces = chain([first := next(pieces)], pieces)
    if is_json(first):
        table = json_table(pieces, limits)
    else:
        table = text_table(_numbered(pieces, limits), choices.separator)
    table.text = text
    return table


def _numbered(pieces: Iterable[str], limits: Limits) -> Iterator[tuple[int, str]]:
    number = 1
    for block in whole_lines(pieces, limits.longest_line):
        if (after := number + block.count("\n")) > limits.lines + 1:
            raise TooLarge("The file is past the limit of {most:,} lines.", most=limits.lines)
        yield number, block
        number = after


def _filled(rows: Iterable[Row], table: Table) -> Iterator[Row]:
    for row in rows:
        if not _ERRORS.isdisjoint(row.cells):
            table.note_once(
                Message("Took spreadsheet errors as empty cells", code="error_cells"), row.line
            )
            row = row._replace(cells=["" if cell in _ERRORS else cell for cell in row.cells])
        if any(map(str.strip, row.cells)):
            yield row
