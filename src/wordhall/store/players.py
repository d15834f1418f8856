"""Players and the hashes of their tokens."""

from dataclasses import dataclass

from sqlalchemy import bindparam, insert, select

from wordhall.store.database import Database
from wordhall.store.schema import players, tokens

_BY_TOKEN = (
    select(players.c.id, players.c.name).join(tokens).where(tokens.c.hash == bindparam("hash"))
)


@dataclass(frozen=True)
class Player:
    id: str
    name: str


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player: Player, token_hash: str, now: float) -> None:
        with self._database.write() as connection:
            connection.execute(insert(players), {**vars(player), "created_at": now})
            connection.execute(
                insert(tokens), {"hash": token_hash, "player_id": player.id, "created_at": now}
            )

    def by_token(self, token_hash: str) -> Player | None:
        with self._database.read() as connection:
            row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
        return Player(*row) if row else None
