"""A learner's answers, as they pass between Anki and Wordhall. They are never part of a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Final, Literal, NamedTuple

UNDERSTAND: Final = "understand"
PRODUCE: Final = "produce"
DICTATION: Final = "dictation"
READING: Final = "reading"
LISTENING: Final = "listening"

Direction = Literal["understand", "produce", "dictation"]
"""An item is asked for its response, for its cue, or for its cue by its sound."""


def gap_card(number: int) -> str:
    return f"gap{number}"


class PastAnswer(NamedTuple):
    """An answer, or something else that was done with a card. `card` says which of an item's.

    An answer's `rating` is from 1 (again) to 4 (easy). A card whose answers are lost was
    `scheduled`, to come after `interval` days.
    """

    item_id: str
    card: str
    at: float
    rating: int = 0
    action: Literal["imported", "reset", "scheduled", "set_aside"] = "imported"
    interval: int = 0


@dataclass(frozen=True)
class CardHistory:
    """A card's answers and where they have led. `due` is a day of its learner's.

    `interval` is in days. A card that has never been typed has no `stability`.
    """

    answers: Sequence[PastAnswer]
    due: date
    interval: int
    stability: float | None
    difficulty: float | None
    lapses: int
    is_aside: bool = False


Histories = Mapping[tuple[str, str], CardHistory]
"""By an item's id and its card."""
