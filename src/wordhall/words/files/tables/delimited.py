"""Rows from text: CSV, TSV, pasted pairs, Markdown, Hunspell's stems and Anki's text export."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, islice, pairwise

from wordhall.errors import BadInput, quote
from wordhall.words.files.tables.anki_text import anki_table, is_anki_text
from wordhall.words.files.tables.marks import LIST_MARK, without_list_mark, without_markdown
from wordhall.words.files.tables.separators import (
    NONE,
    TAB,
    Line,
    Separator,
    best_separator,
    is_tight,
)
from wordhall.words.files.tables.table import SAMPLE_ROWS, Row, Table
from wordhall.words.files.text import lines_of

_SAMPLE_WIDTH = 2000
_COMMENTS_KEPT = 20
_EXCEL_LINE = re.compile(r' *"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_BLANK = re.compile(r"\s*+(?:```\w*+|---++|===++)?\s*+")
_TABLE_RULE = re.compile(r" *+(?=.*\|)[|: ]*+-[-:| ]*+")
_COMMENT = re.compile(r"\s*+#")
_STEM = re.compile(r"^[^\s/]+/\S", re.MULTILINE)
_BETWEEN_CARDS = (";", ",")


def text_table(blocks: Iterator[tuple[int, str]]) -> Table:
    """`blocks` are runs of whole lines, each with the number of its first."""
    first: list[tuple[int, str]] = []
    head: list[Line] = []
    while len(head) < SAMPLE_ROWS and (block := next(blocks, None)):
        if filled := list(islice(_filled_lines([block]), SAMPLE_ROWS - len(head))):
            first.append(block)
            head += [(number, text[:_SAMPLE_WIDTH]) for number, text in filled]
    blocks = chain(first, blocks)
    lines = _filled_lines(blocks)
    declared = _EXCEL_LINE.fullmatch(head[0][1]) if head else None
    if declared:
        head, lines = head[1:], islice(lines, 1, None)
    if is_anki_text(head):
        return anki_table(lines)
    if any(_TABLE_RULE.fullmatch(text) for _, text in head):
        return _markdown_table(lines)
    # A dictionary may start with thousands of names, which have no flags.
    if head and head[0][1].strip().isdecimal() and any(_STEM.search(text) for _, text in first):
        return _stems(islice(lines, 1, None))
    sample = [line for line in head if not _COMMENT.match(line[1])]
    if len(head) == 1 and (mark := _between_cards(head[0][1])):
        lines = _cards(lines, mark)
        sample = list(_cards(head, mark))
    # A spreadsheet that saves the file again leaves the line that names the old separator.
    if declared and any(declared[1] in text for _, text in sample):
        separator = Separator(declared[1])
    else:
        separator = best_separator(sample)
    table = _parted(lines, separator, sample)
    table.blocks = blocks if separator is NONE and not declared else None
    return table


def _filled_lines(blocks: Iterable[tuple[int, str]]) -> Iterator[Line]:
    for first, block in blocks:
        for number, text in enumerate(lines_of(block.replace("\xa0", " ")), first):
            if not _BLANK.fullmatch(text):
                yield number, text


def _parted(lines: Iterator[Line], separator: Separator, sample: Sequence[Line]) -> Table:
    if separator.mark == '"':
        raise BadInput("A quotation mark cannot be the separator.")
    mark, is_csv = separator.mark, separator.pattern is None
    if not is_csv or _is_numbered(sample):
        lines = ((number, without_markdown(without_list_mark(text))) for number, text in lines)
    name = "TSV" if separator == TAB else "CSV" if is_csv else "Text"
    table = Table(name, separator.rows(lines), separator=None if separator == TAB else mark)
    rows = [row.cells for row in separator.rows(sample)]
    if mark in (",", ";") and is_tight(mark, sample):
        rows = [_rejoined(cells, mark) for cells in rows]
        table.rows = _prose_rejoined(table, table.rows, mark, usual_width(rows))
    table.rows = _without_comments(table.rows, usual_width(rows), table.comments)
    return table


def usual_width(rows: Sequence[Sequence[str]]) -> int:
    return max(Counter(map(len, rows)).items(), key=lambda it: (it[1], -it[0]), default=(0, 0))[0]


def _rejoined(cells: Sequence[str], mark: str) -> list[str]:
    joined = [*cells[:2]]
    for cell in cells[2:]:
        if cell.startswith(" ") and not cell.isspace():
            joined[-1] += mark + cell
        else:
            joined.append(cell)
    return joined


def _prose_rejoined(table: Table, rows: Iterator[Row], mark: str, width: int) -> Iterator[Row]:
    """Where no space follows the marks between cells, one with a space is a cell's own."""
    is_noted = False
    for row in rows:
        if len(row.cells) > width and len(cells := _rejoined(row.cells, mark)) < len(row.cells):
            if not is_noted:
                table.notes.append(kept_within_a_cell(mark, row))
            row, is_noted = row._replace(cells=cells), True
        yield row


