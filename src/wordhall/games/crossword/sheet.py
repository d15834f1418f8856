"""The score sheet, and the tiles that it and the view show."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from wordhall.games.crossword.notation import read_word
from wordhall.games.frozen import replace
from wordhall.search.crossword.grid import BLANK, SIZE
from wordhall.words.tiles import Spelling, TileSet

Departure = Literal["resigned", "timed_out"]
Adjustment = Literal["challenge_bonus", "went_out", "rack_left", "overtime", "adjustment"]
LineKind = Literal[
    "play", "exchange", "pass", "lost_turn", "withdrawn", "failed_challenge", "hint",
    Departure, Adjustment,
]  # fmt: skip


@dataclass(frozen=True)
class RackTile:
    """A blank's `letter` is empty."""

    letter: str
    blank: bool
    value: int


@dataclass(frozen=True)
class BoardTile:
    """Rows and columns count from 0."""

    row: int
    column: int
    letter: str
    blank: bool
    value: int


@dataclass(frozen=True)
class WordPoints:
    word: str
    points: int


@dataclass(frozen=True)
class Suggestion:
    """What a hint advises. `tiles` are those that would leave the rack."""

    kind: Literal["play", "exchange", "pass"]
    tiles: str = ""
    at: str | None = None
    word: str | None = None
    points: int = 0
    squares: tuple[BoardTile, ...] = ()


@dataclass(frozen=True)
class SheetLine:
    """`tiles` are those that an adjustment counts, and `count` is how many were exchanged.

    `rack` (as it was before), `exchanged` and `hint` are null for other seats until the end.
    `phonies` are the words that the list lacks: null until the play is withdrawn or the game ends.
    `counted` is what a play should have scored, if a record miscounts its `points`.
    """

    seat: int
    kind: LineKind
    points: int = 0
    total: int = 0
    at: str | None = None
    word: str | None = None
    words: tuple[WordPoints, ...] = ()
    squares: tuple[BoardTile, ...] = ()
    withdrawn: bool = False
    count: int | None = None
    tiles: str | None = None
    note: str | None = None
    rack: str | None = None
    exchanged: str | None = None
    hint: Suggestion | None = None
    phonies: tuple[str, ...] | None = None
    counted: int | None = None


@dataclass(frozen=True)
class KeptLine:
    """A line as anyone may see it, with its secrets kept beside it."""

    public: SheetLine
    rack: str | None = None
    exchanged: str | None = None
    hint: Suggestion | None = None
    phonies: tuple[str, ...] | None = None

    @cached_property
    def own(self) -> SheetLine:
        """The line as its player sees it."""
        return replace(self.public, rack=self.rack, exchanged=self.exchanged, hint=self.hint)


_shared_tile = lru_cache(maxsize=1024)(RackTile)


def rack_tile(code: int, tiles: TileSet) -> RackTile:
    if code == BLANK:
        return _shared_tile("", True, 0)
    return _shared_tile(tiles.letters[code - 1], False, tiles.values[code - 1])


def board_tile(square: int, code: int, tiles: TileSet) -> BoardTile:
    tile, blank = code % BLANK - 1, code > BLANK
    row, column = divmod(square, SIZE)
    return BoardTile(row, column, tiles.letters[tile], blank, 0 if blank else tiles.values[tile])


def spelling_shown(word: str, tiles: TileSet) -> Spelling:
    """The letters of a word on the sheet, whether or not blanks stand for them."""
    return bytes(code % BLANK - 1 for code in read_word(word, tiles) if code)


def code_shown(tile: RackTile | BoardTile, tiles: TileSet) -> int:
    return BLANK * tile.blank + (tiles.letters.index(tile.letter) + 1 if tile.letter else 0)
