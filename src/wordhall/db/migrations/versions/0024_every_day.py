"""Whether a daily deal or puzzle was played on its own day."""

import sqlalchemy as sa
from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.add_column("games", sa.Column("late_after", sa.Double))
    op.add_column(
        "puzzle_tries", sa.Column("late", sa.Boolean, nullable=False, server_default=sa.false())
    )
