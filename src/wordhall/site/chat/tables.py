"""The table of what players write."""

from sqlalchemy import Column, Double, ForeignKey, Table, Text

from wordhall.db.deletion import part_of
from wordhall.db.ownership import Owned
from wordhall.db.tables import RowNumber, metadata

chat_lines = Table(
    "chat_lines",
    metadata,
    Column("number", RowNumber, primary_key=True),
    Column("game", RowNumber, part_of("games.number"), nullable=False, index=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("at", Double, nullable=False),
    Column("text", Text, nullable=False),
)

OWNED = [
    Owned(
        chat_lines.c.player_id, chat_lines.c.number, exported_as="messages", exported=("at", "text")
    )
]