def kept_within_a_cell(mark: str, row: Row) -> str:
    return f"Kept a spare {quote(mark.strip() or mark)} within its cell, as on line {row.line}."


def _without_comments(rows: Iterator[Row], width: int, comments: list[str]) -> Iterator[Row]:
    """A row as wide as the others is no comment: "#" may head a column of numbers."""
    for row in rows:
        if not (_COMMENT.match(row.cells[0]) and (width < 2 or len(row.cells) != width)):
            yield row
        elif len(comments) < _COMMENTS_KEPT:
            comments.append(" ".join(row.cells).strip())


def _is_numbered(sample: Sequence[Line]) -> bool:
    """In CSV, only bullets and numbers that count the lines are marks: "1. Mai" may be a cue."""
    marks = [LIST_MARK.match(text) for _, text in sample[:3]]
    return [mark and mark[1] for mark in marks] in (["1", "2", "3"], [None] * 3) and all(marks)


def _between_cards(line: str) -> str | None:
    """Quizlet can put all its cards on one line."""
    for mark in _BETWEEN_CARDS:
        cards = list(_cards([(1, line)], mark))[:SAMPLE_ROWS]
        separator = best_separator(cards)
        parted = [row for row in separator.rows(cards) if len(row.cells) > 1]
        if len(parted) >= max(2, len(cards) - (len(line) == _SAMPLE_WIDTH)):
            return mark
    return None


def _cards(lines: Iterable[Line], mark: str) -> Iterator[Line]:
    return ((n, card) for n, text in lines for card in text.split(mark) if card.strip())


def _markdown_table(lines: Iterator[Line]) -> Table:
    """All the tables as one, under the first's header. What lies between them is comment."""
    comments: list[str] = []

    def parted() -> Iterator[tuple[bool, Row]]:
        for (number, text), (_, below) in pairwise(chain(lines, [(0, "")])):
            if "|" not in text:
                comments.extend([text.strip()][: _COMMENTS_KEPT - len(comments)])
            elif not _TABLE_RULE.fullmatch(text):
                inner = without_markdown(text.strip().removeprefix("|").removesuffix("|"))
                cells = [cell.replace(r"\|", "|").strip() for cell in re.split(r"(?<!\\)\|", inner)]
                yield bool(_TABLE_RULE.fullmatch(below)), Row(number, cells)

    rows = dropwhile(lambda each: not each[0], parted())
    header = [row for _, row in islice(rows, 1)]
    body = (row for is_header, row in rows if not is_header)
    names = header[0].cells if header else ()
    return Table("Markdown", body, names, above=header, comments=comments)


def _stems(lines: Iterator[Line]) -> Table:
    rows = (Row(n, re.split(r"[/\t]", text)[:1]) for n, text in lines if not _COMMENT.match(text))
    note = "Took the stems of a Hunspell dictionary, without the forms that its flags would add."
    return Table("Hunspell", rows, names=(), notes=[note])
