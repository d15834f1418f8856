"""Filling a new set in short transactions, so that no move waits behind an import.

Nobody sees the set until a deck points at it.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordhall.db.database import Database
from wordhall.db.transaction import Transaction
from wordhall.site.vocabulary.access import QuotaLeft
from wordhall.site.vocabulary.decks.queries.items import (
    add_former,
    add_items,
    add_media,
    copy_media,
    drop_unused_media,
)
from wordhall.words.decks.deck import Item
from wordhall.words.decks.iknow import Original
from wordhall.words.decks.writer import dumped
from wordhall.words.files.streams import MEGABYTE

_ITEMS_AT_ONCE, _FILES_AT_ONCE = 2000, 100
_BYTES_AT_ONCE = 4 * MEGABYTE


class Filled(NamedTuple):
    """The columns by which a deck points at a set. `goal` is packed."""

    item_set: str
    size: int
    goal: bytes
    bytes: int


@dataclass(frozen=True)
class Target:
    """The new set to fill, and the one that it will replace, whose ids it keeps.

    It may replace a `built_in` deck's items instead. It `needs_own_ids` where an erased deck had
    its name, whose cards must not pass to it.
    """

    database: Database
    item_set: str
    quota: QuotaLeft
    older_set: str | None = None
    built_in: Sequence[Item] = ()
    needs_own_ids: bool = False


class Filler:
    def __init__(self, target: Target) -> None:
        self._target, self.tx = target, Transaction(target.database)
        self._waiting: dict[str, bytes] = {}
        self._waiting_bytes = self._stored_bytes = 0
        self._names: set[str] = set()

    def keep(self, name: str, content: bytes) -> None:
        self._stored_bytes += len(content)
        self._target.quota.check(self._stored_bytes)
        self._waiting[name] = content
        self._names.add(name)
        self._waiting_bytes += len(content)
        if self._waiting_bytes > _BYTES_AT_ONCE:
            self.tx.separately(self._store_media)

    def finish(self, items: Sequence[Item], original: Original) -> Filled:
        """Media that the items name, and that were not kept, are copied from the older set."""
        item_set = self._target.item_set
        self.tx.separately(self._store_media)
        for start in range(0, len(items), _ITEMS_AT_ONCE):
            self.tx.separately(
                self._store_items, items[start : start + _ITEMS_AT_ONCE], start, original
            )
        if self._names:
            self._stored_bytes -= self.tx.separately(drop_unused_media, item_set, self._names)
            self._names &= {name for item in items for name in item.media()}
        goal = zlib.compress(dumped(original.goal).encode())
        return Filled(item_set, len(items), goal, self._stored_bytes + len(goal))

    def keep_former(self, items: Sequence[Item], with_media: Sequence[Item] = ()) -> None:
        """After `finish`. The media are in no quota, and last only until the next import."""
        item_set, older_set = self._target.item_set, self._target.older_set or ""
        for start in range(0, len(items), _ITEMS_AT_ONCE):
            self.tx.separately(add_former, item_set, items[start : start + _ITEMS_AT_ONCE], start)
        names = sorted({name for item in with_media for name in item.media()} - self._names)
        for start in range(0, len(names), _FILES_AT_ONCE):
            self.tx.separately(
                copy_media, older_set, item_set, names[start : start + _FILES_AT_ONCE]
            )

    def _store_items(
        self, tx: Transaction, items: Sequence[Item], start: int, original: Original
    ) -> None:
        item_set, older_set = self._target.item_set, self._target.older_set
        lacking = {name for item in items for name in item.media()} - self._names
        self._stored_bytes += add_items(tx, item_set, items, start, original.entries)
        if older_set and lacking:
            self._stored_bytes += copy_media(tx, older_set, item_set, lacking)
        self._names |= lacking

    def _store_media(self, tx: Transaction) -> None:
        for name, content in self._waiting.items():
            add_media(tx, self._target.item_set, name, content)
        self._waiting, self._waiting_bytes = {}, 0
