"""The words of a hand, and the best set of them."""

from collections.abc import Iterator

from wordhall.search.hand_kernel import HandSolver
from wordhall.words.commonness import Commonness
from wordhall.words.graph_kernel import WordFinder
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList

_idle_solvers: list[HandSolver] = []


def words_in(hand: Spelling, words: WordList) -> Iterator[Spelling]:
    """Every word that the hand can spell, in tile order."""
    finder = WordFinder()
    finder.find(words.graph, hand, Commonness.VULGAR)
    return map(finder.spelling, range(finder.count))


def best_words(
    hand: Spelling, words: WordList, tiles: TileSet, rarest: Commonness = Commonness.VULGAR
) -> list[Spelling]:
    """A set of words with the highest total. Among equals it is the one with the best-known words.

    The search releases the GIL, so threads can solve hands side by side.
    """
    try:
        solver = _idle_solvers.pop()
    except IndexError:
        solver = HandSolver()
    found = solver.solve(words.graph, hand, bytes(tiles.values), rarest)
    _idle_solvers.append(solver)
    return found
