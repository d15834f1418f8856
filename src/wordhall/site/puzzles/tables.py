"""Puzzles, who has tried which, and the ratings of both."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Table, Text, false

from wordhall.db.ownership import Owned
from wordhall.db.tables import metadata

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_id", ForeignKey("players.id"), index=True),
    Column("word_list", Text, nullable=False, index=True),
    Column("common", Boolean, nullable=False),
    Column("day", Text, unique=True),
    Column("content", Text, nullable=False),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
)

solvers = Table(
    "solvers",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("rating", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("volatility", Double, nullable=False),
)

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("solved", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    # A day's puzzle that was tried after that day.
    Column("late", Boolean, nullable=False, server_default=false()),
)


OWNED = [
    Owned(puzzles.c.owner_id, puzzles.c.id, exported_as="mistakes", exported=("id", "content")),
    Owned(
        puzzle_tries.c.player_id,
        puzzle_tries.c.puzzle,
        exported_as="puzzles",
        exported=("puzzle", "solved", "at"),
        used_since=lambda instant: puzzle_tries.c.at >= instant,
        is_large=True,
    ),
    Owned(
        solvers.c.player_id,
        solvers.c.player_id,
        exported_as="puzzle_rating",
        exported=("rating", "deviation"),
    ),
]
