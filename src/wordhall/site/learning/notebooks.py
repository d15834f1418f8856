"""A stored notebook as the rules of study see it, through a cache of how far it has got."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

from wordhall.runtime.cache import Cache
from wordhall.site.common import Tx, digest
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning.queries.notebook import StoredNotebook
from wordhall.site.learning.queries.sleep import needs_check, sides_in, sort_cards
from wordhall.study.cards import (
    Card,
    Cards,
    Directions,
    LogEntry,
    first_sides,
    has_side,
    unmet_side,
    weakest,
)
from wordhall.study.days import Day, day_of
from wordhall.study.judging import Lookalikes
from wordhall.study.learner import WAITING
from wordhall.words.decks.deck import Deck
from wordhall.words.decks.history import PRODUCE

_CHECKED_AT_ONCE = 20
_MOST_RANKED, _MOST_PARTS = 500, 200


@dataclass(frozen=True)
class Bookmark:
    """No item before `place` is unmet.

    `backlog` has the ids of the weakest items that were due on `day`, in order. It saves ranking
    a long backlog again for every card.
    """

    place: int
    day: Day | None = None
    backlog: Sequence[str] = ()


class OpenDeck:
    """One revision of a deck, with what study has worked out about it."""

    def __init__(self, deck: Deck, whole: "OpenDeck | None" = None) -> None:
        self.deck = deck
        self._whole: Deck = whole.deck if whole else deck
        self.lookalikes: Lookalikes = whole.lookalikes if whole else Lookalikes(deck.items)
        self.stamp: str = whole.stamp if whole else _stamp_of(deck)
        self.bookmarks: Cache[Bookmark] = Cache(10_000)
        self.part = lru_cache(maxsize=_MOST_PARTS)(self._part)

    def wake_and_sleep(self, tx: Tx, notebook: str) -> None:
        """Cards sleep while the deck lacks their item or their gap."""
        if needs_check(tx, notebook, self.stamp):
            step = partial(sort_cards, notebook=notebook, stamp=self.stamp, is_asked=self._is_asked)
            if tx.is_writing:
                step(tx)
            else:
                tx.separately(step)

    def first_bookmark(self, tx: Tx, notebook: str) -> Bookmark:
        sides, items = sides_in(tx, notebook), self.deck.items
        lacks_a_card = (
            not sides.get(it.id, set()).issuperset(first_sides(it, "both")) for it in items
        )
        return Bookmark(next((at for at, it in enumerate(lacks_a_card) if it), len(items)))

    def _is_asked(self, item_id: str, side: str) -> bool:
        return any(has_side(item, side) for item in self._whole.find([item_id]))

    def _part(self, item_ids: frozenset[str]) -> "OpenDeck":
        return OpenDeck(self.deck.part(item_ids), self)


def _stamp_of(deck: Deck) -> str:
    """It changes when the cards that a deck can have do."""
    ids = (f"{it.id} {first_sides(it, 'both')}" if it.cloze else it.id for it in deck.items)
    return digest("\n".join(ids))[:20]


def hidden_side(directions: Directions) -> str:
    return PRODUCE if directions == "understand" else ""


class SiteNotebook:
    """With `only`, it holds just those items, as for an assignment."""

    def __init__(
        self,
        tx: Tx,
        stored: StoredNotebook,
        opened: OpenDeck,
        bookmark: Bookmark,
        directions: Directions,
        only: Sequence[str] | None = None,
        request: RequestKey | None = None,
        on_entry: Callable[[LogEntry], object] = lambda _: None,
    ) -> None:
        self._stored, self._deck, self._only, self._request = stored, opened.deck, only, request
        self._directions, self._hidden = directions, hidden_side(directions)
        self._on_entry = on_entry
        self._tx, self._bookmarks, self._bookmark = tx, opened.bookmarks, bookmark

    def waiting(self, now: datetime) -> Sequence[Card]:
        if self._only is None:
            found = [*self._stored.learning(self._hidden), *self._reviews(now)]
        else:
            shown = self._shown(self._only)
            # An assignment is still to be learned where a pupil has set it aside.
            learning = sorted((it for it in shown if not it.interval), key=lambda it: it.due)
            due = (it for it in shown if _is_due_review(it, now))
            found = [*learning[:WAITING], *weakest(due, day_of(now), WAITING)]
        return [card for card in found if card.item_id in self._deck.places]

    def first_unmet(self) -> Card | None:
        first = next(self.unmet(), None)
        if self._only is None:
            places = self._deck.places
            self._mark(place=places[first.item_id] if first else len(places))
        return first

    def unmet(self) -> Iterator[Card]:
        items, start = self._deck.items, self._bookmark.place
        if self._only is not None:
            items, start = tuple(self._deck.find(self._only)), 0
        for place in range(start, len(items), _CHECKED_AT_ONCE):
            some = items[place : place + _CHECKED_AT_ONCE]
            met = self._stored.cards_of(item.id for item in some)
            for item in some:
                if side := unmet_side(item, met.get(item.id, {}), self._directions):
                    yield Card(item.id, side)

    def met_on(self, day: Day) -> int:
        """An assignment has no daily limit."""
        return self._stored.met_on(day) if self._only is None else -len(self._only)

    def cards_of(self, item_id: str) -> Cards:
        return self._stored.cards_of([item_id]).get(item_id, {})

    def log_of(self, item_id: str) -> Sequence[LogEntry]:
        return self._stored.log([item_id])

    def record(self, entry: LogEntry, before: Cards, after: Cards) -> bool:
        if entry.action in ("added", "resumed"):
            self._mark(day=None)
        if is_kept := self._stored.record(entry, before, after, self._request):
            self._on_entry(entry)
        return is_kept

    def _reviews(self, now: datetime) -> list[Card]:
        bookmark, today = self._bookmark, day_of(now)
        if bookmark.day == today and len(backlog := bookmark.backlog) > WAITING:
            due = [it for it in self._shown(backlog[:WAITING]) if _is_due_review(it, now)]
            if len(due) > WAITING // 2:
                left = {card.item_id for card in due}
                self._mark(
                    backlog=[*filter(left.__contains__, backlog[:WAITING]), *backlog[WAITING:]]
                )
                return weakest(due, today, WAITING)
        due = weakest(self._stored.due(now.timestamp(), self._hidden), today, _MOST_RANKED)
        self._mark(day=today, backlog=[card.item_id for card in due])
        return due[:WAITING]

    def _mark(self, **changes: Any) -> None:
        self._bookmark = replace(self._bookmark, **changes)
        self._tx.once_committed(partial(self._bookmarks.put, self._stored.id, self._bookmark))

    def _shown(self, item_ids: Sequence[str]) -> list[Card]:
        its = self._stored.cards_of(item_ids).values()
        return [card for cards in its for card in cards.values() if card.side != self._hidden]


def _is_due_review(card: Card, now: datetime) -> bool:
    return bool(card.interval) and card.due <= now.timestamp() and not card.is_aside
