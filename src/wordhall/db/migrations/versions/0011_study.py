"""Each player's cards, their log of answers, and their days of study."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "study_settings",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("new_per_day", sa.Integer, nullable=False),
        sa.Column("directions", sa.Text, nullable=False),
        sa.Column("retention", sa.Double, nullable=False),
        sa.Column("zone", sa.Text, nullable=False),
    )
    op.create_table(
        "notebooks",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
        sa.Column("dealing", sa.Text),
    )
    op.create_table(
        "cards",
        sa.Column("notebook", sa.Text, sa.ForeignKey("notebooks.id"), primary_key=True),
        sa.Column("item_id", sa.Text, primary_key=True),
        sa.Column("side", sa.Text, primary_key=True),
        sa.Column("queue", sa.Text, nullable=False),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("interval", sa.Integer, nullable=False),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("met_at", sa.Double),
        sa.Column("recalled_at", sa.Double),
        sa.Column("remarks", sa.Text),
        sa.Column("card", sa.Text, nullable=False),
        sa.Index("ix_cards_due", "notebook", "queue", "due"),
    )
    op.create_table(
        "answers",
        sa.Column("number", _ROW_NUMBER, primary_key=True),
        sa.Column("notebook", sa.Text, sa.ForeignKey("notebooks.id"), nullable=False),
        sa.Column("item_id", sa.Text, nullable=False),
        sa.Column("side", sa.Text, nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("day", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("request_key", sa.Text),
        sa.Column("request_hash", sa.Text),
        sa.Column("due", sa.Double),
        sa.Index("ix_answers_item", "notebook", "item_id"),
        sa.Index("ix_answers_key", "notebook", "request_key"),
    )
    op.create_table(
        "study_days",
        sa.Column("notebook", sa.Text, sa.ForeignKey("notebooks.id"), primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("met", sa.Integer, nullable=False),
    )
