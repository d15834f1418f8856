"""One player at one deck. A process remembers it from one card to the next."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Self
from weakref import ref

from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx, digest
from wordhall.site.common.memory import Basis, Remembered, memory
from wordhall.site.learning import hooks
from wordhall.site.learning.notebook import Bookmark, SiteNotebook
from wordhall.site.learning.queries.notebook import NotebookRow, StoredNotebook
from wordhall.site.learning.queries.progress import LearnerSettings, settings_of, visited_decks
from wordhall.site.learning.sleep import wake_and_sleep
from wordhall.site.vocabulary.decks.access import DeckAccess, access_at
from wordhall.site.vocabulary.decks.editions import Edition, Version
from wordhall.site.vocabulary.decks.hooks import KEPT_PREFIX, Grant
from wordhall.site.vocabulary.decks.loaded import LoadedDecks, OpenDeck
from wordhall.study.learner import Learner


@dataclass(frozen=True)
class _State:
    """It does not keep its deck in memory. A bookmark serves only within one `order`.

    With `changes_grant`, an answer may change which of the deck's words its player has.
    """

    row: NotebookRow
    changes_grant: bool
    address: str
    settings: LearnerSettings
    assigned: Sequence[str] | None
    version: Version
    order: int
    opened: ref[OpenDeck]
    bookmark: Bookmark


class Sitting:
    """What is done in it is stored only by `answering.py`, which checks its `basis` first."""

    def __init__(self, tx: Tx, key: Hashable, source: Remembered[_State], opened: OpenDeck) -> None:
        self._tx, self._key, self._source, state = tx, key, source, source.value
        self.basis, self.row, self.changes_grant = source.basis, state.row, state.changes_grant
        self.address, self.settings = state.address, state.settings
        self.is_homework = state.assigned is not None
        self.opened, self.deck, self.now = opened, opened.deck, state.settings.local(tx.now)
        self.stored = StoredNotebook(tx, self.row.id)
        self.notebook = SiteNotebook(
            self.stored, self.deck, self.settings.directions, state.bookmark.copy(), state.assigned
        )
        self.learner = Learner(
            self.deck, opened.lookalikes, self.notebook, self.settings, self.row.id
        )

    @classmethod
    def at(cls, tx: Tx, player: Player, address: str, assignment: str | None = None) -> Self:
        """An action opens it before its first write."""
        known = cls.last_seen(tx, player, address, assignment)
        if known and tx.holds(known.basis):
            return known
        with tx.tracking() as basis:
            allowed = access_at(tx, player, address)
            return cls._open(
                tx, player, allowed, assignment, _key(player, address, assignment), basis
            )

    @classmethod
    def given(cls, tx: Tx, player: Player, allowed: DeckAccess) -> Self:
        """With words that no address gives the player yet."""
        with tx.tracking() as basis:
            return cls._open(tx, player, allowed, None, None, basis)

    @classmethod
    def after_homework(cls, tx: Tx, player: Player, address: str) -> Self:
        """As it will be once the deck's homework is done."""
        with tx.tracking() as basis:
            allowed = access_at(tx, player, address)
            return cls._open(tx, player, allowed, None, None, basis, with_homework=False)

    @staticmethod
    def is_in_memory(site: Site, player: Player, address: str, assignment: str | None) -> bool:
        found = site.shared(_sittings).get(_key(player, address, assignment))
        return bool(found and found.value.opened())

    @classmethod
    def last_seen(cls, tx: Tx, player: Player, address: str, assignment: str | None) -> Self | None:
        """It may be out of date. This reads nothing."""
        found = tx.site.shared(_sittings).get(key := _key(player, address, assignment))
        # Asking for its deck also keeps that in memory.
        if found and tx.site.shared(LoadedDecks).cache.get(found.value.row.deck):
            opened = found.value.opened()
            return cls(tx, key, found, opened) if opened else None
        return None

    def remember(self, stamp: str | None = None) -> None:
        """With what it has read, and with the notebook's new `stamp` if it has been written."""
        cache, state, basis = self._tx.site.shared(_sittings), self._source.value, self.basis
        if stamp:
            basis = replace(basis, stamps=basis.stamps | {self.row.id: stamp})
        elif cache.get(self._key) is not self._source:
            return  # an answer came meanwhile
        cache.put(self._key, Remembered(replace(state, bookmark=self.notebook.bookmark), basis))

    @classmethod
    def _open(
        cls,
        tx: Tx,
        player: Player,
        allowed: DeckAccess,
        assignment: str | None,
        key: Hashable,
        basis: Basis,
        with_homework: bool = True,
    ) -> Self:
        settings, edition = settings_of(tx, player.id), Edition(tx, allowed)
        opened, is_limited = edition.open(), allowed.only is not None
        row = NotebookRow.of(player.id, edition.name, is_limited, str(edition.version))
        if kept := (stored := StoredNotebook(tx, row.id)).row():
            wake_and_sleep(tx, stored, edition, kept)
            settings = replace(settings, preferences=kept.preferences)
        tx.depend_on(row.id)
        assigned = assigned_in(tx, player, edition.name, assignment) if with_homework else None
        if assigned is not None:  # Homework is typed, and has no daily limit.
            typed = replace(settings.preferences, answering="typing", reviews_per_day=None)
            settings = replace(settings, preferences=typed)
        order = hash((edition.order, settings, assigned))
        cache, bookmark, edited = tx.site.shared(_sittings), Bookmark(), list[str]()
        if (earlier := cache.get(key)) and (old := earlier.value).order == order:
            is_same = earlier.basis.stamps[row.id] == basis.stamps[row.id]
            bookmark = old.bookmark if is_same else old.bookmark.outdated()
            edited = edition.edited_since(old.version) or []
        state = _State(
            row,
            allowed.address.startswith(KEPT_PREFIX) or bool(kept and kept.limited != is_limited),
            allowed.address,
            settings,
            assigned,
            edition.version,
            order,
            ref(opened),
            bookmark,
        )
        sitting = cls(tx, key, Remembered(state, basis), opened)
        sitting.notebook.look_again(edited)
        if key and not tx.is_writing:
            state = replace(state, bookmark=sitting.notebook.bookmark.copy())
            sitting._source = Remembered(state, basis)
            cache.put(key, sitting._source)
        return sitting


def assigned_in(
    tx: Tx, player: Player, deck: str, assignment: str | None = None
) -> Sequence[str] | None:
    return next(iter(hooks.assigned_items(tx, player, deck, assignment)), None)


def deck_grants(tx: Tx, player_id: str, deck: str | None) -> list[Grant]:
    """A player keeps the words of which they have cards."""
    return [
        Grant(name, "game" if limited else "link", StoredNotebook.of(tx, player_id, name).met_items)
        for name, limited in visited_decks(tx, player_id, deck)
    ]


def _key(player: Player, address: str, assignment: str | None) -> Hashable:
    """Of a fixed size, whatever a caller sends."""
    return player, digest(repr((address, assignment)))


def _sittings(site: Site) -> Cache[Remembered[_State]]:
    return memory(128, lambda state: 2000 + state.bookmark.size)
