"""Turning a table's rows into a deck's items."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from wordhall.errors import quote
from wordhall.words.decks.builder import LONGEST_TEXT, DeckBuilder
from wordhall.words.decks.cloze import cloze_item, gaps_in
from wordhall.words.decks.deck import Item, Phrase, Sentence
from wordhall.words.decks.markup import looks_like_html, media_in, plain_text, split_reading
from wordhall.words.decks.media import is_picture
from wordhall.words.decks.sides import DeckChoices, Faces, Side, lay_out
from wordhall.words.files.csv_text import unescaped
from wordhall.words.files.tables.cells import tidy, width_of
from wordhall.words.files.tables.columns import Field, fields_of
from wordhall.words.files.tables.delimited import kept_within_a_cell, usual_width
from wordhall.words.files.tables.headers import Role
from wordhall.words.files.tables.table import MOST_COLUMNS, Row, Table

_LONGEST_SAMPLE = 80
_MOST_TAGS = 20

FindMedia = Callable[[str], str | None]
"""From what a file calls a sound or a picture to its name here."""


class RowReader:
    """Settles the columns and languages from a table's first rows, and then reads any row.

    `assumed` are the two languages to take where the rows leave them in doubt.
    """

    def __init__(
        self,
        table: Table,
        choices: DeckChoices,
        find_media: FindMedia,
        faces: Faces | None = None,
        assumed: tuple[str, str] | None = None,
    ) -> None:
        self._table, self._find_media = table, find_media
        self._names = [tidy(name[:100]) for name in (table.names or ())[:MOST_COLUMNS]]
        self._html = table.html
        self._filled: set[int] = set()
        self._is_spare_noted = False
        self._long_examples: list[str] = []
        sample = [row.cells[:MOST_COLUMNS] for row in table.sample()]
        self._width = len(self._names) or usual_width(sample)
        pairs = [cells for cells in sample if not _cloze_in(cells)]
        self.fields = self._fields(pairs or sample, max(map(len, sample)))
        if self._html is None and any(each.header.exported for each in self.fields):
            self._html = False
        self._layout = layout = lay_out(self.fields, sample, choices, faces or Faces(), bool(pairs))
        cue, response = assumed or (None, None)
        self._languages = (
            layout.cue.language(choices.cue_language, cue, table.notes),
            layout.response.language(choices.response_language, response, table.notes),
        )
        self.choices = replace(
            choices,
            cue_column=layout.cue.field.index,
            response_column=layout.response.field.index,
            reading_column=layout.reading_column,
            cue_language=self._languages[0],
            response_language=self._languages[1],
        )

    def _fields(self, sample: Sequence[Sequence[str]], width: int) -> list[Field]:
        rows = [[self._text(cell)[:_LONGEST_SAMPLE] for cell in cells] for cells in sample]
        if self._table.separator:  # A spare separator has moved a row's cells out of their columns.
            rows = [cells for cells in rows if width_of(cells) <= self._width] or rows
        return fields_of(self._names, rows, width)

    def add(self, row: Row, builder: DeckBuilder) -> None:
        cells = self._within_width(row)
        self._filled.update(at for at, cell in enumerate(cells[:MOST_COLUMNS]) if cell.strip())
        if self._table.above and [*map(tidy, cells[: len(self._names)])] == self._names:
            builder.skip("it repeats the header", row.line)
        elif (gapped := _cloze_in(cells)) and "::image-occlusion:" in gapped:
            builder.skip("it is an image-occlusion note", row.line)
        else:
            item = self._cloze(gapped, cells) if gapped else self._pair(cells)
            named = [re.split(mark, self._cell(cells, each)) for each, mark in self._layout.tags]
            tags = [*tidy(row.filing.tags).split(), *chain(*named)]
            if any(row.filing) or named:
                item = replace(
                    item,
                    id=tidy(row.filing.guid),
                    tags=tuple(dict.fromkeys(tag[:100] for tag in tags if tag))[:_MOST_TAGS],
                    subdeck=tidy(row.filing.deck)[:200] or None,
                )
            builder.take(item, row.line)

    def notes(self) -> list[str]:
        """On the columns that were not used, once the rows have been read."""
        labels = {each.index: each.label for each in self.fields}
        unused = sorted(self._filled - self._layout.used())
        named = ", ".join(quote(labels.get(at, f"Column {at + 1}")) for at in unused)
        notes = [f"Did not use {named}."] if unused else []
        cue, response = self._layout.cue.field, self._layout.response.field
        is_rival = any(each.role is None and each.index in unused for each in self.fields)
        if is_rival and response.role is not Role.RESPONSE and cue is not response:
            taken = (
                f"Took {quote(cue.label)} as the cue and {quote(response.label)} as the response"
            )
            notes.insert(0, f"{taken}. You can choose other columns.")
        if long := self._long_examples:
            notes.append(
                f"Left out examples of more than {LONGEST_TEXT} characters: "
                f"{len(long):,}, first {quote(long[0])}."
            )
        return notes

    def _within_width(self, row: Row) -> Sequence[str]:
        """Spare separators in a row are taken for the meaning's own: `banco,bank,bench,noun`."""
        cells, mark, at = row.cells, self._table.separator, self._layout.response.field.index
        if mark is None or (spare := width_of([*map(str.strip, cells)]) - self._width) <= 0:
            return cells
        if not self._is_spare_noted:
            self._table.notes.append(kept_within_a_cell(mark, row))
            self._is_spare_noted = True
        end = at + spare + 1
        return [*cells[:at], mark.join(filter(str.strip, cells[at:end])), *cells[end:]]

    def _pair(self, cells: Sequence[str]) -> Item:
        layout = self._layout
        cue = self._phrase(cells, layout.cue, self._languages[0])
        response = self._phrase(cells, layout.response, self._languages[1])
        if layout.romaji and cue.base_language == "ja":
            cue = replace(cue, romaji=self._cell(cells, layout.romaji) or None)
        kind = self._cell(cells, layout.kind)[:40]
        return Item(cue, response, self._sentences(cells, cue, response), kind=kind or None)

    def _cloze(self, gapped: str, cells: Sequence[str]) -> Item:
        text = split_reading(self._text(gapped))[0]
        sentence = Phrase(text, self._languages[0])
        item = cloze_item(self._with_media(sentence, cells, range(len(cells))))
        extras = (self._text(cell) for cell in cells[cells.index(gapped) + 1 :])
        extra = next(filter(self._keeps_example, extras), None)
        self._filled.clear()
        return replace(item, sentences=(Sentence(Phrase(extra, "und")),) if extra else ())

    def _sentences(
        self, cells: Sequence[str], cue: Phrase, response: Phrase
    ) -> tuple[Sentence, ...]:
        examples = self._layout.examples
        texts = [split_reading(self._cell(cells, each))[0] for each in examples]
        if not texts or not self._keeps_example(texts[0]):
            return ()
        said = Phrase(texts[0], cue.language, marked=cue.text if cue.text in texts[0] else None)
        said = self._with_media(said, cells, [examples[0].index, *self._layout.example_media])
        meant = "".join(texts[1:])
        translation = Phrase(meant, response.language) if self._keeps_example(meant) else None
        return (Sentence(said, translation),)

    def _keeps_example(self, text: str) -> bool:
        if len(text) > LONGEST_TEXT:
            self._long_examples.append(text[:_LONGEST_SAMPLE])
        return 0 < len(text) <= LONGEST_TEXT

    def _phrase(self, cells: Sequence[str], side: Side, language: str) -> Phrase:
        text, reading = self._cell(cells, side.field), self._cell(cells, side.readings)
        if self._html is not False or self._table.html is False:
            text, bracketed = split_reading(text)
            reading = split_reading(reading)[1] or reading or bracketed
        if not text:  # a word with no kanji is written as it is read
            text, reading = reading, ""
        phrase = Phrase(text[: LONGEST_TEXT + 1], language, reading or None)
        return self._with_media(phrase, cells, [side.field.index, *side.media])

    def _with_media(self, phrase: Phrase, cells: Sequence[str], columns: Sequence[int]) -> Phrase:
        if self._html is False:
            return phrase
        called = [each for at in columns if at < len(cells) for each in media_in(cells[at])]
        for name in filter(None, map(self._find_media, called)):
            if is_picture(name):
                phrase = replace(phrase, picture=phrase.picture or name)
            else:
                phrase = replace(phrase, sound=phrase.sound or name)
        return phrase

    def _cell(self, cells: Sequence[str], field: Field | None) -> str:
        return self._text(cells[field.index]) if field and field.index < len(cells) else ""

    def _text(self, cell: str) -> str:
        if self._html or (self._html is None and looks_like_html(cell)):
            return plain_text(cell)
        return unescaped(tidy(cell))


def _cloze_in(cells: Sequence[str]) -> str | None:
    return next((cell for cell in cells if "{{c" in cell and gaps_in(cell)), None)
