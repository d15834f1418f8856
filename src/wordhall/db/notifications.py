"""Telling every process which games, deals and players a transaction has changed.

A payload is its sender's name and then the ids, with spaces between.
"""

from collections.abc import Iterable

from sqlalchemy import (
    Column,
    Connection,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    func,
    insert,
    select,
)

from wordhall.db.tables import metadata

# SQLite's stand-in for NOTIFY. Only the newest rows are kept.
notifications = Table(
    "notifications",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("payload", Text, nullable=False),
)

CHANNEL = "wordhall_games"
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
_INSERT = insert(notifications)
# PostgreSQL's payload holds 8,000 bytes.
_IDS_IN_A_PAYLOAD = 300
_ROWS_KEPT = 1000


def announce(connection: Connection, ids: Iterable[str | None]) -> None:
    """They are heard when the connection's transaction commits, and only if it does."""
    connection.info["changed"].update(filter(None, ids))


def send(connection: Connection, sender: str, ids: list[str]) -> None:
    for start in range(0, len(ids), _IDS_IN_A_PAYLOAD):
        row = {"payload": " ".join([sender, *ids[start : start + _IDS_IN_A_PAYLOAD]])}
        if connection.dialect.name != "sqlite":
            connection.execute(_NOTIFY, row)
        elif (number := connection.execute(_INSERT, row).lastrowid) % _ROWS_KEPT == 0:
            old = notifications.c.number <= number - _ROWS_KEPT
            connection.execute(delete(notifications).where(old))
