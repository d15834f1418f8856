"""Scoring a word, and the best outcome of a hand."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordhall.search.best_hand import best_outcomes
from wordhall.search.hand_kernel import Outcome, word_points
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList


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


def score_word(word: Spelling, tiles: TileSet, hand_size: int) -> Play:
    return Play(tiles.write(word), word_points(tiles.value(word), len(word), hand_size))


def solve_hand(hand: Spelling, words: WordList, tiles: TileSet) -> Solution:
    best, common = best_outcomes(hand, words, tiles)
    return Solution(_plays(best, tiles), None if common is None else _plays(common, tiles))


def _plays(outcome: Outcome, tiles: TileSet) -> tuple[Play, ...]:
    return tuple([Play(tiles.write(word), points) for points, word in outcome])
