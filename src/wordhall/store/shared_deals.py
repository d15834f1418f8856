"""Deals that many play, and each player's first attempt at one."""

from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import exc, insert, select

from wordhall.games.interface import Result
from wordhall.store.database import Database
from wordhall.store.history import RESULT, result_of
from wordhall.store.schema import games, players, seats, shared_deals


@dataclass(frozen=True)
class DealRecord:
    id: str
    kind: str
    options: str
    deal: str
    created_at: float
    maker_id: str | None = None
    accounts_only: bool = False
    day: str | None = None


@dataclass(frozen=True)
class Attempt:
    game_id: str
    player_id: str
    name: str
    result: Result | None


class SharedDealStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, deal: DealRecord) -> None:
        """A day keeps the first deal that was added for it."""
        with suppress(exc.IntegrityError), self._database.write() as connection:
            connection.execute(insert(shared_deals), vars(deal))

    def find(self, **columns: str) -> DealRecord | None:
        with self._database.read() as connection:
            row = connection.execute(select(shared_deals).filter_by(**columns)).first()
        return DealRecord(*row) if row else None

    def attempts(self, deal_id: str, player_id: str | None = None) -> list[Attempt]:
        """Everyone's, in the order begun, or one player's."""
        query = (
            select(games.c.id, games.c.attempt_by, players.c.name, *RESULT)
            .select_from(games.join(seats).join(players))
            .where(games.c.shared_deal == deal_id, games.c.attempt_by.is_not(None))
            .order_by(games.c.number)
        )
        if player_id is not None:
            query = query.where(games.c.attempt_by == player_id)
        with self._database.read() as connection:
            rows = connection.execute(query)
            return [Attempt(row.id, row.attempt_by, row.name, result_of(row)) for row in rows]
