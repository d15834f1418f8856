"""What the readers of rows give: sheets, delimited text and Anki notes all become a `Table`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

SAMPLE_ROWS = 200
MOST_COLUMNS = 100
NO_READING = -1


@dataclass(frozen=True)
class DeckChoices:
    """What a user may settle; None leaves it to the reader.

    Columns count from 0, and a `reading_column` of -1 means none. Columns and languages name the
    sides as the file has them, and `swap` then exchanges the two. `sheet` is a title.
    """

    cue_column: int | None = None
    response_column: int | None = None
    reading_column: int | None = None
    cue_language: str | None = None
    response_language: str | None = None
    swap: bool = False
    encoding: str | None = None
    sheet: str | None = None


class Record(NamedTuple):
    line: int | None
    cells: Sequence[str]


@dataclass
class Table:
    """`records` is read once. A reader may add to `notes` until it ends."""

    format: str
    records: Iterator[Record]
    anki: bool = False  # the rows are notes: there is no header, and the first two are the item
    html: bool | None = None  # None: only the cells that show it
    names: Sequence[str] = ()
    title: str | None = None
    notes: list[str] = field(default_factory=list)
