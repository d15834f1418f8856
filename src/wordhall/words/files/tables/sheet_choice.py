"""Which of a workbook's sheets to read: the one asked for, or the first that is no cover."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordhall.errors import BadInput, quote

GLANCED_ROWS = 30
GLANCED_SHEETS = 10

_COVER_TITLE = re.compile(
    r"(?:cover|title|front)(?: page| sheet)?|info|instructions?|read ?me|about|intro(?:duction)?"
    r"|contents|deckblatt|anleitung|portada|instrucciones|couverture|consignes|voorblad|表紙",
    re.IGNORECASE,
)
_SHORTEST_LIST = 3
_MOST_NAMED = 10


@dataclass
class Sheets:
    """Give it the title that is wanted, if any. Reading fills in both fields."""

    chosen: str | None = None
    titles: tuple[str, ...] = ()

    def require_no_choice(self) -> None:
        """For a file that is no workbook."""
        if self.chosen is not None:
            raise BadInput("Only an xlsx file has sheets to choose from.", field="sheet")

    def settle(self, titles: Sequence[str], likeliest: str) -> str:
        self.titles = tuple(titles)
        self.chosen = likeliest if self.chosen is None else self._find(self.chosen)
        return self.chosen

    def notes(self) -> list[str]:
        if others := [title for title in self.titles if title != self.chosen]:
            return [f"Read only the sheet {quote(self.chosen or '')}, not {_named(others)}."]
        return []

    def _find(self, wanted: str) -> str:
        alike = (each for each in self.titles if _loosely(each) == _loosely(wanted))
        if (title := wanted if wanted in self.titles else next(alike, None)) is None:
            raise BadInput(
                f"There is no sheet {quote(wanted)} with anything in it. "
                f"Choose from {_named(self.titles)}.",
                field="sheet",
            )
        return title


class Glance(NamedTuple):
    """A sheet's title and its first rows that have content."""

    title: str
    rows: Sequence[Sequence[str]]


def choose_sheet(sheets: Sequence[Glance]) -> int:
    """The place of the first sheet that is no cover. If all look like one, the longest."""
    longest = max(range(len(sheets)), key=lambda at: len(sheets[at].rows))
    most_rows = len(sheets[longest].rows)
    return next((at for at, each in enumerate(sheets) if not _is_cover(each, most_rows)), longest)


def _named(titles: Sequence[str]) -> str:
    more = len(titles) - _MOST_NAMED
    return ", ".join(map(quote, titles[:_MOST_NAMED])) + (f" or {more:,} more" if more > 0 else "")


def _loosely(title: str) -> list[str]:
    return title.casefold().split()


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
