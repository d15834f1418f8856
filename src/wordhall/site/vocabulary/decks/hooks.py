"""What decks ask of the features that use them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from wordhall.site.common import Hook, Player
from wordhall.words.decks.deck import DeckSource
from wordhall.words.decks.history import Histories, PastAnswer


@dataclass(frozen=True)
class Grant:
    """How a player came by a deck: by its link, through an assignment, or from a game.

    `item_ids` gives the items that they may see, if it was not by its link.
    """

    deck: str
    by: Literal["link", "assignment", "game"]
    item_ids: Callable[[], Iterable[str]]


@dataclass(frozen=True)
class ImportedHistory:
    """The answers in a file. Its items are in `source`, which the deck does not point at yet."""

    deck: str
    is_new: bool
    source: DeckSource
    answers: Sequence[PastAnswer]


grants: Hook[[str, str | None], list[Grant]] = Hook()
"""Those of a player, by id: for one deck, by name, or for all."""
is_assigned_by: Hook[[str, str], bool] = Hook()
"""Whether a teacher, by id, has set some of a deck for a class."""
importing_history: Hook[[Player, ImportedHistory], None] = Hook()
"""It comes before the import's first write, so a handler may take its time."""
histories: Hook[[Player, str], Histories] = Hook()
"""A player's answers, to go out with the deck at an address."""
