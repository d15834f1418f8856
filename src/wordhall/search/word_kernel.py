"""The search for a hand's most valuable single word."""

import cython

from wordhall.search.hand_kernel import Outcome
from wordhall.words.commonness import Commonness

if not cython.compiled:
    from wordhall.words.graph_kernel import WordFinder, WordGraph

COMMON = Commonness.COMMON


def best_single_words(
    graph: WordGraph, hand: bytes, values: bytes
) -> tuple[Outcome, Outcome | None]:
    """The word with the highest plain value; and the best common one, where that is uncommon."""
    finder = WordFinder()
    for tile in range(min(len(values), 64)):
        finder.weights[tile] = values[tile]
    finder.find(graph, hand)
    best = _best(finder, 7)
    if best < 0 or finder.levels[best] <= COMMON:
        return _outcome(finder, best), None
    return _outcome(finder, best), _outcome(finder, _best(finder, COMMON))


def _best(finder: WordFinder, rarest: int) -> int:
    """The most valuable word up to a commonness level, the best known among equals; or -1."""
    best = highest = -1
    for word in range(finder.count):
        merit = 8 * finder.keys[word] + 7 - finder.levels[word]
        if merit > highest and finder.levels[word] <= rarest:
            best, highest = word, merit
    return best


def _outcome(finder: WordFinder, word: int) -> Outcome:
    return [] if word < 0 else [(finder.keys[word], finder.spelling(word))]
