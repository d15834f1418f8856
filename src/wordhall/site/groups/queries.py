"""Finding, locking and changing groups of one kind."""

from dataclasses import dataclass, fields
from typing import Generic, TypeVar

from sqlalchemy import Table, select, update

from wordhall.db.bulk import insert_all
from wordhall.db.deletion import delete_rows
from wordhall.refusals import Conflict
from wordhall.site.common import Tx


@dataclass(frozen=True)
class GroupRow:
    id: str
    title: str
    code: str
    created_at: float
    deleted_at: float | None = None


Row = TypeVar("Row", bound=GroupRow)


class Groups(Generic[Row]):
    def __init__(self, table: Table, shape: type[Row]) -> None:
        self._table, self._shape = table, shape
        self.columns = [table.c[field.name] for field in fields(shape)]

    def find(self, tx: Tx, **columns: object) -> Row | None:
        """Not in the bin."""
        row = tx.first(select(*self.columns).filter_by(deleted_at=None, **columns))
        return self._shape(*row) if row else None

    def binned(self, tx: Tx) -> list[Row]:
        query = select(*self.columns).where(self._table.c.deleted_at.is_not(None))
        return [self._shape(*row) for row in tx.rows(query)]

    def locked(self, tx: Tx, group_id: str) -> Row | None:
        """Changes to one group take turns. It may be in the bin."""
        # A lock that still lets a new row refer to the group, or the two could deadlock.
        rows = tx.lock(select(*self.columns).filter_by(id=group_id), key_share=True)
        return self._shape(*rows[0]) if rows else None

    def lock(self, tx: Tx, group_id: str) -> Row:
        if (row := self.locked(tx, group_id)) is None or row.deleted_at is not None:
            raise Conflict("That has just been deleted. Try again.")
        return row

    def insert(self, tx: Tx, row: Row) -> None:
        insert_all(tx, self._table, [vars(row)])

    def update(self, tx: Tx, group_id: str, **columns: object) -> None:
        tx.execute(update(self._table).filter_by(id=group_id).values(columns))
        tx.touch(group_id)

    def remove(self, tx: Tx, group_id: str) -> None:
        delete_rows(tx, self._table, self._table.c.id == group_id)
        tx.touch(group_id)
