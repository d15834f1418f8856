"""Cards' latest misses, cards imported with no answers, and notebooks of part of a deck."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("cards", sa.Column("missed_day", sa.Integer))
    op.add_column("answers", sa.Column("interval", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "notebooks", sa.Column("limited", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("""
        UPDATE notebooks SET limited = TRUE WHERE EXISTS (
            SELECT 1 FROM members JOIN assignments ON assignments.class_id = members.class_id
            WHERE members.player_id = notebooks.player_id AND members.role = 'pupil'
            AND replace(assignments.task, notebooks.deck, '') <> assignments.task
        )
    """)
    # A rematch that was called off no longer stands in the way of another.
    op.execute("""
        UPDATE games SET rematch = NULL WHERE rematch IN (
            SELECT later.id FROM games AS later JOIN seats ON seats.game = later.number
            WHERE seats.summary = 'Called off before anyone joined'
        )
    """)
