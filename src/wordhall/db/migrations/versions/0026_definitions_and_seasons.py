"""Word lists' own definitions, and what reviews found for a season's figures."""

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"

_ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "list_definitions",
        sa.Column("version", sa.Text, primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("packed", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.add_column("named_lists", sa.Column("definitions", sa.Text))
    op.add_column("decks", sa.Column("defined_by", sa.Text))
    op.add_column("settings", sa.Column("definitions", sa.Text))
    op.create_table(
        "seat_figures",
        sa.Column("game", _ROW_NUMBER, sa.ForeignKey("games.number"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("figures", sa.Text, nullable=False),
    )
