"""What goes with what on deletion. Each table says so itself, in its foreign keys."""

from sqlalchemy import ForeignKey, Table, delete, select

from wordhall.db.tables import Condition, metadata
from wordhall.db.transaction import Transaction


def part_of(whole: str) -> ForeignKey:
    """A foreign key whose rows `delete_rows` takes with the row that they refer to."""
    return ForeignKey(whole, info={"is_part": True})


def delete_rows(tx: Transaction, table: Table, which: Condition) -> None:
    """With their parts, at any depth. `which` must not depend on those."""
    for other in metadata.tables.values():
        for key in other.foreign_keys:
            if key.info.get("is_part") and key.references(table):
                delete_rows(tx, other, key.parent.in_(select(key.column).where(which)))
    tx.execute(delete(table).where(which))
