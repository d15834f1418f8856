"""How a learner has chosen to study."""

from dataclasses import dataclass
from typing import Literal, get_args

from wordhall.errors import BadInput
from wordhall.words.decks.history import LISTENING, READING

Directions = Literal["both", "understand", "produce"]
Answering = Literal["typing", "grading"]
Readings = Literal["while_new", "always", "never", "romaji"]

MOST_A_DAY = 100_000


@dataclass(frozen=True)
class Preferences:
    """A learner's choices for one deck. With no `reviews_per_day`, all that are due are asked."""

    answering: Answering = "typing"
    readings: Readings = "while_new"
    asks_reading: bool = False
    asks_by_sound: bool = False
    reviews_per_day: int | None = None

    def wants(self, side: str) -> bool:
        return {READING: self.asks_reading, LISTENING: self.asks_by_sound}.get(side, True)

    def reviews_left(self, done: int) -> int:
        most = MOST_A_DAY if self.reviews_per_day is None else self.reviews_per_day
        return max(0, most - done)


@dataclass(frozen=True)
class StudySettings:
    new_per_day: int = 10
    directions: Directions = "both"
    retention: float = 0.9
    preferences: Preferences = Preferences()


def check_settings(settings: StudySettings) -> StudySettings:
    if not 0 <= settings.new_per_day <= MOST_A_DAY:
        raise BadInput("Choose 0 to 100,000 new words a day.", field="new_per_day")
    if not 0.7 <= settings.retention <= 0.99:
        raise BadInput("Choose a retention from 0.7 to 0.99.", field="retention")
    if settings.directions not in get_args(Directions):
        raise BadInput("The directions are both, understand or produce.", field="directions")
    if (most := settings.preferences.reviews_per_day) is not None and not 0 < most <= MOST_A_DAY:
        raise BadInput("Choose 1 to 100,000 reviews a day.", field="reviews_per_day")
    return settings
