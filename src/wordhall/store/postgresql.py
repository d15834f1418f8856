"""How connections to PostgreSQL are made and kept."""

from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc

from wordhall.errors import BadInput

# A writer that hangs with a row locked must not hold up the others for ever.
BEGIN = "BEGIN; SET LOCAL lock_timeout = '15s'"

# Moves share a few connections, so a dozen lets eight processes fit PostgreSQL's default of 100.
_POOL = {"pool_size": 8, "max_overflow": 3, "pool_timeout": 5}
# A machine that has vanished is given up in about ten seconds. The URL may say otherwise.
_PATIENCE = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
}


def postgresql_engine(url: URL) -> Engine:
    """Its connections are in autocommit, so that a read is one round trip and not three."""
    url = url.set(query={**_PATIENCE, "client_encoding": "utf8", **url.query})
    try:
        engine = create_engine(url, isolation_level="AUTOCOMMIT", **_POOL)
    except ImportError:
        raise BadInput('PostgreSQL needs an extra: install "wordhall[postgres]".') from None

    @event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        """Unlike a ping this sends nothing: it reads the server's farewell, then the end."""
        try:
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except engine.dialect.loaded_dbapi.OperationalError as error:
            raise exc.InvalidatePoolError from error

    return engine
