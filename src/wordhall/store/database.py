"""The connection to SQLite or PostgreSQL, and its transactions."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url
from sqlalchemy.engine import ExceptionContext

from wordhall.errors import BadInput, WordhallError
from wordhall.folders import expand_home
from wordhall.store.migrate import migrate
from wordhall.store.postgresql import BEGIN, postgresql_engine

logger = logging.getLogger(__name__)

_OUT_OF_RANGE = "22003"  # an SQLSTATE
_QUIET_SECONDS = 10


class Unavailable(WordhallError):
    """The database did not answer."""

    code = "unavailable"


class Conflict(WordhallError):
    """A change that what is stored does not allow. Nothing was changed."""

    code = "conflict"


class Database:
    """An open, migrated database. `location` is a URL, or the path of an SQLite file."""

    def __init__(self, location: str) -> None:
        url = database_url(location)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = url.database if self.is_sqlite else url.set(query={}).render_as_string()
        # SQLite has one writer; queueing on a lock is fairer and quicker than its busy wait.
        self._writer = threading.Lock() if self.is_sqlite else nullcontext()
        try:
            self._engine = _sqlite_engine(url) if self.is_sqlite else postgresql_engine(url)
            event.listen(self._engine, "handle_error", _refuse_unstorable)
            with self._transaction() as connection:
                migrate(connection)
            if self.is_sqlite:
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except (exc.DBAPIError, OSError) as error:
            reason = str(getattr(error, "orig", error)).strip().splitlines()[0]
            raise BadInput(f"The database {self.name} cannot be opened: {reason}.") from None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement sees the latest commit."""
        with _reporting_outages(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, durable once the block ends."""
        with _reporting_outages(), self._transaction() as connection:
            yield connection

    @contextmanager
    def driver_connection(self) -> Iterator[Any]:
        """The driver's own connection, outside the pool, for what SQLAlchemy has no words for."""
        with self.read() as connection:
            driver = connection.connection.driver_connection
            connection.detach()
            try:
                yield driver
            except self._engine.dialect.loaded_dbapi.OperationalError as error:
                connection.invalidate()
                raise _outage(error) from error

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._writer, self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else BEGIN)
            yield connection


@contextmanager
def _reporting_outages() -> Iterator[None]:
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
        raise _outage(getattr(error, "orig", error)) from error


def _outage(cause: object) -> Unavailable:
    _log_once(str(cause), period=time.monotonic() // _QUIET_SECONDS)
    return Unavailable("The site cannot reach its storage just now. Try again.")


@lru_cache(maxsize=16)
def _log_once(cause: str, period: float) -> None:
    """Every request meets an outage, and their reports must not fill the disk."""
    logger.error("The database failed: %s", cause)


def _refuse_unstorable(failure: ExceptionContext) -> None:
    """A value that the database has no way to hold, or to look for, is its sender's mistake."""
    error = failure.original_exception
    if isinstance(error, OverflowError) or getattr(error, "sqlstate", None) == _OUT_OF_RANGE:
        raise BadInput("A number is too large to store.")
    if isinstance(error, UnicodeEncodeError):
        raise BadInput("Text may not hold half of a surrogate pair.")
    if isinstance(failure.sqlalchemy_exception, exc.DataError) and "NUL" in str(error):
        raise BadInput("Text may not hold a NUL character.")


def database_url(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=str(expand_home(location)))
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):
        raise BadInput("The database URL is malformed.") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput("A database is a file's path, sqlite:///PATH or postgresql://….")
    return url


def _sqlite_engine(url: URL) -> Engine:
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, pool_size=8, max_overflow=-1, connect_args={"timeout": 15})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # We begin transactions ourselves: the driver would leave schema changes outside them.
        connection.isolation_level = None
        with closing(connection.cursor()) as cursor:
            cursor.execute("PRAGMA synchronous = FULL")
            cursor.execute("PRAGMA foreign_keys = ON")

    return engine
