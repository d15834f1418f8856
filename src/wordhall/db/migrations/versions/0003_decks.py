"""Decks, and the servers' heartbeat."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "decks",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("goal", sa.LargeBinary, nullable=False),
        sa.Column("saved_at", sa.Double, nullable=False),
    )
    heartbeat = op.create_table("heartbeat", sa.Column("at", sa.Double, nullable=False))
    op.bulk_insert(heartbeat, [{"at": 0}])
