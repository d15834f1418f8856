"""What every kind of file becomes: rows of cells, perhaps with names for the columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, NamedTuple

from wordhall.errors import TooLarge

SAMPLE_ROWS = 200
MOST_COLUMNS = 100


@dataclass(frozen=True)
class Limits:
    """What one kind of import may hold. `rows` are called `noun` in a refusal."""

    noun: str
    rows: int
    lines: int
    longest_line: int

    def check(self, rows: int) -> None:
        if rows > self.rows:
            raise TooLarge(f"The file is past the limit of {self.rows:,} {self.noun}.")


@dataclass(frozen=True)
class Column:
    """A column that the user may choose: its header or its number, and some of its cells."""

    name: str
    sample: str


class Filing(NamedTuple):
    """How Anki files a note, apart from its fields."""

    guid: str = ""
    tags: str = ""
    deck: str = ""


class Row(NamedTuple):
    line: int | None
    cells: Sequence[str]
    filing: Filing = Filing()


@dataclass
class Table:
    """`rows` is read once, and `notes` may grow until it ends."""

    format: str
    rows: Iterator[Row]
    names: Sequence[str] | None = None
    """None where the format leaves it open whether the first rows hold a header."""
    separator: str | None = None
    """The mark between cells, where it may also stand unquoted within one."""
    html: bool | None = None
    """None: only the cells that show it."""
    notes: list[str] = field(default_factory=list)
    above: Sequence[Row] = ()
    """The header, after any titles above it."""
    comments: list[str] = field(default_factory=list)
    """The first few headings and comments."""
    blocks: Iterator[tuple[int, str]] | None = None
    """In place of `rows` where lines are not parted: runs of lines, each with its first number."""
    document: Any = None
    """Parsed JSON."""

    def sample(self) -> list[Row]:
        """The first rows, which stay in `rows`."""
        head = list(islice(self.rows, SAMPLE_ROWS))
        self.rows = chain(head, self.rows)
        return head
