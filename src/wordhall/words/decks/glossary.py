"""A dictionary's whole entry as an item's response, and whatever else stands beside an item."""

import textwrap
from collections.abc import Iterable
from dataclasses import replace

from wordhall.words.decks.builder import LONGEST_NOTE, LONGEST_TEXT, MOST_NOTES
from wordhall.words.decks.deck import Item, Note

_LONGEST_SHORTENED = 120


def with_glossary(item: Item, text: str, label: str) -> Item:
    """One that is too long for a card gives its first senses, and is kept whole as a note."""
    notes = [each for each in item.notes if each.label != label]
    if len(text) > LONGEST_TEXT:
        notes.insert(0, Note(label, text))
        first = text[:_LONGEST_SHORTENED].rpartition(";")[0]
        text = first or textwrap.wrap(text[:LONGEST_TEXT], _LONGEST_SHORTENED)[0] + "…"
    return with_notes(replace(item, response=replace(item.response, text=text), notes=()), notes)


def with_notes(item: Item, more: Iterable[Note]) -> Item:
    notes = [*item.notes, *(Note(it.label, it.text[:LONGEST_NOTE]) for it in more if it.text)]
    return replace(item, notes=tuple(notes[:MOST_NOTES]))
