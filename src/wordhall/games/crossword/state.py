"""The crossword game's state."""

from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypeVar

from wordhall.games.context import Instant
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.dealing import CrosswordDeal
from wordhall.games.crossword.racks import less
from wordhall.games.crossword.sheet import BoardTile, Departure, KeptLine
from wordhall.games.frozen import replace
from wordhall.games.interface import Seat
from wordhall.search.crossword.engine import bag_for_exchange, full_bag
from wordhall.search.crossword.grid import SIZE

Ending = Literal["went_out", "scoreless", Departure, "record_ended", "agreed"]
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Player:
    rack: bytes
    score: int = 0
    scoreless: int = 0  # turns of their own since the last play that stands
    seconds_used: float = 0
    hints: int = 0
    turns: int = 0


@dataclass(frozen=True)
class OpenPlay:
    """The latest play, while it can still be withdrawn, with what it takes to undo it."""

    seat: Seat
    line: int
    squares: tuple[int, ...]
    drawn: bytes
    goes_out: bool
    scoreless_before: tuple[int, ...]


@dataclass(frozen=True)
class CrosswordState:
    deal: CrosswordDeal
    players: tuple[Player, ...]
    bag: bytes
    squares: bytes = bytes(SIZE * SIZE)
    mover: Seat = 0
    turns: int = 0
    sheet: tuple[KeptLine, ...] = ()
    note: str | None = None  # on the game as a whole
    open_play: OpenPlay | None = None
    hint_line: int | None = None  # the mover's hint for this position
    clock_started: Instant | None = None
    away: frozenset[Seat] = frozenset()  # their game clocks wait for their next turn to end
    departures: tuple[tuple[Seat, Departure], ...] = ()
    ending: Ending | None = None
    ranks: tuple[int, ...] = ()
    laid: tuple[BoardTile, ...] = ()  # before the first turn, in a game that began at a position

    @classmethod
    def opening(cls, deal: CrosswordDeal) -> "CrosswordState":
        players = tuple(
            Player(bytes(sorted(rack)), deal.handicap(seat).points)
            for seat, rack in enumerate(deal.racks)
        )
        return cls(deal, players, less(full_bag(deal.tiles), chain(*deal.racks)))

    @property
    def board(self) -> Board:
        return Board(self.deal.tiles, self.squares)

    @property
    def playing(self) -> list[Seat]:
        """The seats that have neither resigned nor lost on time."""
        gone = dict(self.departures)
        return [seat for seat in range(len(self.players)) if seat not in gone]

    @property
    def bag_count(self) -> int:
        """A record may not tell the draws."""
        return self.board.bag_size(len(self.playing)) if self.deal.imported else len(self.bag)

    @property
    def may_exchange(self) -> bool:
        return self.bag_count >= bag_for_exchange(self.deal.tiles)

    @property
    def challengeable(self) -> OpenPlay | None:
        """The play that the mover may challenge."""
        return None if self.deal.challenge == "void" else self.open_play

    @property
    def awaits_answer(self) -> bool:
        """Whether the mover must accept or challenge a play that goes out."""
        return self.challengeable is not None and self.challengeable.goes_out

    def seat_after(self, seat: Seat) -> Seat:
        playing = self.playing
        return next((other for other in playing if other > seat), min(playing, default=seat))

    def with_player(self, seat: Seat, player: Player) -> "CrosswordState":
        return replace(self, players=with_item(self.players, seat, player))

    def with_line(self, entry: KeptLine) -> "CrosswordState":
        """Every point but a head start is scored here, so the sheet adds up to the scores."""
        seat = entry.public.seat
        total = self.players[seat].score + entry.public.points
        return replace(
            self,
            players=with_item(self.players, seat, replace(self.players[seat], score=total)),
            sheet=(*self.sheet, replace(entry, public=replace(entry.public, total=total))),
        )


def with_item(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
