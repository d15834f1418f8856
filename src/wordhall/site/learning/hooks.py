"""What learning asks of the features above it."""

from collections.abc import Sequence
from typing import NamedTuple

from wordhall.site.common import Hook, Player
from wordhall.study.cards import LogEntry
from wordhall.words.decks.deck import Item


class Studied(NamedTuple):
    """What a player has done with an item of a deck, by name."""

    player_id: str
    deck: str
    item: Item
    entry: LogEntry


assigned_items: Hook[[Player, str, str | None], tuple[str, ...] | None] = Hook()
"""The ids of a deck's items that a player must learn first, for one assignment if it is named."""

assigned_decks: Hook[[Player], list[str]] = Hook()
"""The names of those on which a player has words to learn."""

studied: Hook[[Sequence[Studied]], None] = Hook()
"""It is heard in the transaction that stores them."""
