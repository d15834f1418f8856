"""The marks that part a line into cells, and which of them a text uses."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from wordhall.words.files.tables.cells import NUMBER
from wordhall.words.files.tables.marks import without_article, without_list_mark
from wordhall.words.files.tables.table import Row

Line = tuple[int, str]

_LONGEST_CELL_LINES = 100


@dataclass(frozen=True)
class Separator:
    """Without a `pattern`, the `mark` parts cells as in CSV, where they may be quoted.

    A mark that is usual within a cell has less `weight`.
    """

    mark: str
    pattern: str | None = None
    weight: float = 1

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        if self.pattern is None:
            return _csv_rows(lines, self.mark)
        split = re.compile(self.pattern).split
        return (
            Row(number, [cell for cell in split(without_list_mark(text)) if cell is not None])
            for number, text in lines
        )


TAB, COMMA = Separator("\t"), Separator(",")
NONE = Separator("", "(?!)")
_SPACE = Separator(" ", r"(?<=\S) (?=\S)", 0.4)
_COUNTED = Separator(" ", " +", 0.55)
_ARROW = r"<?[-=]{1,3}>|[→⇒⟶➔↔]"
_DASH = r" (?:[-–—]|--)(?: |$)|(?<=[^\W\d]) ?[–—] ?(?=[^\W\d])(?!.*[-–—] )"
_BRACKETS = r"(?<=\S) ?[(\[（]([^()\[\]（）]+)[)\]）](?= [-–—]|$)"
_EASTERN = "\u0370-\u1dff\u3001-\ud7ff"
# In the order that settles a tie.
_SEPARATORS = (
    TAB,
    Separator(" - ", r" (?:[-–—]|--)(?: |$)"),
    Separator(" → ", _ARROW),
    Separator(";"),
    Separator("|"),
    Separator(" = ", " = "),
    Separator(" :: ", " ?:: ?"),
    Separator(": ", ": "),
    Separator(" ", r" (?=\d[\d,.]*(?: \d[\d,.]*){0,3}$)"),
    COMMA,
    Separator(" - ", _DASH, 0.9),
    Separator(" / ", " / ", 0.9),
    Separator("=", None, 0.7),
    *(Separator(mark, mark, 0.7) for mark in "：，\u3000:"),
    Separator("  ", "  +", 0.7),
    Separator(" - ", rf"\t|{_ARROW}|{_DASH}| ?= ?|: ", 0.6),
    _COUNTED,
    Separator(" ", _BRACKETS, 0.5),
    Separator(" ", rf"(?<=[{_EASTERN}]) (?=[^{_EASTERN}]+$)", 0.45),
    _SPACE,
)


def best_separator(lines: Sequence[Line]) -> Separator:
    fits = {each: _fit(each, lines) * each.weight for each in _SEPARATORS}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] else NONE


def _fit(separator: Separator, lines: Sequence[Line]) -> float:
    """How well it parts the lines: at least half of them, evenly, and never within quotes."""
    rows = [row.cells for row in separator.rows((n, text.strip()) for n, text in lines)]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1 and _quotes_close(cells))
    if not widths or 2 * widths.total() < len(rows):
        return 0
    if separator is _SPACE and not _are_word_pairs(rows):
        return 0
    if separator is _COUNTED and not _are_counted(rows):
        return 0
    evenness = widths.total() if separator is TAB else max(widths.values())
    # Programs write no space after the mark, where prose has one.
    by_program = separator.pattern is None and is_tight(separator.mark, lines)
    return (3 * widths.total() + evenness) / len(rows) + 0.1 * by_program


def is_tight(mark: str, lines: Sequence[Line]) -> bool:
    after = [text.partition(mark)[2] for _, text in lines if mark in text]
    return 10 * sum(bool(re.match(r" \S|\d{3}\b", text)) for text in after) <= len(after)


def _quotes_close(cells: Sequence[str]) -> bool:
    return not any(cell.count('"') % 2 and '"' in (cell[0], cell[-1]) for cell in cells)


def _are_word_pairs(rows: Sequence[Sequence[str]]) -> bool:
    texts = [" ".join(cells) for cells in rows if len(cells) == 2]
    has_articles = 4 * sum(without_article(text) != text for text in texts) > len(texts)
    return len(texts) > max(2, 0.9 * len(rows)) and not has_articles


def _are_counted(rows: Sequence[Sequence[str]]) -> bool:
    """A frequency list, whose rows have their numbers in the same places: "1 3635.9 and conj"."""
    shapes = Counter(tuple(bool(NUMBER.fullmatch(cell)) for cell in cells) for cells in rows)
    shape, count = shapes.most_common(1)[0]
    return len(shape) > 2 and any(shape[1:]) and count > max(2, 0.7 * len(rows))


def _csv_rows(source: Iterable[Line], mark: str) -> Iterator[Row]:
    lines, ahead = iter(source), deque[Line]()

    def following() -> Iterator[str]:
        for place in range(_LONGEST_CELL_LINES):
            if place == len(ahead):
                if (line := next(lines, None)) is None:
                    return
                ahead.append(line)
            yield ahead[place][1]

    while first := (ahead.popleft() if ahead else next(lines, None)):
        number, text = first
        # Where the quotes are not CSV's, they are part of the text.
        quoted = '"' in text and (
            _quoted(chain([text], following()), mark, trim=False)
            or _quoted(chain([text], following()), mark, trim=True)
        )
        cells, line_count = quoted or (text.split(mark), 1)
        for _ in range(line_count - 1):
            ahead.popleft()
        yield Row(number, cells)


def _quoted(lines: Iterable[str], mark: str, trim: bool) -> tuple[list[str], int] | None:
    """The first row and how many lines it takes. `trim` allows spaces after a closing quote."""
    if trim:
        lines = (re.sub(f'" +(?={re.escape(mark)}|$)', '"', line) for line in lines)
    with suppress(csv.Error, ValueError):
        ended = (line + "\n" for line in lines)
        rows = csv.reader(ended, delimiter=mark, skipinitialspace=mark != " ", strict=True)
        return next(rows), rows.line_num
    return None
