"""The words of a hand, and the best set of them."""

from collections.abc import Iterator

from wordhall.search.hand_kernel import HandSolver, Outcome
from wordhall.words.graph_kernel import WordFinder
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList

_idle_solvers: list[HandSolver] = []


def words_in(hand: Spelling, words: WordList) -> Iterator[Spelling]:
    """Every word that the hand can spell, in tile order."""
    finder = WordFinder()
    finder.find(words.graph, hand)
    return map(finder.spelling, range(finder.count))


def best_outcomes(
    hand: Spelling, words: WordList, tiles: TileSet
) -> tuple[Outcome, Outcome | None]:
    """The words with the highest total, and the best common ones if the first are not all common.

    Among equal totals the best-known words win. The search releases the GIL.
    """
    try:
        solver = _idle_solvers.pop()
    except IndexError:
        solver = HandSolver()
    outcomes = solver.solve(words.graph, hand, tiles.packed_values)
    _idle_solvers.append(solver)
    return outcomes
