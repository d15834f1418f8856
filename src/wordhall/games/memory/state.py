"""The memory game's deal and state.

Cards are numbered apart from their places: item n's cue is card 2n and its response 2n + 1, and
the effect cards follow. These numbers never reach a client.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from wordhall.games.context import Instant
from wordhall.words.decks.deck import Item, Phrase

Card = int
Ending = Literal["won", "lost"]
Faces = Literal["text", "picture", "sound"]


@dataclass(frozen=True)
class MemoryDeal:
    """`order` holds the card at each position. `seed` decides what each effect card does."""

    deck: str
    title: str
    items: tuple[Item, ...]
    effect_kinds: tuple[str, ...] | None
    effects: tuple[str, ...]
    order: tuple[Card, ...]
    preview: tuple[Card, ...]
    move_seconds: int | None
    seed: int
    faces: Faces = "text"

    @cached_property
    def longest_word(self) -> int:
        phrases = (phrase for item in self.items for phrase in (item.cue, item.response))
        return max(phrase.longest_word for phrase in phrases)

    def effect_of(self, card: Card) -> str | None:
        index = card - 2 * len(self.items)
        return self.effects[index] if index >= 0 else None

    def phrase_of(self, card: Card) -> Phrase:
        item = self.items[card // 2]
        if self.faces == "text":
            return item.response if card % 2 else item.cue
        if card % 2 == 0 or self.faces == "sound":
            return replace(item.cue, picture=None)
        return replace(item.response, picture=item.response.picture or item.cue.picture)

    def shown_as(self, card: Card) -> Faces:
        phrase = self.phrase_of(card)
        if card % 2 and self.faces != "text":
            return self.faces
        return "text" if phrase.text else "picture" if phrase.picture else "sound"


@dataclass(frozen=True)
class Mistake:
    """A mismatch. It is `forgotten` if the first card's partner had been seen where it lay."""

    first: Card
    second: Card
    forgotten: bool


@dataclass(frozen=True)
class MemoryState:
    deal: MemoryDeal
    order: tuple[Card, ...]
    seen: frozenset[Card]
    up: frozenset[Card] = frozenset()
    waiting: Card | None = None  # the first card of the move in progress
    deadline: Instant | None = None
    limit_factor: int = 1
    limit_moves: int = 0  # how many more moves the factor holds for
    retries: int = 0
    flips: int = 0
    moves: int = 0
    shuffles: int = 0
    mistakes: tuple[Mistake, ...] = ()
    started_at: Instant | None = None
    ended_at: Instant | None = None
    result: Ending | None = None
    # What the latest flip did.
    flipped: Card | None = None
    mismatch: Mistake | None = None
    note: str | None = None

    @property
    def matched(self) -> list[int]:
        """The items whose two cards are up."""
        return [item for item in range(len(self.deal.items)) if self.up.issuperset(cards_of(item))]

    @property
    def unmatched(self) -> list[int]:
        return sorted(set(range(len(self.deal.items))) - set(self.matched))

    @property
    def move_seconds(self) -> int | None:
        """The time limit in force."""
        limit = self.deal.move_seconds
        return limit * self.limit_factor if limit and self.limit_moves else limit


def cards_of(item: int) -> tuple[Card, Card]:
    return 2 * item, 2 * item + 1


def partner_of(card: Card) -> Card:
    return card ^ 1
