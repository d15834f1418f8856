"""A learner's answers, as they pass between Anki and Wordhall. They are never part of a deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

UNDERSTAND, PRODUCE = "understand", "produce"
RESET = 0
"""In place of a rating, where a card was made new again."""


def gap_card(number: int) -> str:
    return f"gap{number}"


class PastAnswer(NamedTuple):
    """`card` says which of an item's cards, and `rating` is from 1 (again) to 4 (easy)."""

    item_id: str
    card: str
    at: float
    rating: int


@dataclass(frozen=True)
class CardHistory:
    """A card's answers and where they have led. `interval` is in days."""

    answers: Sequence[PastAnswer]
    due: float
    interval: int
    stability: float
    difficulty: float
    lapses: int


Histories = Mapping[tuple[str, str], CardHistory]
"""By an item's id and its card."""
