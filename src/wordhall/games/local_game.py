"""A game played in memory, as the terminal and the library do."""

from collections.abc import Callable, Sequence
from copy import copy, deepcopy
from random import Random
from typing import Any, Generic, Self, cast

from wordhall.games.context import Context, Instant, WordStore
from wordhall.games.interface import (
    Deadline,
    Deal,
    Event,
    Game,
    Move,
    Options,
    Seat,
    State,
    View,
    Viewer,
)
from wordhall.games.protocols import Crowd


class LocalGame(Generic[Options, Deal, State, Move, Event, View]):
    """`steps` has the events of each change, after the state that they changed."""

    def __init__(
        self,
        game: Game[Options, Deal, State, Move, Event, View],
        options: Options,
        word_store: WordStore,
        chance: Random,
        clock: Callable[[], Instant],
    ) -> None:
        self.game = game
        self._word_store, self._chance, self._clock = word_store, chance, clock
        self.deal = game.deal(options, self.context())
        self.state = game.initial(self.deal)
        self.steps: list[tuple[State, Sequence[Event]]] = []

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """States and words never change, so copies share them."""
        other = copy(self)
        other.steps, other._chance = [*self.steps], deepcopy(self._chance, memo)
        return other

    @property
    def log(self) -> list[Event]:
        return [event for _, events in self.steps for event in events]

    def context(self) -> Context:
        return Context(self._clock(), self._chance, self._word_store)

    @property
    def over(self) -> bool:
        return self.game.is_over(self.state)

    def play(self, move: Move, seat: Seat = 0) -> None:
        self.record(self.game.play(self.state, seat, move, self.context()))

    def join(self) -> None:
        self.record(cast(Crowd, self.game).join(self.state))

    def keep_time(self) -> None:
        """Let a deadline that has passed take effect."""
        self.record(self.game.tick(self.state, Deadline(), self.context()))

    def view(self, viewer: Viewer = 0) -> View:
        return self.game.view(self.state, viewer)

    def record(self, events: Sequence[Event]) -> None:
        if events:
            before, self.state = self.state, self.game.fold(self.state, events)
            self.steps.append((before, events))

    def undo(self) -> None:
        self.state, _ = self.steps.pop()


AnyLocalGame = LocalGame[Any, Any, Any, Any, Any, Any]
