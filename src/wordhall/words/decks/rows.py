"""Turning a table's rows into a deck's items."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, filterfalse

from wordhall.messages import Message
from wordhall.words.decks.builder import LONGEST_TEXT, DeckBuilder, beside, language_tag
from wordhall.words.decks.cloze import cloze_item, gaps_in
from wordhall.words.decks.clues import sentence_with, with_sentence_apart
from wordhall.words.decks.deck import SPELLING, Item, Note, Phrase, Sentence
from wordhall.words.decks.glossary import with_glossary, with_notes
from wordhall.words.decks.markup import (
    glossary_text,
    looks_like_html,
    media_in,
    plain_text,
    split_reading,
)
from wordhall.words.decks.media import is_picture
from wordhall.words.decks.sides import (
    NO_READING,
    DeckChoices,
    Faces,
    Side,
    choose_sides,
    holds_spellings,
    spelling_sides,
)
from wordhall.words.decks.spellings import HEADING, is_heading
from wordhall.words.files.csv_text import unescaped
from wordhall.words.files.tables.anki_text import ANKI_TEXT
from wordhall.words.files.tables.cells import GRAMMAR, tidy, usual_width, width_of
from wordhall.words.files.tables.columns import Field, column_label, fields_of
from wordhall.words.files.tables.headers import Role
from wordhall.words.files.tables.table import MOST_COLUMNS, Row, Table
from wordhall.words.kana import KANA

_LONGEST_SAMPLE = 80
_MOST_TAGS = 20
_NO_FACES = Faces()
_NUMBERING = Role.ID, Role.COUNT, Role.NUMBER
_is_spaced = re.compile(r" +\S").match

FindMedia = Callable[[str], str | None]
"""From what a file calls a sound or a picture to its name here."""
_LONG_EXAMPLES = Message(
    "Left out examples of over {most} characters", code="long_examples", most=LONGEST_TEXT
)


class RowReader:
    """Settles the columns and languages from a table's first rows, and then reads any row.

    `assumed` are the two languages to take where the rows leave them in doubt.
    """

    def __init__(
        self,
        table: Table,
        choices: DeckChoices,
        find_media: FindMedia,
        faces: Faces = _NO_FACES,
        assumed: Sequence[str | None] | None = None,
    ) -> None:
        self.table, self._find_media = table, find_media
        self._names = [tidy(name[:100]) for name in (table.names or ())[:MOST_COLUMNS]]
        self._html, self._is_anki = table.html, faces != _NO_FACES or table.format == ANKI_TEXT
        self._filled: set[int] = set()
        sample = [row.cells[:MOST_COLUMNS] for row in table.sample()]
        self._width = len(self._names) or usual_width([*map(_unspaced, sample)])
        pairs = [cells for cells in sample if not _cloze_in(cells)]
        self.fields = self._fields(pairs or sample, max(map(len, sample)))
        if self._html is None and any(each.header.exported for each in self.fields):
            self._html = False
        with_media = {at for cells in sample for at, cell in enumerate(cells) if media_in(cell)}
        cue = response = Side(self.fields[0])  # Cloze notes alone have no sides.
        self._spells = bool(pairs and choices.spelling)
        if pairs and choices.spelling is None and choices.response_column is None:
            self._spells = holds_spellings(self.fields, with_media, faces != _NO_FACES)
        if self._spells:
            cue, response = spelling_sides(self.fields, choices)
        elif pairs:
            cue, response, is_doubtful = choose_sides(self.fields, choices, faces, with_media)
            if is_doubtful:
                taken = Message(
                    "Took {cue:quoted} as the cue and {response:quoted} as the response.",
                    code="sides_guessed",
                    cue=cue.field.label,
                    response=response.field.label,
                )
                table.doubt("columns", taken)
        self._sides = cue, response
        usual = assumed or (None, None)
        of_cue = self._language(cue, choices.cue_language, usual[0])
        self._languages = (
            of_cue,
            of_cue
            if self._spells
            else self._language(response, choices.response_language, usual[1]),
        )
        self._use_spare_columns(sample, with_media, faces)
        readings = cue.readings or response.readings
        self.choices = replace(
            choices,
            cue_column=cue.field.index,
            response_column=response.field.index if response.field in self.fields else None,
            reading_column=readings.index if readings else NO_READING,
            cue_language=self._languages[0],
            response_language=self._languages[1],
            spelling=self._spells,
        )

    def _language(self, side: Side, chosen: str | None, assumed: str | None) -> str:
        return side.language(assumed, self.table) if chosen is None else language_tag(chosen)

    def _use_spare_columns(
        self, sample: Sequence[Sequence[str]], with_media: set[int], faces: Faces
    ) -> None:
        taken = [each for side in self._sides for each in side if each]
        spare = [each for each in self.fields if each not in taken]
        self._romaji = next((each for each in spare if each.role is Role.ROMAJI), None)
        labels = (each for each in spare if each.role is Role.LABEL)
        self._kind = next((each for each in labels if each.mostly(GRAMMAR.fullmatch)), None)
        self._tags = {each.index: _between_tags(each) for each in spare if each.role is Role.TAGS}
        cue, response = (side.field for side in self._sides)
        self._examples = _examples(spare, cue)
        self._shows_response = any(
            it.uses(response) > 2 * it.uses(cue) for it in self._examples[:1]
        )
        # A picture of its own is the response's, unless the front shows it; a sound is the cue's.
        self._media: dict[int, list[int]] = defaultdict(list)
        for each in (each for each in spare if each.index in with_media):
            about = {each.role, *each.header.roles}
            has_pictures = any("<img" in "".join(cells[each.index :][:1]) for cells in sample)
            is_back = each.index not in faces.front and (has_pictures or Role.RESPONSE in about)
            owners = self._examples if Role.EXAMPLE in about else [self._sides[is_back].field]
            self._media[owners[0].index if owners else -1].append(each.index)
        used = filter(None, (*taken, self._romaji, self._kind, *self._examples))
        self._used = {*(each.index for each in used), *self._tags, *with_media}
        # A package that we wrote has spare fields of its own, which say nothing of a word.
        keeps_notes = self._is_anki and not cue.header.exported
        unused = (each for each in spare if each.index not in self._used - with_media)
        self._noted = [it for it in unused if keeps_notes and it.role not in _NUMBERING]
        self._used.update(each.index for each in self._noted)

    def _fields(self, sample: Sequence[Sequence[str]], width: int) -> list[Field]:
        rows = [[self._text(cell)[:_LONGEST_SAMPLE] for cell in cells] for cells in sample]
        if self.table.mark:  # A spare separator has moved a row's cells out of their columns.
            rows = [cells for cells in rows if width_of(cells) <= self._width] or [
                cells[: self._width] for cells in rows
            ]
        return fields_of(self._names, rows, width)

    def add(self, row: Row, builder: DeckBuilder) -> None:
        cells, self._line = self._within_width(row), row.line
        self._filled.update(at for at, cell in enumerate(cells[:MOST_COLUMNS]) if cell.strip())
        if self.table.above and [*map(tidy, cells[: len(self._names)])] == self._names:
            builder.skip(Message("it repeats the header", code="repeated_header"), row.line)
        elif (gapped := _cloze_in(cells)) and "::image-occlusion:" in gapped:
            builder.skip(Message("it is an image-occlusion note", code="image_occlusion"), row.line)
        elif self._spells and is_heading(word := self._cell(cells, self._sides[0].field)):
            builder.skip(beside(HEADING, word), row.line)
        else:
            item = self._cloze(gapped, cells) if gapped else self._pair(cells)
            named = [
                re.split(it, self._cell(cells, self.fields[at])) for at, it in self._tags.items()
            ]
            tags = [*tidy(row.filing.tags).split(), *chain(*named)]
            if any(row.filing) or named:
                item = replace(
                    item,
                    id=tidy(row.filing.guid),
                    tags=tuple(dict.fromkeys(tag[:100] for tag in tags if tag))[:_MOST_TAGS],
                    subdeck=tidy(row.filing.deck)[:200] or None,
                )
            builder.take(item, row.line)

    def notes(self) -> list[Message]:
        """On the columns that were not used, once the rows have been read."""
        labels = {each.index: each.label for each in self.fields}
        unused = sorted(self._filled - self._used)
        named = [labels.get(at) or column_label(at) for at in unused]
        note = Message("Did not use {columns:quoted}.", code="unused_columns", columns=named)
        return [note] if unused else []

    def _within_width(self, row: Row) -> Sequence[str]:
        """Spare separators in a row are taken for the meaning's own: `banco,bank,bench,noun`."""
        cells, mark = row.cells, self.table.mark
        at = min(self._sides[1].field.index, self._width - 1)
        if not mark or (spare := width_of([*map(str.strip, cells)]) - self._width) <= 0:
            return cells
        kept = Message(
            "Kept a spare {mark:quoted} within its cell",
            code="spare_separator",
            mark=mark.strip() or mark,
        )
        self.table.note_once(kept, row.line)
        if len(spaced := [n for n, it in enumerate(cells) if n and _is_spaced(it)]) == spare:
            at = spaced[0] - 1
        end = at + spare + 1
        return [*cells[:at], mark.join(filter(str.strip, cells[at:end])), *cells[end:]]

    def _pair(self, cells: Sequence[str]) -> Item:
        cue, response = map(partial(self._phrase, cells), self._sides, self._languages)
        if self._romaji and cue.base_language == "ja":
            cue = replace(cue, romaji=self._cell(cells, self._romaji) or None)
        sentences = self._sentences(cells, cue, response)
        if self._spells:
            return with_sentence_apart(Item(cue, response, sentences, kind=SPELLING))
        item = Item(cue, response, sentences, kind=self._cell(cells, self._kind)[:40] or None)
        if self._is_anki and len(response.text) > LONGEST_TEXT:
            whole = self._note(cells, self._sides[1].field)
            item = with_glossary(item, whole.text, whole.label)
        return with_notes(item, (self._note(cells, each) for each in self._noted))

    def _note(self, cells: Sequence[str], field: Field) -> Note:
        cell = "".join(cells[field.index : field.index + 1])
        return Note(field.name, glossary_text(cell) if self._html else self._text(cell))

    def _cloze(self, gapped: str, cells: Sequence[str]) -> Item:
        text = split_reading(self._text(gapped))[0]
        sentence = Phrase(text, self._languages[0])
        item = cloze_item(self._with_media(sentence, cells, None))
        extras = (self._text(cell) for cell in cells[cells.index(gapped) + 1 :])
        extra = next(filter(self._keeps_example, extras), None)
        self._filled.clear()
        return replace(item, sentences=(Sentence(Phrase(extra, "und")),) if extra else ())

    def _sentences(
        self, cells: Sequence[str], cue: Phrase, response: Phrase
    ) -> tuple[Sentence, ...]:
        examples = self._examples
        texts = [split_reading(self._cell(cells, each))[0] for each in examples]
        if not texts or not self._keeps_example(texts[0]):
            return ()
        if self._shows_response:  # The sentence is in the language of the word that it uses.
            cue, response = response, cue
        said = Phrase(texts[0], cue.language, marked=cue.text if cue.text in texts[0] else None)
        said = sentence_with(cue, texts[0]).cue if self._spells else said
        said = self._with_media(said, cells, examples[0])
        meant = "".join(texts[1:])
        translation = Phrase(meant, response.language) if self._keeps_example(meant) else None
        return (Sentence(said, translation),)

    def _keeps_example(self, text: str) -> bool:
        if len(text) > LONGEST_TEXT:
            self.table.note_once(_LONG_EXAMPLES, self._line)
        return 0 < len(text) <= LONGEST_TEXT

    def _phrase(self, cells: Sequence[str], side: Side, language: str) -> Phrase:
        text, reading = self._cell(cells, side.field), self._cell(cells, side.readings)
        if self._html is not False or self.table.html is False:
            text, bracketed = split_reading(text)
            reading = split_reading(reading)[1] or reading or bracketed
        if not text and KANA.fullmatch(reading):  # A word with no kanji is written as it is read.
            text, reading = reading, ""
        phrase = Phrase(text[: LONGEST_TEXT + 1], language, reading or None)
        return self._with_media(phrase, cells, side.field)

    def _with_media(self, phrase: Phrase, cells: Sequence[str], owner: Field | None) -> Phrase:
        if self._html is False:
            return phrase
        columns = [owner.index, *self._media[owner.index]] if owner else range(len(cells))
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


