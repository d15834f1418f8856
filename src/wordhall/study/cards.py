"""Cards, and the log of what was done with them, from which each can be rebuilt."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from heapq import nsmallest
from typing import Literal

from wordhall.study.days import Day
from wordhall.study.settings import Directions, Preferences
from wordhall.words.decks.cloze import gaps_by_card
from wordhall.words.decks.deck import SPELLING, Item
from wordhall.words.decks.history import DICTATION, LISTENING, PRODUCE, READING, UNDERSTAND
from wordhall.words.kana import KANJI

Step = Literal["teach", "choose", "type"]
Action = Literal[
    "added",
    "taught",
    "knew",
    "chose",
    "recalled",
    "imported",
    "scheduled",
    "overruled",
    "set_aside",
    "resumed",
    "reset",
    "undone",
    "noted",
]

FROM_ANKI = "Anki"
"""The text of an entry that sets a card aside, or resumes it, because a file said so."""

ANAGRAMS = "anagrams"
"""The kind of an item whose cue is an alphagram, and whose response is all its words."""

HOOKS = "hooks"
"""That of one whose cue is a word with `?` at one end, and whose response is the tiles that fit."""

OF_LETTERS = ANAGRAMS, HOOKS, "Hiragana", "Katakana"
"""The kinds of item that are no words. They are asked one way, as a kana's romaji would type it."""

AGAIN, GOOD = 1, 3
GRADES = range(AGAIN, 5)
KNOWN_DAYS = 7
MANY_LAPSES = 8


@dataclass(frozen=True)
class Card:
    """`side` says which of its item's cards it is. `turn` counts what has been done with it.

    `interval` is in days, and 0 while the card is being learned. Its counts run from `met_at`, and
    it was first typed rightly at `recalled_at`. `wrong` are its latest wrong answers, and
    `accepted` those that were insisted on. `missed_day` stands until a later day's recall.
    One of an item's cards may hold the learner's `note` on it.
    """

    item_id: str
    side: str
    step: Step = "teach"
    turn: int = 0
    due: float = 0
    interval: int = 0
    is_aside: bool = False
    stability: float | None = None
    difficulty: float | None = None
    learning_step: int | None = 0
    is_relearning: bool = False
    first_day: Day | None = None
    last_day: Day | None = None
    lapses: int = 0
    answers: int = 0
    misses: int = 0
    met_at: float | None = None
    recalled_at: float | None = None
    wrong: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()
    missed_day: Day | None = None
    note: str = ""

    @property
    def id(self) -> str:
        """It names one asking of the card, so that no answer can count twice."""
        return f"{self.turn}.{self.side}.{self.item_id}"

    @property
    def is_untyped(self) -> bool:
        return self.stability is None and not self.interval

    def weakness(self, today: Day) -> float:
        """The larger, the likelier that the card has been forgotten."""
        return (today - (self.last_day or today)) / (self.stability or 1)


Cards = Mapping[str, Card]
"""One item's, by side."""


@dataclass(frozen=True)
class LogEntry:
    """An answer's `rating` is one of the `GRADES`. Only a day's first review has an `interval`.

    A card that came with no answers is `scheduled`: known that day, and due after `interval` days.
    An answer keeps the `retention` that was wanted then, which no later setting changes.
    An entry that overrules or undoes an answer has its time, so that none can come between them.
    """

    item_id: str
    side: str
    action: Action
    at: float
    day: Day
    rating: int = 0
    text: str = ""
    interval: int = 0
    retention: float | None = None

    @property
    def is_teaching(self) -> bool:
        return self.action in ("taught", "knew")

    @property
    def is_answer(self) -> bool:
        return self.action in ("chose", "recalled", "imported")

    @property
    def can_be_undone(self) -> bool:
        return self.action in ("taught", "knew", "chose", "recalled")


def read_card_id(card_id: str) -> tuple[str, str, str]:
    """Its turn, side and item."""
    turn, side, item_id = [*card_id.split(".", 2), "", ""][:3]
    return turn, side, item_id


def note_in(cards: Cards) -> str:
    return next((card.note for card in cards.values() if card.note), "")


def first_sides(item: Item, directions: Directions) -> list[str]:
    """The cards that an item has once it is taught."""
    if item.cloze:
        return list(gaps_by_card(item))
    if item.is_spelling:
        return [DICTATION]
    return [PRODUCE if directions == "produce" and item.kind not in OF_LETTERS else UNDERSTAND]


def has_side(item: Item, side: str) -> bool:
    """An edit can take a gap away, or turn a pair into a cloze item."""
    if item.cloze or item.is_spelling:
        return side in first_sides(item, "both")
    if side == READING:
        return bool(item.cue.reading and KANJI.search(item.cue.text))
    if side == LISTENING:
        return is_reversible(item)
    return side in (UNDERSTAND, PRODUCE)


def is_asked(item: Item, side: str, preferences: Preferences) -> bool:
    return preferences.wants(side) and has_side(item, side)


def can_be_asked(item: Item, side: str) -> bool:
    """A test may dictate a word that has no card for that."""
    return has_side(item, side) or (side == DICTATION and is_reversible(item))


def asked_of(item: Item, cards: Cards, preferences: Preferences) -> Cards:
    return {side: card for side, card in cards.items() if is_asked(item, side, preferences)}


def unmet_side(item: Item, cards: Cards, directions: Directions) -> str | None:
    """The item's card that is still to be taught. An import may have brought only some."""
    if not item.cloze and not all(map(is_unused_reverse, cards.values())):
        return None
    return next((side for side in first_sides(item, directions) if side not in cards), None)


def is_unused_reverse(card: Card) -> bool:
    """An import can set aside the reverse of a word that is still new."""
    return card.side == PRODUCE and card.is_aside and card.recalled_at is None


def weakest(cards: Iterable[Card], today: Day, most: int) -> list[Card]:
    return nsmallest(most, cards, key=lambda card: (-card.weakness(today), card.due))


def is_produced(item: Item) -> bool:
    return is_reversible(item) and item.kind not in OF_LETTERS


def is_chosen_first(item: Item) -> bool:
    """Whether a choice comes between its being taught and typed."""
    return is_reversible(item) and bool(item.response.text)


def is_reversible(item: Item) -> bool:
    return not item.cloze and item.kind not in (ANAGRAMS, HOOKS, SPELLING) and bool(item.cue.text)
