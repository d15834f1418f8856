"""Classes and their homework, and games that a crowd joins by a code and under a name."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column(
        "players", sa.Column("pupil", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("seats", sa.Column("name", sa.Text))
    op.add_column("games", sa.Column("assignment", sa.Text))
    op.add_column("games", sa.Column("join_code", sa.Text))
    op.create_index("ix_games_join_code", "games", ["join_code"], unique=True)
    op.create_table(
        "classes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("archived", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("class_id", sa.Text, sa.ForeignKey("classes.id"), primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("untimed", sa.Boolean, nullable=False),
        sa.Column("login_hash", sa.Text, unique=True),
        sa.Column("joined_at", sa.Double, nullable=False),
    )
    op.create_table(
        "assignments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("class_id", sa.Text, sa.ForeignKey("classes.id"), nullable=False, index=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("task", sa.Text, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("assignment", sa.Text, sa.ForeignKey("assignments.id"), primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True, index=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("done_at", sa.Double),
        sa.Column("summary", sa.Text),
        sa.Column("marks", sa.Text),
    )
