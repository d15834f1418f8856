"""The rules that a deck's items obey, whatever file they come from."""

import re
import unicodedata
from dataclasses import dataclass

from wordhall.errors import BadInput, TooLarge, quote
from wordhall.words.deck import Deck, Item, distinct
from wordhall.words.files import MEGABYTE

LARGEST_FILE = 200 * MEGABYTE
MOST_ITEMS = 100_000
LONGEST_TEXT = 500
REPEAT = "it repeats an earlier item"
LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}")

_LONGEST_TITLE = 100
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class SkippedItem:
    """`item` counts the file's items from 1. `line` is its line or row, where it has one."""

    item: int
    reason: str
    line: int | None = None

    @property
    def place(self) -> str:
        return f"item {self.item}" if self.line is None else f"line {self.line}"


class Gathering:
    """A file's items, each taken or skipped in turn. `taken` is keyed by place, from 0."""

    def __init__(self) -> None:
        self.taken: dict[int, Item] = {}
        self.skipped: list[SkippedItem] = []
        self._pairs: set[tuple[str, str]] = set()

    def take(self, item: Item, line: int | None = None) -> None:
        pair = item.cue.text, item.response.text
        if pair in self._pairs:
            self.skip(REPEAT, line)
        else:
            self._pairs.add(pair)
            self.taken[self._next_place()] = item

    def skip(self, reason: str, line: int | None = None) -> None:
        self.skipped.append(SkippedItem(self._next_place() + 1, reason, line))

    def deck(self, title: str) -> Deck:
        if (count := len(distinct(self.taken.values(), 2))) < 2:
            first = "".join(f" ({each.place}: {each.reason})" for each in self.skipped[:1])
            message = f"A deck needs at least 2 distinct items, and this has {count}{first}."
            raise BadInput(message, code="deck_too_small")
        return Deck(tidy(title)[:_LONGEST_TITLE].rstrip(), tuple(self.taken.values()))

    def _next_place(self) -> int:
        place = len(self.taken) + len(self.skipped)
        check_count(place + 1)
        return place


def check_count(items: int) -> None:
    if items > MOST_ITEMS:
        raise TooLarge(f"The deck is past the limit of {MOST_ITEMS:,} items.")


def fault(cue: str, response: str, *readings: str) -> str | None:
    """Why these texts make no item, if they make none."""
    for part, text in (("cue", cue), ("response", response), *(("reading", r) for r in readings)):
        if len(text) > LONGEST_TEXT:
            return f"its {part} has more than {LONGEST_TEXT} characters"
        if not text and part != "reading":
            return f"its {part} has no text"
    return None


def language_tag(given: str) -> str:
    if not LANGUAGE_TAG.fullmatch(tag := given.strip()):
        raise BadInput(f"{quote(given)} is not a language code, such as es or pt-BR.")
    return tag.lower()


def tidy(text: str) -> str:
    """One line of composed text, with single spaces."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))
