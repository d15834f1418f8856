"""How connections to PostgreSQL are made and kept."""

from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from wordhall.errors import BadInput

# A writer that hangs with a row locked must not hold up the others for ever.
BEGIN = "BEGIN; SET LOCAL lock_timeout = '15s'"

# Moves share a few connections, so a dozen lets eight processes fit PostgreSQL's default of 100.
_POOL = {"pool_size": 8, "max_overflow": 3, "pool_timeout": 5, "pool_use_lifo": True}
# Behind a pooler, the next transaction may be on a connection that has not prepared a statement.
UNPREPARED = {"prepare_threshold": None}
_LOCK_TIMEOUT = "55P03"  # an SQLSTATE
_DEFAULTS = {
    "client_encoding": "utf8",
    # A machine that has vanished is given up in about ten seconds.
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
}


def postgresql_url(credentials: str, address: str) -> URL:
    """libpq reads the address, which may name several hosts. A password needs no escapes."""
    try:
        from psycopg import ProgrammingError
        from psycopg.conninfo import conninfo_to_dict
    except ImportError:
        raise BadInput('PostgreSQL needs an extra: install "wordhall[postgres]".') from None
    try:
        given = {k: str(v) for k, v in conninfo_to_dict(f"postgresql://{address}").items()}
    except ProgrammingError:
        raise BadInput("The database URL is malformed, or has an unknown parameter.") from None
    return make_url(f"postgresql+psycopg://{credentials}").set(
        database=given.pop("dbname", None), query={**_DEFAULTS, **given}
    )


def wait_briefly_for_locks(connection: Connection) -> None:
    """In a transaction that serves many, which one locked row should not hold up."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = '100ms'")


def is_lock_timeout(error: Exception) -> bool:
    return getattr(getattr(error.__cause__, "orig", None), "sqlstate", None) == _LOCK_TIMEOUT


def postgresql_engine(url: URL) -> Engine:
    """Its connections are in autocommit, so that a read is one round trip and not three."""
    engine = create_engine(url, isolation_level="AUTOCOMMIT", connect_args=UNPREPARED, **_POOL)

    @event.listens_for(engine, "connect")
    def prepare_if_direct(connection: Any, _record: object) -> None:
        """Planning takes PostgreSQL as long as running. A pooler gives a process id of its own."""
        (backend,) = connection.execute("SELECT pg_backend_pid()").fetchone()
        connection.rollback()
        if backend == connection.info.backend_pid:
            connection.prepare_threshold, connection.prepared_max = 2, 300

    @event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        """Unlike a ping this sends nothing: it reads the server's farewell, then the end."""
        try:
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except engine.dialect.loaded_dbapi.OperationalError as error:
            raise exc.InvalidatePoolError from error

    return engine
