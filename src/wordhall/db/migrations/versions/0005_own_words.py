"""Decks and word lists that players own."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("decks", sa.Column("owner_id", sa.Text))
    op.add_column(
        "decks", sa.Column("published", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.add_column("decks", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_decks_owner_id", "decks", ["owner_id"])
    op.create_table(
        "named_lists",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
        sa.Column("owner_id", sa.Text, index=True),
        sa.Column("published", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("version", sa.Text, sa.ForeignKey("word_lists.version"), nullable=False),
        sa.Column("tiles", sa.Text, nullable=False),
    )
