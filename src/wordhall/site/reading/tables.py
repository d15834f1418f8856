"""The tables of dictionaries and texts."""

from typing import Any

import sqlalchemy as sa

from wordhall.db.deletion import part_of
from wordhall.db.ownership import Owned
from wordhall.db.tables import metadata

# An import fills a new volume in short steps, and only then does a dictionary or a text name it.
volumes = sa.Table(
    "volumes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("created_at", sa.Double, nullable=False),
)

# A dictionary's blocks or a text's pages, compressed. They never change.
volume_parts = sa.Table(
    "volume_parts",
    metadata,
    sa.Column("volume", part_of("volumes.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("first_key", sa.Text, nullable=False),
    sa.Column("content", sa.LargeBinary, nullable=False),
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


dictionaries = sa.Table(
    "dictionaries",
    metadata,
    *_catalogue_columns(),
    sa.Column("into", sa.Text, nullable=False),
    sa.Column("credit", sa.Text, nullable=False),
)

# Its `size` is in pages, and its reader is at `page`. `deck` is the one that was made of its words.
texts = sa.Table(
    "texts",
    metadata,
    *_catalogue_columns(),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("page", sa.Integer, nullable=False),
    sa.Column("deck", sa.Text),
)

# Those that a reader has said they know, and so needs no cards for.
known_words = sa.Table(
    "known_words",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("language", sa.Text, primary_key=True),
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("marked_at", sa.Double, nullable=False),
)

IS_IN_USE = sa.or_(
    *(sa.exists().where(it.c.volume == volumes.c.id) for it in (dictionaries, texts))
)

KNOWN_WORDS = Owned(
    known_words.c.player_id,
    known_words.c.word,
    exported_as="known_words",
    exported=("language", "word", "marked_at"),
    used_since=lambda instant: known_words.c.marked_at >= instant,
)
