"""A word list's entries in batches of text, which are small to keep and quick to spell."""

import math
from array import array
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from wordhall.messages import Message
from wordhall.words.definitions import LONGEST_DEFINITION
from wordhall.words.files.tables.header_row import settle_header
from wordhall.words.files.tables.table import SAMPLE_ROWS, Limits, Row, Table
from wordhall.words.files.text import lines_of
from wordhall.words.lists.entries import CountedWord, WordPlace, typed_place, word_place

LIMITS = Limits(
    Message("The file is past the limit of {most:,} words."),
    rows=5_000_000,
    lines=20_000_000,
    longest_line=10_000_000,
)

_BATCH = 10_000
_LONGEST_ENTRY = 200
EXPORT_MARK = "# wordhall "


@dataclass(frozen=True)
class Batch:
    """One entry on each line of `text`. Without `counts`, the lines are still as in the file."""

    lines: Sequence[int]
    text: str
    counts: Sequence[float] | None = None
    definitions: str = ""
    """With `counts`, it has a line for each entry."""


class Batches:
    """A table's entries, to be read once."""

    def __init__(
        self,
        table: Table,
        column: int | None = None,
        header: bool | None = None,
        is_typed: bool = False,
    ) -> None:
        self.table = table
        if table.blocks is None:
            rows = [row.cells for row in table.sample()]
            self.place = word_place(table.names or (), rows, column, table.mark)
            self._batches = _parsed(table.rows, self.place)
            return
        first = next(table.blocks, (1, ""))
        numbered = enumerate(map(str.strip, lines_of(first[1])), first[0])
        head = list(islice((Row(n, [t]) for n, t in numbered if _has_content(t)), SAMPLE_ROWS))
        settle_header(table, head, bool(header) if EXPORT_MARK in first[1] else header)
        if table.above:
            start = (table.above[-1].line or 0) + 1
            first = start, f"{first[1]}\n".split("\n", start - first[0])[-1].removesuffix("\n")
        rows = [row.cells for row in head[len(table.above) :]]
        self.place = typed_place(rows) if is_typed else word_place(table.names or (), rows, column)
        self._batches = (
            Batch(range(number, number + block.count("\n") + 1), block.removesuffix("\n"))
            for number, block in chain([first], table.blocks)
        )

    def __iter__(self) -> Iterator[Batch]:
        return self._batches

    def entries(self, batch: Batch, at: int, text: str) -> list[CountedWord]:
        """Those of one line of a batch."""
        if batch.counts is not None:
            return [(text, None if math.isnan(batch.counts[at]) else batch.counts[at])]
        return self.place.entries([text]) if _has_content(text.strip()) else []

    def definitions(self, batch: Batch) -> Callable[[int, str], str]:
        """What gives the definition on one line of a batch, from its place and its text."""
        if batch.counts is None:
            return lambda _, text: self.place.definition([text])
        found = batch.definitions.split("\n")
        return lambda at, _: found[at]


def _has_content(line: str) -> bool:
    return bool(line) and not line.startswith(("#", "```", "---"))


def _parsed(rows: Iterator[Row], place: WordPlace) -> Iterator[Batch]:
    entries = (
        (row.line or number, word[:_LONGEST_ENTRY], math.nan if count is None else count, meant)
        for number, row in enumerate(rows, 1)
        for meant in [place.definition(row.cells)[: LONGEST_DEFINITION + 1]]
        for word, count in place.entries(row.cells)
    )
    while batch := list(islice(entries, _BATCH)):
        lines, words, counts, definitions = zip(*batch, strict=True)
        yield Batch(array("I", lines), "\n".join(words), array("d", counts), "\n".join(definitions))
