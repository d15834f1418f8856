"""Dictionaries that players bring, texts that they read, and words that they say they know."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "volumes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "volume_parts",
        sa.Column("volume", sa.Text, sa.ForeignKey("volumes.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("first_key", sa.Text, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "dictionaries",
        *_catalogue_columns(),
        sa.Column("into", sa.Text, nullable=False),
        sa.Column("credit", sa.Text, nullable=False),
    )
    op.create_table(
        "texts",
        *_catalogue_columns(),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("page", sa.Integer, nullable=False),
        sa.Column("deck", sa.Text),
    )
    op.create_table(
        "known_words",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("language", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("marked_at", sa.Double, nullable=False),
    )


def _catalogue_columns() -> list[sa.Column[Any]]:
    return [
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
        sa.Column("owner_id", sa.Text, index=True),
        sa.Column("published", sa.Boolean, nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("deleted_at", sa.Double),
        sa.Column("deleted_by", sa.Text),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("volume", sa.Text, nullable=False, index=True),
        sa.Column("bytes", sa.BigInteger, nullable=False),
    ]
