"""CSV that a spreadsheet opens safely, and the way back to the text that was written."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

# Text that already looks escaped is escaped again, so that reading can always undo one.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def as_csv(rows: Iterator[Sequence[object]]) -> Iterator[str]:
    yield "\ufeff"  # without which Excel takes UTF-8 for a legacy encoding
    while batch := list(islice(rows, 500)):
        text = io.StringIO()
        csv.writer(text).writerows([map(_inert, row) for row in batch])
        yield text.getvalue()


def unescaped(cell: str) -> str:
    """The text of a cell, without the apostrophe that kept it from starting a formula."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
