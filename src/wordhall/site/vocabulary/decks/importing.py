"""Reading a deck's file into a new set. These are jobs for a worker process."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wordhall.db.database import Database
from wordhall.db.transaction import Transaction
from wordhall.messages import Message, MessageData, data_of
from wordhall.runtime.processes import Progress, Reporter
from wordhall.site.consequences import Consequences
from wordhall.site.vocabulary.decks.filling import Filled, Filler, Target
from wordhall.site.vocabulary.decks.queries.decks import ItemSet, stored_goal
from wordhall.site.vocabulary.decks.reimporting import (
    Chosen,
    Reading,
    renamed,
    successor_of,
)
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.decks.builder import DeckBuilder, SkippedItem, digest
from wordhall.words.decks.clues import clue_to
from wordhall.words.decks.deck import Phrase
from wordhall.words.decks.editing import in_languages
from wordhall.words.decks.history import PastAnswer
from wordhall.words.decks.iknow import read_goal
from wordhall.words.decks.media import Keep, MediaIntake
from wordhall.words.decks.reader import DeckChoices, ParsedDeck, Part, read_deck
from wordhall.words.files.tables.cells import NUMBER, mostly
from wordhall.words.files.tables.separators import CLUB_GRAMMAR, DEFINITION
from wordhall.words.files.tables.table import Column, Doubt

_SHOWN, _MOST_SPELLINGS = 100, 500


@dataclass(frozen=True)
class Pair:
    """A spelling has the `clue` that pupils will be shown."""

    cue: Phrase
    response: Phrase
    clue: Phrase | None = None


@dataclass(frozen=True)
class DeckPreview:
    """`items` holds the first hundred of `size`. `media` and `answers` are counts.

    `like_a_list` says that the file is likelier to be a word list: it has counts, a club's
    definitions, or more bare words than anyone sets as spellings.
    """

    title: str
    format: str
    format_message: MessageData | None
    encoding: str | None
    notes: tuple[Message, ...]
    messages: list[MessageData]
    doubts: tuple[Doubt, ...]
    sheets: tuple[str, ...]
    columns: tuple[Column, ...]
    choices: DeckChoices
    size: int
    items: list[Pair]
    skipped: tuple[SkippedItem, ...]
    parts: tuple[Part, ...]
    media: int
    answers: int
    like_a_list: bool

    @classmethod
    def of(cls, read: ParsedDeck) -> "DeckPreview":
        shown = [
            Pair(it.cue, it.response, clue_to(it) if it.is_spelling else None)
            for it in read.deck.items[:_SHOWN]
        ]
        has_numbers = mostly(shown, lambda it: _is_number(it.cue) or _is_number(it.response))
        is_list = (has_numbers and "columns" in read.doubts) or (
            read.choices.separator == DEFINITION.name
        )
        is_list |= mostly(shown, lambda it: re.search(CLUB_GRAMMAR, it.response.text), 0.5)
        is_list |= bool(read.choices.spelling) and len(read.deck.items) > _MOST_SPELLINGS
        return cls(
            title=read.deck.title,
            format=read.format,
            format_message=data_of(read.format),
            encoding=read.encoding,
            notes=read.notes,
            messages=[each.data for each in read.notes],
            doubts=read.doubts,
            sheets=read.sheets,
            columns=read.columns,
            choices=read.choices,
            size=len(read.deck.items),
            items=shown,
            skipped=read.skipped,
            parts=read.parts,
            media=read.media_count,
            answers=read.answer_count,
            like_a_list=is_list or len(read.skipped) > len(read.deck.items),
        )


@dataclass(frozen=True)
class Imported:
    """`history` is None for a kind of file that never has one."""

    filled: Filled
    report: DeckPreview
    history: Sequence[PastAnswer] | None
    choices: Chosen | None


@dataclass(frozen=True)
class ReplacementPreview(DeckPreview):
    """How many items a newer file would add, change and remove, and what that would take.

    `chosen` are the choices that it was read with, the deck's own among them.
    """

    added: int
    changed: int
    removed: int
    chosen: DeckChoices
    consequences: Consequences


def preview_deck(file: UploadedFile, choices: DeckChoices, report: Reporter) -> DeckPreview:
    return DeckPreview.of(_read(file, report, choices))


def preview_replacement(
    file: UploadedFile, reading: Reading, database: Database, older_set: str, report: Reporter
) -> tuple[ReplacementPreview, list[str]]:
    """With no consequences yet, and with the ids of the items that would go."""
    older = ItemSet(Transaction(database), older_set)
    old, former = [*older.read_all().values()], older.former()
    choices, _ = reading.settle([*old, *former], partial(_read, file, report))
    new = successor_of(older, old, former, _read(file, report, choices))
    counts = {"added": new.added, "changed": new.changed, "removed": len(new.removed)}
    shown: dict[str, Any] = vars(DeckPreview.of(new.read)) | counts
    preview = ReplacementPreview(**shown, chosen=choices, consequences=Consequences.of([]))
    return preview, [item.id for item in new.removed]


def fill_from_file(file: UploadedFile, reading: Reading, to: Target, report: Reporter) -> Imported:
    filler = Filler(to)
    older = ItemSet(filler.tx, to.older_set or "")
    old, former = [*older.read_all().values()] or to.built_in, older.former()
    choices, kept = reading.settle([*old, *former], partial(_read, file, report))
    read = _read(file, report, choices, filler.keep)
    report(Progress("building"))
    if new := successor_of(older, old, former, read) if old else None:
        read = new.read
    elif to.needs_own_ids:
        read = renamed(read, [replace(it, id=digest(to.item_set, it.id)) for it in read.deck.items])
    filled = filler.finish(read.deck.items, read.original)
    to.quota.check(filled.bytes)
    if new:
        filler.keep_former(new.former, new.removed)
    history = read.history if read.could_have_history else None
    return Imported(filled, DeckPreview.of(read), history, kept)


def split_goal(name: str, to: Target, report: Reporter) -> Filled:
    """For a deck of format 1, which was stored as one goal."""
    filler = Filler(to)
    goal = json.loads(stored_goal(filler.tx, name).replace("\xa0", " "), strict=False)
    deck, original = read_goal(goal, name, DeckBuilder(), MediaIntake(filler.keep))
    return filler.finish(deck.items, original)


def relabel(name: str, languages: Sequence[str | None], to: Target, report: Reporter) -> Filled:
    """Every item in other languages."""
    filler = Filler(to)
    older = ItemSet(filler.tx, to.older_set or "")
    items = [in_languages(item, *languages) for item in older.read_all().values()]
    filled = filler.finish(items, older.original(name))
    filler.keep_former(former := older.former(), former)
    return filled


def _read(
    file: UploadedFile, report: Reporter, choices: DeckChoices, keep: Keep | None = None
) -> ParsedDeck:
    with file.open(report) as stream:
        return read_deck(stream, file.title, choices, keep)


def _is_number(phrase: Phrase) -> bool:
    return NUMBER.fullmatch(phrase.text) is not None
