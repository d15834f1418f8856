"""The words of a hand, and the best set of them."""

from collections.abc import Iterator

from wordhall.errors import BadInput
from wordhall.search.hand_kernel import HandSolver, Outcome
from wordhall.words.graph_kernel import WordFinder
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList

_idle_solvers: list[HandSolver] = []


class TooHard(BadInput):
    """The search ran out of the steps that it was allowed."""

    code = "too_hard"


def words_in(hand: Spelling, words: WordList) -> Iterator[Spelling]:
    """Every word that the hand can spell, in tile order."""
    finder = WordFinder()
    finder.find(words.graph, hand)
    return map(finder.spelling, range(finder.count))


def best_outcomes(
    hand: Spelling, words: WordList, tiles: TileSet, steps: int = 0
) -> tuple[Outcome, Outcome | None]:
    """The words with the highest total, and the best common ones if the first are not all common.

    Among equal totals the best-known words win. The search releases the GIL, and gives up after
    `steps`, unless that is 0.
    """
    try:
        solver = _idle_solvers.pop()
    except IndexError:
        solver = HandSolver()
    outcomes = solver.solve(words.graph, hand, tiles.packed_values, steps)
    gave_up = solver.steps_left < 0
    _idle_solvers.append(solver)
    if gave_up:
        raise TooHard(
            "This hand takes too long to solve here with these words. Choose fewer letters."
        )
    return outcomes
