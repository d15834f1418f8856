"""What a player knows besides the board and the racks: the turns so far, and the time."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from wordhall.games.crossword.sheet import SheetLine
from wordhall.games.frozen import replace


@dataclass(frozen=True)
class Turn:
    """`move` is as a record writes it, and `count` is the number of tiles played or exchanged.

    Of another seat's turn the `rack` is None, and an exchange shows only its count: "-3".
    A play that was challenged off the board is `withdrawn`, and scores nothing.
    """

    seat: int
    kind: Literal["play", "exchange", "pass"]
    move: str
    score: int = 0
    count: int = 0
    rack: str | None = None
    withdrawn: bool = False

    def __str__(self) -> str:
        return self.move

    def in_public(self) -> "Turn":
        if self.kind == "exchange":
            return replace(self, move=f"-{self.count}", rack=None)
        return self if self.rack is None else replace(self, rack=None)


@dataclass(frozen=True)
class Clock:
    """Seconds for this `move`, and left for the `game` as the turn began. None is no limit.

    Each turn adds the `increment` to the game's, which is negative in overtime.
    """

    move: float | None = None
    game: float | None = None
    increment: int = 0


NO_CLOCK = Clock()


def turns_on(sheet: Iterable[SheetLine], viewer: int | None) -> tuple[Turn, ...]:
    """With only that seat's secrets, or with all that the sheet shows for None."""
    turns = filter(None, map(_turn, sheet))
    return tuple(turn if viewer in (None, turn.seat) else turn.in_public() for turn in turns)


def _turn(line: SheetLine) -> Turn | None:
    match line.kind:
        case "play":
            move, score = f"{line.at} {line.word}", 0 if line.withdrawn else line.points
            count = len(line.squares)
            return Turn(line.seat, "play", move, score, count, line.rack, line.withdrawn)
        case "exchange":
            move = f"-{line.exchanged or line.count}"
            return Turn(line.seat, "exchange", move, 0, line.count or 0, line.rack)
        case "pass" | "lost_turn":
            return Turn(line.seat, "pass", "-", rack=line.rack)
        case _:
            return None
