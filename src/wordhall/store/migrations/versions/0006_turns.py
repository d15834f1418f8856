"""Whose turn it is. A game in play gets this with its next move."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("turn", sa.Integer))
    in_play = sa.text("outcome IS NULL")
    op.create_index(
        "ix_seats_in_play",
        "seats",
        ["player_id", "game"],
        sqlite_where=in_play,
        postgresql_where=in_play,
    )
