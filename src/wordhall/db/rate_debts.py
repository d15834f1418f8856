"""What busy callers have used of their rates, in all processes together."""

from collections.abc import Mapping

from sqlalchemy import Column, Double, Table, Text, bindparam, case, delete, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from wordhall.db.tables import metadata
from wordhall.db.transaction import Transaction

# When each busy caller will have earned back all of a rate's allowance.
rate_debts = Table(
    "rate_debts",
    metadata,
    Column("rate", Text, primary_key=True),
    Column("caller", Text, primary_key=True),
    Column("paid_at", Double, nullable=False),
)

Debtor = tuple[str, str]
"""A rate's name, and a caller."""
_DEBTOR, _PAID_AT = (rate_debts.c.rate, rate_debts.c.caller), rate_debts.c.paid_at


def add_debts(tx: Transaction, seconds: Mapping[Debtor, float], since: float) -> None:
    """Add what was spent after `since`, and forget the debts that were paid by then."""
    insert = (sqlite.insert if tx.database.is_sqlite else postgresql.insert)(rate_debts)
    start = case((since < _PAID_AT, _PAID_AT), else_=since)
    upsert = insert.on_conflict_do_update(
        index_elements=_DEBTOR, set_={"paid_at": start + bindparam("spent")}
    )
    # Rows are locked in one order, or skipped, so that two processes cannot deadlock.
    rows = [
        {"rate": rate, "caller": caller, "paid_at": since + spent, "spent": spent}
        for (rate, caller), spent in sorted(seconds.items())
    ]
    paid = select(*_DEBTOR).where(since > _PAID_AT).with_for_update(skip_locked=True)
    tx.execute(upsert, rows)
    tx.execute(delete(rate_debts).where(tuple_(*_DEBTOR).in_(paid)))


def unpaid_debts(tx: Transaction, now: float) -> dict[Debtor, float]:
    """When each debt that is still owed will be paid."""
    rows = tx.rows(select(*_DEBTOR, _PAID_AT).where(now < _PAID_AT))
    return {(rate, caller): paid_at for rate, caller, paid_at in rows}
