"""Notes on games, and score sheets as they were typed, with their days."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"

_ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "game_notes",
        sa.Column("game", _ROW_NUMBER, sa.ForeignKey("games.number"), primary_key=True),
        sa.Column("line", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "score_sheets",
        sa.Column("game", _ROW_NUMBER, sa.ForeignKey("games.number"), primary_key=True),
        sa.Column("sheet", sa.Text, nullable=False),
        sa.Column("words", sa.Text),
    )
    op.add_column("games", sa.Column("played_at", sa.Double))
