"""The browsers that asked to be told, the site's key for telling them, and daily reminders."""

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

# A player who was offered one and declined has a row with no `hour`.
reminders = Table(
    "reminders",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("hour", Integer),
    Column("title", Text, nullable=False),
    Column("next_at", Double, index=True),
)

OWNED = [
    Owned(
        push_subscriptions.c.player_id,
        push_subscriptions.c.endpoint,
        exported_as="notifications",
        exported=("endpoint", "created_at"),
    ),
    Owned(reminders.c.player_id, reminders.c.player_id, exported_as="reminder", exported=("hour",)),
]
