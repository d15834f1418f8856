"""What can happen in a memory game. Effects emit these too, so a log outlives its effects."""

from dataclasses import dataclass, field
from typing import Literal

from wordhall.games.context import Instant
from wordhall.games.frozen import replace
from wordhall.games.memory.notes import note_for
from wordhall.games.memory.state import Card, Ending, MemoryState, Mistake


@dataclass(frozen=True)
class Flipped:
    card: Card
    at: Instant
    type: Literal["flipped"] = "flipped"

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(
            CardsTurned(up=(self.card,)).apply(state),
            flips=state.flips + 1,
            started_at=self.at if state.started_at is None else state.started_at,
            flipped=self.card,
            mismatch=None,
            note=None,
        )


@dataclass(frozen=True)
class CardsTurned:
    up: tuple[Card, ...] = ()
    down: tuple[Card, ...] = ()
    type: Literal["cards_turned"] = "cards_turned"

    def apply(self, state: MemoryState) -> MemoryState:
        up = state.up.difference(self.down).union(self.up)
        return replace(state, up=up, seen=state.seen.union(self.up, self.down))


@dataclass(frozen=True)
class CardsMoved:
    """The card at each position now. What was known of face-down cards is void."""

    order: tuple[Card, ...]
    type: Literal["cards_moved"] = "cards_moved"

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(state, order=self.order, seen=state.up, shuffles=state.shuffles + 1)


@dataclass(frozen=True)
class LimitChanged:
    """The time limit is multiplied by `factor` for this many moves, the one in progress too."""

    factor: int
    moves: int
    type: Literal["limit_changed"] = "limit_changed"

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(state, limit_factor=self.factor, limit_moves=self.moves)


@dataclass(frozen=True)
class ChancesChanged:
    """Second chances were granted, or one was spent."""

    by: int
    type: Literal["chances_changed"] = "chances_changed"

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(state, retries=state.retries + self.by)


@dataclass(frozen=True)
class Noted:
    """Tells the player what just happened: in an effect's own `text`, or by a built-in `code`."""

    text: str = ""
    type: Literal["noted"] = "noted"
    code: str | None = None
    values: dict[str, int | str] = field(default_factory=dict, hash=False)

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(state, note=note_for(self.code, self.values) if self.code else self.text)


@dataclass(frozen=True)
class Awaited:
    """This card waits for its match, until the deadline if there is one."""

    card: Card
    deadline: Instant | None
    type: Literal["awaited"] = "awaited"

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(state, waiting=self.card, deadline=self.deadline)


@dataclass(frozen=True)
class Mismatched:
    mistake: Mistake
    type: Literal["mismatched"] = "mismatched"

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(state, mismatch=self.mistake, mistakes=(*state.mistakes, self.mistake))


@dataclass(frozen=True)
class MoveEnded:
    type: Literal["move_ended"] = "move_ended"

    def apply(self, state: MemoryState) -> MemoryState:
        left = max(0, state.limit_moves - 1)
        return replace(state, waiting=None, deadline=None, moves=state.moves + 1, limit_moves=left)


@dataclass(frozen=True)
class Paused:
    """The clocks stood still for this long."""

    seconds: float
    type: Literal["paused"] = "paused"

    def apply(self, state: MemoryState) -> MemoryState:
        def later(instant: Instant | None) -> Instant | None:
            return None if instant is None else instant + self.seconds

        return replace(state, deadline=later(state.deadline), started_at=later(state.started_at))


@dataclass(frozen=True)
class MemoryEnded:
    result: Ending
    at: Instant
    type: Literal["ended"] = "ended"

    def apply(self, state: MemoryState) -> MemoryState:
        return replace(state, result=self.result, ended_at=self.at, deadline=None)


MemoryEvent = (
    Flipped
    | CardsTurned
    | CardsMoved
    | LimitChanged
    | ChancesChanged
    | Noted
    | Awaited
    | Mismatched
    | MoveEnded
    | Paused
    | MemoryEnded
)
