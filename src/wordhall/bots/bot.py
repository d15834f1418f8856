"""What a computer player is."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any


class Bot(ABC):
    """A player of one kind of game. One instance may serve many games, so it keeps no state."""

    @abstractmethod
    def choose(self, view: Any, chance: Random) -> Any:
        """A legal move, from the seat's view. Draw from `chance`, so that matches repeat."""
