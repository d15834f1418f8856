"""The one reader of decks. It tells a file's format by its content."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.words.decks.builder import (
    LARGEST_FILE,
    LIMITS,
    DeckBuilder,
    SkippedItem,
    language_tag,
)
from wordhall.words.decks.deck import Deck, distinct, first_pair
from wordhall.words.decks.editing import in_languages, swapped
from wordhall.words.decks.history import PastAnswer
from wordhall.words.decks.iknow import Original, is_goal, read_goal
from wordhall.words.decks.media import Keep, MediaIntake
from wordhall.words.decks.rows import RowReader
from wordhall.words.decks.sides import DeckChoices as DeckChoices
from wordhall.words.decks.spellings import find_spellings, is_parted_wrongly
from wordhall.words.decks.writer import swapped_entry
from wordhall.words.files.archives import is_zip, open_zip
from wordhall.words.files.streams import MEGABYTE, FilePath, head_of, open_file, unpacked_file
from wordhall.words.files.tables.reader import in_rows, read_table, require_no_sheet
from wordhall.words.files.tables.separators import NONE
from wordhall.words.files.tables.table import Column, Doubt, Table

_NO_CHOICES = DeckChoices()
# The rows of a larger file are counted before any is kept, so that a refusal costs little memory.
_COUNTED_FIRST = 16 * MEGABYTE
_MOST_PARTS = 200


@dataclass(frozen=True)
class Part:
    """A subdeck or a tag, and how many items it has."""

    name: str
    size: int


@dataclass(frozen=True)
class ParsedDeck:
    """A deck and how it was read. A goal has no columns, and an archive no encoding."""

    deck: Deck
    skipped: tuple[SkippedItem, ...]
    format: str
    choices: DeckChoices
    notes: tuple[Message, ...] = ()
    columns: tuple[Column, ...] = ()
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    parts: tuple[Part, ...] = ()
    history: Sequence[PastAnswer] = ()
    could_have_history: bool = False
    original: Original = field(default_factory=Original)
    doubts: tuple[Doubt, ...] = ()

    @property
    def media_count(self) -> int:
        return len({name for item in self.deck.items for name in item.media()})

    @property
    def answer_count(self) -> int:
        return sum(each.action == "imported" for each in self.history)


def load_deck(
    path: FilePath, choices: DeckChoices = _NO_CHOICES, keep: Keep | None = None
) -> ParsedDeck:
    with open_file(path) as stream:
        return read_deck(stream, Path(path).stem, choices, keep)


def read_deck(
    stream: BinaryIO, untitled: str, choices: DeckChoices = _NO_CHOICES, keep: Keep | None = None
) -> ParsedDeck:
    """The deck in a stream that is at its start. `untitled` serves where the file has no title."""
    media = MediaIntake(keep)
    # A package's collection and each of its media have limits of their own.
    limit = None if stream.seekable() and is_zip(head_of(stream)) else LARGEST_FILE
    with unpacked_file(stream, limit) as file:
        read = _read_package(file, untitled, choices, media) if is_zip(head_of(file)) else None
        read = read or _read_file(file, untitled, choices, media)
    notes = tuple(dict.fromkeys([*read.notes, *media.notes()]))
    return _as_chosen(replace(read, notes=notes, parts=parts_of(read.deck)), choices)


def parts_of(deck: Deck) -> tuple[Part, ...]:
    sizes = Counter(part for item in deck.items for part in item.parts())
    return tuple(Part(*each) for each in sorted(sizes.most_common(_MOST_PARTS)))


def _read_package(
    file: BinaryIO, untitled: str, choices: DeckChoices, media: MediaIntake
) -> ParsedDeck | None:
    from wordhall.words.decks.anki.notes import Notes
    from wordhall.words.decks.anki.package import Package

    builder = DeckBuilder()
    with open_zip(file) as archive:
        if not (package := Package(archive)).collection:
            return None
        require_no_sheet(choices)
        notes = Notes(package, choices, media)
        notes.add_to(builder)
    read = _built(
        builder, untitled, Message("Anki package", code="anki_package"), notes.main, notes.remarks
    )
    items = dict(zip(builder.taken, read.deck.items, strict=True))
    return replace(read, history=notes.history(items), could_have_history=True)


def _read_file(
    stream: BinaryIO, untitled: str, choices: DeckChoices, media: MediaIntake
) -> ParsedDeck:
    is_large = stream.seek(0, io.SEEK_END) > _COUNTED_FIRST
    table = read_table(stream, LIMITS, choices)
    if is_parted_wrongly(table, choices):
        table = read_table(stream, LIMITS, choices := replace(choices, separator=NONE.name))
    if is_goal(table.document):
        read = _read_goal(table, untitled, choices, media)
    else:
        if is_large and table.document is None:
            LIMITS.check(sum(1 for _ in islice(table.rows, LIMITS.rows + 1)))
            table = read_table(stream, LIMITS, choices)
        try:
            read = _read_table(table, untitled, choices, media)
        except BadInput as refusal:
            placed = Message("{cause} {sheet}", cause=refusal, sheet=table.notes[:1])
            said = placed if len(table.sheets) > 1 else refusal.message
            raise type(refusal)(said, code=refusal.code) from None
    used = replace(read.choices, **vars(table.choices))
    return replace(read, encoding=used.encoding, sheets=table.sheets, choices=used)


def _read_goal(table: Table, untitled: str, choices: DeckChoices, media: MediaIntake) -> ParsedDeck:
    builder = DeckBuilder()
    deck, original = read_goal(table.document, untitled, builder, media)
    first = first_pair(deck.items)
    cue = language_tag(choices.cue_language or first.cue.language)
    response = language_tag(choices.response_language or first.response.language)
    if (cue, response) != first.languages:
        deck = replace(deck, items=tuple(in_languages(it, cue, response) for it in deck.items))
    used = DeckChoices(
        None, None, None, cue, response, choices.swap, choices.part, first.is_spelling
    )
    return ParsedDeck(deck, tuple(builder.skipped), "iKnow JSON", used, original=original)


def _read_table(
    table: Table, untitled: str, choices: DeckChoices, media: MediaIntake
) -> ParsedDeck:
    if table.blocks and choices.spelling is not False:
        in_rows(table, choices)
    if not table.sample():
        if table.above:
            raise BadInput("The file has a header and no items.", code="deck_too_small")
        raise BadInput("The file is empty.")
    for row in table.above:
        place = Message("line {line}", line=row.line) if row.line else Message("the first row")
        if row is not table.above[-1]:
            said = " ".join(filter(None, row.cells))
            table.notes.append(
                Message(
                    "Passed over {place}, above the header: {text:quoted}.",
                    code="above_header",
                    place=place,
                    text=said,
                )
            )
        elif "header" not in table.doubts:
            table.notes.append(Message("Took {place} as the header.", code="header", place=place))
    choices = find_spellings(table, choices)
    reader, builder = RowReader(table, choices, lambda it: media.take(None, it)), DeckBuilder()
    for row in table.rows:
        reader.add(row, builder)
    if table.comment:
        table.notes.append(
            Message(
                "Passed over headings and comments, first {text:quoted}.",
                code="comments",
                text=table.comment,
            )
        )
    return _built(builder, untitled, table.format, reader, [*table.notes, *reader.notes()])


def _built(
    builder: DeckBuilder, untitled: str, kind: str, reader: RowReader, notes: Sequence[Message]
) -> ParsedDeck:
    """Where all the items are in one Anki deck, that gives the title."""
    tops = {(item.subdeck or "").partition("::")[0] for item in builder.taken.values()}
    if top := len(tops) == 1 and tops.pop():
        for place, item in builder.taken.items():
            below = (item.subdeck or "").partition("::")[2]
            builder.taken[place] = replace(item, subdeck=below or None)
    deck = builder.deck(top if top and top != "Default" else untitled)
    columns = tuple(each.column(1) for each in reader.fields)
    read = ParsedDeck(deck, tuple(builder.skipped), kind, reader.choices, tuple(notes), columns)
    return replace(read, doubts=tuple(dict.fromkeys(reader.table.doubts)))


def _as_chosen(read: ParsedDeck, choices: DeckChoices) -> ParsedDeck:
    items = read.deck.items
    if choices.part:
        items = tuple(item for item in items if item.is_in(choices.part))
        if not items:
            raise _no_such_part(choices.part, [each.name for each in read.parts[:10]])
        if len(distinct(items, 2)) < 2:
            raise BadInput(
                "A deck needs at least 2 distinct items, and {part:quoted} has 1.",
                code="deck_too_small",
                part=choices.part,
            )
        ids = {item.id for item in items}
        read = replace(read, history=[each for each in read.history if each.item_id in ids])
    if choices.swap and not read.choices.spelling:
        items = tuple(map(swapped, items))
        for entry in read.original.entries.values():
            swapped_entry(entry)
    return replace(read, deck=Deck(read.deck.title, items))


def _no_such_part(part: str, known: list[str]) -> BadInput:
    if not known:
        return BadInput(
            "There is no subdeck or tag {part:quoted}. The file has none.", field="part", part=part
        )
    return BadInput(
        "There is no subdeck or tag {part:quoted}. The file has {known:quoted}.",
        field="part",
        part=part,
        known=known,
    )
