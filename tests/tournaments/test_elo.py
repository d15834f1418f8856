"""The arena's ratings, and its rule for stopping."""

import math
import statistics
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.full import count
from wordhall.tournaments.elo import FALSE_ALARMS, Deal, is_clear, ratings

WON, SPLIT, LOST = Deal(2, 2), Deal(1, 2), Deal(0, 2)


def test_two_players_are_as_far_apart_as_their_score_says():
    one, other = ratings(2, {(0, 1): Counter({WON: 5000, SPLIT: 5000})})
    assert one.rating == pytest.approx(-other.rating)
    assert one.rating - other.rating == pytest.approx(400 * math.log10(3), abs=0.1)


def test_winning_or_losing_every_game_gives_a_finite_rating_with_a_wide_error():
    met = {pair: Counter({WON: 5_000_000}) for pair in combinations(range(3), 2)}
    best, middle, worst = ratings(3, met)
    assert 5000 > best.rating > 1000 > abs(middle.rating) > -1000 > worst.rating
    assert min(best.error, worst.error) > 100


def test_a_player_who_loses_every_game_leaves_the_others_as_they_were():
    close, swept = Counter({WON: 60, SPLIT: 100, LOST: 40}), Counter({WON: 11})
    alone, _ = ratings(2, {(0, 1): close})
    beside, *_ = ratings(3, {(0, 1): close, (0, 2): swept, (1, 2): swept})
    assert beside == pytest.approx(alone, abs=4)


def test_the_errors_are_the_scatter_of_the_ratings():
    chance, true, misses = Random(1), [100, 0, -100], []

    def deal(one, other):
        """In half of the deals, the second game's luck is the first's turned round."""
        share, luck = 1 / (1 + 10 ** ((true[other] - true[one]) / 400)), chance.random()
        return Deal((luck < share) + (chance.choice([1 - luck, chance.random()]) < share), 2)

    for _ in range(count(150, 2000)):
        met = {pair: Counter(deal(*pair) for _ in range(80)) for pair in combinations(range(3), 2)}
        misses += [(it.rating - true[n]) / it.error for n, it in enumerate(ratings(3, met))]
    assert math.sqrt(statistics.fmean(miss**2 for miss in misses)) == pytest.approx(1, abs=0.12)


def test_equals_are_seldom_told_apart_however_often_one_looks():
    """Exactly, over every way that the deals can fall."""
    going, alarms = {0: 1.0}, 0.0
    for deals in range(1, count(100, 600)):
        reached = Counter()
        for won, chance in going.items():
            reached.update({won: chance / 2, won + 1: chance / 2})
        going = {
            won: chance
            for won, chance in reached.items()
            if not is_clear(Counter({WON: won, LOST: deals - won}))
        }
        alarms = 1 - sum(going.values())
    assert FALSE_ALARMS / 10 < alarms < FALSE_ALARMS


def test_a_sweep_is_soon_clear_and_split_deals_never_are():
    assert [is_clear(Counter({LOST: deals})) for deals in (0, 5, 12)] == [False, False, True]
    assert not is_clear(Counter({SPLIT: 1_000_000}))
