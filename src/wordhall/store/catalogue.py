"""What stored decks and named word lists have in common: a name, a title and an owner."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, Table, delete, exc, func, insert, or_, select, update

from wordhall.store.admin_log import Change, write_log
from wordhall.store.database import Conflict, Database, Write
from wordhall.store.schema import decks, named_lists, word_lists


@dataclass(frozen=True)
class Entry:
    name: str
    title: str
    size: int
    saved_at: float
    owner_id: str | None = None
    published: bool = True
    revision: int = 0


class Catalogue:
    """The entries of one table. `content` is that table's other columns."""

    def __init__(self, database: Database, table: Table) -> None:
        self._database, self._table = database, table
        self._entries = select(*(table.c[field.name] for field in fields(Entry)))

    def add(self, entry: Entry, content: Mapping[str, Any], replace: bool = False) -> bool:
        """False, with nothing stored, if the name is taken and may not be replaced."""
        try:
            with self._database.write() as connection:
                if replace:
                    self._delete(connection, entry.name)
                connection.execute(insert(self._table), {**vars(entry), **content})
        except exc.IntegrityError:
            return False
        return True

    def change(
        self,
        entry: Entry,
        content: Mapping[str, Any],
        log: Change | None,
        also: Write | None = None,
    ) -> bool:
        """False, with nothing stored, unless the stored entry is one revision behind."""
        query = update(self._table).filter_by(name=entry.name, revision=entry.revision - 1)
        with self._database.write() as connection:
            changed = connection.execute(query.values({**vars(entry), **content})).rowcount
            if changed and also:
                also(connection)
            if changed and log:
                write_log(connection, log)
        return bool(changed)

    def remove(self, name: str, log: Change | None) -> None:
        with self._database.write() as connection:
            self._delete(connection, name)
            if log:
                write_log(connection, log)

    def get(self, name: str) -> Entry | None:
        with self._database.read() as connection:
            row = connection.execute(self._entries.filter_by(name=name)).first()
        return Entry(*row) if row else None

    def listed(self, owner_id: str | None) -> list[Entry]:
        """The published entries, and this player's own."""
        columns = self._table.c
        query = self._entries.where(or_(columns.published, columns.owner_id == (owner_id or "")))
        with self._database.read() as connection:
            return [Entry(*row) for row in connection.execute(query.order_by(columns.name))]

    def stored_bytes(self, owner_id: str) -> int:
        """What all of a player's decks, media and word lists take."""
        of_decks = select(func.sum(decks.c.bytes)).filter_by(owner_id=owner_id)
        owned = select(named_lists.c.version).filter_by(owner_id=owner_id)
        of_lists = select(func.sum(func.length(word_lists.c.words)))
        of_lists = of_lists.where(word_lists.c.version.in_(owned))
        with self._database.read() as connection:
            return sum(int(connection.scalar(query) or 0) for query in (of_decks, of_lists))

    def _delete(self, connection: Connection, name: str) -> None:
        connection.execute(delete(self._table).filter_by(name=name))

    def _content(self, name: str, *columns: str) -> tuple[Any, ...]:
        with self._database.read() as connection:
            query = select(*self._table.c[columns]).filter_by(name=name)
            row = connection.execute(query).first()
        if row is None:
            raise Conflict("That has just been deleted. Try again.")
        return tuple(row)
