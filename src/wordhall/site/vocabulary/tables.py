"""The tables of word lists and decks."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    true,
)

from wordhall.db.deletion import part_of
from wordhall.db.tables import metadata

word_lists = Table(
    "word_lists",
    metadata,
    Column("version", Text, primary_key=True),
    Column("tiles", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("words", LargeBinary, nullable=False),
    Column("created_at", Double, nullable=False),
)

# A name for a version of a word list. An edit points it at another version.
named_lists = Table(
    "named_lists",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("owner_id", Text, index=True),
    Column("published", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("version", ForeignKey("word_lists.version"), nullable=False),
    Column("tiles", Text, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("size", Integer, nullable=False),
    # Compressed JSON: what the imported goal held beside its items. With no `item_set`, all of it.
    Column("goal", LargeBinary, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("owner_id", Text, index=True),
    Column("published", Boolean, nullable=False, server_default=true()),
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("item_set", Text),
    Column("bytes", BigInteger, nullable=False, server_default="0"),
)

# An import fills a new set in short steps, and only then points a deck at it.
item_sets = Table(
    "item_sets",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
)

deck_items = Table(
    "deck_items",
    metadata,
    Column("item_set", part_of("item_sets.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    # Removing an item leaves a gap.
    Column("position", Integer, nullable=False),
    Column("item", Text, nullable=False),
    # The entry that it came as, in an iKnow goal.
    Column("original", Text),
    Column("search", Text, nullable=False),
    Column("key", Text, nullable=False),
    Index("ix_deck_items_position", "item_set", "position"),
    Index("ix_deck_items_key", "item_set", "key"),
)

media = Table(
    "media",
    metadata,
    Column("item_set", part_of("item_sets.id"), primary_key=True),
    Column("name", Text, primary_key=True, index=True),
    Column("content", LargeBinary, nullable=False),
)

media_uses = Table(
    "media_uses",
    metadata,
    Column("item_set", part_of("item_sets.id"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("item_id", Text, primary_key=True),
)
