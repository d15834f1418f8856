"""Scoring a word, and the best outcome of a hand."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordhall.search.best_hand import best_words
from wordhall.search.hand_kernel import word_points
from wordhall.words.commonness import Commonness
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
    def scored(found: list[Spelling]) -> tuple[Play, ...]:
        plays = [score_word(word, tiles, len(hand)) for word in found]
        return tuple(sorted(plays, key=lambda play: (-play.points, play.word)))

    best = best_words(hand, words, tiles)
    if all(words.graph.commonness(word) <= Commonness.COMMON for word in best):
        return Solution(scored(best))
    return Solution(scored(best), scored(best_words(hand, words, tiles, Commonness.COMMON)))
