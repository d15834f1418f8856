"""When a server was last known to be up."""

from sqlalchemy import select, update

from wordhall.store.database import Database
from wordhall.store.schema import heartbeat


class HeartbeatStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def last(self) -> float:
        with self._database.read() as connection:
            return float(connection.execute(select(heartbeat.c.at)).scalar_one())

    def beat(self, now: float) -> None:
        with self._database.write() as connection:
            connection.execute(update(heartbeat).values(at=now))
