"""Rows from text: CSV, TSV, pasted pairs and Anki's text export."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import chain, islice

from wordhall.errors import BadInput, quote
from wordhall.words.decks.columns import find_header
from wordhall.words.decks.gathering import tidy
from wordhall.words.decks.table import MOST_COLUMNS, SAMPLE_ROWS, Record, Table
from wordhall.words.list_marks import BULLET

Line = tuple[int, str]

# In the order that settles a tie.
_FORMATS = {
    "\t": "TSV",
    ";": "CSV",
    " - ": "Text",
    ",": "CSV",
    "|": "CSV",
    " = ": "Text",
    ": ": "Text",
}
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
_ANKI_LINE = re.compile(
    r"\s*#(separator|html|columns|tags|deck|notetype|if matches|match scope"
    r"|(?:guid|notetype|deck|tags) column) ?:(.*)",
    re.IGNORECASE,
)
_EXCEL_LINE = re.compile(r' *"?sep=(.)"?[\s,;]*', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r" *+(?:```\w*+ *|\|[ :]*+---[-:| ]*)")
_DASH = re.compile(r" [-–—](?: |$)")
_LIST_MARK = re.compile(rf"^\s*(?:\d+[.)] +|{BULLET})")
_TIGHT_DASH = re.compile(r"(?<=[^\W\d]) ?[–—] ?(?=[^\W\d])")
_CELL_END = re.compile("[\t;,|]")
_GAP = "  "
# These occur within cells too, so they part only the lines that nothing above does.
_LAST_RESORTS = ("→", "->", "=>", "=", "：", "，", "\u3000", ":")
_FIT_OF_HALF = 2
_GAPS = re.compile(" {2,}")
_LONGEST_CELL_LINES = 100


def text_table(text: Iterable[str]) -> Table:
    lines: Iterator[Line] = (
        (number, line.replace("\xa0", " "))
        for number, line in enumerate(text, 1)
        if line and not line.isspace() and not _MARKDOWN_RULE.fullmatch(line)
    )
    head = deque(islice(lines, SAMPLE_ROWS))
    settings: dict[str, str] = {}
    delimiter = None
    if head and (declared := _EXCEL_LINE.fullmatch(head[0][1])):
        delimiter = declared[1]
        head.popleft()
    if len(head) == 1:
        head, lines = _unfolded(head[0])
    if any(_ANKI_LINE.match(line) for _, line in islice(head, 10)):
        while head and head[0][1].lstrip().startswith("#") and _is_preamble(head[0][1]):
            if setting := _ANKI_LINE.match(head.popleft()[1]):
                settings[setting[1].lower()] = setting[2]
    if "separator" in settings:
        delimiter = _anki_separator(settings["separator"])
    # A spreadsheet that saves the file again leaves the line that names the old delimiter.
    if delimiter is None or not any(delimiter in line for _, line in head):
        delimiter = _best_delimiter(head)
    if delimiter == '"':
        raise BadInput("A quotation mark cannot be the separator.")
    records = _records(chain(head, lines), delimiter)
    if settings:
        return _anki_table(records, settings, delimiter)
    if _is_numbered(head):
        records = (Record(at, [_LIST_MARK.sub("", first), *rest]) for at, (first, *rest) in records)
    is_text = delimiter in (_GAP, *_LAST_RESORTS)
    table = Table(_FORMATS.get(delimiter, "Text" if is_text else "CSV"), records)
    if delimiter not in ("\t", _GAP) and _holds_pairs(_records(head, delimiter)):
        table.records = _as_pairs(records, delimiter, table.notes)
    return table


def _best_delimiter(head: deque[Line]) -> str:
    fit = cache(partial(_fit, head))
    usual, unusual = max(_FORMATS, key=fit), max(_LAST_RESORTS, key=fit)
    if fit(unusual) > max(2 * fit(usual), fit(_GAP), _FIT_OF_HALF):
        return unusual
    return _GAP if 2 * fit(usual) < fit(_GAP) else usual


def _unfolded(line: Line) -> tuple[deque[Line], Iterator[Line]]:
    """Quizlet can put all its cards on one line, between semicolons. Gives a head and the rest."""
    number, text = line
    cards = [card for card in text.split(";") if card.strip()]
    are_pairs = any(all(each in card for card in cards) for each in _FORMATS)
    lines = ((number, card) for card in (cards if are_pairs else [text]))
    return deque(islice(lines, SAMPLE_ROWS)), lines


def _is_numbered(head: Iterable[Line]) -> bool:
    """Only numbers that count the lines are list marks: "1. Mai" may be a cue."""
    marks = (_LIST_MARK.match(text) for _, text in islice(head, 3))
    return [mark and mark[0].strip(" .)") for mark in marks] == ["1", "2", "3"]


def _is_preamble(line: str) -> bool:
    """A setting or a comment, and not a note whose first field starts with #."""
    return bool(_ANKI_LINE.match(line)) or "\t" not in line.strip()


