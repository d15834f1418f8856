"""Deals that many play, and each player's first attempt at one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from sqlalchemy import Select, case, func, select, true

from wordhall.db.bulk import given, insert_new, is_given
from wordhall.db.ownership import Owned
from wordhall.db.transaction import AnyRow
from wordhall.games.interface import Result
from wordhall.site.accounts.tables import players
from wordhall.site.common import Tx
from wordhall.site.play.queries.history import result_of
from wordhall.site.play.tables import IS_LATEST_COMMIT, RESULT, commits, games, seats, shared_deals

DEALS_OWNED = Owned(
    shared_deals.c.maker_id,
    shared_deals.c.id,
    exported_as="shared_deals",
    exported=("id", "kind", "created_at", "accounts_only"),
    used_since=lambda instant: shared_deals.c.created_at >= instant,
    stays=true(),
    is_shared=True,
)


@dataclass(frozen=True)
class DealRow:
    id: str
    kind: str
    options: str
    deal: str
    created_at: float
    maker_id: str | None = None
    accounts_only: bool = False
    day: str | None = None
    word_list: str | None = None


@dataclass(frozen=True)
class DealAttempt:
    """It is `late` if it is at a daily deal, and was not finished on that day."""

    game_id: str
    player_id: str
    name: str
    result: Result | None
    again: bool = False
    late: bool = False


@dataclass(frozen=True)
class DailyAttempt:
    day: str
    kind: str
    deal_id: str
    attempt: DealAttempt


def add_deal(tx: Tx, deal: DealRow) -> None:
    """A day keeps the first deal that was added for it."""
    insert_new(tx, shared_deals, vars(deal))


def find_deal(tx: Tx, **columns: str) -> DealRow | None:
    row = tx.first(select(shared_deals).filter_by(**columns))
    return DealRow(*row) if row else None


def lock_deal(tx: Tx, deal_id: str) -> None:
    tx.lock(select(shared_deals.c.id).filter_by(id=deal_id))


def deals_made_by(tx: Tx, maker_id: str, most: int) -> Sequence[AnyRow]:
    """The newest first."""
    its = (games.c.shared_deal == shared_deals.c.id) & games.c.attempt_by.is_not(None)
    count = select(func.count()).where(its).scalar_subquery().label("players")
    query = select(*shared_deals.c["id", "kind", "created_at"], count).filter_by(maker_id=maker_id)
    return tx.rows(query.order_by(shared_deals.c.created_at.desc()).limit(most))


def deal_attempts(tx: Tx, deal_id: str, by: list[str] | None = None) -> list[DealAttempt]:
    """Everyone's, in the order begun, or some players'."""
    whose = games.c.attempt_by.is_not(None) if by is None else games.c.attempt_by.in_(by)
    query = _attempts().where(games.c.shared_deal == deal_id, whose).order_by(games.c.number)
    return [_attempt_of(row, tx.now) for row in tx.rows(query)]


def daily_attempts(
    tx: Tx, player_ids: Collection[str], first: date = date.min, last: date = date.max
) -> list[DailyAttempt]:
    """These players', at the deals of the days from `first` to `last`, the earliest first."""
    deals = shared_deals.c
    query = _attempts(with_deals=True).join(shared_deals, deals.id == games.c.shared_deal)
    query = query.where(is_given(games.c.attempt_by), deals.day.between(str(first), str(last)))
    rows = tx.rows(query.order_by(deals.day, deals.kind, games.c.number), given(player_ids))
    return [DailyAttempt(it.day, it.kind, it.shared_deal, _attempt_of(it, tx.now)) for it in rows]


@cache
def _attempts(with_deals: bool = False) -> Select[Any]:
    name = func.coalesce(seats.c.name, players.c.name).label("name")
    last_move = select(commits.c.at).where(IS_LATEST_COMMIT).scalar_subquery()
    ended_at = case((games.c.finished & games.c.late_after.is_not(None), last_move))
    more = (*shared_deals.c["day", "kind"], games.c.shared_deal) if with_deals else ()
    columns = games.c["id", "attempt_by", "practice", "late_after"]
    query = select(*columns, name, ended_at.label("ended_at"), *more, *RESULT)
    return query.select_from(games.join(seats).join(players)).where(players.c.kind != "former")


def _attempt_of(row: AnyRow, now: float) -> DealAttempt:
    is_late = row.late_after is not None and (row.ended_at or now) >= row.late_after
    return DealAttempt(row.id, row.attempt_by, row.name, result_of(row), row.practice, is_late)
