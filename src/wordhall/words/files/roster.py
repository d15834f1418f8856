"""A class's names, from a list or from a table as a school's system exports it."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import BinaryIO, Literal

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.words.files.csv_text import unescaped
from wordhall.words.files.tables.cells import mostly, tidy
from wordhall.words.files.tables.reader import read_table
from wordhall.words.files.tables.separators import NONE
from wordhall.words.files.tables.table import MOST_COLUMNS, Limits, TableChoices

Rows = list[list[str]]
_Part = Literal["given", "family", "name", "other"]

_MOST_TITLE_ROWS = 10
# Any other mark is likelier to be part of a name.
_SEPARATORS = (None, "tab", "comma", "semicolon", "bar", ",", ";", NONE.name)
_is_name = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u0dff\s'’.,()·・-])*").fullmatch
_ADDRESS = re.compile(r"<[^<>@]+@[^<>@]+>")
_HEADERS: dict[_Part, str] = {
    "other": r"\b(id|no|number|code|e-?mail|user ?name|login|middle|parent|guardian|contact|"
    r"teacher|tutor|school|class|form|group|year|gender|sex|house|course|status)\b",
    "given": r"(first|given|fore|christian|preferred) ?name|^first$|vorname|prénom|voornaam|^名$",
    "family": r"(last|family|sur) ?name|^last$|apellido|nachname|famil|cognome|achternaam|^姓$",
    "name": r"\b(names?|pupils?|students?|child|learner|nombres?|alumn[oa]s?|estudiante|nom|"
    r"élèves?|schüler|nome|naam)\b|氏名|名前|姓名",
}
_HEADS_A_LIST = re.compile(
    rf".*(\bnames?|{_HEADERS['given']})\W*|({_HEADERS['name']})\W*|.*:|(year|class|grade) .*\d.*"
)


def read_roster(file: BinaryIO, most: int) -> list[str]:
    """Each with its given name first. Ids, addresses and all else are passed over."""
    refusal = Message("A roster has at most {most} names.")
    limits = Limits(refusal, rows=most, lines=100_000, longest_line=100_000)
    table = read_table(file, limits, TableChoices(header=False))
    if table.separator not in _SEPARATORS:
        table = read_table(file, limits, TableChoices(header=False, separator=NONE.name))
    read = [row.cells[:MOST_COLUMNS] for row in islice(table.rows, most + _MOST_TITLE_ROWS + 1)]
    # A person writes "Silva, Ana" with a space, and a program its columns with none.
    is_turned = table.mark == "," and mostly(read, lambda it: "".join(it[1:2]).startswith(" "), 0.5)
    rows = [
        [unescaped(tidy(_ADDRESS.sub("", cell))) for cell in row]
        for row in (table.names or (), *read)
    ]
    names = _names([row for row in rows if any(row)], is_turned)
    limits.check(len(names))
    if not names:
        raise BadInput(
            "No names were found. Put one on each line, or in a column.", code="no_names"
        )
    return names


def _names(rows: Rows, is_turned: bool) -> list[str]:
    is_line = len(rows) == 1 and len(rows[0]) > 2 and not _is_header(rows, 0)
    if is_line and all(map(_is_name, filter(None, rows[0]))):
        rows = [[cell] for cell in rows[0]]  # all on one line
    if rows and _width(rows[0]) == 1 and _HEADS_A_LIST.fullmatch(max(rows[0]).casefold()):
        return _names(rows[1:], is_turned)
    place = next((at for at in range(len(rows[:_MOST_TITLE_ROWS])) if _is_header(rows, at)), -1)
    header, rows = rows[place] if place >= 0 else [], rows[place + 1 :]
    parts = [*map(_part_named, header)]
    columns = _named_columns(parts) or _likely_columns(rows, parts, is_turned)
    written = (
        [cell for at in columns for cell in row[at : at + 1]] for row in rows if row != header
    )
    return [name for cells in written if (name := _given_first(cells))]


def _part_named(cell: str) -> _Part | None:
    words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", cell).casefold()
    named = [part for part, pattern in _HEADERS.items() if re.search(pattern, words)]
    return "name" if named[:2] == ["given", "family"] else next(iter(named), None)


def _is_header(rows: Rows, place: int) -> bool:
    """It says that it heads names, or it has words above a column that has none."""
    row, below = rows[place], rows[place + 1 :]
    if _width(row) == 1 or not mostly(below or [row], lambda it: _width(it) <= _width(row), 0.5):
        return False  # a title
    named = [*filter(None, map(_part_named, row))]
    columns = (_column(below, at) for at, cell in enumerate(row) if _is_name(cell))
    stands_out = any(len(cells) > 1 and not any(map(_is_name, cells)) for cells in columns)
    # One alone may be a pupil who is called Child.
    return stands_out or len(named) > 1


def _named_columns(parts: Sequence[_Part | None]) -> list[int]:
    """Beside one part of a name, a column that is only called "name" is the other."""
    for wanted in (
        ("given", "family"),
        ("name", "family"),
        ("given", "name"),
        ("name",),
        ("given",),
    ):
        if set(wanted) <= set(parts):
            return [parts.index(each) for each in wanted]
    return []


def _likely_columns(rows: Rows, parts: Sequence[_Part | None], is_turned: bool) -> list[int]:
    """A year group or a gender is shared by many, and a name by few."""
    columns = {at: _column(rows, at) for at in range(max(map(len, rows), default=0))}
    found = [
        at
        for at, cells in columns.items()
        if "other" not in parts[at : at + 1]
        and 2 * len(cells) > len(rows)
        and mostly(cells, lambda it: _is_name(it) and (len(it) > 1 or not it.isascii()), 0.6)
        and (2 * len(set(cells)) > len(cells) or _width(rows[0]) == 1)
    ][:2]
    if is_turned:
        return found[::-1]
    return found[:1] if found and mostly(columns[found[0]], lambda it: " " in it, 0.6) else found


def _given_first(cells: Sequence[str]) -> str:
    # A column of whole names may stand beside one of their parts.
    *parts, name = sorted(cells, key=len) or [""]
    if any(part == name or f" {part} " not in f" {name.replace(',', ' ')} " for part in parts):
        return " ".join(filter(None, cells))
    family, _, given = name.partition(",")
    # Some schools write the family name first, in capitals.
    if not given and (parted := re.fullmatch(r"([^a-z.]{3,}) (\S*[a-z].*)", name)):
        family, given = parted.groups() if parted[1].isupper() else (name, "")
    return f"{given.strip()} {family.strip()}".strip()


def _column(rows: Rows, index: int) -> list[str]:
    return [cell for row in rows for cell in row[index : index + 1] if cell]


def _width(row: Sequence[str]) -> int:
    return sum(map(bool, row))
