"""Finding the words in a table's rows: alone, in a column, or between commas."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.words.files.tables.cells import NUMBER, mostly, tidy
from wordhall.words.files.tables.columns import Field, fields_of
from wordhall.words.files.tables.headers import Role
from wordhall.words.files.tables.marks import (
    language_of_articles,
    without_article,
    without_list_mark,
    without_markdown,
)
from wordhall.words.files.tables.table import MOST_COLUMNS, Column, Doubt
from wordhall.words.lists.definition_place import (
    DefinitionColumn,
    definition_column,
    name_definitions,
    split_definition,
)

CountedWord = tuple[str, float | None]
"""A word, and how often it is used if the file says."""

# After these come a definition or the plural's ending.
_AFTER_WORD = re.compile(r"\s*[\t:=(\[]|\s+[-–—]\s|\s{2,}|\s+#|,\s*[-–¨]|\s(?=\d[\d,.]*$)")
_NUMBERING = re.compile(r"^\d+\s*[.):]?\s*(?:[-–]\s+)?(?<=\D)(?=[^\W\d])")
_NUMBERED = re.compile(r"(?:\d++[.)]\s*+[^\W\d]++[\s,;]*+)++")
_WORDED = (Role.CUE, None, Role.RESPONSE, Role.VARIANT, Role.READING, Role.ROMAJI, Role.LABEL)
_FIRST_WORD_ONLY = Message("Took only the first word of each line.", code="first_word_only")


@dataclass(frozen=True)
class WordPlace:
    """Where a table's words are. With no `column`, every cell is one."""

    column: int | None = 0
    counts: int | None = None
    columns: tuple[Column, ...] = ()
    between: str = ""  # a pattern that parts several words in one cell
    first_word_only: bool = False
    points: str = ""  # which of "." and "," is a decimal point in the counts
    has_articles: bool = False
    language: str | None = None  # as the header or the articles tell it
    doubt: tuple[Doubt, Message] | None = None  # what was left out on a guess
    definitions: DefinitionColumn | None = None
    is_typed: bool = False

    def entries(self, cells: Sequence[str]) -> list[CountedWord]:
        if self.column is None or (len(cells) > 1 and _NUMBERED.fullmatch(cells[-1])):
            return [(word, None) for cell in cells if cell.strip() for word in self._words(cell)]
        count = (
            None if self.counts is None else _number("".join(cells[self.counts :][:1]), self.points)
        )
        return [(word, count) for word in self._words("".join(cells[self.column :][:1]))]

    def definition(self, cells: Sequence[str]) -> str:
        """Of the row's words. It is empty where the row has none."""
        if self.column is None:
            return ""
        text = self.definitions.read(cells) if self.definitions else ""
        if not text and not (cell := "".join(cells[self.column :][:1])).isalpha():
            cell = cell.replace("\xa0", " ").strip()
            if found := split_definition(cell, self.is_typed):
                text = found[1]
            elif self.first_word_only:
                text = _bare(cell).partition(" ")[2]
            elif found := split_definition(_bare(cell), self.is_typed):
                text = found[1]
        return tidy(text)

    def _words(self, cell: str) -> list[str]:
        text = cell.replace("\xa0", " ").strip()
        if text.isalpha():
            return [text]
        if defined := split_definition(text, self.is_typed):
            return [defined[0]]
        if text.endswith("___"):  # A blank to fill in makes it no word.
            return [text]
        if _NUMBERED.fullmatch(text):
            return re.findall(r"[^\W\d]+", text)
        defined = split_definition(bare := _bare(text), self.is_typed)
        word = defined[0] if defined else _AFTER_WORD.split(bare, maxsplit=1)[0]
        word = " ".join(word.strip('"“”,;').split()) or " ".join(text.split())
        if self.first_word_only:
            word = word.partition(" ")[0]
        words = [part for part in re.split(self.between, word) if part] if self.between else [word]
        return [_noun(each) for each in words] if self.has_articles else words


def word_place(
    names: Sequence[str], rows: Sequence[Sequence[str]], column: int | None, mark: str = ""
) -> WordPlace:
    """For a table that starts with these rows. `column` is the user's choice.

    `mark` is what parts its cells, where that may also stand within one.
    """
    rows = [[tidy(cell[:200]) for cell in cells[:MOST_COLUMNS]] for cells in rows]
    fields = fields_of([tidy(name) for name in names], rows)
    place = (
        _in_columns(fields, rows, column, mark) if len(fields) > 1 else _in_lines(rows, WordPlace())
    )
    if column is not None and not 0 <= column < max(1, len(fields)):
        raise BadInput(
            "There is no column {column}: the list has {count} columns."
            if len(fields) > 1
            else "There is no column {column}: the list has only one.",
            field="column",
            column=column + 1,
            count=len(fields),
        )
    named = fields[place.column or 0].language if fields else None
    return _with_articles(replace(place, language=named), rows)


