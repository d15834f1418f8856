from itertools import pairwise

import pytest

from wordhall.bots.crossword.grading import grade, reason_for
from wordhall.bots.crossword.judging import Candidate


def move(win=None, spread=0, score=20, equity=20, error=0.001):
    return Candidate("play", "8H", "CAT", "CAT", "ES", score, equity, (), win, error, spread)


@pytest.mark.parametrize(
    ("played", "best", "verdict"),
    [
        (move(0.598), move(0.6), "best"),
        (move(0.58), move(0.6), "inaccuracy"),
        (move(0.58, error=0.03), move(0.6), "good"),
        (move(0.54), move(0.6), "mistake"),
        (move(0.5), move(0.6), "blunder"),
        (move(0.995, spread=200), move(0.999, spread=220), "mistake"),
        (move(0, spread=-1), move(1, spread=1), "blunder"),
        (move(0, spread=-30), move(0, spread=-27), "good"),
        (move(), move(), "inaccuracy"),
    ],
)
def test_a_turn_is_graded_by_chance_until_the_game_is_decided(played, best, verdict):
    assert grade(played, best, equity_lost=10).verdict == verdict


@pytest.mark.parametrize(
    ("played", "best", "equity_lost", "graded"),
    [
        (move(0.6), move(0.6), 16, ("best", 100)),
        (move(0.55), move(0.6), 1, ("mistake", 55)),
        (move(0.465), move(0.6), 0, ("blunder", 20)),
        (move(0, spread=-1), move(1, spread=1), 2, ("blunder", 0)),
        (move(0, spread=-32), move(0, spread=-27), 5, ("good", 90)),
        (move(), move(), 8.5, ("inaccuracy", 80)),
    ],
)
def test_accuracy_comes_from_the_same_loss_as_the_verdict(played, best, equity_lost, graded):
    assert grade(played, best, equity_lost) == graded


def test_a_worse_verdict_never_earns_more():
    grades = [grade(move(), move(), points / 4) for points in range(240)]
    grades += [
        grade(move(0.6 - lost / 1000, error=error), move(0.6), 0)
        for lost in range(1, 250)
        for error in (0, 0.01, 0.05, 0.3)
    ]
    order = ["best", "good", "inaccuracy", "mistake", "blunder"]
    earned = [[it.accuracy for it in grades if it.verdict == verdict] for verdict in order]
    assert set(earned[0]) == {100}
    assert all(min(better) >= max(worse) for better, worse in pairwise(earned))


@pytest.mark.parametrize(
    ("best", "reason"),
    [
        (move(0.6, 12, score=35, equity=32), ("score", 15)),
        (move(0.6, 9, score=18, equity=28), ("leave", 10)),
        (move(0.6, 7, equity=19), ("board", 8)),
        (move(0.6, -3), ("odds", 0)),
    ],
)
def test_the_reason_is_the_largest_part_of_the_gain(best, reason):
    assert reason_for(move(0.5), best, is_ending=False) == reason
