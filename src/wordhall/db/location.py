"""Where a database is: the path of an SQLite file, or a URL."""

import re
from pathlib import Path

from sqlalchemy import URL, exc, make_url

from wordhall.db.postgresql import postgresql_url
from wordhall.db.sqlite import check_version
from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home

_POSTGRESQL = re.compile(r"postgres(?:ql)?(?:\+\w+)?://([^:/@]*(?::[^@]*)?@)?(.*)", re.DOTALL)


def database_url(location: str) -> URL:
    if "://" not in location:
        return file_url(expand_home(location))
    if found := _POSTGRESQL.fullmatch(location):
        return postgresql_url(found[1] or "", found[2])
    try:
        url = make_url(location)
    except (exc.ArgumentError, ValueError):
        raise BadInput("The database URL is malformed.") from None
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput("A database is a file's path, sqlite:///PATH or postgresql://….")
    return file_url(Path(str(url.database))).set(query=url.query)


def file_url(path: Path) -> URL:
    check_version()
    return URL.create("sqlite", database=str(path.absolute()))


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def name_of(url: URL) -> str:
    """For a message, so without a password."""
    server = ":".join(str(url.query[part]) for part in ("host", "port") if part in url.query)
    return printable(str(file_of(url) or f"postgresql://{server}/{url.database or ''}"))
