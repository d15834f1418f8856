"""Who is in the game, and the moves by which its host keeps order. Seat 0 is the host's."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, Self, TypeVar

from wordhall.errors import IllegalMove
from wordhall.games.frozen import replace
from wordhall.games.interface import Result, Seat
from wordhall.messages import Message

HOST = 0
IDLE_SECONDS = 12 * 3600
"""A game that its host has walked away from ends after this long, and frees its PIN."""


@dataclass(frozen=True, kw_only=True)
class Room(ABC):
    """The part of a game's state that the events here change."""

    removed: frozenset[Seat] = frozenset()
    is_locked: bool = False
    is_over: bool = False

    @property
    @abstractmethod
    def seats(self) -> int: ...

    @abstractmethod
    def with_new_seat(self) -> Self: ...

    @abstractmethod
    def with_removed(self, removed: frozenset[Seat]) -> Self: ...

    @property
    def players(self) -> int:
        return self.seats - len(self.removed) - (not self.plays(HOST))

    def plays(self, seat: Seat) -> bool:
        return seat != HOST and seat not in self.removed


_State = TypeVar("_State", bound=Room)


@dataclass(frozen=True)
class Remove:
    seat: Seat
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Readmit:
    """A player who was removed comes back, with all that they had earned."""

    seat: Seat
    type: Literal["readmit"] = "readmit"


@dataclass(frozen=True)
class Lock:
    locked: bool = True
    type: Literal["lock"] = "lock"


@dataclass(frozen=True)
class Next:
    """The host opens the next question or turn, or closes the open one."""

    type: Literal["next"] = "next"


@dataclass(frozen=True)
class End:
    type: Literal["end"] = "end"


@dataclass(frozen=True)
class Joined:
    type: Literal["joined"] = "joined"

    def apply(self, state: _State) -> _State:
        return state.with_new_seat()


@dataclass(frozen=True)
class Removed:
    seat: Seat
    type: Literal["removed"] = "removed"

    def apply(self, state: _State) -> _State:
        return state.with_removed(state.removed | {self.seat})


@dataclass(frozen=True)
class Readmitted:
    seat: Seat
    type: Literal["readmitted"] = "readmitted"

    def apply(self, state: _State) -> _State:
        return state.with_removed(state.removed - {self.seat})


@dataclass(frozen=True)
class Locked:
    is_locked: bool
    type: Literal["locked"] = "locked"

    def apply(self, state: _State) -> _State:
        return replace(state, is_locked=self.is_locked)


@dataclass(frozen=True)
class Ended:
    type: Literal["ended"] = "ended"

    def apply(self, state: _State) -> _State:
        return replace(state, is_over=True)


RoomMove = Remove | Readmit | Lock
RoomEvent = Joined | Removed | Readmitted | Locked | Ended


def joining(is_locked: bool) -> list[Joined]:
    if is_locked:
        raise IllegalMove("This game is locked. Ask its host to open it.", code="locked")
    return [Joined()]


def check_hosts(seat: Seat) -> None:
    if seat != HOST:
        raise IllegalMove("Only the host can do that.", code="not_your_turn")


def check_plays(room: Room, seat: Seat) -> None:
    if not room.plays(seat):
        raise IllegalMove("You are not playing in this game.", code="not_your_turn")


def room_event(room: Room, move: RoomMove) -> RoomEvent:
    match move:
        case Lock():
            return Locked(move.locked)
        case Remove() if 0 < move.seat < room.seats and room.plays(move.seat):
            return Removed(move.seat)
        case Readmit() if move.seat in room.removed:
            return Readmitted(move.seat)
    raise IllegalMove("There is no such player.", code="bad_move")


def result_without_playing(room: Room, seat: Seat) -> Result:
    hosted = Message("Hosted for {players}", code="hosted", players=room.players)
    return Result("finished", Message("Removed", code="removed") if seat else hosted)
