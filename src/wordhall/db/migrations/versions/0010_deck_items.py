"""A row for each item of a deck, media, and the word list that each game pins.

A deck's items are made from its goal when it is first opened, by that release's reader.
"""

import re

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_WORD_LIST = re.compile(r'"word_list":"(\w+)"')


def upgrade() -> None:
    op.create_table(
        "item_sets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "deck_items",
        sa.Column("item_set", sa.Text, sa.ForeignKey("item_sets.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("item", sa.Text, nullable=False),
        sa.Column("original", sa.Text),
        sa.Column("search", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Index("ix_deck_items_position", "item_set", "position"),
        sa.Index("ix_deck_items_key", "item_set", "key"),
    )
    op.create_table(
        "media",
        sa.Column("item_set", sa.Text, sa.ForeignKey("item_sets.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True, index=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "media_uses",
        sa.Column("item_set", sa.Text, sa.ForeignKey("item_sets.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("item_id", sa.Text, primary_key=True),
    )
    op.add_column("decks", sa.Column("item_set", sa.Text))
    op.add_column("decks", sa.Column("bytes", sa.BigInteger, nullable=False, server_default="0"))
    op.execute("UPDATE decks SET bytes = length(goal)")
    for table in ("games", "shared_deals"):
        op.add_column(table, sa.Column("word_list", sa.Text))
        _pin_word_lists(table)
        op.create_index(f"ix_{table}_word_list", table, ["word_list"])


def _pin_word_lists(table: str) -> None:
    connection, last = op.get_bind(), ""
    following = sa.text(f"SELECT id, deal FROM {table} WHERE id > :last ORDER BY id LIMIT 1000")
    pin = sa.text(f"UPDATE {table} SET word_list = :version WHERE id = :id")
    while rows := connection.execute(following, {"last": last}).all():
        found = ((row.id, _WORD_LIST.search(row.deal)) for row in rows)
        if pins := [{"id": key, "version": match[1]} for key, match in found if match]:
            connection.execute(pin, pins)
        last = rows[-1].id
