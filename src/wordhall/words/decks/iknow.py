"""The reader of iKnow goal JSON, the native format of decks."""

import base64
import binascii
import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordhall.messages import Message
from wordhall.words.decks.builder import (
    LIMITS,
    LONGEST_NOTE,
    LONGEST_TEXT,
    MOST_NOTES,
    REPEAT,
    DeckBuilder,
)
from wordhall.words.decks.deck import Deck, Item, Note, Phrase, Sentence
from wordhall.words.decks.media import MediaIntake, is_picture
from wordhall.words.files.tables.cells import tidy
from wordhall.words.files.tables.headers import LANGUAGE_TAG
from wordhall.words.files.tables.json_rows import BadJson
from wordhall.words.kana import JAPANESE

Json = dict[str, Any]

SIDES = ("cue", "response")

_EMBEDDED = {"sound": Message("an embedded sound"), "image": Message("an embedded image")}
_MARK = re.compile(r"</?b>", re.IGNORECASE)
_MARKED = re.compile(r"<b>([^<]*)</b>", re.IGNORECASE)


@dataclass(frozen=True)
class Original:
    """What a goal held, which an export gives back: its own keys, and each item's entry by id.

    The entries that are no items stay under the goal's `goal_items`.
    """

    goal: Json = field(default_factory=dict)
    entries: Mapping[str, Json] = field(default_factory=dict)


def is_goal(document: object) -> bool:
    goal = as_object(document)
    items = goal.get("items")
    return "goal_items" in goal or (
        isinstance(items, list) and any("cue" in sides_of(each) for each in items[:20])
    )


def read_goal(
    goal: Json, untitled: str, builder: DeckBuilder, media: MediaIntake
) -> tuple[Deck, Original]:
    entries = goal.get("goal_items") or goal.get("items", goal.get("goal_items"))
    if not isinstance(entries, list):
        raise BadJson('This is not an iKnow goal: it has no list of "goal_items".')
    LIMITS.check(len(entries))
    for entry in entries:
        builder.take(read_entry(entry, goal, media))
    deck = builder.deck(plain(goal.get("title")) or untitled)
    own = {key: value for key, value in goal.items() if key != "items"}
    own["goal_items"] = [entries[it.item - 1] for it in builder.skipped if it.reason != REPEAT]
    taken = {item.id: entries[place] for item, place in zip(deck.items, builder.taken, strict=True)}
    return deck, Original(own, taken)


def read_entry(entry: object, goal: Json, media: MediaIntake) -> Item:
    sides = sides_of(entry)
    cue = _phrase(sides.get("cue"), goal.get("cue_language"), media, as_object(entry))
    response = _phrase(sides.get("response"), goal.get("response_language"), media, {})
    sentences = []
    for each in sentences_of(entry):
        said = _phrase(each.get("cue"), cue.language, media, each)
        meant = _phrase(each.get("response"), response.language, media, {})
        sentences.append(Sentence(said, meant if 0 < len(meant.text) <= LONGEST_TEXT else None))
    kinds = (plain(fields_of(sides.get(side)).get("part_of_speech"))[:40] for side in SIDES)
    notes = (as_object(each) for each in _list(sides.get("notes"))[:MOST_NOTES])
    labelled = ((plain(it.get("label"))[:100], plain(it.get("text"))) for it in notes)
    return Item(
        cue,
        response,
        tuple(each for each in sentences if len(each.cue.text) <= LONGEST_TEXT),
        id=plain(sides.get("id")),
        kind=next(filter(None, kinds), None),
        tags=_texts(sides.get("tags")),
        subdeck=plain(sides.get("subdeck"))[:200] or None,
        cloze=plain(sides.get("cloze"))[: 4 * LONGEST_TEXT] or None,
        notes=tuple(Note(label, text[:LONGEST_NOTE]) for label, text in labelled if text),
    )


def sides_of(entry: object) -> Json:
    """The object that holds an entry's cue and response, in either shape of export."""
    return as_object(as_object(entry).get("item")) or as_object(entry)


def sentences_of(entry: object) -> list[Json]:
    sentences = map(as_object, _list(as_object(entry).get("sentences")))
    return [each for each in sentences if plain(fields_of(each.get("cue")).get("text"))]


def fields_of(side: object) -> Json:
    return side | as_object(side.get("content")) if isinstance(side, dict) else {"text": side}


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def plain(value: object) -> str:
    """<b> is the format's own mark. Any other markup is just text."""
    if type(value) not in (str, int):
        return ""
    try:
        return tidy(html.unescape(_MARK.sub("", str(value))))
    except ValueError:  # an entity with thousands of digits
        return tidy(str(value))


def _list(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def _texts(value: object) -> tuple[str, ...]:
    return tuple(filter(None, map(plain, _list(value)[:20])))


def _phrase(side: object, usual_language: object, media: MediaIntake, around: Json) -> Phrase:
    fields = fields_of(side)
    written = fields.get("text")
    text = plain(written)
    scripts = as_object(fields.get("transliterations"))
    named = filter(LANGUAGE_TAG.fullmatch, map(plain, (fields.get("language"), usual_language)))
    marked = _MARKED.search(written) if isinstance(written, str) else None
    names = [*_embedded(as_object(side), media), *_embedded(around, media)]
    return Phrase(
        text=text,
        language=next(named, "ja" if JAPANESE.search(text) else "en").lower(),
        reading=(plain(scripts.get("Hrkt")) or plain(scripts.get("Hira")))[:LONGEST_TEXT] or None,
        romaji=plain(scripts.get("Latn"))[: 3 * LONGEST_TEXT] or None,
        marked=plain(marked[1]) or None if marked else None,
        sound=next((name for name in names if not is_picture(name)), None),
        picture=next(filter(is_picture, names), None),
        also=tuple(each[:LONGEST_TEXT] for each in _texts(fields.get("also"))),
    )


def _embedded(fields: Json, media: MediaIntake) -> Iterator[str]:
    """Media in `data:` addresses, which are taken out of the entry. Others are never fetched."""
    for key, called in _EMBEDDED.items():
        if isinstance(address := fields.get(key), str) and address.startswith("data:"):
            fields[key] = None
            try:
                content = base64.b64decode(address.partition(";base64,")[2])
            except (binascii.Error, ValueError):
                content = None
            if name := media.take(content, called):
                yield name
