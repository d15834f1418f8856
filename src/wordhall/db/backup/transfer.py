"""Backing up and restoring. Each is one snapshot, copied and checked in one transaction.

Both have connections of their own: unlike a site's, they never migrate what they read, and may
take as long as they need.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, NullPool, create_engine, exc, inspect

from wordhall.db.backup.copying import copy_site
from wordhall.db.backup.file import check_seal, drafting
from wordhall.db.database import reason
from wordhall.db.location import database_url, file_of, file_url, name_of
from wordhall.db.migrate import format_of, migrate
from wordhall.db.postgresql import UNPREPARED
from wordhall.db.sqlite import LOCK_SECONDS
from wordhall.errors import BadInput

Check = Callable[[Connection], None]
"""Sees the copy in today's format before it is kept, and raises to have it thrown away."""


def write_backup(location: str, path: Path, check: Check, replacing: bool) -> dict[str, int]:
    """Returns each table's number of rows."""
    site = database_url(location)
    if file := file_of(site):
        if not file.is_file():
            raise BadInput(f"There is no database at {name_of(site)}.")
        if path.exists() and path.samefile(file):
            raise BadInput(f"{name_of(site)} is the site's own database: give another name.")
    with (
        _explaining(f"{name_of(site)} could not be backed up"),
        drafting(path, replacing) as draft,
        _transaction(file_url(draft)) as target,
    ):
        with _snapshot(site) as source:
            counts = copy_site(source, target, _site_format(source, site))
        # The backup stays in the site's format, so that the release that runs the site opens it.
        with target.begin_nested() as trial:
            migrate(target)
            check(target)
            trial.rollback()
    return counts


def restore_backup(path: Path, location: str, check: Check) -> dict[str, int]:
    """Returns each table's number of rows."""
    backup, site = file_url(path), database_url(location)
    check_seal(path)
    with _explaining(f"{name_of(backup)} could not be restored"), _snapshot(backup) as source:
        revision = _site_format(source, backup)
        if source.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
            raise BadInput(f"{name_of(backup)} is damaged.")
        with _made_if_missing(file_of(site)), _transaction(site) as target:
            if inspect(target).get_table_names():
                held = "a site" if format_of(target) else "another program's tables"
                raise BadInput(f"{name_of(site)} holds {held} already. Restore into an empty one.")
            counts = copy_site(source, target, revision)
            migrate(target)
            check(target)
    return counts


def _site_format(connection: Connection, url: URL) -> str:
    revision = format_of(connection)
    if revision is None or not inspect(connection).has_table("commits"):
        raise BadInput(f"{name_of(url)} holds no Wordhall site.")
    return revision


@contextmanager
def _snapshot(url: URL) -> Iterator[Connection]:
    """Every statement sees the same moment, and no writer waits."""
    with _connection(url) as connection:
        if file_of(url):
            connection.exec_driver_sql("PRAGMA query_only = ON")
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield connection


@contextmanager
def _transaction(url: URL) -> Iterator[Connection]:
    with _connection(url) as connection, connection.begin():
        if file_of(url):
            connection.exec_driver_sql("PRAGMA foreign_keys = ON")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _connection(url: URL) -> Connection:
    options = {"isolation_level": None, "timeout": LOCK_SECONDS} if file_of(url) else UNPREPARED
    return create_engine(url, poolclass=NullPool, connect_args=options).connect()


@contextmanager
def _made_if_missing(file: Path | None) -> Iterator[None]:
    """A file that is made here is private, and goes again if nothing is put into it."""
    if file is None or file.exists():
        yield
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600, exist_ok=False)
    try:
        yield
    finally:
        if not file.stat().st_size:
            file.unlink()


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except exc.NoSuchTableError as error:
        raise BadInput(f"{failure}: the table {error} is missing.") from None
    except (exc.StatementError, sqlite3.Error, OSError) as error:
        raise BadInput(f"{failure}: {reason(error)}.") from None
