"""The tables of study. `answers` is the truth, and `cards` and `study_days` follow from it."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    false,
)

from wordhall.db.deletion import part_of
from wordhall.db.ownership import Owned
from wordhall.db.tables import RowNumber, metadata

study_settings = Table(
    "study_settings",
    metadata,
    Column("player_id", ForeignKey("players.id"), primary_key=True),
    Column("new_per_day", Integer, nullable=False),
    Column("directions", Text, nullable=False),
    Column("retention", Double, nullable=False),
    Column("zone", Text, nullable=False),
)

# One for each player and deck. `dealing` is how far games have got through the deck. The player
# of a `limited` one was given some of the deck's words, and not its link. One that is being
# filled by an import has no `deck` yet. `checked` is the version of the deck by
# which its cards were last put to sleep or woken. `preferences` is JSON.
notebooks = Table(
    "notebooks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", ForeignKey("players.id"), nullable=False, index=True),
    Column("deck", Text, nullable=False, index=True),
    Column("used_at", Double, nullable=False),
    Column("dealing", Text),
    Column("limited", Boolean, nullable=False, server_default=false()),
    Column("preferences", Text),
    Column("checked", Text),
)


def _card_columns() -> list[Column[Any]]:
    return [
        Column("notebook", part_of("notebooks.id"), primary_key=True),
        Column("item_id", Text, primary_key=True),
        Column("side", Text, primary_key=True),
        Column("queue", Text, nullable=False),
        Column("due", Double, nullable=False),
        Column("interval", Integer, nullable=False),
        Column("answers", Integer, nullable=False),
        Column("misses", Integer, nullable=False),
        Column("met_at", Double),
        Column("recalled_at", Double),
        Column("card", Text, nullable=False),
        Column("missed_day", Integer),
    ]


cards = Table(
    "cards", metadata, *_card_columns(), Index("ix_cards_due", "notebook", "queue", "due")
)

# Those whose item or gap has left the deck, and those of a kind that has been turned off.
sleeping_cards = Table("sleeping_cards", metadata, *_card_columns())

answers = Table(
    "answers",
    metadata,
    Column("number", RowNumber, primary_key=True),
    Column("notebook", part_of("notebooks.id"), nullable=False),
    Column("item_id", Text, nullable=False),
    Column("side", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("day", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Column("request_key", Text),
    Column("request_hash", Text),
    Column("due", Double),
    Column("interval", Integer, nullable=False, server_default="0"),
    Column("retention", Double),
    Index("ix_answers_item", "notebook", "item_id"),
    Index("ix_answers_key", "notebook", "request_key"),
)

study_days = Table(
    "study_days",
    metadata,
    Column("notebook", part_of("notebooks.id"), primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("answers", Integer, nullable=False),
    Column("met", Integer, nullable=False),
    Column("reviews", Integer, nullable=False, server_default="0"),
    Column("spaced", Integer, nullable=False, server_default="0"),
    Column("lapses", Integer, nullable=False, server_default="0"),
)

OWNED = [
    Owned(
        notebooks.c.player_id,
        notebooks.c.id,
        exported_as="study",
        used_since=lambda instant: notebooks.c.used_at >= instant,
        is_large=True,
    ),
    Owned(
        study_settings.c.player_id,
        study_settings.c.player_id,
        exported_as="study_settings",
        exported=("new_per_day", "directions", "retention", "zone"),
    ),
]
