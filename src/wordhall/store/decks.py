"""Stored decks: an entry in the catalogue that points at a set of items and media."""

import json
import secrets
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Select, delete, func, insert, select, update

from wordhall.store import item_sets as sets
from wordhall.store.bulk import given, is_given
from wordhall.store.catalogue import Catalogue
from wordhall.store.database import Database, Unavailable
from wordhall.store.schema import deck_items, decks, item_sets, media
from wordhall.words.decks.builder import digest
from wordhall.words.decks.deck import Item
from wordhall.words.decks.iknow import Original
from wordhall.words.decks.writer import dumped
from wordhall.words.files.streams import MEGABYTE

_ITEMS_AT_ONCE = 2000
_BYTES_AT_ONCE = 4 * MEGABYTE


@dataclass(frozen=True)
class Filled:
    """A set that is ready for a deck to point at. `goal` is packed."""

    item_set: str
    size: int
    goal: bytes
    stored_bytes: int

    def columns(self) -> dict[str, Any]:
        return {
            "item_set": self.item_set,
            "size": self.size,
            "goal": self.goal,
            "bytes": self.stored_bytes,
        }


class DeckStore(Catalogue):
    def __init__(self, database: Database) -> None:
        super().__init__(database, decks)

    def item_set(self, name: str) -> str | None:
        """None for a deck that is still the one goal that format 1 kept."""
        item_set: str | None = self._content(name, "item_set")[0]
        return item_set

    def bytes_of(self, name: str) -> int:
        return int(self._content(name, "bytes")[0])

    def goal(self, name: str) -> str:
        return zlib.decompress(self._content(name, "goal")[0]).decode()

    def adopt(self, name: str, filled: Filled) -> None:
        """Give its items to a deck that has none, unless another process was quicker."""
        query = update(decks).where(decks.c.name == name, decks.c.item_set.is_(None))
        with self._database.write() as connection:
            connection.execute(query.values(filled.columns()))

    @contextmanager
    def new_set(self, now: float) -> Iterator[str]:
        """An empty set, which is removed after the block unless a deck has come to use it."""
        item_set = secrets.token_hex(8)
        with self._database.write() as connection:
            connection.execute(insert(item_sets), {"id": item_set, "created_at": now})
        try:
            yield item_set
        finally:
            self.release(item_set)

    def release(self, item_set: str) -> None:
        """Remove a set, unless a deck uses it. What an outage leaves is cleaned up later."""
        with suppress(Unavailable), self._database.write() as connection:
            if not connection.scalar(select(decks.c.name).filter_by(item_set=item_set)):
                sets.remove_sets(connection, [item_set])

    def items(self, item_set: str) -> list[Item]:
        return self._items(_in_order(item_set))

    def page(self, item_set: str, search: str, start: int, most: int) -> list[tuple[int, Item]]:
        """The items that hold `search`, each with its index in the whole deck."""
        if not search:
            found = self._items(_in_order(item_set).offset(start).limit(most))
            return list(enumerate(found, start))
        index = (func.row_number().over(order_by=deck_items.c.position) - 1).label("index")
        numbered = _in_order(item_set).add_columns(index, deck_items.c.search).subquery()
        query = select(numbered).where(numbered.c.search.contains(search, autoescape=True))
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(numbered.c.index).offset(start).limit(most))
            return [(row[1], sets.read_item(row[0])) for row in rows]

    def first_pair(self, item_set: str) -> Item:
        """As `deck.first_pair`, without reading the deck."""
        items = _in_order(item_set).limit(1)
        pairs = items.where(~deck_items.c.item.contains('"cloze":"'))
        return (self._items(pairs) or self._items(items))[0]

    def find(self, item_set: str, ids: Sequence[str]) -> list[Item]:
        query = select(deck_items.c.item).filter_by(item_set=item_set)
        found = self._items(query.where(is_given(deck_items.c.id)), given(ids))
        by_id = {item.id: item for item in found}
        return [by_id[each] for each in ids if each in by_id]

    def known_keys(self, item_set: str, items: Sequence[Item]) -> set[tuple[str, str, str]]:
        """The keys of those items that would be repeats in the set."""
        query = select(deck_items.c.item).filter_by(item_set=item_set)
        keys = given(digest(*item.key) for item in items)
        return {item.key for item in self._items(query.where(is_given(deck_items.c.key)), keys)}

    def at(self, item_set: str, positions: Sequence[int]) -> list[Item]:
        return self._items(_in_order(item_set).where(deck_items.c.position.in_(positions)))

    def ids_from(self, item_set: str, position: int, most: int) -> list[tuple[int, str]]:
        query = _in_order(item_set).with_only_columns(*deck_items.c["position", "id"])
        with self._database.read() as connection:
            rows = connection.execute(query.where(deck_items.c.position >= position).limit(most))
            return [(row[0], row[1]) for row in rows]

    def end_position(self, item_set: str) -> int:
        with self._database.read() as connection:
            return sets.end_position(connection, item_set)

    def original(self, name: str, item_set: str) -> Original:
        query = select(*deck_items.c["id", "original"]).filter_by(item_set=item_set)
        with self._database.read() as connection:
            entries = {key: json.loads(text) for key, text in connection.execute(query) if text}
        return Original(json.loads(self.goal(name)), entries)

    def media(self, name: str) -> bytes | None:
        with self._database.read() as connection:
            found = connection.scalars(select(media.c.content).filter_by(name=name).limit(1))
            return next(iter(found), None)

    def _items(self, query: Select[Any], values: dict[str, str] | None = None) -> list[Item]:
        with self._database.read() as connection:
            return list(map(sets.read_item, connection.scalars(query, values).all()))

    def _delete(self, connection: Connection, name: str) -> None:
        remove_decks(connection, [name])


