"""Imported decks."""

import zlib
from dataclasses import dataclass

from sqlalchemy import delete, exc, insert, select

from wordhall.store.database import Database
from wordhall.store.schema import decks


@dataclass(frozen=True)
class DeckSummary:
    name: str
    title: str
    size: int


class DeckStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, summary: DeckSummary, goal: str, now: float, replace: bool) -> bool:
        """False, with nothing stored, if the name is taken and may not be replaced."""
        row = {**vars(summary), "goal": zlib.compress(goal.encode()), "saved_at": now}
        try:
            with self._database.write() as connection:
                if replace:
                    connection.execute(delete(decks).where(decks.c.name == summary.name))
                connection.execute(insert(decks), row)
        except exc.IntegrityError:
            return False
        return True

    def saved(self) -> dict[DeckSummary, float]:
        """Every deck, with when it was saved."""
        query = select(*decks.c["name", "title", "size", "saved_at"]).order_by(decks.c.name)
        with self._database.read() as connection:
            rows = connection.execute(query)
            return {DeckSummary(row.name, row.title, row.size): row.saved_at for row in rows}

    def goal(self, name: str) -> str:
        with self._database.read() as connection:
            query = select(decks.c.goal).where(decks.c.name == name)
            return zlib.decompress(connection.execute(query).scalar_one()).decode()
