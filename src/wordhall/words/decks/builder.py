"""The rules that a deck's items obey, whatever file they come from."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wordhall.errors import BadInput
from wordhall.messages import Message, MessageData
from wordhall.words.decks.deck import Deck, Item, Phrase, distinct
from wordhall.words.files.streams import MEGABYTE
from wordhall.words.files.tables.cells import tidy
from wordhall.words.files.tables.headers import LANGUAGE_TAG
from wordhall.words.files.tables.table import Limits
from wordhall.words.kana import KANA, PARTICLE, as_spoken, romaji

LARGEST_FILE = 200 * MEGABYTE
LIMITS = Limits(
    Message("The file is past the limit of {most:,} items."),
    rows=100_000,
    lines=2_000_000,
    longest_line=1_000_000,
)
LONGEST_TEXT, LONGEST_NOTE, MOST_NOTES = 500, 5000, 20
REPEAT = Message("it repeats an earlier item", code="repeated_item")
EXPORTED = "@wordhall-"
"""In the guid of a note that we wrote, it follows the item's id."""

_LONGEST_TITLE, _LONGEST_ID = 100, 64
_FAULTS = (
    (
        Message("its cue has no text", code="no_cue"),
        Message("its cue has more than {most} characters", code="long_cue"),
    ),
    (
        Message("its response has no text", code="no_response"),
        Message("its response has more than {most} characters", code="long_response"),
    ),
)
_LONG_READING = Message("its reading has more than {most} characters", code="long_reading")


@dataclass(frozen=True)
class SkippedItem:
    """`item` counts the file's items from 1. `line` is its line or row, where it has one."""

    item: int
    reason: Message
    line: int | None = None
    message: MessageData | None = field(default=None, init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", self.reason.data)

    @property
    def place(self) -> Message:
        if self.line is None:
            return Message("item {item}", item=self.item)
        return Message("line {line}", line=self.line)

    @property
    def note(self) -> Message:
        return Message("Skipped {place}: {why}.", code="skipped", place=self.place, why=self.reason)


class DeckBuilder:
    """A file's items, each taken or skipped in turn. `taken` is keyed by place, from 0."""

    def __init__(self) -> None:
        self.taken: dict[int, Item] = {}
        self.skipped: list[SkippedItem] = []
        self._keys: set[tuple[str, str, str]] = set()

    def take(self, item: Item, line: int | None = None) -> None:
        if reason := fault(item):
            lone = "" if item.cue.key and item.response.key else item.cue.text or item.response.text
            self.skip(beside(reason, lone) if lone else reason, line)
        elif item.key in self._keys:
            self.skip(REPEAT, line)
        else:
            self._keys.add(item.key)
            self.taken[self._next_place()] = with_romaji(item)

    def skip(self, reason: Message, line: int | None = None) -> None:
        self.skipped.append(SkippedItem(self._next_place() + 1, reason, line))

    def deck(self, title: str) -> Deck:
        """One pair by itself begins a deck. One that is all that is left of a file does not."""
        is_one_pair = not self.skipped and [it.is_spelling for it in self.taken.values()] == [False]
        if not is_one_pair and (count := len(distinct(self.taken.values(), 2))) < 2:
            raise _too_small(count, self.skipped)
        return Deck(tidy(title)[:_LONGEST_TITLE].rstrip(), _identified([*self.taken.values()]))

    def _next_place(self) -> int:
        place = len(self.taken) + len(self.skipped)
        LIMITS.check(place + 1)
        return place


def beside(reason: Message, text: str) -> Message:
    """A title or a stray line is easier to know by its words than by its number."""
    return Message("{why} (beside {text:quoted})", code="beside", why=reason, text=text)


def _too_small(count: int, skipped: Sequence[SkippedItem]) -> BadInput:
    if not skipped:
        return BadInput(
            "A deck needs at least 2 distinct items, and this has {count}.",
            code="deck_too_small",
            count=count,
        )
    return BadInput(
        "A deck needs at least 2 distinct items, and this has {count} ({place}: {why}).",
        code="deck_too_small",
        count=count,
        place=skipped[0].place,
        why=skipped[0].reason,
    )


def fault(item: Item) -> Message | None:
    """Why this is no item, if it is none."""
    has_sides = (item.cue.text, True) if item.is_spelling else (item.cue.key, item.response.key)
    for side, has, (empty, long) in zip((item.cue, item.response), has_sides, _FAULTS, strict=True):
        if not has:
            return empty
        for text, too_long in ((side.text, long), (side.reading or "", _LONG_READING)):
            if len(text) > LONGEST_TEXT:
                return too_long.with_values({"most": LONGEST_TEXT})
    return None


def with_romaji(item: Item) -> Item:
    if "ja" not in (item.cue.base_language, item.response.base_language):
        return item
    return replace(item, cue=_romanized(item.cue), response=_romanized(item.response))


def _romanized(phrase: Phrase) -> Phrase:
    kana = phrase.reading or phrase.text
    if phrase.base_language != "ja" or not KANA.fullmatch(kana):
        return phrase
    # A given spelling stands, unless it takes a particle for its letter, as "konnichiha" does.
    if phrase.romaji and not (PARTICLE.search(phrase.text) and phrase.romaji == romaji(kana)):
        return phrase
    return replace(phrase, romaji=romaji(as_spoken(kana, phrase.text)))


def digest(*texts: str) -> str:
    return hashlib.blake2b("\n".join(texts).encode(), digest_size=8).hexdigest()


def _identified(items: Sequence[Item]) -> tuple[Item, ...]:
    """An id is the file's own, else made from the cue: it outlasts a new order or meaning."""
    given = ((each.id.partition(EXPORTED)[0], each) for each in items)
    wanted = [it if 0 < len(it) <= _LONGEST_ID else digest(item.key[0]) for it, item in given]
    uses = Counter(wanted)
    ids = (
        it if uses[it] == 1 else digest(*item.key) for it, item in zip(wanted, items, strict=True)
    )
    return tuple(
        item if item.id == it else replace(item, id=it) for it, item in zip(ids, items, strict=True)
    )


def language_tag(given: str) -> str:
    if not LANGUAGE_TAG.fullmatch(tag := given.strip()):
        raise BadInput("{given:quoted} is not a language code, such as es or pt-BR.", given=given)
    return tag.lower()
