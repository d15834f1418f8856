"""What lets a process keep what it has read: stamps, and the items that each edit touched."""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.create_table(
        "stamps",
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("stamp", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "edited_items",
        sa.Column("item_set", sa.Text, sa.ForeignKey("item_sets.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    op.create_index("ix_edited_items_revision", "edited_items", ["item_set", "revision"])
    # Each card's JSON has the same.
    for table in ("cards", "sleeping_cards"):
        op.drop_column(table, "remarks")
