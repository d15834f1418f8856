"""The decks that a process holds in memory: one revision of each, which edits bring up to date."""

import threading
from array import array
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

from wordhall.refusals import Unavailable
from wordhall.runtime.cache import Cache
from wordhall.runtime.threads import repeating
from wordhall.site.common import Site, Tx
from wordhall.site.vocabulary.decks.queries.decks import ItemSet, SavedDeck, sets_in_use
from wordhall.study.judging import Lookalikes
from wordhall.words.decks.deck import Deck, Item

_LOOK_EVERY_SECONDS = 2
_EDITIONS_MB = 32
# Past so many, the deck is read again, which also lets go of the items that edits replaced.
_MOST_EDITED = 5000


@dataclass(frozen=True, eq=False)
class OpenDeck:
    """The items that some players have. `lookalikes` also know those that they may not see."""

    deck: Deck
    lookalikes: Lookalikes


@dataclass(frozen=True)
class LoadedDeck:
    """`positions` are those of its items in their set. A deck that is not stored has no set."""

    name: str
    whole: OpenDeck
    size: int
    item_set: str | None = None
    revision: int = 0
    positions: Sequence[int] = ()
    edited: int = 0
    editions: Cache[OpenDeck] = field(default_factory=lambda: Cache(_EDITIONS_MB, _edition_size))


class LoadedDecks:
    def __init__(self, site: Site) -> None:
        self._site = site
        self.cache = Cache[LoadedDeck](
            site.options.deck_cache_mb, lambda it: it.size + it.editions.size
        )
        self._loading: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def current(self, saved: SavedDeck) -> LoadedDeck | None:
        """If this revision, or a later one, is in memory."""
        held = self.cache.get(saved.name)
        is_current = held and held.item_set == saved.item_set and held.revision >= saved.revision
        return held if is_current else None

    def stored(self, tx: Tx, saved: SavedDeck) -> LoadedDeck:
        if held := self.current(saved):
            return held
        # A class that opens a deck together reads it once, and the rest hold no connection.
        tx.give_up_reading()
        with self._loading.setdefault(saved.name, threading.Lock()):
            if held := self.current(saved):
                return held
            items, old = ItemSet(tx, saved.item_set), self.cache.get(saved.name)
            loaded = (old and _updated(old, saved, items)) or _read(saved, items)
            tx.once_committed(partial(self.cache.put, saved.name, loaded))
            return loaded

    def unstored(self, name: str, deck: Deck) -> LoadedDeck:
        """One that is built in, or the empty one that stands for a deck that has gone."""
        held = self.cache.get(name)
        if held is None or held.whole.deck is not deck:
            whole = OpenDeck(deck, Lookalikes(deck.items))
            self.cache.put(name, held := LoadedDeck(name, whole, size_of(deck.items)))
        return held

    def edition(self, loaded: LoadedDeck, key: Hashable, make: Callable[[], OpenDeck]) -> OpenDeck:
        if (found := loaded.editions.get(key)) is None:
            loaded.editions.put(key, found := make())
            if self.cache.get(loaded.name) is loaded:
                self.cache.put(loaded.name, loaded)  # it has grown
        return found

    def forget_deleted(self) -> None:
        """Whichever process deleted them, or imported over them."""
        if held := {it.item_set: it.name for it in self.cache.values() if it.item_set}:
            for gone in held.keys() - sets_in_use(self._site.reader, held):
                self.cache.drop(held[gone])


def forgetting_deleted(site: Site) -> AbstractContextManager[None]:
    decks = site.shared(LoadedDecks)
    return repeating(
        "search for deleted decks", lambda _: decks.forget_deleted(), _LOOK_EVERY_SECONDS
    )


def follow_edit(tx: Tx, saved: SavedDeck) -> None:
    """So that the editor waits for the update, and not whoever answers a card next."""
    decks = tx.site.shared(LoadedDecks)

    def update() -> None:
        with suppress(Unavailable):  # the edit is saved all the same
            decks.stored(tx.site.reader, saved)

    if (old := decks.cache.get(saved.name)) and old.item_set == saved.item_set:
        tx.once_committed(update)


def size_of(items: Iterable[Item]) -> int:
    """Roughly their bytes in memory, with their share of the lookalikes."""
    return sum(
        1700 + 6 * (len(it.cue.text) + len(it.response.text)) + 1000 * len(it.sentences)
        for it in items
    )


def _edition_size(edition: OpenDeck) -> int:
    """It shares its items with the whole deck."""
    return 150 * len(edition.deck.items)


def _read(saved: SavedDeck, items: ItemSet) -> LoadedDeck:
    found = items.read_all()
    deck = Deck(saved.title, tuple(found.values()))
    whole, positions = OpenDeck(deck, Lookalikes(deck.items)), array("q", found)
    return LoadedDeck(
        saved.name, whole, size_of(deck.items), saved.item_set, saved.revision, positions
    )


def _updated(old: LoadedDeck, saved: SavedDeck, items: ItemSet) -> LoadedDeck | None:
    if old.item_set != saved.item_set:
        return None
    ids = items.edited_since(old.revision)
    if (edited := old.edited + len(ids)) > _MOST_EDITED:
        return None
    found = items.read_some(ids)
    deck, positions = _with_edits(old, saved.title, ids, found)
    changes = dict.fromkeys(ids) | {item.id: item for item in found.values()}
    whole, size = OpenDeck(deck, old.whole.lookalikes.revised(changes)), size_of(found.values())
    return LoadedDeck(
        old.name, whole, old.size + size, old.item_set, saved.revision, positions, edited
    )


def _with_edits(
    old: LoadedDeck, title: str, ids: Sequence[str], found: Mapping[int, Item]
) -> tuple[Deck, Sequence[int]]:
    """Without the items of these ids, and with those that were `found`, at their positions."""
    places = old.whole.deck.places
    items, positions = list(old.whole.deck.items), array("q", old.positions)
    for place in sorted((places[each] for each in ids if each in places), reverse=True):
        del items[place], positions[place]
    for position, item in found.items():
        items.insert(place := bisect_left(positions, position), item)
        positions.insert(place, position)
    new = Deck(title, tuple(items))
    new.find(ids)  # which works out its places now
    return new, positions
