"""The marks that part a line into cells, and which of them a text uses."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from itertools import chain, islice, starmap, tee
from typing import NamedTuple

from wordhall.errors import BadInput
from wordhall.words.files.tables.cells import NUMBER, mostly
from wordhall.words.files.tables.marks import without_article, without_list_mark
from wordhall.words.files.tables.table import Row

Line = tuple[int, str]

_LONGEST_CELL_LINES = 100


class Separator(NamedTuple):
    """Without a `pattern`, the `mark` parts cells as in CSV, where they may be quoted.

    A mark that is usual within a cell has less `weight`.
    """

    name: str
    mark: str
    pattern: str | None = None
    weight: float = 1

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        if self.pattern is None:
            return _csv_rows(lines, self.mark)
        split = re.compile(self.pattern).split
        parted = ((number, split(without_list_mark(text))) for number, text in lines)
        if self.mark.isspace():  # No cell between spaces is empty.
            parted = ((number, [*filter(None, cells)] or [""]) for number, cells in parted)
        return starmap(Row, parted)


_ARROW = r"<?[-=]{1,3}>|[→⇒⟶➔↔]"
_DASH = r" (?:[-–—]|--)(?: |$)|(?<=[^\W\d]) ?[–—] ?(?=[^\W\d])(?!.*[-–—] )"
_COLON = r"(?: ?::? |：|(?<=[^\W\d])::?(?=[^\W\d]))(?![^{]{0,200}\}\})"  # not within a cloze's gap
_EASTERN = "\u0370-\u1dff\u3001-\ud7ff"
CLUB_GRAMMAR = r"\[(?:[nv]|adj|adv|interj|prep|pron|conj|article)\b"
"""How a club's list begins a word's part of speech and endings: `[n -S]`."""
# As in the clubs' lists, a word in capitals, or any word whose line ends with its part of speech.
_DEFINED = rf"^(?:([A-ZÀ-Þ]{{2,}}) (?![A-Z]{{2}}|[^a-z]*$)|(\w+) (?=.*{CLUB_GRAMMAR}))(?![-–—=:] )"
# In the order that settles a tie.
_ALL = (
    TAB := Separator("tab", "\t"),
    Separator("dash", " - ", _DASH),
    Separator("arrow", " → ", _ARROW),
    DEFINITION := Separator("definition", " ", _DEFINED),
    Separator("semicolon", ";"),
    Separator("bar", "|"),
    Separator("equals", " = ", " ?= ?"),
    Separator("colon", ": ", _COLON),
    Separator("count", " ", r" (?=\d[\d,.]*(?: \d[\d,.]*){0,3}$)"),
    Separator("comma", ","),
    Separator("slash", " / ", " / ", 0.9),
    Separator("wide-comma", "，", "，", 0.7),
    Separator("spaces", "  ", "  +|\u3000+", 0.7),
    MIXED := Separator("mixed", " - ", rf"\t|{_ARROW}|{_DASH}| ?= ?|: ", 0.6),
    Separator("brackets", "", r"(?<=\S) ?[(\[（]([^()\[\]（）]+)[)\]）](?= [-–—]|$)", 0.5),
    _SPACE := Separator("space", " ", " +", 0.48),
    Separator("script", " ", rf"(?<=[{_EASTERN}]) (?=[^{_EASTERN}]+$)", 0.45),
    HYPHEN := Separator("hyphen", "-", r"(?<=\S) ?- ?(?=\S)", 0.4),
    NONE := Separator("none", "", "(?!)", 0),
)


def separator_named(given: str) -> Separator:
    """By its name, or any one character."""
    for each in _ALL:
        if given.lower() == each.name or (given == each.mark and not each.pattern):
            return each
    if len(given) != 1 or given in '"\r\n':
        raise BadInput(
            "{given:quoted} is not a separator. Give one character, or one of {names}.",
            field="separator",
            given=given,
            names=[each.name for each in _ALL],
        )
    return Separator(given, given)


def best_separator(lines: Sequence[Line]) -> tuple[Separator, bool]:
    """The one that parts the lines best, and whether that is in doubt."""
    fits = {each: _fit(each, lines) * each.weight for each in _ALL}
    best, second, *_ = sorted(fits, key=lambda each: -fits[each])
    if not fits[best]:
        return NONE, False
    return best, best.weight < 0.5 or (fits[second] == fits[best] and best is not DEFINITION)


def _fit(separator: Separator, lines: Sequence[Line]) -> float:
    """How well it parts the lines: most of them, evenly, and never within quotes."""
    rows = [row.cells for row in separator.rows((n, text.strip()) for n, text in lines)]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1 and _quotes_close(cells))
    # Hyphens are usual within words, and a club's list may define only its base forms.
    least = {HYPHEN: max(2, 0.8 * len(rows)), DEFINITION: min(len(rows), 1 + len(rows) / 5)}
    if not widths or widths.total() < least.get(separator, len(rows) / 2):
        return 0
    if separator is _SPACE and not _are_columns(rows):
        return 0
    evenness = widths.total() if separator is TAB else max(widths.values())
    # Programs write no space after the mark, where prose has one.
    after = [cells[1] for cells in rows if len(cells) > 1]
    is_prose = separator.pattern or mostly(after, re.compile(r" \S|\d{3}\b").match, 0.1)
    return (3 * widths.total() + evenness) / len(rows) + 0.1 * (not is_prose)


def _quotes_close(cells: Sequence[str]) -> bool:
    return not any(cell.count('"') % 2 and '"' in (cell[0], cell[-1]) for cell in cells)


def _are_columns(rows: Sequence[Sequence[str]]) -> bool:
    """Pairs of words, or words among their counts, and not phrases or nouns with articles."""
    shapes = Counter(tuple(bool(NUMBER.fullmatch(cell)) for cell in cells) for cells in rows)
    shape, count = shapes.most_common(1)[0]
    if any(shape[1:]):
        return count > max(2, 0.7 * len(rows))
    has_articles = mostly([*map(" ".join, rows)], lambda it: without_article(it) != it, 0.25)
    return len(shape) == 2 and count > max(2, 0.9 * len(rows)) and not has_articles


def _csv_rows(lines: Iterable[Line], mark: str) -> Iterator[Row]:
    """Where the quotes are not CSV's, they are part of the text."""
    (rest,) = tee(lines, 1)  # A copy of it can read ahead.
    padded = re.compile(f'(?<=[^"]") +(?={re.escape(mark)}|$)')
    for number, text in rest:
        cells = text.split(mark)
        if '"' in text:
            following = islice(copy(rest), _LONGEST_CELL_LINES)
            ended = (f"{padded.sub('', line)}\n" for _, line in chain([(number, text)], following))
            rows = csv.reader(ended, delimiter=mark, skipinitialspace=mark != " ", strict=True)
            with suppress(csv.Error, ValueError):
                cells = next(rows)
                deque(islice(rest, rows.line_num - 1), 0)
        yield Row(number, cells)
