"""What decks ask of the features that use them."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from wordhall.site.common import Hook, Player, Tx
from wordhall.words.decks.deck import DeckSource, Item
from wordhall.words.decks.history import Histories, PastAnswer

KEPT_PREFIX = "kept-"
"""With it begins the address of words that something has kept."""


class KeptItems(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def places(self) -> Collection[str]:
        """The ids, in order."""

    def find(self, ids: Iterable[str]) -> list[Item]: ...


@dataclass(frozen=True)
class KeptWords:
    """Some of a deck's words as they once were. `key` changes whenever they do.

    They stand in for items that the deck has lost, and if `is_preferred` for those that it has
    changed. Words that are `is_secret` are only for someone who has been given them one by one.
    """

    deck: str
    key: Hashable
    open: Callable[[Tx], KeptItems] = field(compare=False)
    is_preferred: bool = False
    is_secret: bool = False
    title: str | None = None
    """What they are called where they stand by themselves."""


@dataclass(frozen=True)
class Grant:
    """How a player came by a deck: by its link, through an assignment, or from a game.

    `item_ids` gives the items that they may see, if it was not by its link.
    """

    deck: str
    by: Literal["link", "assignment", "game"]
    item_ids: Callable[[], frozenset[str]] = frozenset
    kept: KeptWords | None = None


@dataclass(frozen=True)
class ImportedHistory:
    """The answers in a file. Its items are in `source`, which the deck does not point at yet."""

    deck: str
    is_new: bool
    source: DeckSource
    answers: Sequence[PastAnswer]


grants: Hook[[str, str | None], list[Grant]] = Hook()
"""Those of a player, by id, the oldest first: for one deck, by name, or for all."""

kept_at: Hook[[str, str], KeptWords | None] = Hook()
"""The words that a player, by id, has at an address with `KEPT_PREFIX`."""

learners: Hook[[str, Collection[str] | None], Mapping[str, int]] = Hook()
"""By player's id, how many of a deck's items, or of those named, they have cards for."""

classes_using: Hook[[str, str, Collection[str] | None], Mapping[str, str | None]] = Hook()
"""By id, the classes with homework on a deck or on those items. Those that a player teaches have
their titles."""

importing_history: Hook[[Player, ImportedHistory], None] = Hook()
"""It comes before the import's first write, so a handler may take its time."""

histories: Hook[[Player, str], Histories] = Hook()
"""A player's answers, to go out with the deck at an address."""
