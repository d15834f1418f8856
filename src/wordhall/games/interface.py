"""What every game implements. A game is a deal and a log of events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import reduce
from typing import Any, ClassVar, Generic, Literal, TypeVar

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.context import Context, Instant, Shelf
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
class Mark:
    """How a seat did with one item of a deck. `is_right` is None if it was met but not asked."""

    item_id: str
    is_right: bool | None
    text: str = ""
    is_almost: bool = False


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
    most_seats: ClassVar[int] = 0
    """Above 0, this is a crowd game: players `join` it as it goes, and all move at once."""
    calm_options: ClassVar[Mapping[str, object]] = {}
    """The options that turn off timers and tricks, which is the default for a group or a class."""

    @abstractmethod
    def deal(self, options: Options, context: Context) -> Deal:
        """The opening, with every setting that the game will need. Raises `BadInput`."""

    def deal_again(self, deal: Deal, context: Context) -> Deal:
        """The same opening under today's settings."""
        return deal

    def is_practice(self, options: Options) -> bool:
        """Whether these options choose the deal, instead of leaving it to chance."""
        return False

    def solitary(self, options: Options) -> bool:
        """Whether these options are only for one person, with bots in all other seats."""
        return False

    def merit(self, result: Result) -> float:
        """How results on one deal rank: the higher the better."""
        return result.score or 0

    def seat_count(self, deal: Deal) -> int:
        return 1

    def join_code(self, deal: Deal) -> str | None:
        """What players type to join a crowd game. Hosting deals again if it is in use."""
        return None

    def join(self, state: State) -> Sequence[Event]:
        """What adds the next seat to a crowd game. Raises `IllegalMove`."""
        raise IllegalMove("This game's seats were settled when it was dealt.")

    def is_news(self, events: Sequence[Event]) -> bool:
        """Whether everyone must hear of these. In a crowd game, seat 0 hears of all the rest."""
        return True

    def is_timeless(self, move: Move) -> bool:
        """Whether a move stands even though its player has missed some news."""
        return False

    def sketch(self, state: State) -> Sequence[str]:
        """Rows for a small picture that anyone may see: "#" is a piece, "*" a new one, "." none."""
        return ()

    def marks(self, state: State, seat: Seat) -> Sequence[Mark]:
        """What a finished game shows of the words that a seat knows."""
        return ()

    def missed(self, state: State, seat: Seat) -> Sequence[str]:
        """The ids of the deck's items that a seat should study after a finished game."""
        return [mark.item_id for mark in self.marks(state, seat) if mark.is_right is False]

    @abstractmethod
    def initial(self, deal: Deal) -> State: ...

    @abstractmethod
    def decide(self, state: State, seat: Seat, move: Move, context: Context) -> Sequence[Event]:
        """What a move causes in a game that is not over. Raises `IllegalMove`."""

    def is_quick(self, state: State, move: Move) -> bool:
        """Whether `decide` is sure to take no more than about a millisecond."""
        return False

    def preview(self, state: State, seat: Seat, move: Move, context: Context) -> object | None:
        """What a seat may know of a move before making it, in or out of turn.

        It is a `shapes.preview`, or None with nothing to tell. Raises `IllegalMove`.
        """
        return None

    def await_player(self, state: State) -> Sequence[Event]:
        """What follows when the turn has passed to a seat that nobody has taken yet."""
        return ()

    def welcome_player(self, state: State, now: Instant, away: Sequence[Seat]) -> Sequence[Event]:
        """What follows when someone has taken a seat, and the turn is with a seat that is taken.

        The players of the seats `away` have waited so long that they may have left.
        """
        return ()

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

    def briefing(self, view: View, shelf: Shelf) -> Any:
        """What a bot chooses from. It is made of the seat's view, so it holds no secret."""
        return view

    def forced_move(self, view: View, shelf: Shelf) -> Move | None:
        """The move that every bot makes here without being asked, if there is one."""
        return None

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
