"""The tables of word lists and decks."""

import sqlalchemy as sa

from wordhall.db.deletion import part_of
from wordhall.db.tables import metadata

word_lists = sa.Table(
    "word_lists",
    metadata,
    sa.Column("version", sa.Text, primary_key=True),
    sa.Column("tiles", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("words", sa.LargeBinary, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

# Known by a hash of their own, so that the same words are one version with any definitions.
list_definitions = sa.Table(
    "list_definitions",
    metadata,
    sa.Column("version", sa.Text, primary_key=True),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("packed", sa.LargeBinary, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

# A name for a version of a word list. An edit points it at another version.
named_lists = sa.Table(
    "named_lists",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
    sa.Column("owner_id", sa.Text, index=True),
    sa.Column("published", sa.Boolean, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("version", sa.ForeignKey("word_lists.version"), nullable=False),
    sa.Column("tiles", sa.Text, nullable=False),
    sa.Column("deleted_at", sa.Double),
    sa.Column("deleted_by", sa.Text),
    sa.Column("definitions", sa.Text),
)

decks = sa.Table(
    "decks",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    # Compressed JSON: what the imported goal held beside its items. With no `item_set`, all of it.
    sa.Column("goal", sa.LargeBinary, nullable=False),
    sa.Column("saved_at", sa.Double, nullable=False),
    sa.Column("owner_id", sa.Text, index=True),
    sa.Column("published", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("item_set", sa.Text, index=True),
    sa.Column("bytes", sa.BigInteger, nullable=False, server_default="0"),
    # JSON of how its file was read. A deck from before format 3 has none.
    sa.Column("choices", sa.Text),
    # For cards made from word lists, JSON: by each list's name, the definitions that they have.
    sa.Column("defined_by", sa.Text),
    # While it is in the bin.
    sa.Column("deleted_at", sa.Double),
    sa.Column("deleted_by", sa.Text),
)

# Those that decks of the site had. Cards and homework may still be filed under them.
erased_names = sa.Table("erased_names", metadata, sa.Column("name", sa.Text, primary_key=True))

# An import fills a new set in short steps, and only then points a deck at it.
item_sets = sa.Table(
    "item_sets",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("created_at", sa.Double, nullable=False),
)

deck_items = sa.Table(
    "deck_items",
    metadata,
    sa.Column("item_set", part_of("item_sets.id"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    # Removing an item leaves a gap.
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("item", sa.Text, nullable=False),
    # The entry that it came as, in an iKnow goal.
    sa.Column("original", sa.Text),
    sa.Column("search", sa.Text, nullable=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Index("ix_deck_items_position", "item_set", "position"),
    sa.Index("ix_deck_items_key", "item_set", "key"),
)

# What a deck has lost, the latest first, so that an item that returns gets its id and cards back.
former_items = sa.Table(
    "former_items",
    metadata,
    sa.Column("item_set", part_of("item_sets.id"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("item", sa.Text, nullable=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Index("ix_former_items_key", "item_set", "key"),
)

# Each item that an edit has changed, added or removed, with the deck's revision after the latest.
edited_items = sa.Table(
    "edited_items",
    metadata,
    sa.Column("item_set", part_of("item_sets.id"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Index("ix_edited_items_revision", "item_set", "revision"),
)

media = sa.Table(
    "media",
    metadata,
    sa.Column("item_set", part_of("item_sets.id"), primary_key=True),
    sa.Column("name", sa.Text, primary_key=True, index=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)

media_uses = sa.Table(
    "media_uses",
    metadata,
    sa.Column("item_set", part_of("item_sets.id"), primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("item_id", sa.Text, primary_key=True),
)

kept_media = sa.Table(
    "kept_media",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)

kept_media_uses = sa.Table(
    "kept_media_uses",
    metadata,
    sa.Column("holder", sa.Text, primary_key=True),
    sa.Column("name", sa.ForeignKey("kept_media.name"), primary_key=True, index=True),
)
