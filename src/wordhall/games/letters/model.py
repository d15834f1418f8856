"""The data that the games of letters share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from wordhall.games.interface import Result
from wordhall.search.hand_kernel import Outcome
from wordhall.words.tiles import Spelling, TileSet


@dataclass(frozen=True)
class LettersDeal:
    """A hand, with the letter values and the version of the word list that judge it."""

    hand: tuple[int, ...]
    tiles: TileSet
    word_list: str

    @property
    def letters(self) -> str:
        return self.tiles.write_hand(bytes(self.hand))


@dataclass(frozen=True)
class Tile:
    letter: str
    value: int
    used: bool


@dataclass(frozen=True)
class PlayWord:
    word: str
    type: Literal["word"] = "word"


@dataclass(frozen=True)
class Finish:
    type: Literal["finish"] = "finish"


LettersMove = PlayWord | Finish


@dataclass(frozen=True)
class Optimum:
    total: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class Play:
    """A word and what it scores."""

    word: str
    points: int


@dataclass(frozen=True)
class Solution:
    """The words with the highest possible total, best first.

    Where they need an uncommon word, `common` holds the best that common words can do.
    """

    plays: tuple[Play, ...]
    common: tuple[Play, ...] | None = None

    @classmethod
    def of(cls, best: Outcome, common: Outcome | None, tiles: TileSet) -> "Solution":
        return cls(_plays(best, tiles), None if common is None else _plays(common, tiles))

    @property
    def optimum(self) -> Optimum:
        return Optimum(self.total, tuple(self.words))

    @property
    def total(self) -> int:
        return total_of(self.plays)

    @property
    def words(self) -> list[str]:
        return [play.word for play in self.plays]

    @property
    def common_total(self) -> int:
        return self.total if self.common is None else total_of(self.common)


def total_of(plays: Iterable[Play]) -> int:
    return sum([play.points for play in plays])


def show_tiles(deal: LettersDeal, spent: Spelling) -> tuple[Tile, ...]:
    """The hand in its dealt order. Of equal tiles, the first are the used ones."""
    unmarked = Counter(spent)
    shown = []
    for tile in deal.hand:
        shown.append(Tile(deal.tiles.letters[tile], deal.tiles.values[tile], unmarked[tile] > 0))
        unmarked[tile] -= 1
    return tuple(shown)


def _plays(outcome: Outcome, tiles: TileSet) -> tuple[Play, ...]:
    return tuple([Play(tiles.write(word), points) for points, word in outcome])


def result_of(plays: tuple[Play, ...], solution: Solution, summary: str) -> Result:
    """Reaching the optimum is a win."""
    total, best = total_of(plays), max(plays, key=lambda play: play.points, default=None)
    outcome: Literal["won", "finished"] = "won" if total == solution.total else "finished"
    word, points = (best.word, best.points) if best else (None, None)
    return Result(outcome, summary, total, solution.total, word, points)
