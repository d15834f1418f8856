"""A stored notebook as the rules of study see it. It reads what it lacks, and writes nothing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce
from itertools import islice

from wordhall.site.common.ids import RequestKey
from wordhall.site.learning.queries.notebook import StoredNotebook
from wordhall.site.learning.queries.writing import Step
from wordhall.study.cards import Card, Cards, LogEntry, first_sides, unmet_side, weakest
from wordhall.study.days import Day, day_of, start_of
from wordhall.study.learner import WAITING
from wordhall.study.log import DayCounts
from wordhall.study.settings import Directions
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.decks.history import PRODUCE

_READ_AT_ONCE = 20
_MOST_RANKED, _MOST_LEARNING, _MOST_HELD = 500, 2 * WAITING, 4 * WAITING


@dataclass
class Bookmark:
    """The part of a notebook that a sitting has read. Lists are replaced, and never changed.

    No item before `place` is unmet. `backlog` has the ids of the weakest items that are due, in
    order, and serves until `ranked_until`. `learning` has those of all that are being learned.
    """

    place: int | None = None
    backlog: Sequence[str] = ()
    ranked_until: float = 0
    is_whole_backlog: bool = False
    learning: Sequence[str] | None = None
    cards: dict[str, Cards] = field(default_factory=dict)
    days: dict[Day, DayCounts] = field(default_factory=dict)

    def copy(self) -> "Bookmark":
        held = self.cards.copy() if len(self.cards) <= _MOST_HELD else {}
        return replace(self, cards=held, days=self.days.copy())

    def outdated(self) -> "Bookmark":
        """What is still of use after others have written in the notebook."""
        return Bookmark(self.place, self.backlog, self.ranked_until)

    @property
    def size(self) -> int:
        return 80 * len(self.backlog) + sum(150 + 700 * len(it) for it in self.cards.values())


def hidden_side(directions: Directions) -> str:
    return PRODUCE if directions == "understand" else ""


class NeedsLongRead(Exception):
    """A notebook that `is_hurried` would have to read more cards than others should wait for."""


class SiteNotebook:
    """With `assigned`, it offers just those items. What it records waits in `steps`."""

    def __init__(
        self,
        stored: StoredNotebook,
        deck: Deck,
        directions: Directions,
        bookmark: Bookmark,
        assigned: Sequence[str] | None = None,
    ) -> None:
        self._stored, self._deck, self._assigned = stored, deck, assigned
        self._directions, self._hidden = directions, hidden_side(directions)
        self.bookmark, self.steps, self.request = bookmark, list[Step](), RequestKey()
        self.is_hurried = False

    def waiting(self, now: datetime) -> Sequence[Card]:
        found = (*self._learning(), *self._reviews(now))
        return [card for card in found if card.item_id in self._deck.places]

    def first_unmet(self) -> Card | None:
        self.bookmark.place, first = next(self._unmet(), (self._length, None))
        return first

    def unmet(self) -> Iterator[Card]:
        self.first_unmet()  # which moves the bookmark up to it
        return (card for _, card in self._unmet())

    def coming(self, until: float, most: int) -> list[Card]:
        """Up to `most` of those being learned, and all the reviews that are due by then."""
        found = self._stored.learning(self._hidden, self._assigned, most)
        found += self._stored.due(until, self._hidden, self._assigned)
        return [card for card in found if card.item_id in self._deck.places]

    def counts_on(self, day: Day) -> DayCounts:
        """An assignment has no daily limit."""
        if self._assigned is not None:
            return DayCounts(met=-len(self._assigned))
        if day not in self.bookmark.days:
            unwritten = (it.counts for it in self.steps if it.entry.day == day)
            counts = reduce(DayCounts.plus, unwritten, self._stored.counts_on(day))
            self.bookmark.days = {day: counts}
        return self.bookmark.days[day]

    def cards_of(self, item_id: str) -> Cards:
        if item_id not in self.bookmark.cards:
            self.read([item_id])
        return self.bookmark.cards[item_id]

    def read(self, item_ids: Sequence[str]) -> None:
        """Those of these items' cards that it lacks, all at once."""
        held = self.bookmark.cards
        if missing := [each for each in item_ids if each not in held]:
            found = self._stored.cards_of(missing)
            held |= {each: found.get(each, {}) for each in missing}

    def log_of(self, item_id: str) -> Sequence[LogEntry]:
        unwritten = (it.entry for it in self.steps if it.entry.item_id == item_id)
        return sorted([*self._stored.log([item_id]), *unwritten], key=lambda entry: entry.at)

    def record(self, entry: LogEntry, before: Cards, after: Cards) -> None:
        self.steps.append(step := Step(self._stored.id, entry, before, after, self.request))
        mark, item_id = self.bookmark, entry.item_id
        mark.cards[item_id] = after
        if entry.day in mark.days:
            mark.days[entry.day] = mark.days[entry.day].plus(step.counts)
        if self._assigned is not None and item_id not in self._assigned:
            return
        if mark.learning is not None and item_id not in mark.learning:
            mark.learning = [*mark.learning, item_id]
        if item_id not in mark.backlog and any(_is_due(it, entry.at) for it in after.values()):
            mark.backlog = [item_id, *mark.backlog]
        self._note_later(after.values(), entry.at)

    def look_again(self, item_ids: Sequence[str]) -> None:
        """After edits to these items, which may have moved those before the bookmark."""
        places, mark = self._deck.places, self.bookmark
        if self._assigned is None and (place := mark.place) is not None:
            passed = [it for it in self._deck.find(item_ids) if places[it.id] < place]
            self.read([item.id for item in passed])
            unmet = [places[item.id] for item in passed if self._unmet_side(item)]
            mark.place = min([max(0, place - len(item_ids)), *unmet])
        elif item_ids:
            mark.place = None

    def _learning(self) -> list[Card]:
        if (ids := self.bookmark.learning) is None:
            first = self._stored.learning(self._hidden, self._assigned, _MOST_LEARNING)
            ids, is_all = self._with_unwritten(first), len(first) < _MOST_LEARNING
        else:
            is_all = len(ids) < _MOST_LEARNING
        found = self._shown(ids, self._is_being_learned)
        self.bookmark.learning = _ids_of(found) if is_all else None
        return sorted(found, key=lambda card: card.due)[:WAITING]

    def _is_being_learned(self, card: Card) -> bool:
        """Homework is still to be learned where a pupil has set it aside."""
        return not card.interval and (self._assigned is not None or not card.is_aside)

    def _reviews(self, now: datetime) -> list[Card]:
        mark, instant = self.bookmark, now.timestamp()
        is_all = mark.is_whole_backlog and len(mark.backlog) <= WAITING
        due = self._first_due(instant) if instant < mark.ranked_until else None
        if due is None or not (is_all or len(due) > WAITING // 2):
            self._rank(now)
            due = self._first_due(instant)
        return weakest(due, day_of(now), WAITING)

    def _first_due(self, instant: float) -> list[Card]:
        mark = self.bookmark
        if not all(map(mark.cards.__contains__, first := mark.backlog[:WAITING])):
            self.read(mark.backlog[: WAITING + _READ_AT_ONCE])
        due = self._shown(first, lambda card: _is_due(card, instant))
        mark.backlog = [*_ids_of(due), *mark.backlog[WAITING:]]
        return due

    def _rank(self, now: datetime) -> None:
        """It reads all that are due, so its result serves the next few hundred cards."""
        mark, today, instant = self.bookmark, day_of(now), now.timestamp()
        tomorrow = start_of(today + 1, now.tzinfo)
        if self.is_hurried and not mark.is_whole_backlog:
            raise NeedsLongRead
        found = self._stored.due(tomorrow - 1, self._hidden, self._assigned)
        ranked = weakest((card for card in found if card.due <= instant), today, _MOST_RANKED)
        mark.backlog = self._with_unwritten(ranked)
        mark.is_whole_backlog = len(ranked) < _MOST_RANKED
        mark.ranked_until = tomorrow
        unwritten = (card for step in self.steps for card in step.after.values())
        self._note_later([*found, *unwritten], instant)

    def _note_later(self, cards: Iterable[Card], instant: float) -> None:
        """The ranking serves only until another review falls due."""
        later = (it.due for it in cards if it.interval and it.due > instant)
        self.bookmark.ranked_until = min([self.bookmark.ranked_until, *later])

    def _unmet(self) -> Iterator[tuple[int, Card]]:
        candidates = self._may_be_unmet()
        while some := list(islice(candidates, _READ_AT_ONCE)):
            for place, item in some:
                if item.id not in self.bookmark.cards:
                    self.read([it.id for _, it in some])
                if side := self._unmet_side(item):
                    yield place, Card(item.id, side)

    def _may_be_unmet(self) -> Iterator[tuple[int, Item]]:
        """The next few, and then those that one reading of the whole notebook does not rule out."""
        start = far = self.bookmark.place or 0
        if self.bookmark.place is not None:
            yield from self._items(start, far := start + 2 * _READ_AT_ONCE)
        if self.is_hurried and self._length - far > _MOST_RANKED:
            raise NeedsLongRead
        sides = self._stored.sides(self._assigned) if far < self._length else {}
        for place, item in self._items(far, self._length):
            if not sides.get(item.id, set()).issuperset(first_sides(item, self._directions)):
                yield place, item

    def _items(self, start: int, end: int) -> Iterator[tuple[int, Item]]:
        if self._assigned is None:
            return enumerate(self._deck.items[start:end], start)
        ids = enumerate(self._assigned[start:end], start)
        return ((place, item) for place, each in ids for item in self._deck.find([each]))

    @property
    def _length(self) -> int:
        return len(self._deck.items if self._assigned is None else self._assigned)

    def _unmet_side(self, item: Item) -> str | None:
        return unmet_side(item, self.cards_of(item.id), self._directions)

    def _with_unwritten(self, cards: Sequence[Card]) -> list[str]:
        ids = (step.entry.item_id for step in self.steps)
        own = (each for each in ids if self._assigned is None or each in self._assigned)
        return [*dict.fromkeys([*own, *_ids_of(cards)])]

    def _shown(self, item_ids: Sequence[str], is_wanted: Callable[[Card], bool]) -> list[Card]:
        self.read(item_ids)
        held = (card for each in item_ids for card in self.bookmark.cards[each].values())
        return [card for card in held if card.side != self._hidden and is_wanted(card)]


def _ids_of(cards: Sequence[Card]) -> list[str]:
    return [*dict.fromkeys(card.item_id for card in cards)]


def _is_due(card: Card, instant: float) -> bool:
    return bool(card.interval) and card.due <= instant and not card.is_aside
