"""A player's address, the notes that came by it, and media that wait for their note."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Index, LargeBinary, Table, Text

from wordhall.db.ownership import Owned
from wordhall.db.tables import metadata

connect_tokens = Table(
    "connect_tokens",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("hash", Text, nullable=False, index=True, unique=True),
    Column("created_at", Double, nullable=False),
)

# As in Anki, a note's number is the millisecond in which it was added.
connect_notes = Table(
    "connect_notes",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("deck", Text, nullable=False),
    Column("item_id", Text, nullable=False),
    Column("word", Text, nullable=False),
    Index("ix_connect_notes_word", "player_id", "word"),
)

connect_media = Table(
    "connect_media",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
)

OWNED = [
    Owned(table.c.player_id, table.c[shown[0]], exported_as=f"anki_{table.name}", exported=shown)
    for table, shown in (
        (connect_tokens, ("created_at",)),
        (connect_notes, ("number", "deck", "item_id")),
        (connect_media, ("name", "created_at")),
    )
]
