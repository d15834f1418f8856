"""Statements about many rows, whose text is the same however many there are.

Their keys or rows travel as one JSON value. So each statement is compiled and prepared once, and
PostgreSQL's driver, which is slow to bind values, binds one. Many rows come back as one value too:
SQLite's driver lets another thread run after each row, and in a busy process then waits for it.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.sql.selectable import TableValuedAlias

from wordhall.db.transaction import Parameters, Transaction

Rows = Sequence[Mapping[str, Any]]
_Names = tuple[str, ...]

_MOST_LISTED = 64
_PACKED = sa.bindparam("packed", type_=sa.Text)
_AMONG = {
    "sqlite": "{} IN (SELECT value FROM json_each({}))",
    # Of an array the planner expects few elements, and so it uses the index.
    "postgresql": "{} = ANY(ARRAY(SELECT json_array_elements_text({}::json)))",
}


_AS_JSON = {
    "sqlite": "json_group_array(json_array({}))",
    "postgresql": "json_agg(json_build_array({}))::text",
}


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _write_among(among: _Among, compiler: SQLCompiler, **options: Any) -> str:
    operands = (compiler.process(each, **options) for each in among.clauses)
    return _AMONG[compiler.dialect.name].format(*operands)


@cache
def is_given(key: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    """Whether a text is among those that the statement is run with, through `given`."""
    return _Among(key, _PACKED)


def given_rows(is_sqlite: bool, table: sa.Table, *names: str) -> sa.FromClause:
    """The rows that the statement is run with, through `given`, to select from."""
    if not is_sqlite:
        return _unpacked(table, names)
    each = sa.func.json_each(_PACKED).table_valued("value")
    return sa.select(
        *(sa.func.json_extract(each.c.value, f"$.{it}").label(it) for it in names)
    ).subquery()


def given(values: Iterable[object]) -> dict[str, str]:
    return {_PACKED.key: to_json(list(values)).decode()}


class _AsJson(FunctionElement[str]):
    inherit_cache = True


@compiles(_AsJson)
def _write_as_json(rows: _AsJson, compiler: SQLCompiler, **options: Any) -> str:
    return _AS_JSON[compiler.dialect.name].format(compiler.process(rows.clauses, **options))


def packed(query: sa.SelectBase) -> sa.Select[Any]:
    """For `unpacked`. Its rows come in no order, and may hold only text and whole numbers."""
    return sa.select(_AsJson(*query.subquery().c))


def unpacked(tx: Transaction, query: sa.Select[Any], values: Parameters = None) -> list[Any]:
    """The rows of a query that is `packed`, each as a list."""
    rows: list[Any] = from_json(tx.scalar(query, values) or "[]")
    return rows


def insert_all(tx: Transaction, table: sa.Table, rows: Rows) -> None:
    """All rows have the same columns, and their values are ones that the driver takes."""
    if rows and tx.database.is_sqlite:
        _insert_listed(tx, _insert_each(table), rows)
    elif rows:
        tx.execute(_insert_packed(table, *rows[0]), given(rows))


def update_all(tx: Transaction, table: sa.Table, rows: Rows) -> None:
    """All rows have the same columns, and are found by the primary key among them."""
    if rows and tx.database.is_sqlite:
        renamed = [{f"new_{name}": value for name, value in row.items()} for row in rows]
        tx.execute(_update_each(table, *rows[0]), renamed)
    elif rows:
        tx.execute(_update_packed(table, *rows[0]), given(rows))


def upsert(
    tx: Transaction, table: sa.Table, rows: Rows, replacing: _Names = (), adding: _Names = ()
) -> None:
    """Insert rows with distinct keys. Of one that is there, replace or add to some columns."""
    if rows and tx.database.is_sqlite:
        _insert_listed(tx, _upsert_each(table, replacing, adding), rows)
    elif rows:
        tx.execute(_upsert_packed(table, replacing, adding, *rows[0]), given(rows))


def insert_new(tx: Transaction, table: sa.Table, row: Mapping[str, Any]) -> bool:
    """False, with nothing changed, if one of the row's keys is taken."""
    statement = _insert_in(tx.connection.dialect.name, table).on_conflict_do_nothing()
    return bool(tx.execute(statement.returning(*table.primary_key), row).all())


def _insert_listed(tx: Transaction, statement: sa.Insert, rows: Rows) -> None:
    """Not as JSON, from which SQLite may read a number a little out. A few lengths serve all."""
    connection, done = tx.connection, 0
    while left := len(rows) - done:
        count = min(1 << left.bit_length() - 1, _MOST_LISTED)
        text, names = _listing(statement, count, *rows[0])
        values = tuple([row[name] for row in rows[done : done + count] for name in names])
        connection.exec_driver_sql(text, values)
        done += count


@cache
def _listing(statement: sa.Insert, count: int, *names: str) -> tuple[str, Sequence[str]]:
    """The statement for so many rows, and the order of a row's values."""
    compiled = statement.compile(dialect=sqlite.dialect(), column_keys=names)
    one = f"({', '.join('?' * len(names))})"
    return str(compiled).replace(one, ", ".join([one] * count)), compiled.positiontup or ()


def _insert_in(dialect: str, table: sa.Table) -> Any:
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


@cache
def _upsert_each(table: sa.Table, replacing: _Names, adding: _Names) -> Any:
    return _or_update(_insert_in("sqlite", table), replacing, adding)


@cache
def _upsert_packed(table: sa.Table, replacing: _Names, adding: _Names, *names: str) -> Any:
    rows = sa.select(_unpacked(table, names))
    return _or_update(_insert_in("postgresql", table).from_select(names, rows), replacing, adding)


def _or_update(statement: Any, replacing: _Names, adding: _Names) -> Any:
    table = statement.table
    new = {name: statement.excluded[name] for name in replacing}
    new |= {name: table.c[name] + statement.excluded[name] for name in adding}
    return statement.on_conflict_do_update(index_elements=table.primary_key.columns, set_=new)


_insert_each = cache(sa.insert)


@cache
def _insert_packed(table: sa.Table, *names: str) -> sa.Executable:
    return sa.insert(table).from_select(names, sa.select(_unpacked(table, names)))


@cache
def _update_each(table: sa.Table, *names: str) -> sa.Executable:
    return _update(table, {name: sa.bindparam(f"new_{name}") for name in names})


@cache
def _update_packed(table: sa.Table, *names: str) -> sa.Executable:
    return _update(table, dict(_unpacked(table, names).c.items()))


def _update(table: sa.Table, new: dict[str, sa.ColumnElement[Any]]) -> sa.Executable:
    is_that_row = [key == new.pop(key.name) for key in table.primary_key]
    return sa.update(table).where(*is_that_row).values(new)


def _unpacked(table: sa.Table, names: Sequence[str]) -> TableValuedAlias:
    columns = (sa.column(name, table.c[name].type) for name in names)
    records = sa.func.json_to_recordset(sa.cast(_PACKED, sa.JSON))
    return records.table_valued(*columns).render_derived(with_types=True)
