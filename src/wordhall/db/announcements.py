"""Telling every process which games, deals and players a transaction has changed.

A payload is its sender's name and then the ids, with spaces between.
"""

from collections.abc import Iterable

import sqlalchemy as sa

from wordhall.db.tables import metadata

# SQLite's stand-in for NOTIFY. Only the newest rows are kept.
notifications = sa.Table(
    "notifications",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("payload", sa.Text, nullable=False),
)

CHANNEL = "wordhall_games"
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload")))
_INSERT = sa.insert(notifications)
# PostgreSQL's payload holds 8,000 bytes.
_IDS_IN_A_PAYLOAD = 300
_ROWS_KEPT = 1000


def announce(connection: sa.Connection, ids: Iterable[str | None]) -> None:
    """They are heard when the connection's transaction commits, and only if it does."""
    connection.info["changed"].update(filter(None, ids))


def send(connection: sa.Connection, sender: str, ids: list[str]) -> None:
    for start in range(0, len(ids), _IDS_IN_A_PAYLOAD):
        row = {"payload": " ".join([sender, *ids[start : start + _IDS_IN_A_PAYLOAD]])}
        if connection.dialect.name != "sqlite":
            connection.execute(_NOTIFY, row)
        elif (number := connection.execute(_INSERT, row).lastrowid) % _ROWS_KEPT == 0:
            old = notifications.c.number <= number - _ROWS_KEPT
            connection.execute(sa.delete(notifications).where(old))
