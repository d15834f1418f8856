"""The moves that place, exchange or keep tiles. Each prints as a game record writes it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class CrosswordPlay:
    """`at` is "8D" across or "D8" down. Tiles played through are spelled out, or dots."""

    at: str
    word: str
    type: Literal["play"] = "play"

    def __str__(self) -> str:
        return f"{self.at} {self.word}"


Play = CrosswordPlay
"""Its name within this game. To the library's users, `Play` is a word of the hand game."""


@dataclass(frozen=True, kw_only=True)
class ScoredPlay(Play):
    """A legal play, spelled out in full. `tiles` are those that it adds to the board.

    `equity` is what it was ranked by: its score, plus the worth of the tiles kept if that counted.
    """

    score: int
    equity: float
    tiles: str


@dataclass(frozen=True)
class PlacedTile:
    """Rows and columns count from 0. `letter` is the tile, or what a blank stands for."""

    row: int
    column: int
    letter: str
    blank: bool = False


@dataclass(frozen=True)
class Place:
    """A play as loose tiles, in any order."""

    tiles: tuple[PlacedTile, ...]
    type: Literal["place"] = "place"


@dataclass(frozen=True)
class Exchange:
    """Swaps these tiles of the rack for new ones. A blank is "?"."""

    tiles: str
    type: Literal["exchange"] = "exchange"

    def __str__(self) -> str:
        return f"-{self.tiles}"


@dataclass(frozen=True)
class Pass:
    """Gives up the turn."""

    type: Literal["pass"] = "pass"

    def __str__(self) -> str:
        return "-"
