"""What a feature says of the things that it has put in the bin."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from wordhall.messages import Message
from wordhall.site.common.players import Player
from wordhall.site.common.site import Hook, Tx

_KEPT_SECONDS = 30 * 24 * 3600

BinKind = Literal[
    "deck",
    "list",
    "dictionary",
    "text",
    "class",
    "assignment",
    "pupil",
    "club",
    "tournament",
    "member",
]


@dataclass(frozen=True, kw_only=True)
class Binned:
    """`within` is the title of what it was part of, and `about` says what sort of one it is.

    Its steps do nothing once it has left the bin. It is erased when its time is up, unless it has
    its own way to `expire`. `losses` says what erasing it would take.
    """

    kind: BinKind
    key: str
    title: str
    deleted_at: float
    within: str | None = None
    about: Message | None = None
    restore: Callable[[Tx], None]
    erase: Callable[[Tx], None]
    losses: Callable[[Tx], Iterable[Message]]
    expire: Callable[[Tx], None] | None = None

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.key}"

    @property
    def until(self) -> float:
        return self.deleted_at + _KEPT_SECONDS


binned: Hook[[Player | None], list[Binned]] = Hook()
"""The deleted things that a player could have deleted, or with None everybody's."""

account_losses: Hook[[Player], Iterable[Message]] = Hook()
"""What deleting a player's account would take. A handler raises where that would be refused."""
