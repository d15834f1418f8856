"""A deal fits the words that there are."""

import pytest

import wordhall
from tests.support import goal_json, table
from wordhall.games.draw import DrawOptions
from wordhall.games.hand.model import HandOptions
from wordhall.games.registry import GAMES

FEW = ["jazz", "quiz", "fuzzy", "jinx", "vex"]
LONG = ["photosynthesis", "mitochondria", "chlorophyll"]


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [("hand", HandOptions(), FEW), ("hand", HandOptions(), LONG), ("draw", DrawOptions(), FEW)],
)
def test_every_deal_holds_a_word(kind, options, words, seed):
    letters = table(GAMES[kind], options, words=words, seed=seed).view().letters
    assert wordhall.solve(letters, words=words).total > 0


def test_memory_takes_as_many_pairs_as_a_small_deck_has(write):
    deck = write(goal_json(*zip("abcde", "vwxyz", strict=True)), "deck.json")
    assert wordhall.MemoryGame(deck=deck).view.pairs == 5
