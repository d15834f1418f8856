"""A notebook in memory."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import takewhile

from wordhall.study.cards import Card, Cards, LogEntry, unmet_side, weakest
from wordhall.study.days import Day, day_of
from wordhall.study.learner import WAITING
from wordhall.study.log import DayCounts, counts_of
from wordhall.study.settings import Directions
from wordhall.words.decks.deck import Item


class MemoryNotebook:
    """`on_entry` hears of each new entry before it is kept."""

    def __init__(
        self, items: Sequence[Item], directions: Directions, on_entry: Callable[[LogEntry], None]
    ) -> None:
        self._items, self._directions, self._on_entry = items, directions, on_entry
        self.cards: dict[str, Cards] = {}
        self._logs: dict[str, list[LogEntry]] = defaultdict(list)
        self._days: dict[Day, DayCounts] = defaultdict(DayCounts)
        self._first_unmet = 0
        # Those being learned, and then the reviews, each in order of due time.
        self._queues: tuple[list[Card], list[Card]] = ([], [])

    def waiting(self, now: datetime) -> list[Card]:
        (learning, reviews), instant = self._queues, now.timestamp()
        due = takewhile(lambda card: card.due <= instant, reviews)
        return [*learning[:WAITING], *weakest(due, day_of(now), WAITING)]

    def first_unmet(self) -> Card | None:
        while self._first_unmet < len(self._items):
            item = self._items[self._first_unmet]
            if side := unmet_side(item, self.cards_of(item.id), self._directions):
                return Card(item.id, side)
            self._first_unmet += 1
        return None

    def counts_on(self, day: Day) -> DayCounts:
        return self._days[day]

    def cards_of(self, item_id: str) -> Cards:
        return self.cards.get(item_id, {})

    def log_of(self, item_id: str) -> list[LogEntry]:
        return self._logs[item_id]

    def record(self, entry: LogEntry, before: Cards, after: Cards) -> None:
        self._on_entry(entry)
        self.restore([entry], after)

    def restore(self, log: Sequence[LogEntry], cards: Cards) -> None:
        """Take in more of one item's log, and the cards that it led to."""
        item_id, begun = log[0].item_id, {*self.cards_of(log[0].item_id)}
        for entry in log:
            counts = counts_of(entry, entry.side not in begun)
            self._days[entry.day] = self._days[entry.day].plus(counts)
            begun.add(entry.side)
        self._logs[item_id] += log
        for card in self.cards_of(item_id).values():
            if not card.is_aside:
                queue = self._queues[bool(card.interval)]
                del queue[bisect_left(queue, _place(card), key=_place)]
        for card in cards.values():
            if not card.is_aside:
                insort(self._queues[bool(card.interval)], card, key=_place)
        self.cards[item_id] = cards


def _place(card: Card) -> tuple[float, str, str]:
    return card.due, card.item_id, card.side
