"""The browsers that asked to be told of turns, and the site's key for telling them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import (
    Column,
    Double,
    ForeignKey,
    Integer,
    Table,
    Text,
    delete,
    exc,
    exists,
    insert,
    or_,
    select,
    update,
)

from wordhall.store.bulk import upsert
from wordhall.store.database import Store
from wordhall.store.schema import commits, games, metadata, players, seats

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("details", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

push_keys = Table(
    "push_keys",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)

_MOST_BROWSERS, _AT_ONCE = 10, 100


@dataclass(frozen=True)
class Wait:
    """A game that waits for a player: for their move, or for them to accept a challenge."""

    game_id: str
    player_id: str
    other: str
    is_challenge: bool


class PushStore(Store):
    def key(self, make: Callable[[], str]) -> str:
        with self._database.read() as connection:
            if found := connection.scalar(select(push_keys.c.private_key)):
                return str(found)
        with suppress(exc.IntegrityError), self._database.write() as connection:
            connection.execute(insert(push_keys), {"number": 1, "private_key": make()})
        return self.key(make)

    def subscribe(self, player_id: str, endpoint: str, details: str, now: float) -> None:
        """The player's oldest browsers make way."""
        row = {"endpoint": endpoint, "player_id": player_id, "details": details, "created_at": now}
        table = push_subscriptions
        own = select(table.c.endpoint).filter_by(player_id=player_id)
        with self._database.write() as connection:
            upsert(connection, table, [row], ("player_id", "details", "created_at"))
            kept = connection.scalars(own.order_by(table.c.created_at.desc())).all()
            connection.execute(delete(table).where(table.c.endpoint.in_(kept[_MOST_BROWSERS:])))

    def unsubscribe(self, player_id: str, endpoint: str) -> None:
        with self._database.write() as connection:
            leaving = delete(push_subscriptions).filter_by(player_id=player_id, endpoint=endpoint)
            connection.execute(leaving)

    def subscriptions(self, player_id: str) -> list[str]:
        query = select(push_subscriptions.c.details).filter_by(player_id=player_id)
        with self._database.read() as connection:
            return list(connection.scalars(query))

    def claim_waits(self, moved_before: float) -> list[Wait]:
        """Each is given once, to one process. A turn must have waited a while."""
        other = seats.alias()
        opponent = (
            select(players.c.name)
            .join_from(other, players)
            .where(other.c.game == seats.c.game, other.c.player_id != seats.c.player_id)
            .order_by(other.c.reserved, other.c.seat)
            .limit(1)
            .scalar_subquery()
        )
        is_fresh = exists().where(
            commits.c.game == games.c.number,
            commits.c.version == games.c.version,
            commits.c.at > moved_before,
        )
        is_turn = (seats.c.seat == games.c.turn) & (games.c.version > 0) & ~is_fresh
        is_new = seats.c.told_at.is_(None) | (
            ~seats.c.reserved & (seats.c.told_at < games.c.version)
        )
        query = (
            select(games.c.id, seats.c.player_id, opponent, seats.c.reserved)
            .add_columns(seats.c.game, seats.c.seat, seats.c.told_at, games.c.version)
            .join_from(seats, games)
            .where(seats.c.player_id.in_(select(push_subscriptions.c.player_id)))
            .where(seats.c.outcome.is_(None), or_(seats.c.reserved, is_turn), is_new)
            .where(opponent.is_not(None))
        )
        with self._database.read() as connection:
            rows = connection.execute(query.limit(_AT_ONCE)).all()
        return [Wait(*row[:4]) for row in rows if self._claim(*row[4:])]

    def _claim(self, game: int, seat: int, told_at: int | None, version: int) -> bool:
        untold = update(seats).filter_by(game=game, seat=seat, told_at=told_at)
        with self._database.write() as connection:
            return bool(connection.execute(untold.values(told_at=version)).rowcount)
