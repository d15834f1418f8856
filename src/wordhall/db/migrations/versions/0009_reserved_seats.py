"""Seats that are kept for a player who has yet to join, and an id for the site."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column(
        "seats", sa.Column("reserved", sa.Boolean, nullable=False, server_default=sa.false())
    )
    site = op.create_table("site", sa.Column("id", sa.Text, nullable=False))
    op.bulk_insert(site, [{"id": secrets.token_hex(4)}])
