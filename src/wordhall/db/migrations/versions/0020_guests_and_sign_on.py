"""Guests who are pupils, and a school's sign-on."""

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

_ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "guest_seats",
        sa.Column("game", _ROW_NUMBER, sa.ForeignKey("games.number"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.Text, sa.ForeignKey("classes.id"), nullable=False, index=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False, index=True),
    )
    op.create_table(
        "identities",
        sa.Column("issuer", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.UniqueConstraint("player_id", "issuer", name="uq_identities_player"),
    )
    op.create_table(
        "sign_on_requests",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("nonce", sa.Text, nullable=False),
        sa.Column("verifier", sa.Text, nullable=False),
        sa.Column("linking", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
    )
