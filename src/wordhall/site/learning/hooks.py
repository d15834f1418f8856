"""What learning asks of the features above it."""

from collections.abc import Sequence

from wordhall.site.common import Hook, Player
from wordhall.study.cards import LogEntry
from wordhall.words.decks.deck import Item

assigned_items: Hook[[Player, str, str | None], Sequence[str] | None] = Hook()
"""The ids of a deck's items that a player must learn first, for one assignment if it is named."""

studied: Hook[[Player, str, Item, LogEntry], None] = Hook()
"""A player has done this with an item of a deck, by name. It is heard in the same transaction."""
