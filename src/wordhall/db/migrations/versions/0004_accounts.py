"""Accounts, shared deals and the site's settings."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

RowNumber = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    for table, name in (("players", "admin"), ("players", "disabled"), ("games", "practice")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("players", sa.Column("name_key", sa.Text))
    op.add_column("players", sa.Column("password_hash", sa.Text))
    op.create_index("ix_players_name_key", "players", ["name_key"], unique=True)
    op.add_column("tokens", sa.Column("name", sa.Text))
    op.add_column("seats", sa.Column("best_word", sa.Text))
    op.add_column("seats", sa.Column("best_points", sa.Integer))
    op.add_column("games", sa.Column("shared_deal", sa.Text))
    op.add_column("games", sa.Column("attempt_by", sa.Text))
    op.create_index("ix_games_attempt", "games", ["shared_deal", "attempt_by"], unique=True)
    games = sa.table("games", sa.column("practice"), sa.column("replay_of"), sa.column("options"))
    chosen = games.c.replay_of.is_not(None) | games.c.options.contains('"letters":"')
    op.execute(games.update().where(chosen).values(practice=sa.true()))
    op.create_table(
        "shared_deals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("deal", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("maker_id", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("accounts_only", sa.Boolean, nullable=False),
        sa.Column("day", sa.Text),
        sa.UniqueConstraint("day", "kind", name="uq_shared_deals_day"),
    )
    op.create_table(
        "settings",
        sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("by", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("word_list", sa.Text, sa.ForeignKey("word_lists.version"), nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "admin_log",
        sa.Column("number", RowNumber, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("by", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table("setup_tokens", sa.Column("hash", sa.Text, primary_key=True))
    op.create_table(
        "password_tries",
        sa.Column("name_key", sa.Text, nullable=False, index=True),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
