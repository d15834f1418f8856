"""What every game implements. A game is a deal and a log of events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import reduce
from typing import Any, ClassVar, Generic, Literal, TypeVar

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.context import Context, Instant
from wordhall.messages import Message, MessageData

Seat = int
"""A place at the table, from 0."""


class Onlooker(Enum):
    SPECTATOR = "spectator"
    HINDSIGHT = "hindsight"  # anyone who replays a game that has ended


Viewer = Seat | Onlooker


@dataclass(frozen=True)
class Deadline:
    """The time by which someone had to act may have come: the game compares it with `now`."""


@dataclass(frozen=True)
class Resumed:
    """The site could take no move since this instant, and that time counts against nobody."""

    since: Instant


@dataclass(frozen=True)
class Waiting:
    seats: tuple[Seat, ...]
    deadline: Instant | None = None


@dataclass(frozen=True)
class Result:
    """How a game ended for one seat. `target` is what the score is measured against, if any.

    `summary` is in English, and `message` is the same for a screen to translate. It is null
    where an earlier release stored the English alone.
    """

    outcome: Literal["won", "lost", "tied", "finished"]
    summary: Message
    score: float | None = None
    target: float | None = None
    best_word: str | None = None
    best_points: int | None = None
    message: MessageData | None = field(default=None, init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", self.summary.data if self.summary.data.code else None)


@dataclass(frozen=True)
class Finished:
    results: tuple[Result, ...]


@dataclass(frozen=True)
class Shapes:
    """A game's data types, from which the layers above derive its JSON and its API schema.

    Each is a frozen dataclass; `move` and `event` may be unions told apart by a `type` field.
    Deals and events are stored for good, so they may only gain fields, with defaults.
    """

    options: Any
    deal: Any
    move: Any
    event: Any
    view: Any
    preview: Any = None


PATIENCE_SECONDS = 120
"""How long someone is taken to stay at a table at which nothing happens."""


@dataclass(frozen=True)
class Record:
    """A whole game that was played elsewhere: its deal, and the events of each of its turns."""

    deal: Any
    commits: tuple[tuple[Any, ...], ...]


class BadOptions(BadInput):
    code = "bad_options"


def check_range(refusal: Message, number: int | None, allowed: range) -> None:
    """`refusal` has gaps for `low`, `high` and `given`."""
    if number is not None and number not in allowed:
        values = {"low": allowed[0], "high": allowed[-1], "given": number}
        raise BadOptions(refusal.with_values(values))


class GameOver(IllegalMove):
    code = "game_over"

    def __init__(self) -> None:
        super().__init__("This game is over.")


class NotYourTurn(IllegalMove):
    code = "not_your_turn"

    def __init__(self) -> None:
        super().__init__("It is not your turn.")


@dataclass(frozen=True)
class Resign:
    """The move that gives up a game for several. It may be made out of turn.

    A player who holds several seats may say which `seat` gives up. Otherwise it is the one to act.
    """

    type: Literal["resign"] = "resign"
    seat: Seat | None = None


Options = TypeVar("Options")
Deal = TypeVar("Deal")
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")
View = TypeVar("View")


class Game(ABC, Generic[Options, Deal, State, Move, Event, View]):
    """The rules of one game. They hold no state, and read no clock, disk or random source."""

    kind: ClassVar[str]
    shapes: ClassVar[Shapes]
    rewinds_in_play: ClassVar[bool] = False
    """Whether earlier versions may be seen before the end."""
    repeats_in_play: ClassVar[bool] = False
    """Whether a player may have the deal again before the end."""

    @abstractmethod
    def deal(self, options: Options, context: Context) -> Deal:
        """The opening, with every setting that the game will need. Raises `BadInput`."""

    def deal_again(self, deal: Deal, context: Context) -> Deal:
        """The same opening under today's settings."""
        return deal

    def is_practice(self, options: Options) -> bool:
        """Whether these options choose the deal, instead of leaving it to chance."""
        return False

    def is_even(self, options: Options) -> bool:
        """Whether these options give no seat a hint or a handicap, so that a game can be rated."""
        return True

    def with_seats_turned(self, options: Options) -> Options:
        """For a rematch, in which the first seat's player sits last and the others move up."""
        return options

    def was_given_up(self, state: State) -> bool:
        """Whether a finished game's scores were cut short by a resignation, or by the clock."""
        return False

    def seat_count(self, deal: Deal) -> int:
        return 1

    @abstractmethod
    def initial(self, deal: Deal) -> State: ...

    @abstractmethod
    def decide(self, state: State, seat: Seat, move: Move, context: Context) -> Sequence[Event]:
        """What a move causes in a game that is not over. Raises `IllegalMove`."""

    def is_quick(self, state: State, move: Move) -> bool:
        """Whether `decide` is sure to take no more than about a millisecond."""
        return False

    def tick(self, state: State, cause: Deadline | Resumed, context: Context) -> Sequence[Event]:
        """What the passing of time causes."""
        return ()

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The next state. It judges and scores nothing, so that a log replays for good."""

    @abstractmethod
    def status(self, state: State) -> Waiting | Finished: ...

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> View:
        """What the viewer may know, built field by field so that the rest stays secret."""

    @abstractmethod
    def random_move(self, state: State, seat: Seat, context: Context) -> Move:
        """Some legal move, for tests and simulated players."""

    def fold(self, state: State, events: Iterable[Event]) -> State:
        return reduce(self.apply, events, state)

    def is_over(self, state: State) -> bool:
        return isinstance(self.status(state), Finished)

    def play(self, state: State, seat: Seat, move: Move, context: Context) -> Sequence[Event]:
        """`decide`, for a game that may be over."""
        if self.is_over(state):
            raise GameOver
        return self.decide(state, seat, move, context)


AnyGame = Game[Any, Any, Any, Any, Any, Any]


def word_list_of(deal: object) -> str | None:
    """The version that a deal pins, in a field that every game with words calls `word_list`."""
    return getattr(deal, "word_list", None) or None
