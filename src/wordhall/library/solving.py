"""Solving a hand from Python."""

from wordhall.games.context import LocalWordStore
from wordhall.games.hand.outcome import solve_hand
from wordhall.games.letters.dealing import read_hand
from wordhall.games.letters.model import Solution
from wordhall.library.sources import ValueSource, WordSource, word_store_of
from wordhall.search.hand_kernel import LARGEST_HAND

_SOLVABLE_SIZES = range(1, LARGEST_HAND + 1)


def solve(hand: str, *, words: WordSource = None, values: ValueSource = None) -> Solution:
    """The exact best outcome of a hand of 1 to 30 letters.

    >>> solve("aretiin").words
    ['inertia']
    """
    return solve_with(hand, word_store_of(words, values))


def solve_with(hand: str, word_store: LocalWordStore) -> Solution:
    return solve_hand(
        read_hand(hand, word_store.tiles, _SOLVABLE_SIZES), word_store.words, word_store.tiles
    )
