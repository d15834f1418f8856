"""Telling a workbook's sheet of words from the cover or instructions that come before it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordhall.errors import quote

GLANCED_ROWS = 30
GLANCED_SHEETS = 10

_COVER_TITLE = re.compile(
    r"(?:cover|title|front)(?: page| sheet)?|info|instructions?|read ?me|about|intro(?:duction)?"
    r"|contents|deckblatt|anleitung|portada|instrucciones|couverture|consignes|voorblad|表紙",
    re.IGNORECASE,
)
_SHORTEST_LIST = 3


class Glance(NamedTuple):
    """A sheet's title and its first rows that have content."""

    title: str
    rows: Sequence[Sequence[str]]


def choose_sheet(sheets: Sequence[Glance]) -> int:
    """The place of the first sheet that is no cover. If all look like one, the longest."""
    longest = max(range(len(sheets)), key=lambda at: len(sheets[at].rows))
    most_rows = len(sheets[longest].rows)
    return next((at for at, each in enumerate(sheets) if not _is_cover(each, most_rows)), longest)


def choice_note(sheets: Sequence[Glance], chosen: int) -> str:
    others = ", ".join(quote(each.title) for at, each in enumerate(sheets) if at != chosen)
    more = " or any after them" if len(sheets) == GLANCED_SHEETS else ""
    return f"Read only the sheet {quote(sheets[chosen].title)}, not {others}{more}."


def _is_cover(sheet: Glance, most_rows: int) -> bool:
    if _COVER_TITLE.fullmatch(sheet.title.strip()):
        return True
    if len(sheet.rows) < min(_SHORTEST_LIST, most_rows):
        return True
    prose = sum(map(_is_prose, sheet.rows))
    return len(sheet.rows) < GLANCED_ROWS and 2 * prose > len(sheet.rows)


def _is_prose(row: Sequence[str]) -> bool:
    """Several words in a row's only cell, or a form's label such as "Class:"."""
    first, *rest = filter(None, row)
    return first.endswith(":") or (not rest and " " in first)
