"""Bringing a database up to this release."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect, text

from wordhall.errors import BadInput

_MIGRATION_LOCK = 0x576F7264


def migrate(connection: Connection, target: str = "head") -> None:
    """Run the missing migrations in the connection's transaction, or refuse and change nothing."""
    if connection.dialect.name == "postgresql":
        # Another process's migration may take long.
        connection.execute(text("SET LOCAL lock_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is None and inspect(connection).get_table_names():
        raise BadInput("The database holds another program's tables; it was left untouched.")
    if current is not None and current not in known:
        raise BadInput(
            f"The database was written by a newer release of Wordhall (format {current}); "
            "it was left untouched. Upgrade Wordhall to open it."
        )
    command.upgrade(config, target)
