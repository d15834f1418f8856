"""Finding the words in a word list's lines: alone, numbered, in a column, or between commas."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from wordhall.errors import BadInput
from wordhall.words.decks.headers import names_columns
from wordhall.words.list_marks import DEFINITION_MARK, numbered_words, split_word, without_article
from wordhall.words.sheet import Column

Entry = tuple[str, float | None]
"""A word, and how often it is used if the file says."""

SAMPLE_LINES = 200
SAMPLE_WIDTH = 2000

_MOST_LINES_IN_A_CELL = 100
_MOST_COLUMNS_SHOWN = 50

_WORD_HEADERS = {
    *("word", "words", "wordlist", "word list", "term", "lemma", "headword", "entry"),
    *("palabra", "palabras", "mot", "mots", "wort", "wörter", "woord", "woorden", "słowo", "słowa"),
}
_COUNT_HEADERS = {"count", "frequency", "freq", "occurrences", "uses"}
_NUMBER = re.compile(
    r"\d{1,3}(?:[, ]\d{3})+|\d+(?:\.\d+)?(?:[eE][-+]?\d{1,2})?|\d{1,3}(?:\.\d{3})+"
)
_DECIMAL_COMMA = re.compile(r"\d+,\d{1,2}")
_POINTED_THOUSANDS = re.compile(r"\d{1,3}(?:\.\d{3})*")


@dataclass(frozen=True)
class Layout:
    """How a file's lines are laid out. The first `preamble` lines are its title and header."""

    delimiter: str | None = None
    word_column: int | None = 0  # None: every cell is a word
    count_column: int | None = None
    definitions_follow: bool = False
    preamble: int = 0
    doubt: str = ""  # what was left out on a guess, which the user should hear of
    columns: tuple[Column, ...] = ()
    commas_part_words: bool = False
    points_part_thousands: bool = False
    articles_lead: bool = False

    def records(self, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
        """The numbered lines, with a quoted cell that runs over several joined up again."""
        held: list[tuple[int, str]] = []
        for number, line in lines:
            if held:
                held.append((number, line))
                if line.count('"') % 2:
                    yield held[0][0], " ".join(text for _, text in held)
                    held.clear()
                elif len(held) > _MOST_LINES_IN_A_CELL:  # The quotation mark was a stray one.
                    yield from held
                    held.clear()
            elif self.delimiter and line.count('"') % 2 and f'{self.delimiter}"' in line:
                held.append((number, line))
            else:
                yield number, line
        yield from held

    def words(self, lines: Iterable[tuple[int, str]]) -> Iterator[str]:
        return (word for _, line in lines for word, _ in self.entries(line))

    def entries(self, line: str) -> list[Entry]:
        if line.isalpha() and not self.word_column:
            return [(line, None)]
        if words := numbered_words(line) or (self.commas_part_words and _between_commas(line)):
            return [(word, None) for word in words]
        if self.delimiter is None:
            return [self._entry(line)]
        cells = _cells(line, self.delimiter)
        if self.word_column is None:
            return [(self._bare(cell), None) for cell in cells if cell]
        if not any(cells):
            return []
        if self.word_column >= len(cells):
            return [("", None)]
        word, count = self._entry(cells[self.word_column])
        if self.count_column is not None and self.count_column < len(cells):
            written = cells[self.count_column]
            count = _number(written.replace(".", "") if self.points_part_thousands else written)
        return [(word, count)]

    def _entry(self, text: str) -> Entry:
        word, rest = split_word(text.lstrip())
        first, _, tail = word.partition(" ")
        if self.definitions_follow or _number(tail) is not None:
            word, rest = first, tail or rest
        return self._bare(word), _number(rest)

    def _bare(self, entry: str) -> str:
        return without_article(entry) if self.articles_lead else entry


def content_lines(lines: Iterable[str], start: int = 1) -> Iterator[tuple[int, str]]:
    """The lines that are neither blank nor comments, stripped and numbered."""
    for number, line in enumerate(lines, start):
        stripped = line.strip()
        if stripped and not stripped.startswith(("#", "sep=")):
            # Tabs at the start may be empty cells.
            kept = line.rstrip() if line[0] == "\t" else stripped
            yield number, kept.replace("\xa0", " ")


def detect_layout(sample: Sequence[str], column: int | None = None) -> Layout:
    """The layout of a file that starts with these content lines, with its words in `column`."""
    sample = [line[:SAMPLE_WIDTH] for line in sample]
    layout = _with_word_column(_guess_layout(sample), column)
    entries = list(layout.words(enumerate(sample[layout.preamble :])))
    with_article = sum(without_article(each) != each for each in entries)
    return replace(layout, articles_lead=with_article > max(1, len(entries) / 4))


def _with_word_column(layout: Layout, column: int | None) -> Layout:
    if column is None or (column == 0 and not layout.columns):
        return layout
    if not 0 <= column < len(layout.columns):
        has = f"{len(layout.columns)} columns" if layout.columns else "only one"
        raise BadInput(f"There is no column {column + 1}: the list has {has}.", field="column")
    counts = None if layout.count_column == column else layout.count_column
    return replace(layout, word_column=column, count_column=counts, doubt="")


def typed_layout(sample: Sequence[str]) -> Layout:
    """As `detect_layout`, but every word on a line of words and commas counts."""
    others = [line for line in sample if "," not in line or not _between_commas(line)]
    layout = detect_layout(others)
    if len(others) < len(sample):
        layout = Layout() if layout.word_column is None else replace(layout, preamble=0)
    return replace(layout, commas_part_words=True)


def _guess_layout(sample: Sequence[str]) -> Layout:
    for delimiter in "\t;,|":
        rows = [_cells(line, delimiter) for line in sample]
        # In "cat: a pet, furry" the comma is the definition's.
        if delimiter == "\t" and not any("\t" in line.strip() for line in sample):
            continue  # Tabs that only indent.
        parted = [row for row in rows if len(row) > 1 and not DEFINITION_MARK.search(row[0])]
        has_header = any(cell.lower() in _WORD_HEADERS for row in parted[:1] for cell in row)
        if has_header or 2 * sum(any(map(_is_word, row)) for row in parted) > len(rows):
            return _with_count_style(_with_columns(_table_layout(delimiter, rows), rows), rows)
    sample = [line.lstrip() for line in sample]
    if len(sample) == 1 and " " in sample[0] and all(map(str.isalpha, sample[0].split())):
        return Layout(" ", word_column=None)
    words = [split_word(line)[0] for line in sample]
    phrases = len(words) > 2 and _mostly(words, lambda text: text.count(" ") > 1)
    doubt = "Took only the first word of each line." if phrases else ""
    return Layout(definitions_follow=phrases, preamble=_header_end(sample), doubt=doubt)


def _table_layout(delimiter: str, rows: list[list[str]]) -> Layout:
    for place, row in enumerate(rows[:-1][:6]):
        names = [cell.lower() for cell in row]
        word = next((at for at, name in enumerate(names) if name in _WORD_HEADERS), None)
        if word is not None and not any(map(_NUMBER.fullmatch, row)):
            count = next((at for at, name in enumerate(names) if name in _COUNT_HEADERS), None)
            all_words = len(row) > 2 and all(_is_word(cell) for each in rows for cell in each)
            doubt = _only_column(word) if all_words else ""
            return Layout(delimiter, word, count, preamble=place + 1, doubt=doubt)
    filled = [[cell for cell in row if cell] for row in rows]
    is_pairs = len(rows) > 1 and _mostly(filled, lambda row: len(row) == 2)
    is_named = len(rows) > 1 and names_columns(rows[0], share=1)
    is_running_list = not is_pairs and not is_named and (delimiter == "," or len(rows) == 1)
    if is_running_list and _mostly([cell for row in filled for cell in row], _is_word, share=0.8):
        return Layout(delimiter, word_column=None)
    columns = [
        [row[at] if at < len(row) else "" for row in rows] for at in range(max(map(len, rows)))
    ]
    word = next((at for at, cells in enumerate(columns) if _mostly(cells, _is_word)), 0)
    numeric = (at for at, cells in enumerate(columns) if _mostly(cells, _NUMBER.fullmatch))
    count = next((at for at in numeric if at > word), None)
    has_header = is_named or (count is not None and _number(columns[count][0]) is None)
    rivals = sum(_mostly(cells, _is_word) for cells in columns) > 1
    doubt = _only_column(word) if rivals else ""
    return Layout(delimiter, word, count, preamble=int(has_header), doubt=doubt)


def _with_columns(layout: Layout, rows: list[list[str]]) -> Layout:
    """A running list has columns too, if its rows are even: it may be a table after all."""
    body = rows[layout.preamble :]
    if layout.word_column is None and (len(body) == 1 or len(set(map(len, body))) > 1):
        return layout
    header = rows[layout.preamble - 1] if layout.preamble else []
    columns = []
    for at in range(min(max(map(len, rows)), _MOST_COLUMNS_SHOWN)):
        cells = [row[at] for row in body if at < len(row) and row[at]]
        name = header[at] if at < len(header) else ""
        columns.append(Column(name[:40] or f"Column {at + 1}", ", ".join(cells[:3])[:80]))
    return replace(layout, columns=tuple(columns))


def _with_count_style(layout: Layout, rows: list[list[str]]) -> Layout:
    """1.200 is twelve hundred beside 30, and a little over one beside 4.5 or among its like."""
    if (at := layout.count_column) is None:
        return layout
    counts = [row[at] for row in rows if at < len(row) and _NUMBER.fullmatch(row[at])]
    is_told = any(each.count(".") != 1 for each in counts)
    is_pointed = is_told and all(map(_POINTED_THOUSANDS.fullmatch, counts))
    return replace(layout, points_part_thousands=is_pointed)


def _between_commas(line: str) -> list[str]:
    """The words of a line that holds nothing but words and commas."""
    parts = [part for part in map(str.strip, line.split(",")) if part]
    return parts if all(map(str.isalpha, parts)) else []


def _only_column(index: int) -> str:
    return f"Took only column {index + 1}."


def _header_end(lines: Sequence[str]) -> int:
    """A lone "word" heads the list only where its case or its order sets it apart."""
    for place, line in enumerate(lines[:-1][:6]):
        if line.lower().strip(':"') in _WORD_HEADERS:
            rest = lines[place + 1 :]
            other_case = not any(_case(each) == _case(line) for each in rest)
            in_order = len(rest) > 4 and all(a.lower() <= b.lower() for a, b in pairwise(rest))
            return place + 1 if other_case or (in_order and line.lower() > rest[-1].lower()) else 0
        if line.isalpha():
            break
    return 0


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def _number(text: str) -> float | None:
    if _DECIMAL_COMMA.fullmatch(text):
        return float(text.replace(",", "."))
    if not _NUMBER.fullmatch(text):
        return None
    return float(re.sub("[,. ]" if text.count(".") > 1 else "[, ]", "", text))


def _is_word(cell: str) -> bool:
    return cell[:1].isalpha() and " " not in without_article(cell)


def _mostly(items: Sequence[object], test: Callable[..., object], share: float = 0.5) -> bool:
    return sum(bool(test(item)) for item in items) > share * len(items)
