"""What people have written about games: their notes, and the score sheets that they entered."""

import sqlalchemy as sa

from wordhall.db.deletion import part_of
from wordhall.db.ownership import Owned
from wordhall.db.tables import RowNumber, metadata

notes = sa.Table(
    "game_notes",
    metadata,
    sa.Column("game", RowNumber, part_of("games.number"), primary_key=True),
    # Of the score sheet, from 0. A note on the whole game has -1.
    sa.Column("line", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, index=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

# As they were typed, so that a slip can be mended. Each is its game's, and goes with it.
score_sheets = sa.Table(
    "score_sheets",
    metadata,
    sa.Column("game", RowNumber, part_of("games.number"), primary_key=True),
    sa.Column("sheet", sa.Text, nullable=False),
    sa.Column("words", sa.Text),
)

NOTES_OWNED = Owned(
    notes.c.player_id,
    notes.c.game,
    exported_as="game_notes",
    used_since=lambda instant: notes.c.at >= instant,
)
