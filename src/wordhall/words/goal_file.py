"""The reader of iKnow goal JSON, the native format of decks."""

import html
import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wordhall.errors import BadInput
from wordhall.words.deck import Deck, Item, Phrase, Sentence
from wordhall.words.decks.gathering import (
    LANGUAGE_TAG,
    LONGEST_TEXT,
    Gathering,
    check_count,
    fault,
    tidy,
)
from wordhall.words.decks.gathering import SkippedItem as SkippedItem

Json = dict[str, Any]

SIDES = ("cue", "response")
JAPANESE = re.compile("[ぁ-ヶ一-鿿]")

_BUILT_IN = Path(__file__).parent / "data" / "decks"
_MARK = re.compile(r"</?b>", re.IGNORECASE)
_MARKED = re.compile(r"<b>([^<]*)</b>", re.IGNORECASE)


@dataclass(frozen=True)
class Goal:
    """A deck, what its file held that it lacks, and the whole text of its goal."""

    deck: Deck
    skipped: tuple[SkippedItem, ...]
    source: str


@cache
def built_in_decks() -> dict[str, Deck]:
    names = sorted(path.stem for path in _BUILT_IN.glob("*.json"))
    return {name: parse_goal(built_in_source(name), name).deck for name in names}


def built_in_source(name: str) -> str:
    for path in _BUILT_IN.glob("*.json"):
        if path.stem == name:
            return path.read_text(encoding="utf-8")
    raise KeyError(name)


def parse_goal(source: str, untitled: str) -> Goal:
    goal, entries = open_goal(source)
    gathered = gather(goal, entries)
    deck = gathered.deck(_text(goal.get("title")) or untitled)
    return Goal(deck, tuple(gathered.skipped), source)


def open_goal(source: str) -> tuple[Json, list[Any]]:
    """The goal's top object, and the list of entries within it."""
    if not source.strip():
        raise BadInput("The file is empty.")
    try:
        goal = as_object(json.loads(source.replace("\xa0", " "), strict=False))
    except json.JSONDecodeError as error:
        raise not_a_goal(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise not_a_goal("it is not valid JSON") from None
    entries = goal.get("goal_items") or goal.get("items", goal.get("goal_items"))
    if not isinstance(entries, list):
        raise not_a_goal('it has no list of "goal_items"')
    check_count(len(entries))
    return goal, entries


def gather(goal: Json, entries: list[Any]) -> Gathering:
    gathered = Gathering()
    for entry in entries:
        cue, response = (
            _phrase(sides_of(entry).get(side), goal.get(f"{side}_language")) for side in SIDES
        )
        if reason := fault(cue.text, response.text):
            gathered.skip(reason)
            continue
        sentences = [
            Sentence(said, _sentence_side(each.get("response"), response.language))
            for each in sentences_of(entry)
            if (said := _sentence_side(each.get("cue"), cue.language))
        ]
        gathered.take(Item(cue, response, tuple(sentences)))
    return gathered


def sides_of(entry: object) -> Json:
    """The object that holds an entry's cue and response, in either shape of export."""
    return as_object(as_object(entry).get("item")) or as_object(entry)


def sentences_of(entry: object) -> list[Json]:
    given = as_object(entry).get("sentences")
    return list(map(as_object, given)) if isinstance(given, list) else []


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def not_a_goal(why: str) -> BadInput:
    return BadInput(f"This is not an iKnow goal: {why}.", code="not_a_goal")


def _sentence_side(given: object, usual_language: str) -> Phrase | None:
    phrase = _phrase(given, usual_language)
    return phrase if 0 < len(phrase.text) <= LONGEST_TEXT else None


def _phrase(given: object, usual_language: object) -> Phrase:
    fields = as_object(given) | as_object(as_object(given).get("content"))
    written = fields.get("text", given)
    text = _text(written)
    scripts = as_object(fields.get("transliterations"))
    named = filter(LANGUAGE_TAG.fullmatch, map(_text, (fields.get("language"), usual_language)))
    marked = _MARKED.search(written) if isinstance(written, str) else None
    return Phrase(
        text=text,
        language=next(named, "ja" if JAPANESE.search(text) else "en").lower(),
        reading=(_text(scripts.get("Hrkt")) or _text(scripts.get("Hira")))[:LONGEST_TEXT] or None,
        romaji=_text(scripts.get("Latn"))[: 3 * LONGEST_TEXT] or None,
        marked=_text(marked[1]) or None if marked else None,
    )


def _text(value: object) -> str:
    """<b> is the format's own mark. Any other markup is just text."""
    if type(value) not in (str, int):
        return ""
    try:
        return tidy(html.unescape(_MARK.sub("", str(value))))
    except ValueError:  # an entity with thousands of digits
        return tidy(str(value))
