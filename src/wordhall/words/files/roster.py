"""A class's names, from a list or from a table as a school's system exports it."""

import re
from collections.abc import Sequence
from dataclasses import replace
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
_Part = Literal["other", "preferred", "given", "family", "pupil", "name"]

_MOST_TITLE_ROWS = 10
# Any other mark is likelier to be part of a name.
_SEPARATORS = (None, "tab", "comma", "semicolon", "bar", NONE.name)
_is_name = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u0dff\s'’.,()·・-])*").fullmatch
_ADDRESS = re.compile(r"<[^<>@]+@[^<>@]+>")
_SUFFIX = re.compile(r"Jr\.?|Sr\.?|II+")
# The first that fits says what a header names.
_HEADERS: dict[_Part, str] = {
    "other": r"\b(id|no|number|code|e-?mail|user ?name|login|middle|parent|father|mother|guardian|"
    r"contact|teacher|tutor|school|class|form|group|year|gender|sex|house|course|status)\b",
    "preferred": r"preferred (first |fore)?name|known as",
    "given": r"(first|given|fore|christian) ?name|^first$|vorname|prénom|voornaam|^名$",
    "family": r"(last|family|sur) ?name|^last$|apellido|nachname|famil|cognome|achternaam|^姓$",
    "pupil": r"\b(pupils?|students?|child|learner|alumn[oa]s?|estudiante|élèves?|schüler)\b",
    "name": r"\b(names?|nombres?|nom|nome|naam)\b|氏名|名前|姓名",
}
_HEADER_WORD = "|".join(_HEADERS.values())
_ONLY_A_HEADER = re.compile(rf"(full |({_HEADER_WORD})\S* )?({_HEADER_WORD})\W*")
# Canvas has the second in every export.
_TOTAL = re.compile(r"Total\b.*\d|Total:?$|Points Possible$")
_TITLE = re.compile(r".*\bnames?\W*|.*:|(year|class|grade) .*\d.*")


def read_roster(
    file: BinaryIO, most: int, encoding: str | None = None
) -> tuple[list[str], str | None]:
    """Its names, each with the given name first, and its encoding. All else is passed over."""
    limits = Limits(Message("A roster has at most {most} names."), most, 100_000, 100_000)
    table = read_table(file, limits, choices := TableChoices(header=False, encoding=encoding))
    if table.separator not in _SEPARATORS:
        table = read_table(file, limits, replace(choices, separator=NONE.name))
    read = [row.cells[:MOST_COLUMNS] for row in islice(table.rows, most + _MOST_TITLE_ROWS + 1)]
    # A person writes a space after a comma, and a program does not.
    is_typed = table.mark == "," and mostly(read, lambda it: "".join(it[1:2]).startswith(" "), 0.5)
    rows = [
        [unescaped(tidy(_ADDRESS.sub("", it))) for it in row] for row in (table.names or (), *read)
    ]
    names = _names([row for row in rows if any(row)], is_typed)
    limits.check(len(names))
    if not names:
        raise BadInput(
            "No names were found. Put one on each line, or in a column.", code="no_names"
        )
    return names, table.choices.encoding


def _names(rows: Rows, is_typed: bool) -> list[str]:
    while rows and _is_title(rows[0]):
        rows = rows[1:]
    rows = [row for row in rows if not _TOTAL.match(row[0])]
    place = next((at for at in range(len(rows[:_MOST_TITLE_ROWS])) if _is_header(rows, at)), -1)
    if place < 0 and _runs_on(rows, is_typed):
        rows = [[cell] for row in rows for cell in row if cell]
    if place < 0 and all(_width(row) == 1 for row in rows):
        lines = (re.sub(r"^\d+\W* ", "", max(row)) for row in rows)
        return [_given_first([it]) for it in lines if re.search(r"[^\W\d]", it) and "@" not in it]
    header, rows = rows[place] if place >= 0 else [], rows[place + 1 :]
    parts = [*map(_part_named, header)]
    columns = _named_columns(parts) or _likely_columns(rows, parts, is_typed)
    written = (_cells_of(row, columns, parts) for row in rows if row != header)
    return [*filter(None, map(_given_first, written))]


