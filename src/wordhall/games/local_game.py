"""A game played in memory, as the terminal and the library do."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, cast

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
        self.log: list[Event] = []

    def context(self) -> Context:
        return Context(self._clock(), self._chance, self._word_store)

    @property
    def over(self) -> bool:
        return self.game.is_over(self.state)

    def play(self, move: Move, seat: Seat = 0) -> None:
        self._record(self.game.play(self.state, seat, move, self.context()))

    def join(self) -> None:
        self._record(cast(Crowd, self.game).join(self.state))

    def keep_time(self) -> None:
        """Let a deadline that has passed take effect."""
        self._record(self.game.tick(self.state, Deadline(), self.context()))

    def view(self, viewer: Viewer = 0) -> View:
        return self.game.view(self.state, viewer)

    def _record(self, events: Sequence[Event]) -> None:
        self.state = self.game.fold(self.state, events)
        self.log.extend(events)