def typed_place(rows: Sequence[Sequence[str]]) -> WordPlace:
    """In what someone typed, every word between commas counts."""
    place = _in_lines(rows, WordPlace(is_typed=True))
    return _with_articles(replace(place, between=place.between or r"\s*[,;]\s*"), rows)


def _with_articles(place: WordPlace, rows: Sequence[Sequence[str]]) -> WordPlace:
    words = [word for cells in rows for word, _ in place.entries(cells)]
    if sum(_noun(each) != each for each in words) <= max(1, len(words) / 4):
        return place
    return replace(place, has_articles=True, language=place.language or language_of_articles(words))


def _in_lines(rows: Sequence[Sequence[str]], plain: WordPlace) -> WordPlace:
    words = [word for cells in rows for word, _ in plain.entries(cells)]
    if len(words) == 1 and all(map(str.isalpha, words[0].split())):
        return replace(plain, between=" ")
    if len(words) > 2 and mostly(words, lambda text: text.count(" ") > 1 and "," not in text, 0.5):
        return replace(plain, first_word_only=True, doubt=("separator", _FIRST_WORD_ONLY))
    return plain


def _in_columns(
    fields: list[Field], rows: list[list[str]], chosen: int | None, mark: str
) -> WordPlace:
    columns = tuple(each.column(3) for each in fields)
    name_definitions(fields)
    ranked = [each for role in _WORDED for each in fields if each.role is role and each.texts]
    worded = [each for each in ranked if each.mostly(_is_word, 0.5)]
    if chosen is None and _is_running(fields, rows):
        return WordPlace(None, columns=columns if len(set(map(len, rows))) == 1 < len(rows) else ())
    named = [each for each in ranked if each.role is Role.CUE]
    first = min(ranked[:1] + worded[:1], key=lambda each: each.index, default=fields[0])
    word = (named or [first])[0].index if chosen is None else chosen
    numbers = [each for each in fields if each.role is Role.NUMBER]
    # Before the words, numbers that rise are ranks.
    numeric = [each for each in numbers if each.index > word or _falls(each)]
    counted = [each for each in fields if each.role is Role.COUNT] + numeric
    counts = next((each for each in counted if each.index != word), None)
    is_doubtful = chosen is None and len(worded) > 1 and (not named or len(worded) == len(fields))
    taken = Message("Took only column {column}.", code="one_column_taken", column=word + 1)
    if definitions := definition_column(fields, word, mark):
        taken = Message(
            "Took only column {column} as words, and column {other} as their definitions.",
            code="defined_column_taken",
            column=word + 1,
            other=definitions.index + 1,
        )
    return WordPlace(
        word,
        counts.index if counts else None,
        columns,
        points=_points(counts) if counts else "",
        doubt=("columns", taken) if is_doubtful else None,
        definitions=definitions,
    )


def _is_running(fields: list[Field], rows: list[list[str]]) -> bool:
    """Whether the rows are one list that runs on, as "cat, dog, emu" does."""
    filled = [[cell for cell in row if cell] for row in rows]
    is_pairs = len(rows) > 1 and mostly(filled, lambda row: len(row) <= 2, 0.5)
    has_roles = any(
        each.name or (each.role and len(rows) > 2 and len(fields) < 20) for each in fields
    )
    has_prose = any(len(it.texts) > 2 and it.mostly(_is_prose, 0.5) for it in fields)
    cells = [cell for row in filled for cell in row]
    return not (is_pairs or has_roles or has_prose) and mostly(cells, _is_word, 0.6)


def _falls(numbers: Field) -> bool:
    points = _points(numbers)
    values = [_number(each, points) or 0 for each in numbers.texts]
    return values[0] > values[-1] and values == sorted(values, reverse=True)


def _points(numbers: Field) -> str:
    """1.200 is twelve hundred beside 30, and a little over one beside 4.5 or 0.125."""
    return "".join({*re.findall(r"(?<=\b0)[.,]|[.,](?!\d{3}\b)", " ".join(numbers.texts))})


def _number(text: str, points: str) -> float | None:
    if not NUMBER.fullmatch(text := text.replace("\xa0", " ").strip()):
        return None
    whole = re.sub(rf"(?<!^0)[^\deE+{points}-](?=\d{{3}}\b)", "", text)
    return float(whole.replace(",", ".")) if whole.count(",") + whole.count(".") < 2 else None


def _bare(text: str) -> str:
    return _NUMBERING.sub("", without_markdown(without_list_mark(text)))


def _noun(entry: str) -> str:
    """The word after an article, without a plural: "der Mann, Männer". A phrase stays whole."""
    word = without_article(entry).partition(",")[0]
    return word if word.isalpha() else entry


def _is_prose(cell: str) -> bool:
    return cell.count(" ") > 1


def _is_word(cell: str) -> bool:
    return cell[:1].isalpha() and " " not in without_article(cell)
