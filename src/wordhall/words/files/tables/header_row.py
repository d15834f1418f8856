"""Finding a table's header: by what it says, or by how it differs from the rows below it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wordhall.words.files.tables.cells import (
    GRAMMAR,
    ID,
    MEDIA,
    column_of,
    mostly,
    scripts,
    tidy,
    width_of,
)
from wordhall.words.files.tables.headers import Role, names_columns, read_header
from wordhall.words.files.tables.table import MOST_COLUMNS
from wordhall.words.language import is_english

Rows = Sequence[Sequence[str]]

_MOST_TITLE_ROWS = 10
_TITLE_LIKE = re.compile(r"\d|:$")


def find_header(sample: Rows) -> int | None:
    """The place of the header among a table's first rows, if it has one."""
    rows = [[tidy(cell[:80]) for cell in cells[:MOST_COLUMNS]] for cells in sample]
    if mostly(rows, lambda row: sum(map(bool, row)) == 1):
        return lone_header([max(row) for row in rows])
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        filled, below = [cell for cell in row if cell], rows[place + 1 :]
        if len(filled) < 2:
            continue
        if _is_header(row, below):
            return place
        # "Exported, 2 May" may stand above a header, but an item may not.
        is_narrow = mostly([*map(width_of, below)], len(filled).__lt__)
        is_upper_header = below and names_columns(below[0], 1) and _is_header(row, below[1:])
        if not (is_narrow or is_upper_header or any(map(_TITLE_LIKE.search, filled))):
            break
    return None


def lone_header(lines: Sequence[str]) -> int | None:
    """In one column "word" may be a word. It is a header where its form or place sets it apart."""
    for place, line in enumerate(lines[:-1][:6]):
        name, rest = line.strip(':"'), lines[place + 1 :]
        if name.isalpha() and read_header(name).role is Role.CUE:
            other_case = not any(_case(each) == _case(line) for each in rest)
            in_order = len(rest) > 4 and all(a.lower() <= b.lower() for a, b in pairwise(rest))
            is_misplaced = in_order and line.lower() > rest[0].lower()
            is_plural = read_header(name[:-1]).role is Role.CUE
            is_foreign = not is_english(name) or not mostly(rest, is_english, 0.5)
            return place if other_case or is_misplaced or is_plural or is_foreign else None
        if line.isalpha():
            break
    return None


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _is_header(row: Sequence[str], below: Rows) -> bool:
    # "Year 7 French, Autumn term" is a title where a plain header follows it.
    if below and any(map(_TITLE_LIKE.search, row)) and names_columns(below[0], share=1):
        return False
    # A phrasebook's export names both languages on every row.
    own = [cell for at, cell in enumerate(row) if cell and column_of(below[:2], at) != [cell, cell]]
    if names_columns(own):
        return True
    if width_of(row) < width_of(below[0] if below else ()) or any(map(ID.fullmatch, row)):
        return False
    is_named = any(read_header(cell).known for cell in own)
    is_titled = is_named and all(cell[0].isupper() for cell in own)
    return any(
        len(texts := column_of(below, at)) > 1
        and (cell or is_named)
        and (_stands_out(cell, texts, is_named) or (is_titled and _all_lower(texts)))
        for at, cell in enumerate(row)
    )


def _all_lower(texts: Sequence[str]) -> bool:
    return len(texts) > 2 and mostly(texts, str.islower, 0.9)


def _stands_out(cell: str, texts: Sequence[str], is_named: bool) -> bool:
    for kind in (ID, MEDIA, GRAMMAR):
        if not kind.fullmatch(cell) and all(map(kind.fullmatch, texts)):
            return bool(cell) or kind is ID
    if len(texts) < 3 or not (own := scripts(cell)):
        return False
    if mostly(texts, lambda text: scripts(text) - own, 0.95) and not mostly(
        texts, lambda text: scripts(text) & own, 0.1
    ):
        return True
    # Above English words, a foreign one. A name such as Monday is in no list of words.
    is_odd = is_named or not cell.isascii() or (cell.islower() and len(texts) > 4)
    return is_odd and cell.isalpha() and not is_english(cell) and mostly(texts, is_english, 0.9)
