from dataclasses import replace
from random import Random

import pytest

from tests.full import count
from wordhall.tournaments.glicko import UNRATED, Rating, rated
from wordhall.tournaments.ratings import RatedGame, is_provisional, rate_again


def test_glickmans_example():
    others = [(1400, 30, 1), (1550, 100, 0), (1700, 300, 0)]
    after = rated(Rating(1500, 200, 0.06), [(Rating(*it[:2], 0.06), it[2]) for it in others])
    assert (after.rating, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert after.volatility == pytest.approx(0.05999, abs=1e-5)
    assert is_provisional(after)
    assert not is_provisional(replace(after, deviation=110))


def with_ratings(games, changed=(), before=lambda _: UNRATED):
    new = dict(rate_again(games, changed, before))
    return [replace(it, after=new.get(it.key, it.after)) for it in games]


@pytest.mark.parametrize("seed", range(count(10, 200)))
def test_correcting_a_result_gives_what_entering_it_rightly_would_have(seed):
    chance = Random(seed)
    players = [str(number) for number in range(chance.choice([2, 5, 14, 200]))]
    right = [
        RatedGame(str(number), tuple(chance.sample(players, 2)), chance.choice([0, 0.5, 1]))
        for number in range(60)
    ]
    at = chance.randrange(len(right))
    wrong = RatedGame("wrong", tuple(chance.sample(players, 2)), 1)
    stored = with_ratings([*right[:at], wrong, *right[at + 1 :]])
    then = {who: now for it in stored[:at] for who, now in zip(it.players, it.after, strict=True)}
    since = [right[at], *stored[at + 1 :]]
    corrected = with_ratings(since, wrong.players, lambda who: then.get(who, UNRATED))
    assert stored[:at] + corrected == with_ratings(right)
