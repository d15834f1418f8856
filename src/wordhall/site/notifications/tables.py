"""The browsers that asked to be told of turns, and the site's key for telling them."""

from sqlalchemy import Column, Double, ForeignKey, Integer, Table, Text

from wordhall.db.ownership import Owned
from wordhall.db.tables import metadata

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("details", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

push_keys = Table(
    "push_keys",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("private_key", Text, nullable=False),
)


OWNED = [
    Owned(
        push_subscriptions.c.player_id,
        push_subscriptions.c.endpoint,
        exported_as="notifications",
        exported=("endpoint", "created_at"),
    )
]
