"""Turning a table's rows into a deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from wordhall.errors import BadInput, quote
from wordhall.words.csv_text import unescaped
from wordhall.words.deck import Item, Phrase
from wordhall.words.decks.columns import Field, choose_columns, fields_of, find_header
from wordhall.words.decks.gathering import (
    LONGEST_TEXT,
    MOST_ITEMS,
    Gathering,
    check_count,
    fault,
    language_tag,
    tidy,
)
from wordhall.words.decks.markup import gap_kind, looks_like_html, plain_text, split_reading
from wordhall.words.decks.table import (
    MOST_COLUMNS,
    NO_READING,
    SAMPLE_ROWS,
    DeckChoices,
    Record,
    Table,
)
from wordhall.words.language import guess_language
from wordhall.words.sheet import Column

_LONGEST_SAMPLE = 80


@dataclass(frozen=True)
class _Side:
    column: int
    reading_column: int
    language: str


class TableReader:
    """Settles the header, columns and languages from the first rows, then reads them all."""

    def __init__(self, table: Table, choices: DeckChoices) -> None:
        self._table = table
        self._html = table.html
        records = (each for each in table.records if any(map(str.strip, each.cells)))
        head = [Record(line, cells[:MOST_COLUMNS]) for line, cells in islice(records, SAMPLE_ROWS)]
        if not head:
            raise BadInput("The file is empty." if not table.anki else "The file has no notes.")
        names, head = (table.names, head) if table.anki else self._split_header(head)
        if not head:
            raise BadInput("The file has a header and no items.", code="deck_too_small")
        self._header = [] if table.anki else names
        self._records: Iterator[Record] = chain(head, records)

        sample = [cells for _, cells in head if not self._gap(cells)] or [
            each.cells for each in head
        ]
        rows = [[self._text(cell)[:_LONGEST_SAMPLE] for cell in cells] for cells in sample]
        self._fields = fields_of(names, rows)
        if any(each.header.exported for each in self._fields):
            self._html = False
        cue, response, reading = choose_columns(self._fields, choices, table.anki)
        readings = self._readings(cue, response, reading)
        self._sides = (
            _Side(cue, readings[0], self._language(cue, readings[0], choices.cue_language)),
            _Side(
                response,
                readings[1],
                self._language(response, readings[1], choices.response_language),
            ),
        )
        self.choices = replace(
            choices,
            cue_column=cue,
            response_column=response,
            reading_column=reading,
            cue_language=self._sides[0].language,
            response_language=self._sides[1].language,
        )
        self.columns = tuple(
            Column(_label(each), next(iter(each.texts), "")) for each in self._fields
        )

    def check_size(self) -> None:
        """Runs through the rows in place of `gather`, and keeps none."""
        check_count(sum(1 for _ in islice(self._records, MOST_ITEMS + 1)))

    def gather(self) -> Gathering:
        gathered = Gathering()
        filled: set[int] = set()
        for line, cells in self._records:
            filled.update(index for index, cell in enumerate(cells[:MOST_COLUMNS]) if cell.strip())
            cue, response = (self._phrase(cells, side) for side in self._sides)
            readings = cue.reading or "", response.reading or ""
            if kind := self._gap(cells):
                gathered.skip(f"it is {kind}", line)
            elif self._header and [*map(tidy, cells[: len(self._header)])] == self._header:
                gathered.skip("it repeats the header", line)
            elif reason := fault(cue.text, response.text, *readings):
                # A title or a stray line is easier to know by its words than by its number.
                lone = "" if cue.text and response.text else cue.text or response.text
                gathered.skip(f"{reason} (beside {quote(lone)})" if lone else reason, line)
            else:
                gathered.take(
                    Item(response, cue) if self.choices.swap else Item(cue, response), line
                )
        self._note_unused(filled)
        return gathered

    def _split_header(self, head: list[Record]) -> tuple[Sequence[str], list[Record]]:
        rows = [[tidy(cell[:_LONGEST_SAMPLE]) for cell in cells] for _, cells in head]
        if (place := find_header(rows)) is None:
            return [], head
        for record, row in zip(head[:place], rows, strict=False):
            title = quote(" ".join(filter(None, row)))
            self._table.notes.append(f"Passed over line {record.line}, above the header: {title}.")
        self._table.notes.append(f"Took line {head[place].line} as the header.")
        return rows[place], head[place + 1 :]

    def _readings(self, cue: int, response: int, reading: int) -> tuple[int, int]:
        """The column of each side's readings. One column goes with the Japanese side."""
        names = [each.name.casefold() for each in self._fields]
        if "cue reading" in names:
            other = names.index("response reading") if "response reading" in names else NO_READING
            return reading, NO_READING if other in (cue, response, reading) else other
        if self._fields[response].japanese and not self._fields[cue].japanese:
            return NO_READING, reading
        return reading, NO_READING

    def _language(self, column: int, reading_column: int, chosen: str | None) -> str:
        field = self._fields[column]
        if chosen is not None:
            return language_tag(chosen)
        if field.header.language:
            return field.header.language
        language = guess_language(field.texts)
        if language == "zh":
            return self._chinese_or_japanese(field, reading_column)
        if language:
            return language
        self._table.notes.append(
            f"The language of {quote(_label(field))} is not clear, so English was assumed."
        )
        return "en"

    def _chinese_or_japanese(self, field: Field, reading_column: int) -> str:
        """Kanji without kana look like Chinese, unless their readings tell."""
        readings = () if reading_column == NO_READING else self._fields[reading_column].texts
        if guess_language(readings) == "ja":
            return "ja"
        self._table.notes.append(f"{quote(_label(field))} has no kana, so Chinese was assumed.")
        return "zh"

    def _phrase(self, cells: Sequence[str], side: _Side) -> Phrase:
        text, reading = (
            self._text(cells[index]) if 0 <= index < len(cells) else ""
            for index in (side.column, side.reading_column)
        )
        if self._table.anki or self._html is None:
            text, bracketed = split_reading(text)
            reading = split_reading(reading)[1] or reading or bracketed
        if not text:  # a word with no kanji is written as it is read
            text, reading = reading, ""
        return Phrase(text[: LONGEST_TEXT + 1], side.language, reading or None)

    def _text(self, cell: str) -> str:
        if self._html or (self._html is None and looks_like_html(cell)):
            return plain_text(cell)
        return tidy(cell) if self._table.anki else unescaped(tidy(cell))

    def _gap(self, cells: Sequence[str]) -> str | None:
        return next(filter(None, map(gap_kind, cells)), None) if self._table.anki else None

    def _note_unused(self, filled: set[int]) -> None:
        used = {index for side in self._sides for index in (side.column, side.reading_column)}
        labels = {each.index: _label(each) for each in self._fields}
        unused = [quote(labels.get(each, f"Column {each + 1}")) for each in sorted(filled - used)]
        if unused:
            self._table.notes.append(f"Did not use {', '.join(unused)}.")


def _label(field: Field) -> str:
    return field.name or f"Column {field.index + 1}"