def _fit(lines: Iterable[Line], delimiter: str) -> float:
    """How well a delimiter parts lines: all of them, evenly, and never within quotes."""
    rows = [cells for _, cells in _records(lines, delimiter)]
    widths = Counter(
        len(cells)
        for cells in rows
        if len(cells) > 1
        and not any(cell.count('"') % 2 and '"' in (cell[0], cell[-1]) for cell in cells)
    )
    evenness = max(widths.values(), default=0) if delimiter != "\t" else widths.total()
    return (3 * widths.total() + evenness) / max(len(rows), 1)


def _records(source: Iterable[Line], delimiter: str) -> Iterator[Record]:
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
        if delimiter == _GAP:
            text = _GAPS.sub(_GAP, _LIST_MARK.sub("", text).strip())
        elif len(delimiter) > 1:
            text = _DASH.sub(" - ", _LIST_MARK.sub("", text))
            if delimiter == " - " and delimiter not in text and not _CELL_END.search(text):
                text = _TIGHT_DASH.sub(delimiter, text, count=1)
        elif '"' in text:
            # Where the quotes are not CSV's, they are part of the text.
            quoted = _quoted(chain([text], following()), delimiter, trim=False)
            if quoted := quoted or _quoted(chain([text], following()), delimiter, trim=True):
                cells, line_count = quoted
                for _ in range(line_count - 1):
                    ahead.popleft()
                yield Record(number, cells)
                continue
        yield Record(number, text.split(delimiter, MOST_COLUMNS))


def _quoted(lines: Iterable[str], delimiter: str, trim: bool) -> tuple[list[str], int] | None:
    """The first row and how many lines it takes. `trim` allows spaces after a closing quote."""
    if trim:
        lines = (re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', line) for line in lines)
    ended = (line + "\n" for line in lines)
    with suppress(csv.Error, ValueError):
        rows = csv.reader(
            ended, delimiter=delimiter, skipinitialspace=delimiter != " ", strict=True
        )
        return next(rows)[:MOST_COLUMNS], rows.line_num
    return None


def _holds_pairs(sample: Iterable[Record]) -> bool:
    rows = [[tidy(cell[:100]) for cell in cells] for _, cells in sample if len(cells) > 1]
    if (header := find_header(rows)) is not None:
        return len(rows[header]) == 2
    return 2 * sum(len(row) == 2 for row in rows) >= len(rows)


def _as_pairs(records: Iterator[Record], delimiter: str, notes: list[str]) -> Iterator[Record]:
    """In a list of pairs, a later delimiter belongs to the meaning: `banco, bank, bench`."""
    noted = False
    for line, cells in records:
        if any(map(str.strip, cells[2:])):
            if not noted:
                mark = quote(delimiter.strip())
                notes.append(f"Kept all after the first {mark} as one cell, as on line {line}.")
                noted = True
            cells = [cells[0], delimiter.join(filter(str.strip, cells[1:]))]
        yield Record(line, cells)


def _anki_separator(given: str) -> str:
    name = given.strip(" ") or " "
    if len(separator := _ANKI_SEPARATORS.get(name.strip(" \t,;").lower(), name)) != 1:
        raise BadInput(f"The #separator line names {quote(given)}, which is not a separator.")
    return separator


def _anki_table(records: Iterator[Record], settings: dict[str, str], delimiter: str) -> Table:
    not_fields = set()
    for key, value in settings.items():
        if key.endswith(" column"):
            if not (number := re.fullmatch(r"\s*([0-9]{1,4})[\s,;]*", value)):
                raise BadInput(f"The #{key} line needs a number, not {quote(value)}.")
            not_fields.add(int(number[1]))

    def fields(record: Record) -> Record:
        cells = [cell for number, cell in enumerate(record.cells, 1) if number not in not_fields]
        return Record(record.line, cells)

    names = fields(next(_records([(0, settings.get("columns", ""))], delimiter))).cells
    html = {"true": True, "false": False}.get(settings.get("html", "").strip(" \t,;").lower())
    return Table("Anki text", map(fields, records), anki=True, html=html, names=[*map(tidy, names)])
