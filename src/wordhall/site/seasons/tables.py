"""What reviews have found, kept because they are costly."""

import sqlalchemy as sa

from wordhall.db.deletion import part_of
from wordhall.db.tables import RowNumber, metadata

# They are a seat's and name no player, so they follow a record to whoever claims that seat.
seat_figures = sa.Table(
    "seat_figures",
    metadata,
    sa.Column("game", RowNumber, part_of("games.number"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    # Of the game. Those of an earlier one are worked out again.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("figures", sa.Text, nullable=False),
)
