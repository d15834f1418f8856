"""A deck as one player has it: with the words that their homework has kept."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from wordhall.runtime.cache import Cache
from wordhall.site.common import Site, Tx, digest, name_from
from wordhall.site.vocabulary.decks.access import DeckAccess
from wordhall.site.vocabulary.decks.loaded import LoadedDeck, LoadedDecks, OpenDeck, size_of
from wordhall.site.vocabulary.decks.source import StoredDeck, no_such_deck, remembered_deck
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.cloze import gaps_by_card
from wordhall.words.decks.deck import Deck, Item

_GONE = Deck("", ())


class Version(NamedTuple):
    """Tells which cards an edition can have. Within a `series`, each `revision` is one edit."""

    series: str
    revision: int

    def __str__(self) -> str:
        return f"{self.series} {self.revision}"

    @classmethod
    def read(cls, text: str | None) -> "Version":
        series, _, revision = (text or "").partition(" ")
        return cls(series, int(revision or 0))


@dataclass(frozen=True)
class _Overlay:
    """The kept items that the deck has `lost`, or has otherwise, among all the kept `ids`.

    `key` tells it from other overlays, and `cards` from those that allow other cards.
    """

    items: Mapping[str, Item]
    ids: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    title: str = ""
    key: str = ""
    cards: str = ""


class Edition:
    """Only `open` reads the whole deck. All but it and `size` count items that are not shown."""

    def __init__(self, tx: Tx, allowed: DeckAccess) -> None:
        self._tx, self._allowed, self._decks = tx, allowed, tx.site.shared(LoadedDecks)
        self.name = name_from(allowed.name)
        saved = remembered_deck(tx, self.name)
        self._stored = StoredDeck(tx, saved) if saved else None
        self._live: Deck | StoredDeck = self._stored or built_in_decks().get(self.name, _GONE)
        if self._live is _GONE and not allowed.kept:
            raise no_such_deck(allowed.name if allowed.only is None else allowed.address)
        if saved and (held := self._decks.current(saved)):
            self._live = held.whole.deck
        self._base = Version(saved.item_set, saved.revision) if saved else _version_of(self.name)
        self._overlay = _Overlay({})
        if allowed.kept:
            key = self.name, self._base, *((it.key, it.is_preferred) for it in allowed.kept)
            self._overlay = tx.cached(tx.site.shared(_overlays), key, self._find_overlay)
        self.title = self._live.title or self._overlay.title
        series = digest(f"{self._base.series} {self._overlay.cards}")[:20]
        self.version = Version(series, self._base.revision)
        self.order: Hashable = series, self._overlay.key, allowed.only
        """While it stays the same, only edits add, move or remove items."""

    def edited_since(self, earlier: Version) -> list[str] | None:
        """The ids of the items that may differ from an earlier version's, if that can be told."""
        if earlier.series != self.version.series:
            return None
        if self._stored and earlier.revision < self.version.revision:
            return self._stored.edited_since(earlier.revision)
        return []

    def find(self, ids: Collection[str]) -> list[Item]:
        kept = self._overlay.items
        found = self._live.find(each for each in ids if each not in kept)
        return found + [kept[each] for each in ids if each in kept]

    def size(self) -> int:
        only, kept, lost = self._allowed.only, self._overlay.ids, self._overlay.lost
        if only is not None:
            # What is kept is there in any case.
            return len(self._present(only - kept) | (only & kept))
        return (self._stored.saved.size if self._stored else len(self._live.items)) + len(lost)

    def gaps(self) -> dict[str, frozenset[str]]:
        """The sides of each cloze item that its player may see."""
        live, only, kept = self._live, self._allowed.only, self._overlay.items
        read = partial(_gaps_in, live)
        gaps = self._tx.cached(self._tx.site.shared(_gaps), (self.name, self._base), read)
        gaps = {key: it for key, it in gaps.items() if key not in kept}
        gaps |= _gaps_in(Deck("", tuple(kept.values())))
        return {key: it for key, it in gaps.items() if only is None or key in only}

    def open(self) -> OpenDeck:
        if self._stored:
            loaded = self._decks.stored(self._tx, self._stored.saved)
        else:
            loaded = self._decks.unstored(self.name, built_in_decks().get(self.name, _GONE))
        if self._allowed.only is None and not self._overlay.items:
            return loaded.whole
        key = self._overlay.key, self._allowed.only
        return self._decks.edition(loaded, key, partial(self._opened, loaded))

    def _opened(self, loaded: LoadedDeck) -> OpenDeck:
        whole, only, kept = loaded.whole, self._allowed.only, self._overlay.items
        deck = whole.deck if only is None else whole.deck.part(only)
        shown = (it for it in kept.values() if only is None or it.id in only)
        return OpenDeck(
            Deck(self.title, deck.items).with_items(shown), whole.lookalikes.revised(kept)
        )

    def _find_overlay(self) -> _Overlay:
        """Of several versions of an item, the latest that is preferred, or else the deck's."""
        opened = [(words, words.open(self._tx)) for words in self._allowed.kept]
        ids = frozenset(each for _, kept in opened for each in kept.places)
        lost = ids - self._present(ids)
        items = {
            it.id: it
            for _, kept in opened
            for it in kept.find(filter(lost.__contains__, kept.places))
        }
        preferred = [kept.find(kept.places) for words, kept in opened if words.is_preferred]
        items |= {it.id: it for each in preferred for it in each}
        live = {it.id: it for it in self._live.find(items.keys() - lost)}
        items = {key: item for key, item in items.items() if item != live.get(key)}
        other_cards = {*map(_cards_in, items.values())} - {*map(_cards_in, live.values())}
        title = opened[-1][1].title if self._live is _GONE else ""
        key = digest(repr((title, items))) if items else ""
        return _Overlay(items, ids, lost, title, key, "\n".join(sorted(other_cards)))

    def _present(self, ids: frozenset[str]) -> set[str]:
        if isinstance(self._live, StoredDeck):
            return self._live.present(ids) if ids else set()
        return self._live.places.keys() & ids


def _cards_in(item: Item) -> str:
    return f"{item.id} {[*gaps_by_card(item)]}" if item.cloze else item.id


@cache
def _version_of_built_in(name: str) -> Version:
    return Version(digest("\n".join(map(_cards_in, built_in_decks()[name].items))), 0)


def _version_of(name: str) -> Version:
    return _version_of_built_in(name) if name in built_in_decks() else Version("", 0)


def _gaps_in(deck: Deck | StoredDeck) -> dict[str, frozenset[str]]:
    items = deck.cloze_items() if isinstance(deck, StoredDeck) else deck.items
    return {item.id: frozenset(gaps_by_card(item)) for item in items if item.cloze}


def _overlays(site: Site) -> Cache[_Overlay]:
    return Cache(
        32, lambda overlay: 1000 + 100 * len(overlay.ids) + size_of(overlay.items.values())
    )


def _gaps(site: Site) -> Cache[dict[str, frozenset[str]]]:
    return Cache(16, lambda gaps: 400 * len(gaps))
