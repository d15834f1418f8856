"""Telling the other processes which games have changed, with PostgreSQL's LISTEN and NOTIFY."""

import secrets
from collections.abc import Generator, Sequence

from sqlalchemy import Connection, bindparam, func, select

from wordhall.store.database import Database

_CHANNEL = "wordhall_games"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
# A payload holds 8,000 bytes.
_IDS_IN_A_PAYLOAD = 300
_WAIT_SECONDS = 0.25


class Notifications:
    """A payload is its sender's name and then the games' ids, with spaces between."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._name = secrets.token_hex(8)
        self.available = not database.is_sqlite

    def send(self, connection: Connection, game_ids: Sequence[str]) -> None:
        """They are heard when the connection's transaction commits, and only if it does."""
        if self.available:
            for start in range(0, len(game_ids), _IDS_IN_A_PAYLOAD):
                payload = " ".join([self._name, *game_ids[start : start + _IDS_IN_A_PAYLOAD]])
                connection.execute(_NOTIFY, {"payload": payload})

    def listen(self) -> Generator[list[str], None, None]:
        """The ids that others send, until the connection is lost, which raises `Unavailable`.

        An empty list comes as soon as listening has begun, and then a few times a second.
        """
        with self._database.driver_connection() as connection:
            connection.execute(f"LISTEN {_CHANNEL}")
            while True:
                yield []
                for heard in connection.notifies(timeout=_WAIT_SECONDS):
                    sender, _, game_ids = heard.payload.partition(" ")
                    if sender != self._name:
                        yield game_ids.split()
