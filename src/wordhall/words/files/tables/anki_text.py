"""Anki's text export, whose first lines say how it is laid out."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.words.files.tables.separators import Line, best_separator, separator_named
from wordhall.words.files.tables.table import SAMPLE_ROWS, Filing, Row, Table

ANKI_TEXT = Message("Anki text", code="anki_text")

_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SETTING = re.compile(
    r"\s*#(separator|html|columns|tags|deck|notetype|if matches|match scope"
    r"|(?:guid|notetype|deck|tags) column) ?:(.*)",
    re.IGNORECASE,
)


def is_anki_text(head: Sequence[Line]) -> bool:
    return any(_SETTING.match(text) for _, text in head[:10])


def anki_table(lines: Iterator[Line]) -> Table:
    head, settings = list(islice(lines, SAMPLE_ROWS)), {}
    while head and _is_preamble(head[0][1]):
        if setting := _SETTING.match(head.pop(0)[1]):
            settings[setting[1].lower()] = setting[2]
    name = (settings.get("separator", "tab").strip(" ") or " ").lower()
    stated = separator_named(_NAMED.get(name.strip(" \t,;"), name))
    # A spreadsheet that saves the file again leaves the line that names the old separator.
    separator = stated if any(stated.mark in text for _, text in head) else best_separator(head)[0]
    places = {key: _place(key, value) for key, value in settings.items() if "column" in key.split()}

    def note(row: Row) -> Row:
        cells = dict(enumerate(row.cells))
        filed = {key.split()[0]: cells.pop(place, "").strip() for key, place in places.items()}
        filing = Filing(*(filed.get(name, "") for name in Filing._fields))
        return Row(row.line, list(cells.values()), filing)

    names = note(next(separator.rows([(0, settings.get("columns", ""))]))).cells
    html = {"true": True, "false": False}.get(settings.get("html", "").strip(" \t,;").lower())
    return Table(ANKI_TEXT, map(note, separator.rows(chain(head, lines))), names, html=html)


def _is_preamble(line: str) -> bool:
    """A setting or a comment, and not a note whose first field starts with #."""
    return line.lstrip().startswith("#") and bool(_SETTING.match(line) or "\t" not in line.strip())


def _place(key: str, value: str) -> int:
    if not (number := re.fullmatch(r"\s*([0-9]{1,4})[\s,;]*", value)):
        raise BadInput("The #{key} line needs a number, not {value:quoted}.", key=key, value=value)
    return int(number[1]) - 1
