"""Finding a table's header: by what it says, or by how it differs from the rows below it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wordhall.messages import Message
from wordhall.words.files.tables.cells import GRAMMAR, ID, MEDIA, mostly, scripts, tidy, width_of
from wordhall.words.files.tables.headers import Role, names_columns, read_header, roles_named
from wordhall.words.files.tables.table import MOST_COLUMNS, Row, Table
from wordhall.words.language import is_english

Rows = Sequence[Sequence[str]]

_MOST_TITLE_ROWS = 10
_TITLE_LIKE = re.compile(r"\d|:$")


def settle_header(table: Table, head: Sequence[Row], chosen: bool | None) -> None:
    """`head` is the table's first rows."""
    rows = [[tidy(cell[:80]) for cell in row.cells[:MOST_COLUMNS]] for row in head]
    if not rows:
        return
    is_lone = mostly(rows, lambda row: sum(map(bool, row)) == 1)
    place, is_header, is_sure = _lone([max(row) for row in rows]) if is_lone else _guess(rows)
    table.header = is_header if chosen is None else chosen
    if table.header:
        table.names, table.above = head[place].cells, head[: place + 1]
    if chosen is None and not is_sure:
        said = ", ".join(filter(None, rows[place]))
        taken = Message("Took {row:quoted} to be a header.", code="header_guessed", row=said)
        kept = Message("Took {row:quoted} to be no header.", code="no_header_guessed", row=said)
        table.doubt("header", taken if is_header else kept)


def _lone(lines: Sequence[str]) -> tuple[int, bool, bool]:
    """In one column "word" may be a word. It is a header where its form or place sets it apart."""
    place = next((at for at, it in enumerate(lines[:6]) if it.strip(':"').isalpha()), 0)
    name, rest = lines[place].strip(':"'), lines[place + 1 :]
    is_apart = all((it.islower(), it.isupper()) != (name.islower(), name.isupper()) for it in rest)
    if not rest or not name.isalpha():
        return 0, False, True
    if roles_named(name) != (Role.CUE,):
        is_language = is_apart and read_header(name).language is not None
        return place * is_language, is_language, not is_language
    if is_apart:
        return place, True, True
    if len(rest) > 4 and sorted(rest, key=str.lower) == rest:
        return place, name.lower() > rest[0].lower(), True
    is_word = is_english(name) and not name.endswith("s") and mostly(rest, is_english, 0.5)
    return place, not is_word, False


def _guess(rows: Rows) -> tuple[int, bool, bool]:
    """The first row that is no title, whether it is a header, and whether that is sure."""
    widths = [*map(width_of, rows)]
    are_narrow = [sum(map(bool, it)) < 2 or mostly(widths[1:], width_of(it).__lt__) for it in rows]
    start = are_narrow.index(min(are_narrow))
    for place, (row, below) in enumerate(pairwise([*rows[: _MOST_TITLE_ROWS + 1], []])):
        # "Year 7 French, Autumn term" is a title above a header, where an item would not be.
        is_title = are_narrow[place] or any(map(_TITLE_LIKE.search, row))
        if names_columns(below, share=1) and (is_title or _differs(rows[place + 1 :])):
            return place + 1, True, True
        # A phrasebook's export names both languages on every row.
        if names_columns([it for it in row if it and (it not in below or row == below)]):
            return place, True, True
        if not is_title:
            break
    row, *rest = rows[start:]
    is_named = any(read_header(it).known for it in row if not rest or it not in rest[0])
    lower = (mostly(_column(rest, at), str.islower, 0.9) for at in range(len(row)))
    is_titled = len(rest) > 2 and all(it[0].isupper() for it in row if it) and any(lower)
    is_header = _differs(rows[start:]) or (is_named and is_titled)
    return start, is_header, not (is_header or is_named or is_titled)


def _column(rows: Rows, index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def _differs(rows: Rows) -> bool:
    row, *below = rows
    is_named = any(read_header(cell).known for cell in row)
    if any(map(ID.fullmatch, row)) or not (is_named or width_of(row) in map(width_of, below)):
        return False
    return any(_stands_out(cell, _column(below, at), is_named) for at, cell in enumerate(row))


def _stands_out(cell: str, texts: Sequence[str], is_named: bool) -> bool:
    for kind in (ID, MEDIA, GRAMMAR):
        if len(texts) > 1 and not kind.fullmatch(cell) and all(map(kind.fullmatch, texts)):
            return bool(cell) or (kind is ID and is_named)
    if len(texts) < 3 or not (own := scripts(cell)):
        return False
    if mostly(texts, lambda text: scripts(text) and scripts(text).isdisjoint(own), 0.9):
        return True
    # Above English words, a foreign one. A name such as Monday is in no list of words.
    is_odd = (is_named and cell.islower()) or not cell.isascii()
    return is_odd and cell.isalpha() and not is_english(cell) and mostly(texts, is_english, 0.9)
