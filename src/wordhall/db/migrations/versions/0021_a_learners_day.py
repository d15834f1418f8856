"""A learner's choices for each deck, true retention, reminders, and cards from other programs."""

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    op.add_column("notebooks", sa.Column("preferences", sa.Text))
    op.add_column("answers", sa.Column("retention", sa.Double))
    for name in ("reviews", "spaced", "lapses"):
        op.add_column("study_days", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "reminders",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("hour", sa.Integer),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("next_at", sa.Double, index=True),
    )
    op.create_table(
        "connect_tokens",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("hash", sa.Text, nullable=False, index=True, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "connect_notes",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("word", sa.Text, nullable=False),
        sa.Index("ix_connect_notes_word", "player_id", "word"),
    )
    op.create_table(
        "connect_media",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
