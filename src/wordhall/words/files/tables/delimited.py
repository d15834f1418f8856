"""Rows from text: CSV, TSV, pasted pairs, Markdown, Hunspell's stems and Anki's text export."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, islice, pairwise

from wordhall.messages import Message
from wordhall.words.files.tables.anki_text import anki_table, is_anki_text
from wordhall.words.files.tables.cells import usual_width
from wordhall.words.files.tables.marks import LIST_MARK, without_list_mark, without_markdown
from wordhall.words.files.tables.outline import flattened
from wordhall.words.files.tables.separators import NONE, TAB, Line, best_separator, separator_named
from wordhall.words.files.tables.table import SAMPLE_ROWS, Row, Table
from wordhall.words.files.text import lines_of

_SAMPLE_WIDTH = 2000
_EXCEL_LINE = re.compile(r' *"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_BLANK = re.compile(r"\s*+(?:```\w*+|---++|===++)?\s*+")
_TABLE_RULE = re.compile(r" *+(?=.*\|)[|: ]*+-[-:| ]*+")
_TEXT = Message("Text", code="text_file")
_COMMENT = re.compile(r"\s*+#")
_STEM = re.compile(r"^[^\s/]+/\S", re.MULTILINE)


def text_table(blocks: Iterator[tuple[int, str]], chosen: str | None) -> Table:
    """`blocks` are runs of whole lines, each with the number of its first."""
    first: list[tuple[int, str]] = []
    head: list[Line] = []
    while len(head) < SAMPLE_ROWS and (block := next(blocks, None)):
        if filled := list(islice(_filled_lines([block]), SAMPLE_ROWS - len(head))):
            first.append(block)
            head += [(number, text[:_SAMPLE_WIDTH]) for number, text in filled]
    blocks = chain(first, blocks)
    lines = every_line = _filled_lines(blocks)
    if declared := _EXCEL_LINE.fullmatch(head[0][1]) if head else None:
        head, lines = head[1:], islice(lines, 1, None)
        # A spreadsheet that saves the file again leaves the line that names the old separator.
        if chosen is None and any(declared[1] in text for _, text in head):
            chosen = declared[1]
    if is_anki_text(head):
        return anki_table(lines)
    if any(_TABLE_RULE.fullmatch(text) for _, text in head):
        return _markdown_table(lines)
    # A dictionary may start with thousands of names, which have no flags.
    if head and head[0][1].strip().isdecimal() and any(_STEM.search(text) for _, text in first):
        return _stems(islice(lines, 1, None))

    table = Table(_TEXT, iter(()))
    sample = [line for line in head if not _COMMENT.match(line[1])]
    if len(head) == 1 and (mark := _between_cards(head[0][1])):
        lines, sample = _cards(lines, mark), list(_cards(head, mark))
    else:
        lines, sample = flattened(lines, sample, table), [*flattened(iter(sample), sample, table)]
    separator, is_doubtful = (separator_named(chosen), False) if chosen else best_separator(sample)
    if is_doubtful:
        table.doubt(
            "separator",
            Message(
                "Took the separator to be {name:quoted}.",
                code="separator_guessed",
                name=separator.name,
            ),
        )
    if separator is NONE and lines is every_line:
        table.blocks = blocks
    if separator.pattern or _is_numbered(sample):
        lines = ((number, without_markdown(without_list_mark(text))) for number, text in lines)
    table.format = "TSV" if separator is TAB else _TEXT if separator.pattern else "CSV"
    table.separator, table.mark = separator.name, "" if separator is TAB else separator.mark
    width = usual_width([row.cells for row in separator.rows(sample)])
    table.rows = _without_comments(separator.rows(lines), width, table)
    return table


def _filled_lines(blocks: Iterable[tuple[int, str]]) -> Iterator[Line]:
    for first, block in blocks:
        for number, text in enumerate(lines_of(block.replace("\xa0", " ")), first):
            if not _BLANK.fullmatch(text):
                yield number, text


def _without_comments(rows: Iterator[Row], width: int, table: Table) -> Iterator[Row]:
    """A row as wide as the others is no comment: "#" may head a column of numbers."""
    for row in rows:
        if _COMMENT.match(row.cells[0]) and (width < 2 or len(row.cells) != width):
            table.comment = table.comment or " ".join(row.cells).strip()
        else:
            yield row


def _is_numbered(sample: Sequence[Line]) -> bool:
    """In CSV, only bullets and numbers that count the lines are marks: "1. Mai" may be a cue."""
    marks = [LIST_MARK.match(text) for _, text in sample[:3]]
    numbers = [mark[1] for mark in marks if mark]
    return len(marks) > 1 and numbers in (["1", "2", "3"][: len(marks)], [None] * len(marks))


def _between_cards(line: str) -> str | None:
    """Quizlet can put all its cards on one line."""
    for mark in ";,":
        cards = list(_cards([(1, line)], mark))[:SAMPLE_ROWS]
        parted = [row for row in best_separator(cards)[0].rows(cards) if len(row.cells) > 1]
        if len(parted) >= max(2, len(cards) - (len(line) == _SAMPLE_WIDTH)):
            return mark
    return None


def _cards(lines: Iterable[Line], mark: str) -> Iterator[Line]:
    return ((n, card) for n, text in lines for card in text.split(mark) if card.strip())


def _markdown_table(lines: Iterator[Line]) -> Table:
    """All the tables as one, under the first's header. What lies between them is comment."""
    table = Table("Markdown", iter(()))

    def parted() -> Iterator[tuple[bool, Row]]:
        for (number, text), (_, below) in pairwise(chain(lines, [(0, "")])):
            if "|" not in text:
                table.comment = table.comment or text.strip()
            elif not _TABLE_RULE.fullmatch(text):
                inner = without_markdown(text.strip().removeprefix("|").removesuffix("|"))
                cells = [cell.replace(r"\|", "|").strip() for cell in re.split(r"(?<!\\)\|", inner)]
                yield bool(_TABLE_RULE.fullmatch(below)), Row(number, cells)

    rows = dropwhile(lambda each: not each[0], parted())
    table.above = [row for _, row in islice(rows, 1)]
    table.names = table.above[0].cells if table.above else ()
    table.rows = (row for is_header, row in rows if not is_header)
    return table


def _stems(lines: Iterator[Line]) -> Table:
    rows = (Row(n, re.split(r"[/\t]", text)[:1]) for n, text in lines if not _COMMENT.match(text))
    note = Message(
        "Took the stems of a Hunspell dictionary, without the forms that its flags would add.",
        code="hunspell_stems",
    )
    return Table("Hunspell", rows, names=(), notes=[note])
