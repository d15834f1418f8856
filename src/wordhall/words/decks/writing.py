"""Writing decks: as CSV, as a new goal, or as a change to a goal that keeps all else in it."""

import html
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from wordhall.errors import BadInput, quote
from wordhall.words.csv_text import as_csv
from wordhall.words.deck import Deck, Item, Phrase
from wordhall.words.decks.gathering import REPEAT, fault, language_tag, tidy
from wordhall.words.goal_file import (
    SIDES,
    Goal,
    Json,
    as_object,
    gather,
    not_a_goal,
    open_goal,
    parse_goal,
    sentences_of,
    sides_of,
)


@dataclass(frozen=True)
class Row:
    cue: str
    reading: str | None
    response: str


def deck_csv(deck: Deck) -> Iterator[str]:
    first = deck.items[0]
    header = [f"Cue ({first.cue.language})", "Cue reading", f"Response ({first.response.language})"]
    if any(item.response.reading for item in deck.items):
        header.append("Response reading")
    rows = (
        (item.cue.text, item.cue.reading, item.response.text, item.response.reading)[: len(header)]
        for item in deck.items
    )
    return as_csv(iter([header, *rows]))


def new_goal(deck: Deck) -> str:
    """The goal of a deck whose items hold only texts, languages and readings."""
    first = deck.items[0]
    return _dumped(
        {
            "title": _escaped(deck.title),
            "cue_language": first.cue.language,
            "response_language": first.response.language,
            "goal_items": [_entry(item, place) for place, item in enumerate(deck.items, 1)],
        }
    )


def swap_goal(source: str) -> str:
    goal, entries = open_goal(source)
    _exchange(goal, "cue_language", "response_language")
    for entry in entries:
        for pair in (sides_of(entry), *sentences_of(entry)):
            _exchange(pair, *SIDES)
    return _dumped(goal)


def revise_goal(
    source: str,
    *,
    title: str | None = None,
    cue_language: str | None = None,
    response_language: str | None = None,
    change: Mapping[int, Row] = MappingProxyType({}),
    add: Sequence[Row] = (),
    remove: Collection[int] = (),
) -> Goal:
    """The goal after an edit, whole or not at all. Indices count the deck's items from 0."""
    goal, entries = open_goal(source)
    gathered = gather(goal, entries)
    items, places = gathered.deck("").items, list(gathered.taken)
    for index in (*change, *remove):
        if not 0 <= index < len(items):
            raise BadInput(f"The deck has no item {index + 1}.")

    for index, row in change.items():
        _change(sides_of(entries[places[index]]), items[index], _checked(row))
    gone = {places[index] for index in remove}
    if change or add or remove:
        # A repeat that the import skipped would otherwise come back once its twin had gone.
        gone |= {each.item - 1 for each in gathered.skipped if each.reason == REPEAT}
    entries[:] = [entry for place, entry in enumerate(entries) if place not in gone]
    first = items[0]
    for row in map(_checked, add):
        cue = Phrase(row.cue, first.cue.language, row.reading)
        item = Item(cue, Phrase(row.response, first.response.language))
        entries.append(_entry(item, len(entries) + 1))
    if add or remove:
        _renumber(goal, entries)
    if title is not None:
        if not tidy(title):
            raise BadInput("A deck needs a title.", field="title")
        goal["title"] = _escaped(tidy(title))
    for side, language in zip(SIDES, (cue_language, response_language), strict=True):
        if language is not None:
            _set_language(goal, entries, side, language_tag(language))

    revised = parse_goal(_dumped(goal), "")
    for each in revised.skipped:
        if each.reason == REPEAT and (change or add):
            repeated = gather(goal, [entries[each.item - 1]]).taken[0]
            pair = f"{quote(repeated.cue.text)}, {quote(repeated.response.text)}"
            raise BadInput(f"The deck already has {pair}.")
    return revised


def _checked(row: Row) -> Row:
    cue, reading, response = tidy(row.cue), tidy(row.reading or ""), tidy(row.response)
    if reason := fault(cue, response, reading):
        which = f"The item {quote(cue or response)}" if cue or response else "An item"
        raise BadInput(f"{which} cannot be saved: {reason}.")
    return Row(cue, reading or None, response)


def _change(sides: Json, old: Item, row: Row) -> None:
    """A side's transliterations go with the text or reading that they spelled."""
    if (row.cue, row.reading) != (old.cue.text, old.cue.reading):
        _fields(sides, "cue").update(_written(Phrase(row.cue, old.cue.language, row.reading)))
    if row.response != old.response.text:
        _fields(sides, "response").update(_written(Phrase(row.response, old.response.language)))


def _renumber(goal: Json, entries: list[Any]) -> None:
    if "items_count" in goal:
        goal["items_count"] = len(entries)
    for position, entry in enumerate(map(as_object, entries), 1):
        if "position" in entry:
            entry["position"] = position


def _set_language(goal: Json, entries: list[Any], side: str, language: str) -> None:
    goal[f"{side}_language"] = language
    for entry in entries:
        for pair in (sides_of(entry), *sentences_of(entry)):
            fields = as_object(pair.get(side))
            for each in (fields, as_object(fields.get("content"))):
                if "language" in each:
                    each["language"] = language


def _fields(sides: Json, side: str) -> Json:
    """The object whose keys have the last word on a side."""
    fields = sides[side] = as_object(sides[side])
    return as_object(fields.get("content")) or fields


def _exchange(fields: Json, one: str, other: str) -> None:
    fields.update(
        {new: fields.pop(old) for old, new in ((one, other), (other, one)) if old in fields}
    )


def _entry(item: Item, position: int) -> Json:
    sides = {"id": position, "cue": _written(item.cue), "response": _written(item.response)}
    return {"position": position, "item": sides, "sound": None, "sentences": []}


def _written(phrase: Phrase) -> Json:
    scripts = {"Hrkt": _escaped(phrase.reading)} if phrase.reading else {}
    return {"text": _escaped(phrase.text), "language": phrase.language, "transliterations": scripts}


def _escaped(text: str) -> str:
    """A goal's texts are read for <b> and entities, so plain text must hold neither."""
    return html.escape(text, quote=False)


def _dumped(goal: Json) -> str:
    try:
        text = json.dumps(goal, ensure_ascii=False)
    except RecursionError:
        raise not_a_goal("it is nested too deeply") from None
    # A lone surrogate under an unknown key goes back to being the escape that it came as.
    return text.encode("utf-8", "backslashreplace").decode() + "\n"
