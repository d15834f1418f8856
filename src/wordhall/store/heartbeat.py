"""When the site was last known to be able to store a move."""

from sqlalchemy import select, update

from wordhall.store.database import Store
from wordhall.store.schema import heartbeat


class HeartbeatStore(Store):
    def last(self) -> float:
        with self._database.read() as connection:
            return float(connection.execute(select(heartbeat.c.at)).scalar_one())

    def beat(self, now: float) -> None:
        with self._database.write() as connection:
            if not self._database.is_sqlite:
                # It must wait for whatever a move would wait for.
                connection.exec_driver_sql("LOCK games, commits, seats IN ROW EXCLUSIVE MODE")
            connection.execute(update(heartbeat).values(at=now))