class Filler:
    """Fills a new set in short transactions, so that no move waits behind an import."""

    def __init__(self, database: Database, item_set: str) -> None:
        self._database, self._item_set = database, item_set
        self._waiting: dict[str, bytes] = {}
        self._waiting_bytes = self.stored_bytes = 0
        self._names: set[str] = set()

    def keep(self, name: str, content: bytes) -> None:
        self._waiting[name] = content
        self._names.add(name)
        self._waiting_bytes += len(content)
        self.stored_bytes += len(content)
        if self._waiting_bytes > _BYTES_AT_ONCE:
            self._store_media()

    def finish(self, items: Sequence[Item], original: Original, older_set: str | None) -> Filled:
        """Media that the items name, and that were not kept, are copied from `older_set`."""
        item_set = self._item_set
        self._store_media()
        for start in range(0, len(items), _ITEMS_AT_ONCE):
            batch = items[start : start + _ITEMS_AT_ONCE]
            lacking = {name for item in batch for name in item.media()} - self._names
            with self._database.write() as connection:
                self.stored_bytes += sets.add_items(
                    connection, item_set, batch, start, original.entries
                )
                if older_set and lacking:
                    self.stored_bytes += sets.copy_media(connection, older_set, item_set, lacking)
            self._names |= lacking
        with self._database.write() as connection:
            self.stored_bytes -= sets.drop_unused_media(connection, item_set, self._names)
        goal = zlib.compress(dumped(original.goal).encode())
        return Filled(item_set, len(items), goal, self.stored_bytes + len(goal))

    def _store_media(self) -> None:
        with self._database.write() as connection:
            for name, content in self._waiting.items():
                sets.add_media(connection, self._item_set, name, content)
        self._waiting, self._waiting_bytes = {}, 0


def change_items(
    connection: Connection,
    name: str,
    old: Sequence[Item],
    new: Sequence[Item],
    files: dict[str, bytes],
) -> None:
    item_set = connection.execute(select(decks.c.item_set).filter_by(name=name)).scalar_one()
    grown = sum(sets.add_media(connection, item_set, *each) for each in files.items())
    grown += sets.replace_items(connection, item_set, old, new)
    connection.execute(update(decks).filter_by(name=name).values(bytes=decks.c.bytes + grown))


def remove_decks(connection: Connection, names: Sequence[str]) -> None:
    doomed = delete(decks).where(decks.c.name.in_(names)).returning(decks.c.item_set)
    sets.remove_sets(connection, [each for each in connection.scalars(doomed).all() if each])


def _in_order(item_set: str) -> Select[Any]:
    return select(deck_items.c.item).filter_by(item_set=item_set).order_by(deck_items.c.position)
