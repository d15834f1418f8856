"""The tables of results and ratings."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from wordhall.db.tables import metadata

# A row for each side of a game for two, under the id of its pairing or else of the game.
# Rows outlast their people, since others' ratings rest on them, and hold no name.
results = Table(
    "results",
    metadata,
    Column("key", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("ended_at", Double, nullable=False),
    Column("person", Text, nullable=False),
    Column("opponent", Text, nullable=False),
    Column("points", Double, nullable=False),
    Column("score", Integer),
    Column("against", Integer),
    Column("game_id", Text, index=True),
    Column("is_rated", Boolean, nullable=False),
    # After this game, if it is rated.
    Column("rating", Double),
    Column("deviation", Double),
    Column("volatility", Double),
    Index("ix_results_person", "person", "kind", "ended_at"),
    Index("ix_results_ended", "kind", "ended_at"),
)

# One row, which whoever changes results holds: a change may reach anyone's rating.
results_lock = Table("results_lock", metadata, Column("id", Integer, primary_key=True))
