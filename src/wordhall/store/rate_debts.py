"""What busy callers have used of their rates, in all processes together."""

from collections.abc import Mapping

from sqlalchemy import bindparam, case, delete, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from wordhall.store.database import Store
from wordhall.store.schema import rate_debts

Debtor = tuple[str, str]
"""A rate's name, and a caller."""

_DEBTOR, _PAID_AT = (rate_debts.c.rate, rate_debts.c.caller), rate_debts.c.paid_at


class RateDebtStore(Store):
    def add(self, seconds: Mapping[Debtor, float], since: float) -> None:
        """Add what was spent after `since`, and forget the debts that were paid by then."""
        insert = (sqlite.insert if self._database.is_sqlite else postgresql.insert)(rate_debts)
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
        with self._database.write() as connection:
            connection.execute(upsert, rows)
            connection.execute(delete(rate_debts).where(tuple_(*_DEBTOR).in_(paid)))

    def unpaid(self, now: float) -> dict[Debtor, float]:
        """When each debt that is still owed will be paid."""
        with self._database.read() as connection:
            rows = connection.execute(select(*_DEBTOR, _PAID_AT).where(now < _PAID_AT))
            return {(rate, caller): paid_at for rate, caller, paid_at in rows}
