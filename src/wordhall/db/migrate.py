"""Bringing a database up to this release."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from wordhall.errors import BadInput

_MIGRATION_LOCK = 0x576F7264
_FOLDER = Path(__file__).with_name("migrations")
# A migration's file is named for its revision.
REVISIONS = sorted(file.name.partition("_")[0] for file in _FOLDER.glob("versions/[0-9]*.py"))


def format_of(connection: Connection) -> str | None:
    """The last migration that a database has had."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def migrate(connection: Connection, target: str = REVISIONS[-1]) -> None:
    """Run the missing migrations in the connection's transaction, or refuse and change nothing."""
    if connection.dialect.name == "postgresql":
        # Another process's migration may take long.
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    current = format_of(connection)
    if current is None and inspect(connection).get_table_names():
        raise BadInput("The database holds another program's tables; it was left untouched.")
    if current is not None and current not in REVISIONS:
        raise BadInput(
            "The database was written by a newer release of Wordhall (format {revision}); "
            "it was left untouched. Upgrade Wordhall to open it.",
            revision=current,
        )
    if current != target:
        _upgrade(connection, target)


def _upgrade(connection: Connection, target: str) -> None:
    # Alembic is slow to import, and most starts have nothing for it to do.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, target)