def _is_title(row: Sequence[str]) -> bool:
    text = max(row).casefold()
    return _width(row) == 1 and bool(_TITLE.fullmatch(text) or _ONLY_A_HEADER.fullmatch(text))


def _runs_on(rows: Rows, is_typed: bool) -> bool:
    """As "Ana, Tom, Zoë" does, on one line or several."""
    cells = [cell for row in rows for cell in row if cell]
    if not (cells and all(map(_is_name, cells))):
        return False
    are_whole = all(" " in cell for cell in cells)
    return (is_typed or len(rows) == 1) and (are_whole or _width(rows[0]) > 2)


def _part_named(cell: str) -> _Part | None:
    words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", cell).casefold()
    named = [part for part, pattern in _HEADERS.items() if re.search(pattern, words)]
    return "name" if named[:2] == ["given", "family"] else next(iter(named), None)


def _is_header(rows: Rows, place: int) -> bool:
    """It says that it heads names, or it has words above a column that has none."""
    row, below = rows[place], rows[place + 1 :]
    if _width(row) == 1 or not mostly(below or [row], lambda it: _width(it) <= _width(row), 0.5):
        return False
    columns = (_column(below, at) for at, cell in enumerate(row) if _is_name(cell))
    stands_out = any(len(cells) > 1 and not any(map(_is_name, cells)) for cells in columns)
    # One that only has such a word may be a pupil who is called Child.
    is_named = len([*filter(None, map(_part_named, row))]) > 1
    return (
        stands_out or is_named or (not place and bool(_ONLY_A_HEADER.fullmatch(row[0].casefold())))
    )


def _named_columns(parts: Sequence[_Part | None]) -> list[int]:
    """Beside one part of a name, a column that is only called "name" is the other."""
    choices = [("given", "family"), ("pupil",), ("name", "family"), ("preferred", "family")]
    for first, *more in (*choices, ("given", "name"), ("name",), ("given",), ("preferred",)):
        if {first, *more} <= set(parts):
            return [parts.index(first), *(at for at, part in enumerate(parts) if part in more)]
    return []


def _likely_columns(rows: Rows, parts: Sequence[_Part | None], is_typed: bool) -> list[int]:
    """A year group or a gender is shared by many, and a name by few."""
    columns = {at: _column(rows, at) for at in range(max(map(len, rows), default=0))}
    found = [
        at
        for at, cells in columns.items()
        if "other" not in parts[at : at + 1]
        and 2 * len(cells) > len(rows)
        and mostly(cells, lambda it: _is_name(it) and (len(it) > 1 or not it.isascii()), 0.6)
        and (2 * len(set(cells)) > len(cells) or is_typed)
    ][:2]
    if is_typed:  # "Silva, Ana"
        return found[::-1]
    return found[:1] if found and mostly(columns[found[0]], lambda it: " " in it, 0.6) else found


def _cells_of(
    row: Sequence[str], columns: Sequence[int], parts: Sequence[_Part | None]
) -> list[str]:
    """The name that a pupil prefers takes the place of their given one."""
    cells = ["".join(row[at : at + 1]) for at in columns]
    if columns and "preferred" in parts and parts[columns[0]] == "given":
        cells[0] = "".join(row[parts.index("preferred") :][:1]) or cells[0]
    return cells


def _given_first(cells: Sequence[str]) -> str:
    # A column of whole names may stand beside one of their parts.
    *parts, name = sorted(cells, key=len) or [""]
    if any(part == name or f" {part} " not in f" {name.replace(',', ' ')} " for part in parts):
        return " ".join(filter(None, cells))
    family, _, given = (each.strip() for each in name.partition(","))
    # Some schools write the family name first, in capitals.
    parted = None if given else re.fullmatch(r"([^a-z. ]{3}[^a-z.]*) (\S*[a-z].*)", name)
    if parted and parted[1].isupper():
        family, given = parted.groups()
    return name if _SUFFIX.fullmatch(given) else f"{given} {family}".strip()


def _column(rows: Rows, index: int) -> list[str]:
    return [cell for row in rows for cell in row[index : index + 1] if cell]


def _width(row: Sequence[str]) -> int:
    return sum(map(bool, row))
