"""Reading a deck's file into a new set. These are jobs for a worker process."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhall.messages import Message, MessageData, data_of
from wordhall.runtime.processes import Progress, Reporter
from wordhall.site.vocabulary.decks.filling import Filled, Filler, Target
from wordhall.site.vocabulary.decks.queries.decks import ItemSet, stored_goal
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.decks.builder import DeckBuilder, SkippedItem
from wordhall.words.decks.deck import Phrase
from wordhall.words.decks.editing import carried_over, in_languages
from wordhall.words.decks.history import PastAnswer
from wordhall.words.decks.iknow import read_goal
from wordhall.words.decks.media import MediaIntake
from wordhall.words.decks.reader import DeckChoices, ParsedDeck, Part, read_deck
from wordhall.words.files.tables.cells import NUMBER, mostly
from wordhall.words.files.tables.separators import DEFINITION
from wordhall.words.files.tables.table import Column, Doubt

_SHOWN = 100


@dataclass(frozen=True)
class Pair:
    cue: Phrase
    response: Phrase


@dataclass(frozen=True)
class DeckPreview:
    """`items` holds the first hundred of `size`. `media` and `answers` are counts.

    `like_a_list` says that the file is likelier to be words with their counts or definitions.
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
        shown = [Pair(item.cue, item.response) for item in read.deck.items[:_SHOWN]]
        has_numbers = mostly(shown, lambda it: _is_number(it.cue) or _is_number(it.response))
        is_list = (has_numbers and "columns" in read.doubts) or (
            read.choices.separator == DEFINITION.name
        )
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


def preview_deck(file: UploadedFile, choices: DeckChoices, report: Reporter) -> DeckPreview:
    with file.open(report) as stream:
        return DeckPreview.of(read_deck(stream, file.title, choices))


def fill_from_file(
    file: UploadedFile, choices: DeckChoices, to: Target, report: Reporter
) -> Imported:
    filler = Filler(to)
    with file.open(report) as stream:
        read = read_deck(stream, file.title, choices, filler.keep)
    report(Progress("building"))
    items, original, history = read.deck.items, read.original, read.history
    if to.older_set:
        items = tuple(carried_over(ItemSet(filler.tx, to.older_set).read_all(), items))
        ids = {old.id: new.id for old, new in zip(read.deck.items, items, strict=True)}
        entries = {ids[key]: entry for key, entry in original.entries.items() if key in ids}
        original = replace(original, entries=entries)
        history = [each._replace(item_id=ids[each.item_id]) for each in history]
    filled = filler.finish(items, original)
    to.quota.check(filled.bytes)
    return Imported(filled, DeckPreview.of(read), history if read.could_have_history else None)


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
    items = [in_languages(item, *languages) for item in older.read_all()]
    return filler.finish(items, older.original(name))


def _is_number(phrase: Phrase) -> bool:
    return NUMBER.fullmatch(phrase.text) is not None