def _examples(spare: list[Field], cue: Field) -> list[Field]:
    """A column of sentences, and then any of their translations."""
    found = [each for each in spare if each.role is Role.EXAMPLE and each.texts]
    named = [each for each in found if each.language and each.language == cue.language]
    if not (said := max(named or found, key=lambda it: it.uses(cue), default=None)):
        return []
    # A translation seldom has the word, and stands next to its sentence, most often after it.
    others = (each for each in found if each is not said)
    meant = [
        it for it in others if it.language != said.language or 2 * it.uses(cue) <= said.uses(cue)
    ]
    return [said, *sorted(meant, key=lambda each: abs(each.index - said.index - 0.5))[:1]]


def _between_tags(field: Field) -> str:
    """Spaces part tags, as in Anki, unless commas do. A topic's name may have spaces."""
    is_spaced = "tags" in field.name.lower() and set("".join(field.texts)).isdisjoint(",;")
    return "[ ,;]" if is_spaced else " ?[,;] ?"


def _unspaced(cells: Sequence[str]) -> Sequence[str]:
    """Where no space follows the first mark, one with a space is a cell's own: `a,b, c`."""
    return (
        cells
        if _is_spaced("".join(cells[1:2]))
        else [cells[0], *filterfalse(_is_spaced, cells[1:])]
    )


def _cloze_in(cells: Sequence[str]) -> str | None:
    return next((cell for cell in cells if "{{c" in cell and gaps_in(cell)), None)
