"""A stored notebook as the rules of study see it, through a cache of how far it has got."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wordhall.store.study.notebook import Request, StoredNotebook
from wordhall.study.cards import Card, Directions, Entry
from wordhall.study.days import Day
from wordhall.study.judging import Lookalikes
from wordhall.study.learner import WAITING
from wordhall.study.schedule import Cards
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.decks.history import PRODUCE

_CHECKED_AT_ONCE = 20


@dataclass
class _Bookmark:
    """No item before `place` is unmet. None until the notebook has been checked with the deck."""

    place: int | None = None


class OpenDeck:
    """One revision of a deck, with what study has worked out about it."""

    def __init__(self, deck: Deck) -> None:
        self.deck, self.lookalikes = deck, Lookalikes(deck.items)
        self._bookmark = lru_cache(maxsize=10_000)(lambda notebook: _Bookmark())

    def check(self, stored: StoredNotebook) -> _Bookmark:
        """The first time, this drops the cards of items that have gone."""
        bookmark: _Bookmark = self._bookmark(stored.id)
        if bookmark.place is None:
            met, items = stored.met_ids(), self.deck.items
            if gone := met - self.deck.places.keys():
                stored.forget(gone)
            bookmark.place = next(
                (at for at, it in enumerate(items) if it.id not in met), len(items)
            )
        return bookmark


def hidden_side(directions: Directions) -> str:
    return PRODUCE if directions == "understand" else ""


class SiteNotebook:
    """With `only`, it holds just those items, as for a piece of homework."""

    def __init__(
        self,
        stored: StoredNotebook,
        opened: OpenDeck,
        directions: Directions,
        only: Sequence[str] | None = None,
        request: Request | None = None,
    ) -> None:
        self._stored, self._deck, self._only, self._request = stored, opened.deck, only, request
        self._hidden = hidden_side(directions)
        self._bookmark = opened.check(stored)

    def waiting(self, now: float) -> Sequence[Card]:
        if self._only is None:
            found = self._stored.waiting(now, self._hidden)
        else:
            its = self._stored.cards_of(self._only).values()
            shown = (it for cards in its for it in cards.values() if it.side != self._hidden)
            found = [it for it in shown if not it.interval or (it.due <= now and not it.is_aside)]
        return [card for card in found if card.item_id in self._deck.places][: 2 * WAITING]

    def first_unmet(self) -> Item | None:
        first = next(self.unmet(), None)
        if self._only is None:
            self._bookmark.place = self._deck.places[first.id] if first else len(self._deck.items)
        return first

    def unmet(self) -> Iterator[Item]:
        items, start = self._deck.items, self._bookmark.place or 0
        if self._only is not None:
            items, start = tuple(self._deck.find(self._only)), 0
        for place in range(start, len(items), _CHECKED_AT_ONCE):
            some = items[place : place + _CHECKED_AT_ONCE]
            met = self._stored.cards_of(item.id for item in some)
            yield from (item for item in some if item.id not in met)

    def met_on(self, day: Day) -> int:
        """Homework has no daily limit."""
        return self._stored.met_on(day) if self._only is None else -len(self._only)

    def cards_of(self, item_id: str) -> Cards:
        return self._stored.cards_of([item_id]).get(item_id, {})

    def log_of(self, item_id: str) -> Sequence[Entry]:
        return self._stored.log([item_id])

    def record(self, entry: Entry, before: Cards, after: Cards) -> bool:
        return self._stored.record(entry, before, after, self._request)
