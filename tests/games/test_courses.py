"""Each game that takes a deck can be played on each course."""

from collections import Counter

import pytest

from tests.support import table
from wordhall import HandGame, MemoryGame
from wordhall.games.quiz.answers import Answer
from wordhall.games.round.dealing import RoundOptions
from wordhall.games.round.rules import Next, RoundRules
from wordhall.words.decks.built_in import built_in_headings

pytestmark = pytest.mark.parametrize(
    "name", [name for name, it in built_in_headings().items() if it.group == "course"]
)


def test_memory_fills_its_largest_board(name):
    game = MemoryGame(name, pairs=24, effects=0, seed=1)
    game.flip(0)
    assert (len(game.view.cards), game.view.flips) == (48, 1)


@pytest.mark.parametrize("direction", ["understand", "produce"])
def test_a_round_offers_four_different_answers_and_scores_the_right_one(name, direction):
    played = table(RoundRules(), RoundOptions(deck=name, direction=direction))
    played.join()
    played.play(Next())
    assert all(len({it.text for it in asked.options}) == 4 for asked in played.deal.asked)
    played.play(Answer(played.state.number, played.deal.asked[0].right), 1)
    assert played.view(1).you.score > 0


def test_a_hand_hides_a_word_without_its_article(name):
    for seed in range(5):
        game = HandGame(deck=name, seed=seed)
        letters = game.letters
        game.finish()
        assert game.clue.word.isalpha()
        assert Counter(game.clue.word) <= Counter(letters)
