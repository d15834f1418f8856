"""The reader of iKnow goal JSON, the native format of decks."""

import html
import json
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wordhall.errors import BadInput, TooLarge
from wordhall.words.deck import Deck, Item, Phrase, Sentence, distinct
from wordhall.words.files import MEGABYTE, FilePath, chunks, open_file
from wordhall.words.text import TextReader

LARGEST_FILE = 200 * MEGABYTE
MOST_ITEMS = 100_000
LONGEST_TEXT = 500

_BUILT_IN = Path(__file__).parent / "data" / "decks"
_MARK = re.compile(r"</?b>", re.IGNORECASE)
_MARKED = re.compile(r"<b>([^<]*)</b>", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*")
_JAPANESE = re.compile("[ぁ-ヶ一-鿿]")


@dataclass(frozen=True)
class SkippedItem:
    item: int
    reason: str


@dataclass(frozen=True)
class Goal:
    """A deck, what its file held that it lacks, and the file's whole text."""

    deck: Deck
    skipped: tuple[SkippedItem, ...]
    source: str


@cache
def built_in_decks() -> dict[str, Deck]:
    return {path.stem: load_goal(path).deck for path in sorted(_BUILT_IN.glob("*.json"))}


def load_goal(path: FilePath) -> Goal:
    with open_file(path) as stream:
        return parse_goal(TextReader(chunks(stream, LARGEST_FILE)).read(), Path(path).stem)


def parse_goal(source: str, untitled: str) -> Goal:
    goal, entries = _entries(source)
    items: dict[tuple[str, str], Item] = {}
    skipped = []
    for number, entry in enumerate(entries, 1):
        try:
            item = _item(_object(entry), goal)
        except BadInput as refusal:
            skipped.append(SkippedItem(number, str(refusal)))
            continue
        if items.setdefault((item.cue.text, item.response.text), item) is not item:
            skipped.append(SkippedItem(number, "it repeats an earlier item"))
    if (count := len(distinct(items.values(), 2))) < 2:
        first = f" (item {skipped[0].item}: {skipped[0].reason})" if skipped else ""
        message = f"A deck needs at least 2 distinct items, and this has {count}{first}."
        raise BadInput(message, code="deck_too_small")
    title = _text(goal.get("title"))[:100] or untitled
    return Goal(Deck(title, tuple(items.values())), tuple(skipped), source)


def _entries(source: str) -> tuple[dict[str, Any], list[Any]]:
    if not source.strip():
        raise BadInput("The file is empty.")
    try:
        goal = _object(json.loads(source.replace("\xa0", " "), strict=False))
    except json.JSONDecodeError as error:
        raise _not_a_goal(f"line {error.lineno} is not valid JSON") from None
    except (ValueError, RecursionError):
        raise _not_a_goal("it is not valid JSON") from None
    entries = goal.get("goal_items") or goal.get("items", goal.get("goal_items"))
    if not isinstance(entries, list):
        raise _not_a_goal('it has no list of "goal_items"')
    if len(entries) > MOST_ITEMS:
        raise TooLarge(f"The deck is past the limit of {MOST_ITEMS:,} items.")
    return goal, entries


def _item(entry: dict[str, Any], goal: dict[str, Any]) -> Item:
    fields = _object(entry.get("item")) or entry
    sides = []
    for side in ("cue", "response"):
        phrase = _phrase(fields.get(side), goal.get(f"{side}_language"))
        if phrase is None:
            raise BadInput(f"its {side} has no text, or more than {LONGEST_TEXT} characters")
        sides.append(phrase)
    cue, response = sides
    given = entry.get("sentences")
    sentences = [
        Sentence(said, _phrase(each.get("response"), response.language))
        for each in map(_object, given if isinstance(given, list) else [])
        if (said := _phrase(each.get("cue"), cue.language))
    ]
    return Item(cue, response, tuple(sentences))


def _phrase(given: object, usual_language: object) -> Phrase | None:
    fields = _object(given) | _object(_object(given).get("content"))
    written = fields.get("text", given)
    if not 0 < len(text := _text(written)) <= LONGEST_TEXT:
        return None
    scripts = _object(fields.get("transliterations"))
    named = (_text(fields.get("language")), _text(usual_language))
    language = next(filter(_LANGUAGE.fullmatch, named), "ja" if _JAPANESE.search(text) else "en")
    marked = _MARKED.search(str(written))
    return Phrase(
        text=text,
        language=language.lower(),
        reading=(_text(scripts.get("Hrkt")) or _text(scripts.get("Hira")))[:LONGEST_TEXT] or None,
        romaji=_text(scripts.get("Latn"))[: 3 * LONGEST_TEXT] or None,
        marked=_text(marked[1]) or None if marked else None,
    )


def _text(value: object) -> str:
    """<b> is the format's own mark. Any other markup is just text."""
    if type(value) not in (str, int):
        return ""
    plain = _UNPRINTABLE.sub(" ", html.unescape(_MARK.sub("", str(value))))
    return unicodedata.normalize("NFC", " ".join(plain.split()))


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _not_a_goal(why: str) -> BadInput:
    return BadInput(f"This is not an iKnow goal: {why}.", code="not_a_goal")
