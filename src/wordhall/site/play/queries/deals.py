"""Deals that many play, and each player's first attempt at one."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import func, select, true

from wordhall.db.bulk import insert_new
from wordhall.db.ownership import Owned
from wordhall.db.transaction import AnyRow
from wordhall.games.interface import Result
from wordhall.site.accounts.tables import players
from wordhall.site.common import Tx
from wordhall.site.play.queries.history import result_of
from wordhall.site.play.tables import RESULT, games, seats, shared_deals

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
    game_id: str
    player_id: str
    name: str
    result: Result | None
    again: bool = False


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
    name = func.coalesce(seats.c.name, players.c.name)
    query = select(games.c.id, games.c.attempt_by, name, games.c.practice, *RESULT)
    query = query.select_from(games.join(seats).join(players)).where(players.c.kind != "former")
    whose = games.c.attempt_by.is_not(None) if by is None else games.c.attempt_by.in_(by)
    rows = tx.rows(query.where(games.c.shared_deal == deal_id, whose).order_by(games.c.number))
    return [DealAttempt(row[0], row[1], row[2], result_of(row), row[3]) for row in rows]
