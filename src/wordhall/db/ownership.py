"""Whose a table's rows are. Erasure, export and clean-up all go by these declarations."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from sqlalchemy import Column, exists, false, or_, select, update

from wordhall.db.deletion import delete_rows
from wordhall.db.tables import Condition
from wordhall.db.transaction import Transaction

_ROWS_AT_ONCE = 50


@dataclass(frozen=True)
class Owned:
    """A table whose rows are a player's. `key` picks out rows to remove."""

    owner: Column[Any]
    key: Column[Any]
    _: KW_ONLY
    exported_as: str
    exported: Sequence[str] = ()
    """The columns that are exported, unless the feature has a writer of its own for them."""
    used_since: Callable[[float], Condition] | None = None
    """What shows that the owner is still about. Without it, a row keeps no guest from clean-up."""
    stays: Condition = field(default_factory=false)
    """The rows that outlive their owner, because others use them."""
    is_shared: bool = False
    """If others take part, rows that stay keep a nameless owner. If not, they become the site's."""
    is_large: bool = False
    """Its rows are erased in steps, once their owner is out of sight."""
    remove: Callable[[Any, Sequence[Any]], None] | None = None
    """How to remove rows, where deleting them with their parts is not enough."""

    def rows_to_export(self, tx: Transaction, player_id: str) -> list[dict[str, Any]]:
        query = select(*self.owner.table.c[tuple(self.exported)]).where(self.owner == player_id)
        return [row._asdict() for row in tx.rows(query.order_by(self.key))]

    def erase(self, tx: Transaction, player_ids: Sequence[str], most: int | None = None) -> bool:
        """Returns whether there was anything to erase."""
        table, theirs = self.owner.table, self.owner.in_(player_ids)
        doomed = theirs & ~self.stays
        keys = tx.scalars(select(self.key).where(doomed).limit(most))
        if keys and self.remove:
            self.remove(tx, keys)
        elif keys:
            delete_rows(tx, table, doomed & self.key.in_(keys) if most else doomed)
        if self.owner.nullable and not self.is_shared:
            tx.execute(update(table).where(theirs, self.stays).values({self.owner: None}))
        return bool(keys)


def is_in_use(owned: Sequence[Owned], player: Column[Any] | str) -> Condition:
    """Whether a player has a game, a class, words or cards."""
    return or_(*(exists().where(each.owner == player) for each in owned if each.used_since))


def erase_bulk(tx: Transaction, owned: Sequence[Owned], player_ids: Sequence[str]) -> None:
    """What is large goes in short steps, between others' moves."""
    for each in owned:
        while each.is_large and tx.separately(each.erase, player_ids, _ROWS_AT_ONCE):
            pass
