"""Deals that many play, and each player's first attempt at one."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import exc, func, insert, select

from wordhall.games.interface import Result
from wordhall.store.database import Store
from wordhall.store.history import RESULT, result_of
from wordhall.store.schema import games, players, seats, shared_deals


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
class Attempt:
    game_id: str
    player_id: str
    name: str
    result: Result | None
    again: bool = False


@dataclass(frozen=True)
class MadeDeal:
    id: str
    kind: str
    created_at: float
    players: int


class SharedDealStore(Store):
    def add(self, deal: DealRow) -> None:
        """A day keeps the first deal that was added for it."""
        with suppress(exc.IntegrityError), self._database.write() as connection:
            connection.execute(insert(shared_deals), vars(deal))

    def find(self, **columns: str) -> DealRow | None:
        with self._database.read() as connection:
            row = connection.execute(select(shared_deals).filter_by(**columns)).first()
        return DealRow(*row) if row else None

    def made_by(self, maker_id: str) -> list[MadeDeal]:
        """The newest fifty."""
        its = (games.c.shared_deal == shared_deals.c.id) & games.c.attempt_by.is_not(None)
        count = select(func.count()).where(its).scalar_subquery()
        query = select(*shared_deals.c["id", "kind", "created_at"], count).filter_by(
            maker_id=maker_id
        )
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(shared_deals.c.created_at.desc()).limit(50))
            return [MadeDeal(row.id, row.kind, row.created_at, row[3]) for row in rows]

    def attempts(self, deal_id: str, by: list[str] | None = None) -> list[Attempt]:
        """Everyone's, in the order begun, or some players'."""
        name = func.coalesce(seats.c.name, players.c.name)
        query = (
            select(games.c.id, games.c.attempt_by, name, games.c.practice, *RESULT)
            .select_from(games.join(seats).join(players))
            .where(games.c.shared_deal == deal_id, games.c.attempt_by.is_not(None))
            .order_by(games.c.number)
        )
        if by is not None:
            query = query.where(games.c.attempt_by.in_(by))
        with self._database.read() as connection:
            rows = connection.execute(query)
            return [Attempt(row[0], row[1], row[2], result_of(row), row[3]) for row in rows]
