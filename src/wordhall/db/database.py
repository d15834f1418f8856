"""The connection to SQLite or PostgreSQL, and its transactions."""

import logging
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, event, exc
from sqlalchemy.engine import ExceptionContext

from wordhall.db import announcements
from wordhall.db.location import database_url, file_of, name_of
from wordhall.db.migrate import format_of, migrate
from wordhall.db.postgresql import BEGIN, postgresql_engine
from wordhall.db.sqlite import WriteLock, sqlite_engine
from wordhall.errors import BadInput, printable
from wordhall.refusals import Unavailable

logger = logging.getLogger(__name__)

_OUT_OF_RANGE = "22003"  # an SQLSTATE
_QUIET_SECONDS = 10


class Database:
    """An open, migrated database. `location` is a URL, or the path of an SQLite file."""

    def __init__(self, location: str) -> None:
        url = database_url(location)
        file, self.name = file_of(url), name_of(url)
        self._location = location
        self.is_sqlite = file is not None
        self.sender = secrets.token_hex(8)
        self.on_change: Callable[[Iterable[str]], None] = lambda ids: None
        try:
            self._engine = sqlite_engine(url) if file else postgresql_engine(url)
            self._write_lock = WriteLock(file) if file else nullcontext
            event.listen(self._engine, "handle_error", _refuse_unstorable)
            with self._transaction() as connection:
                migrate(connection)
            if file:
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        except (exc.DBAPIError, exc.ArgumentError, OSError) as error:
            raise BadInput(
                "The database {name} cannot be opened: {reason}.",
                name=self.name,
                reason=reason(error),
            ) from None

    def __reduce__(self) -> tuple[type["Database"], tuple[str]]:
        """A worker process opens the database for itself."""
        return Database, (self._location,)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement sees the latest commit."""
        with self._reporting_outages(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, durable once the block ends."""
        changed: set[str] = set()
        with self._reporting_outages(), self._transaction() as connection:
            connection.info["changed"] = changed
            yield connection
            announcements.send(connection, self.sender, list(changed))
        self.on_change(changed)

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
                raise self._outage(error) from error

    def ping(self) -> None:
        with self.read() as connection:
            format_of(connection)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._write_lock(), self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else BEGIN)
            yield connection

    @contextmanager
    def _reporting_outages(self) -> Iterator[None]:
        try:
            yield
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, OSError) as error:
            raise self._outage(error) from error

    def _outage(self, cause: Exception) -> Unavailable:
        outage = Unavailable("The site cannot reach its storage just now. Try again.")
        outage.for_operator = f"The database {self.name} failed: {reason(cause)}."
        _log_once(outage.for_operator, period=time.monotonic() // _QUIET_SECONDS)
        return outage


def reason(error: Exception) -> str:
    """The first line of what the driver or the system said."""
    return printable(str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip("."))


@lru_cache(maxsize=16)
def _log_once(report: str, period: float) -> None:
    """Every request meets an outage, and their reports must not fill the disk."""
    logger.error("%s", report)


def _refuse_unstorable(failure: ExceptionContext) -> None:
    """A value that the database has no way to hold, or to look for, is its sender's mistake."""
    error = failure.original_exception
    if isinstance(error, OverflowError) or getattr(error, "sqlstate", None) == _OUT_OF_RANGE:
        raise BadInput("A number is too large to store.")
    if isinstance(error, UnicodeEncodeError):
        raise BadInput("Text may not hold half of a surrogate pair.")
    if isinstance(failure.sqlalchemy_exception, exc.DataError) and "NUL" in str(error):
        raise BadInput("Text may not hold a NUL character.")
