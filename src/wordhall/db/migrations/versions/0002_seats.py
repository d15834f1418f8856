"""Invitations, bots, rematches and due work."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("seats", sa.Column("bot", sa.Text))
    op.add_column("games", sa.Column("invitation", sa.Text))
    op.add_column("games", sa.Column("rematch", sa.Text))
    op.add_column("games", sa.Column("notices", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("due_at", sa.Double))
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index(
        "ix_games_due", "games", ["due_at"], sqlite_where=is_due, postgresql_where=is_due
    )
