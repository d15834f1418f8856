"""What administrators changed. An entry is written in the transaction of its change."""

from dataclasses import dataclass

from sqlalchemy import Connection, exists, insert, select

from wordhall.store.database import Database
from wordhall.store.schema import admin_log


@dataclass(frozen=True)
class Change:
    at: float
    by: str
    text: str


@dataclass(frozen=True)
class LogEntry:
    number: int
    at: float
    by: str
    text: str


def write_log(connection: Connection, change: Change) -> None:
    connection.execute(insert(admin_log), vars(change))


def write_log_once(connection: Connection, change: Change) -> bool:
    """False if the log says that already."""
    if connection.scalar(select(exists().where(admin_log.c.text == change.text))):
        return False
    write_log(connection, change)
    return True


def read_log(database: Database, before: int | None, limit: int) -> list[LogEntry]:
    query = select(admin_log).order_by(admin_log.c.number.desc()).limit(limit)
    if before is not None:
        query = query.where(admin_log.c.number < before)
    with database.read() as connection:
        return [LogEntry(*row) for row in connection.execute(query)]
