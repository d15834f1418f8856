"""The columns that every kind of group has."""

from typing import Any

from sqlalchemy import Column, Double, Text


def group_columns() -> list[Column[Any]]:
    """One that has a `deleted_at` is in the bin."""
    return [
        Column("id", Text, primary_key=True),
        Column("title", Text, nullable=False),
        Column("code", Text, nullable=False, unique=True),
        Column("created_at", Double, nullable=False),
        Column("deleted_at", Double),
    ]
