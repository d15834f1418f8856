"""Whose turn it is, which a game in play gets with its next move; and an index of request keys."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("turn", sa.Integer))
    in_play = sa.text("outcome IS NULL")
    op.create_index(
        "ix_seats_in_play",
        "seats",
        ["player_id", "game"],
        sqlite_where=in_play,
        postgresql_where=in_play,
    )
    has_key = sa.text("request_key IS NOT NULL")
    op.create_index(
        "ix_commits_key", "commits", ["request_key"], sqlite_where=has_key, postgresql_where=has_key
    )
