from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall import BadInput, DrawGame, IllegalMove, Play
from wordhall.games.draw import percent_of
from wordhall.words.tiles import ENGLISH

WORDS = ["gary", "garvey", "zoo", "a"]


@pytest.fixture
def game():
    return DrawGame("garytev", words=WORDS)


def test_one_word_ends_the_game_and_is_measured_against_the_best(game):
    assert game.percent is None
    assert (game.play("gary"), game.over, game.percent, game.letters) == (8, True, 61.5, "tev")
    assert game.finish().plays == (Play("garvey", 13),)


def test_all_seven_letters_earn_no_bonus():
    game = DrawGame("aretiin")
    assert (game.play("inertia"), game.percent) == (7, 100)


def test_a_one_letter_word_counts_when_the_list_has_it(game):
    assert game.play("A") == 1


@pytest.mark.parametrize(("word", "code"), [("gray", "not_a_word"), ("zoo", "not_in_hand")])
def test_after_a_refusal_the_player_tries_again(game, word, code):
    with pytest.raises(IllegalMove) as raised:
        game.play(word)
    assert (raised.value.code, game.play("garvey")) == (code, 13)


def test_giving_up_scores_nothing(game):
    game.finish()
    assert (game.plays, game.percent) == ((), 0)


@pytest.mark.parametrize(("value", "best", "percent"), [(0, 0, 100), (1, 16, 6.3), (2, 3, 66.7)])
def test_the_result_has_one_decimal(value, best, percent):
    assert percent_of(value, best) == percent


def test_the_best_is_the_best_known_among_equals_with_a_common_word_beside_a_rare_one():
    assert DrawGame("aetxxxx", words=["eta", "tae", "tea"]).finish().words == ["tea"]
    assert DrawGame("zaxeeee", words=["zax", "axe"]).finish().common == (Play("axe", 10),)


@pytest.mark.parametrize("letters", ["abcdef", "abcdefgh"])
def test_a_draw_is_seven_letters(letters):
    with pytest.raises(BadInput, match="7 letters"):
        DrawGame(letters)


@given(
    hand=st.text("abcz", min_size=7, max_size=7),
    words=st.lists(st.text("abcz", min_size=1, max_size=8), min_size=1),
    values=st.lists(st.integers(0, 100), min_size=26, max_size=26),
)
def test_the_best_equals_trying_every_word(hand, words, values):
    table = dict(zip(ENGLISH.letters, values, strict=True))
    worths = [sum(map(table.get, word)) for word in words if Counter(word) <= Counter(hand)]
    assert DrawGame(hand, words=words, values=table).finish().total == max(worths, default=0)
