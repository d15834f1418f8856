"""Removing what nobody will come back for, a few rows at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, select

from wordhall.db.deletion import delete_rows
from wordhall.db.tables import Condition
from wordhall.db.transaction import Transaction

_ROWS_AT_ONCE = 200


@dataclass(frozen=True)
class Leftovers:
    """The rows of `key`'s table that meet `condition`. They go with their parts, or by `remove`."""

    key: Column[Any]
    condition: Condition
    remove: Callable[[Transaction, Sequence[Any]], None] | None = None


def sweep(tx: Transaction, leftovers: Leftovers) -> Iterator[int]:
    """Walk the whole table, and yield the number removed at each separate step."""
    key = leftovers.key
    step = first_step = select(key, leftovers.condition).order_by(key).limit(_ROWS_AT_ONCE)
    while rows := tx.rows(step):
        found = [row[0] for row in rows if row[1]]
        yield tx.separately(_remove, leftovers, found) if found else 0
        step = first_step.where(key > rows[-1][0])


def _remove(tx: Transaction, leftovers: Leftovers, found: Sequence[Any]) -> int:
    key = leftovers.key
    # Judged again under the lock. What a player or another sweep has locked is left to them.
    locked = [row[0] for row in tx.lock(select(key).where(key.in_(found)), skip_locked=True)]
    doomed = tx.scalars(select(key).where(key.in_(locked), leftovers.condition))
    if leftovers.remove:
        leftovers.remove(tx, doomed)
    else:
        delete_rows(tx, key.table, key.in_(doomed))
    return len(doomed)
