"""What a player is told before something is deleted or replaced."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from wordhall.messages import Message, MessageData

RESTORABLE = Message("This can be undone from the bin for 30 days.", code="restorable")
FINAL = Message("This cannot be undone.", code="final")


@dataclass(frozen=True)
class Consequences:
    """What an action would take and what it would leave, a sentence at a time."""

    notes: list[Message]
    messages: list[MessageData]

    @classmethod
    def of(cls, notes: Iterable[Message]) -> Self:
        return cls(said := list(notes), [each.data for each in said])
