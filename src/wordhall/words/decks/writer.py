"""Writing a deck as CSV, or as an iKnow goal that keeps all that its own file held."""

import base64
import copy
import html
import json
from collections.abc import Iterator, Sequence
from itertools import chain

from wordhall.words.decks.builder import with_romaji
from wordhall.words.decks.deck import Deck, Item, Phrase, first_pair
from wordhall.words.decks.iknow import (
    SIDES,
    Json,
    Original,
    as_object,
    read_entry,
    sentences_of,
    sides_of,
)
from wordhall.words.decks.media import Fetch, MediaIntake, media_type
from wordhall.words.files.csv_text import as_csv


def deck_csv(deck: Deck, credit: str = "") -> Iterator[str]:
    above = [[f"# {credit}"]] if credit else []
    rows = _spellings(deck) if first_pair(deck.items).is_spelling else _pairs(deck)
    return as_csv(chain(above, rows))


def _pairs(deck: Deck) -> Iterator[Sequence[str | None]]:
    cue, response = first_pair(deck.items).languages
    header = [f"Cue ({cue})", "Cue reading", f"Response ({response})"]
    if any(item.response.reading for item in deck.items):
        header.append("Response reading")
    yield header
    for it in deck.items:
        row = it.cloze or it.cue.text, it.cue.reading, it.response.text, it.response.reading
        yield row[: len(header)]


def _spellings(deck: Deck) -> Iterator[Sequence[str | None]]:
    yield f"Spelling ({first_pair(deck.items).cue.language})", "Definition", "Sentence"
    for it in deck.items:
        yield it.cue.text, it.response.text, it.first_sentence or ""


def deck_goal(deck: Deck, original: Original, fetch: Fetch) -> Iterator[str]:
    """Media are embedded as `data:` addresses."""
    goal = original.goal | {"title": _escaped(deck.title)}
    goal["cue_language"], goal["response_language"] = first_pair(deck.items).languages
    unread = goal.pop("goal_items", [])
    if "items_count" in goal:
        goal["items_count"] = len(deck.items) + len(unread)
    yield dumped(goal).removesuffix("}") + ', "goal_items": ['
    for position, item in enumerate(deck.items, 1):
        entry = _entry(item, original.entries.get(item.id), goal, fetch) | {"position": position}
        yield "," * (position > 1) + "\n" + dumped(entry)
    yield "".join(f",\n{dumped(each)}" for each in unread) + "\n]}\n"


def swapped_entry(entry: Json) -> Json:
    for pair in (sides_of(entry), *sentences_of(entry)):
        pair.update({new: pair.pop(old) for old, new in (SIDES, SIDES[::-1]) if old in pair})
    return entry


def dumped(value: object) -> str:
    # A lone surrogate under an unknown key goes back to being the escape that it came as.
    return json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace").decode()


def _entry(item: Item, given: Json | None, goal: Json, fetch: Fetch) -> Json:
    """The entry that the item came as, with what has changed since."""
    entry: Json = copy.deepcopy(given) if given else {"item": {"id": item.id}, "sentences": []}
    was, sides = with_romaji(read_entry(entry, goal, MediaIntake())), sides_of(entry)
    for key in ("id", "tags", "subdeck", "cloze"):
        if (value := getattr(item, key)) != getattr(was, key):
            sides[key] = [*map(_escaped, value)] if key == "tags" else value and _escaped(value)
    if item.notes != was.notes:
        sides["notes"] = [
            {"label": _escaped(it.label), "text": _escaped(it.text)} for it in item.notes
        ]
    _write(sides, "cue", item.cue, was.cue, fetch)
    _write(sides, "response", item.response, was.response, fetch)
    if item.kind != was.kind:
        _fields(sides, "cue")["part_of_speech"] = item.kind and _escaped(item.kind)
    if len(was.sentences) != len(item.sentences):
        entry["sentences"] = [{"cue": {"text": "…"}} for _ in item.sentences]
        was = read_entry(entry, goal, MediaIntake())
    for written, new, old in zip(sentences_of(entry), item.sentences, was.sentences, strict=False):
        _write(written, "cue", new.cue, old.cue, fetch)
        _write(written, "response", new.response, old.response, fetch)
    return entry


def _write(sides: Json, side: str, new: Phrase | None, old: Phrase | None, fetch: Fetch) -> None:
    if new is None or new == old:
        return
    fields = _fields(sides, side)
    text = _escaped(new.text)
    if new.marked:
        text = text.replace(_escaped(new.marked), f"<b>{_escaped(new.marked)}</b>", 1)
    fields |= {"text": text, "language": new.language}
    if new.also != (old.also if old else ()):
        fields["also"] = [*map(_escaped, new.also)]
    if old is None or (new.reading, new.romaji) != (old.reading, old.romaji):
        scripts = {"Hrkt": new.reading, "Latn": new.romaji}
        fields["transliterations"] = {name: _escaped(it) for name, it in scripts.items() if it}
    for key, name in (("sound", new.sound), ("image", new.picture)):
        if name and (content := fetch(name)):
            sides[side][key] = (
                f"data:{media_type(name)};base64,{base64.b64encode(content).decode()}"
            )


def _fields(sides: Json, side: str) -> Json:
    """The object whose keys have the last word on a side."""
    given = sides.get(side)
    fields = sides[side] = given if isinstance(given, dict) else {"text": given}
    return as_object(fields.get("content")) or fields


def _escaped(text: str) -> str:
    """A goal's texts are read for <b> and entities, so plain text must hold neither."""
    return html.escape(text, quote=False)
