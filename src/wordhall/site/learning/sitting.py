"""One player at one deck, at one moment. An action opens it before its first write."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Self
from zoneinfo import ZoneInfo

from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx, name_from
from wordhall.site.common.ids import RequestKey
from wordhall.site.learning import hooks
from wordhall.site.learning.notebooks import Bookmark, OpenDeck, SiteNotebook
from wordhall.site.learning.queries.notebook import StoredNotebook
from wordhall.site.learning.queries.progress import LearnerSettings, settings_of, visited_decks
from wordhall.site.vocabulary.decks.access import DeckAccess, access_at
from wordhall.site.vocabulary.decks.hooks import Grant
from wordhall.site.vocabulary.decks.opening import edition_for
from wordhall.study.cards import LogEntry
from wordhall.study.learner import Learner
from wordhall.words.decks.deck import Deck, Item


class Sitting:
    def __init__(self, tx: Tx, player: Player, allowed: DeckAccess) -> None:
        self._tx, self.address = tx, allowed.address
        self.settings = settings_of(tx, player.id)
        self.now = local_time(tx, self.settings)
        (key, deck), cache = edition_for(tx, allowed), tx.site.shared(_open_decks)
        whole = cache.get(key)
        if whole is None or whole.deck is not deck:
            cache.put(key, whole := OpenDeck(deck))
        self.stored = notebook_of(tx, player, allowed, whole.stamp)
        whole.wake_and_sleep(tx, self.stored.id)
        self._tell = partial(hooks.studied, tx, player, name_from(allowed.name))
        self._opened: OpenDeck = whole if allowed.only is None else whole.part(allowed.only)
        self.deck = self._opened.deck

    @classmethod
    def at(cls, tx: Tx, player: Player, address: str) -> Self:
        return cls(tx, player, access_at(tx, player, address))

    def notebook(
        self, only: Sequence[str] | None = None, key: RequestKey | None = None
    ) -> SiteNotebook:
        tx, opened, stored = self._tx, self._opened, self.stored
        find = partial(opened.first_bookmark, tx, stored.id)
        bookmark, directions = (
            tx.cached(opened.bookmarks, stored.id, find),
            self.settings.directions,
        )
        return SiteNotebook(tx, stored, opened, bookmark, directions, only, key, self._on_entry)

    def learner(self, only: Sequence[str] | None = None, key: RequestKey | None = None) -> Learner:
        notebook, lookalikes = self.notebook(only, key), self._opened.lookalikes
        return Learner(self.deck, lookalikes, notebook, self.settings, self.stored.id)

    def _on_entry(self, entry: LogEntry) -> None:
        self._tell(self.deck.find([entry.item_id])[0], entry)


def add_card(tx: Tx, player: Player, deck: str, item: Item) -> None:
    """For an item that has just joined a deck, which may be too large to read again now."""
    opened, settings = OpenDeck(Deck("", (item,))), settings_of(tx, player.id)
    stored = StoredNotebook(tx, player.id, deck)
    notebook = SiteNotebook(tx, stored, opened, Bookmark(0), settings.directions)
    learner = Learner(opened.deck, opened.lookalikes, notebook, settings, stored.id)
    learner.change(item.id, "added", local_time(tx, settings))


def notebook_of(
    tx: Tx, player: Player, allowed: DeckAccess, stamp: str | None = None
) -> StoredNotebook:
    return StoredNotebook(tx, player.id, name_from(allowed.name), allowed.only is not None, stamp)


def local_time(tx: Tx, settings: LearnerSettings) -> datetime:
    return datetime.fromtimestamp(tx.now, ZoneInfo(settings.zone))


def deck_grants(tx: Tx, player_id: str, deck: str | None) -> list[Grant]:
    """A player keeps the words of which they have cards."""
    return [
        Grant(name, "game" if limited else "link", StoredNotebook(tx, player_id, name).met_items)
        for name, limited in visited_decks(tx, player_id, deck)
    ]


def _open_decks(site: Site) -> Cache[OpenDeck]:
    return Cache(64)
