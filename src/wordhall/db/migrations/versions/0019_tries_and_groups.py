"""Further tries at a test, groups of pupils, and the class that a class has moved up to."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

_IS_HOMEWORK = sa.text("assignment IS NOT NULL")


def upgrade() -> None:
    op.add_column("classes", sa.Column("successor", sa.Text))
    op.add_column("members", sa.Column("group_titles", sa.Text, nullable=False, server_default=""))
    op.add_column("attempts", sa.Column("tries", sa.Integer, nullable=False, server_default="1"))
    op.add_column("attempts", sa.Column("first_score", sa.Integer))
    op.add_column("attempts", sa.Column("bettered_at", sa.Double))
    op.add_column(
        "homework_answers", sa.Column("try_number", sa.Integer, nullable=False, server_default="1")
    )
    op.create_index(
        "ix_games_assignment",
        "games",
        ["assignment"],
        sqlite_where=_IS_HOMEWORK,
        postgresql_where=_IS_HOMEWORK,
    )
