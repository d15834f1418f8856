"""Copying a whole site between two connections, to SQLite or PostgreSQL."""

import sqlalchemy as sa

from wordhall.db.migrate import REVISIONS, migrate
from wordhall.errors import BadInput, printable

_ROWS_AT_ONCE = 1000


def copy_site(source: sa.Connection, target: sa.Connection, revision: str) -> dict[str, int]:
    """Fill an empty target in the source's own format. Returns each table's number of rows."""
    if revision not in REVISIONS:
        raise BadInput(
            f"The site was written by a newer release of Wordhall (format {printable(revision)}). "
            "Upgrade Wordhall to copy it."
        )
    migrate(target, revision)
    # Read from the databases, not from today's tables, as the format may be an earlier release's.
    originals, copies = sa.MetaData(), sa.MetaData()
    copies.reflect(target, only=lambda name, _: name != "alembic_version")
    originals.reflect(source, only=lambda name, _: name in copies.tables)
    for table in reversed(copies.sorted_tables):
        target.execute(sa.delete(table))  # migrations put in first rows
    counts = {}
    for table in copies.sorted_tables:
        original = sa.Table(table.name, originals, autoload_with=source)
        counts[table.name] = _copy_rows(source, original, target, table)
        if target.dialect.name == "postgresql":
            _continue_numbering(target, table)
    return counts


def _copy_rows(
    source: sa.Connection, original: sa.Table, target: sa.Connection, table: sa.Table
) -> int:
    # One word list may take many megabytes.
    has_files = any(isinstance(column.type, sa.LargeBinary) for column in table.c)
    query = sa.select(original).execution_options(yield_per=1 if has_files else _ROWS_AT_ONCE)
    count, stored = 0, _without_nul if target.dialect.name == "postgresql" else dict
    with source.execute(query) as rows:
        for batch in rows.mappings().partitions():
            target.execute(sa.insert(table), [stored(row) for row in batch])
            count += len(batch)
    return count


def _without_nul(row: sa.RowMapping) -> dict[str, object]:
    """SQLite holds the character, and PostgreSQL cannot."""
    return {
        key: it.replace("\0", "\ufffd") if isinstance(it, str) else it for key, it in row.items()
    }


def _continue_numbering(connection: sa.Connection, table: sa.Table) -> None:
    if (column := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
        following = sa.func.coalesce(sa.func.max(column), 0) + 1
        connection.execute(sa.select(sa.func.setval(sequence, following, False)))
