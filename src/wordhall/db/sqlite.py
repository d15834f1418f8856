"""How connections to an SQLite file are made, and how its writers take turns."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from sqlalchemy import URL, Engine, create_engine, event

from wordhall.errors import BadInput

LOCK_SECONDS = 15
_OLDEST = (3, 35)  # for RETURNING
_POLL_SECONDS = 0.002


def check_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise BadInput(
            f"Wordhall needs SQLite {_OLDEST[0]}.{_OLDEST[1]} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Use a newer Python."
        )


def sqlite_engine(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    waiting = {"timeout": LOCK_SECONDS}
    engine = create_engine(url, pool_size=8, max_overflow=-1, connect_args=waiting)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # We begin transactions ourselves: the driver would leave schema changes outside them.
        connection.isolation_level = None
        with closing(connection.cursor()) as cursor:
            cursor.execute("PRAGMA synchronous = FULL")
            cursor.execute("PRAGMA foreign_keys = ON")

    return engine


class WriteLock:
    """Lets one thread of one process write, until its commit and any checkpoint are over.

    SQLite's own lock ends before the checkpoint, and in most releases before 3.51.3 a write at
    that moment can corrupt the file: see https://sqlite.org/wal.html#walresetbug.
    """

    def __init__(self, file: Path) -> None:
        # Threads queue, which is fairer and quicker than polling.
        self._threads = threading.Lock()
        self._processes = FileLock(f"{file.resolve()}-lock", LOCK_SECONDS)

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._threads, self._processes.acquire(poll_interval=_POLL_SECONDS):
            yield
