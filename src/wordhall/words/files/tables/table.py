"""What every kind of file becomes: rows of cells, perhaps with names for the columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, Literal, NamedTuple

from wordhall.errors import TooLarge
from wordhall.messages import Message, MessageData
from wordhall.words.files.text import TextReader

SAMPLE_ROWS = 200
MOST_COLUMNS = 100

Doubt = Literal["sheet", "separator", "header", "columns", "languages"]
"""A choice that the reader made, where another was about as likely."""


@dataclass(frozen=True, kw_only=True)
class TableChoices:
    """What a user may settle of any table; None leaves it to the reader. `sheet` is a title."""

    encoding: str | None = None
    sheet: str | None = None
    separator: str | None = None
    header: bool | None = None


@dataclass(frozen=True)
class Limits:
    """What one kind of import may hold. `refusal` has a gap for the `most` rows."""

    refusal: Message
    rows: int
    lines: int
    longest_line: int

    def check(self, rows: int) -> None:
        if rows > self.rows:
            raise TooLarge(self.refusal.with_values({"most": self.rows}))


@dataclass(frozen=True)
class Column:
    """A column that the user may choose: its header or its number, and some of its cells."""

    name: str
    sample: str
    name_message: MessageData | None = None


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
    """`rows` is read once. `notes` may grow, and the encoding change, until it ends."""

    format: str
    rows: Iterator[Row]
    names: Sequence[str] | None = None
    """None where the format leaves it open whether the first rows hold a header."""
    mark: str = ""
    """What is between cells, where it may also stand unquoted within one."""
    html: bool | None = None
    """None: only the cells that show it."""
    notes: list[Message] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    above: Sequence[Row] = ()
    """The header, after any titles above it."""
    comment: str = ""
    """The first heading or comment."""
    blocks: Iterator[tuple[int, str]] | None = None
    """In place of `rows` where lines are not parted: runs of lines, each with its first number."""
    document: Any = None
    """Parsed JSON."""
    text: TextReader | None = None
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    separator: str | None = None
    header: bool | None = None

    @property
    def choices(self) -> TableChoices:
        """As they were made. Those that the format has no use for are None."""
        encoding = self.text.encoding if self.text else None
        return TableChoices(
            encoding=encoding, sheet=self.sheet, separator=self.separator, header=self.header
        )

    def sample(self) -> list[Row]:
        """The first rows, which stay in `rows`."""
        head = list(islice(self.rows, SAMPLE_ROWS))
        self.rows = chain(head, self.rows)
        return head

    def doubt(self, choice: Doubt, assumed: Message) -> None:
        self.doubts.append(choice)
        self.notes.append(assumed)

    def note_once(self, what: Message, line: int | None) -> None:
        if not any(each.startswith(what) for each in self.notes):
            placed = Message(
                "{note}, as on line {line}.", code="first_on_line", note=what, line=line
            )
            self.notes.append(placed if line else Message("{note}.", code="sentence", note=what))
