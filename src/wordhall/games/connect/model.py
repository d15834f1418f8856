"""Letter Connect's data."""

from dataclasses import dataclass
from typing import Literal

from wordhall.games.connect.board import Ends, Variant, open_lines
from wordhall.games.interface import Resign, Seat


@dataclass(frozen=True)
class ConnectOptions:
    """Either the board's `letters`, each a, b or c, or the `size` of a random board."""

    letters: str | None = None
    size: int | None = None
    variant: Variant = "classic"


@dataclass(frozen=True)
class ConnectDeal:
    letters: str
    variant: Variant


@dataclass(frozen=True)
class Line:
    """The move that joins two letters, which are numbered from 1."""

    ends: tuple[int, int]
    type: Literal["line"] = "line"


@dataclass(frozen=True)
class LineDrawn:
    ends: Ends
    type: Literal["line_drawn"] = "line_drawn"


@dataclass(frozen=True)
class ConnectEnded:
    winner: Seat
    resigned: bool = False
    type: Literal["ended"] = "ended"


ConnectMove = Line | Resign
ConnectEvent = LineDrawn | ConnectEnded


@dataclass(frozen=True)
class ConnectState:
    deal: ConnectDeal
    lines: tuple[Ends, ...] = ()
    ending: ConnectEnded | None = None

    @property
    def to_move(self) -> Seat:
        return len(self.lines) % 2


@dataclass(frozen=True)
class Node:
    """A letter, with the letters that it is joined to and those that it may be joined to."""

    id: int
    type: str
    connections: tuple[int, ...]
    partners: tuple[int, ...]


@dataclass(frozen=True)
class ConnectView:
    """`lines` are in the order drawn, seat 0's first. `to_move` goes on after the end."""

    letters: str
    variant: Variant
    nodes: tuple[Node, ...]
    lines: tuple[Ends, ...]
    to_move: Seat
    winner: Seat | None
    resigned: bool

    @property
    def legal_moves(self) -> list[Line]:
        ends = open_lines(self.letters, self.variant, self.lines) if self.winner is None else ()
        return list(map(Line, ends))
