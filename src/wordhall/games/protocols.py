"""What only some games can do. A game's rules inherit each of these that applies to it.

They are abstract classes because `isinstance` is far quicker on those than on a `Protocol`.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from wordhall.games.context import Context, Instant, WordStore
from wordhall.games.interface import Result, Seat
from wordhall.study.marking import Marking
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import Direction


class Crowd(ABC):
    """Players join it as it goes, and all move at once. Seat 0 is its host's."""

    most_seats: ClassVar[int]

    @abstractmethod
    def join_code(self, deal: Any) -> str | None:
        """What players type to join. If that is in use, the game is dealt again."""

    @abstractmethod
    def join(self, state: Any) -> Sequence[Any]:
        """The events that add the next seat. Raises `IllegalMove`."""

    @abstractmethod
    def is_news(self, events: Sequence[Any]) -> bool:
        """Whether everyone must hear of these. The host hears of all the rest."""

    @abstractmethod
    def is_timeless(self, move: Any) -> bool:
        """Whether a move stands even though its player has missed some news."""

    @abstractmethod
    def ending(self, state: Any) -> Sequence[Any]:
        """The events that end it, when its host has gone for good."""


@dataclass(frozen=True)
class Mark:
    """How a seat did with one item of a deck. `is_right` is None if it was met but not asked.

    An answer that was typed has the `side` of the item that it was asked by. A crowd's marks are
    recorded some time later, so each says when it was `at`.
    """

    item_id: str
    is_right: bool | None
    text: str = ""
    is_almost: bool = False
    prompt: str = ""
    expected: str = ""
    side: str | None = None
    at: Instant | None = None


@dataclass(frozen=True)
class AssignedWords:
    """The ids of a deck's `items`, the `seconds` for each answer, and a count of `effects`.

    A test has a `direction` and a `marking`.
    """

    deck: str
    items: tuple[str, ...]
    seconds: int | None
    effects: int
    direction: Direction = "understand"
    marking: Marking = field(default_factory=Marking)


class Marked(ABC):
    """It shows how a player did with each item, such as the words of a deck."""

    @abstractmethod
    def marks(self, state: Any, seat: Seat) -> Sequence[Mark]:
        """How a seat has done so far. A later move may add marks, and changes none."""

    def is_done(self, state: Any, seat: Seat) -> bool:
        """Whether a seat has done all that was set, though the game may not be over."""
        return False

    def out_of(self, state: Any, seats: Sequence[Seat]) -> int | None:
        """The most that one player in these seats could score, if not one for each word."""
        return None

    def asked_items(self, state: Any) -> Sequence[Item]:
        """Those that a crowd has been asked so far, for its class's report."""
        return ()

    def missed(self, state: Any, seat: Seat) -> Sequence[str]:
        """The ids of the items that a seat should study after a finished game."""
        return [mark.item_id for mark in self.marks(state, seat) if mark.is_right is False]


class Assignable(Marked):
    """A teacher can set it as homework."""

    @abstractmethod
    def options_for(self, assigned: AssignedWords) -> Any:
        """The options of one pupil's game."""

    def correction(self, state: Any, items: Sequence[Item]) -> Sequence[Any]:
        """The events by which a test in play takes these in place of the items with their ids."""
        return ()


@dataclass(frozen=True)
class AssignedTurns:
    """So many `turns`, with `seconds` for each. With `common`, only common words are expected."""

    turns: int
    seconds: int | None
    common: bool


class Graded(Marked):
    """A teacher can set it as homework with no deck. Its items are its turns, numbered from 1."""

    @abstractmethod
    def options_for(self, assigned: AssignedTurns) -> Any:
        """The options of one pupil's game."""

    @abstractmethod
    def percent(self, state: Any, seat: Seat) -> float:
        """What a seat has earned so far, of all that the game has to give."""

    def missed(self, state: Any, seat: Seat) -> Sequence[str]:
        return ()


class Briefing(ABC):
    """Its bots are told more than a seat's view, or are spared some moves."""

    @abstractmethod
    def briefing(self, view: Any, word_store: WordStore, seconds: float | None) -> Any:
        """What a bot chooses from, in `seconds`. Made of the seat's view, it holds no secret."""

    @abstractmethod
    def read_move(self, text: str) -> Any:
        """A move that a bot gave as text. Raises `BadInput`."""

    @abstractmethod
    def forced_move(self, view: Any, word_store: WordStore) -> Any:
        """The move that every bot makes here without being asked, or None."""


class Assisted(ABC):
    """It helps a player who is making a move."""

    @abstractmethod
    def preview(self, state: Any, seat: Seat, move: Any, context: Context) -> object | None:
        """A `shapes.preview` of a move, in or out of turn, or None. Raises `IllegalMove`."""

    @abstractmethod
    def solitary(self, options: Any) -> bool:
        """Whether these options help so much that only bots may take the other seats."""


class Timed(ABC):
    """Its players have clocks, which must not run on someone who is not there."""

    @abstractmethod
    def await_player(self, state: Any) -> Sequence[Any]:
        """What follows when the turn has passed to a seat that nobody has taken yet."""

    @abstractmethod
    def welcome_player(self, state: Any, now: Instant, away: Sequence[Seat]) -> Sequence[Any]:
        """What follows when someone has taken a seat, and the turn is with a seat that is taken.

        The players of the seats `away` have waited so long that they may have left.
        """


class Recorded(ABC):
    """A game of it may have been played elsewhere, and come here as a record."""

    @abstractmethod
    def names_in_record(self, deal: Any) -> Sequence[str]:
        """The players as they were written. A game that was played here has none."""

    @abstractmethod
    def claimed_result(self, state: Any, seat: Seat) -> Result:
        """A record's result for someone who says that this seat was theirs."""

    @abstractmethod
    def likeness(self, state: Any) -> Hashable:
        """What all the records of one game have in common, and no other game has."""


class Sketched(ABC):
    @abstractmethod
    def sketch(self, state: Any) -> Sequence[str]:
        """Rows for a small picture that anyone may see: "#" is a piece, "*" a new one, "." none."""


class Glossed(ABC):
    """Its words can be looked up during play, in a list whose definitions prove them valid."""

    @abstractmethod
    def known_valid(self, state: Any) -> Collection[str]:
        """The words, as their tiles write them, that every player knows to be in the list."""


class Contested(ABC):
    """As a shared deal it has terms of its own. Others keep their options, and rank by score."""

    calm_options: ClassVar[Mapping[str, object]]
    """Those that turn off timers and tricks, with which a shared deal starts."""
    daily_options: ClassVar[Mapping[str, object]] = {}
    """Those that the deal of the day has besides."""

    @abstractmethod
    def merit(self, result: Result) -> float:
        """How results on one deal rank: the higher the better."""
