"""A play as it is stored, and as it is shown."""

from dataclasses import dataclass

from wordhall.games.crossword.board import Board, Placement
from wordhall.games.crossword.dealing import Codes
from wordhall.games.crossword.sheet import BoardTile, WordPoints, board_tile
from wordhall.games.crossword.turns import squares_of, word_points
from wordhall.words.commonness import Commonness
from wordhall.words.rude_words import rude_words
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList


@dataclass(frozen=True)
class DuplicatePlay:
    """`words` has the main word first. It is `common` if all of them are."""

    at: str
    word: str
    points: int
    words: tuple[WordPoints, ...]
    squares: tuple[BoardTile, ...]
    common: bool


@dataclass(frozen=True)
class Laid:
    """It puts `tiles` on `squares`. `rarest` is the `Commonness` of its least known word."""

    at: str
    word: str
    points: int
    words: tuple[WordPoints, ...]
    squares: tuple[int, ...]
    tiles: Codes
    rarest: int

    @classmethod
    def of(cls, board: Board, placement: Placement, words: WordList) -> "Laid":
        scored = board.score(placement)
        rarest = max(_commonness(word.spelling, words) for word in scored.words)
        where = squares_of(board, placement), tuple(placement.tiles)
        return cls(scored.at, scored.word, scored.score, word_points(scored), *where, int(rarest))

    @property
    def is_common(self) -> bool:
        return self.rarest <= Commonness.COMMON

    @property
    def is_vulgar(self) -> bool:
        return self.rarest >= Commonness.VULGAR

    def on(self, board: Board) -> Board:
        squares = bytearray(board.squares)
        for square, code in zip(self.squares, self.tiles, strict=True):
            squares[square] = code
        return Board(board.tiles, bytes(squares))

    def placed(self, tiles: TileSet) -> tuple[BoardTile, ...]:
        return tuple(board_tile(*it, tiles) for it in zip(self.squares, self.tiles, strict=True))

    def shown(self, tiles: TileSet) -> DuplicatePlay:
        squares = self.placed(tiles)
        return DuplicatePlay(self.at, self.word, self.points, self.words, squares, self.is_common)

    def __str__(self) -> str:
        return f"{self.at} {self.word} {self.points}"


def _commonness(spelling: Spelling, words: WordList) -> int:
    """A club's own English list marks no word as vulgar, and has slurs that ours lacks."""
    is_rude = words.tiles.language == "en" and words.tiles.write(spelling) in rude_words()
    return Commonness.VULGAR if is_rude else words.commonness(spelling) or 0
