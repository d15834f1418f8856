from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.connect.model import is_legal, legal_lines
from wordhall import BadInput, ConnectGame, IllegalMove


@pytest.mark.parametrize(
    ("line", "code", "rule"),
    [
        ((0, 1), "no_such_letter", "numbered 1 to 6"),
        ((1, 7), "no_such_letter", "numbered 1 to 6"),
        ((2, 2), "same_letter", "two different"),
        ((2, 5), "same_kind", "same kind"),
        ((3, 1), "already_joined", "already"),
        ((3, 4), "two_lines", "C3 has two lines"),
        ((1, 6), "same_kind_twice", "A1 is joined to C3"),
        ((2, 4), "crossing", "the one from A1 to C3"),
    ],
)
def test_a_refusal_names_the_rule(line, code, rule):
    game = ConnectGame("abcabc", variant="circle")
    game.play(1, 3)
    game.play(3, 5)
    with pytest.raises(IllegalMove, match=rule) as raised:
        game.play(*line)
    assert (raised.value.code, len(game.view.lines)) == (code, 2)


@given(st.text("abc", min_size=3, max_size=12), st.booleans(), st.integers())
def test_the_rules_agree_with_an_independent_model(letters, circle, seed):
    game, chance = ConnectGame(letters, variant="circle" if circle else "classic"), Random(seed)
    while not game.over:
        lines = game.view.lines
        assert [move.ends for move in game.view.legal_moves] == legal_lines(letters, lines, circle)
        ends = chance.randint(0, len(letters) + 1), chance.randint(1, len(letters))
        if is_legal(letters, lines, *ends, circle):
            game.play(*ends)
        else:
            with pytest.raises(IllegalMove):
                game.play(*ends)
    assert legal_lines(letters, game.view.lines, circle) == []
    assert game.view.winner == 1 - len(game.view.lines) % 2


def test_a_board_with_no_move_is_won_by_the_second_player():
    assert ConnectGame("A, a a").view.winner == 1


def test_who_resigns_loses():
    game = ConnectGame("abcabc")
    game.resign()
    assert (game.view.winner, game.view.resigned, game.view.legal_moves) == (1, True, [])


def test_a_random_board_has_every_kind():
    assert all(set(ConnectGame(size=3, seed=seed).view.letters) == set("abc") for seed in range(9))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"letters": "ab"}, "3 to 50 letters, not 2"),
        ({"size": 51}, "not 51"),
        ({"letters": "abd"}, 'not "d"'),
        ({"letters": "abc", "size": 3}, "not both"),
        ({"variant": "square"}, "classic or circle"),
    ],
)
def test_a_bad_board_is_refused(options, cause):
    with pytest.raises(BadInput, match=cause):
        ConnectGame(**options)
