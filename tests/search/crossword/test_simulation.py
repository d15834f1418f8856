import statistics

import pytest

import wordhall
from scripts.fit_winning import GAMES, self_play
from wordhall.search.crossword.winning_kernel import chance_of_winning


@pytest.fixture(scope="module")
def position():
    return wordhall.crossword_position(moves=["8F PLANT"], rack="QUIZERS")


def test_a_seed_repeats_on_any_number_of_threads(position):
    one, two, other = (
        position.simulate(4, iterations=64, seed=seed, threads=threads).moves
        for seed, threads in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two != other


def test_moves_come_best_first_and_those_clearly_beaten_stop_early(position):
    found = position.simulate(40, iterations=128, seed=1)
    wins = [each.win for each in found.moves]
    assert wins == sorted(wins, reverse=True)
    assert (found.moves[0].playouts, found.moves[-1].playouts) == (128, 48)
    assert found.playouts == sum(each.playouts for each in found.moves)
    assert {str(each.move) for each in found.moves} == set(map(str, position.moves()[:40]))


@pytest.mark.parametrize("plies", [1, 2, 3])
def test_the_error_is_how_much_seeds_differ(position, plies):
    runs = [position.simulate(1, plies=plies, iterations=48, seed=n).moves[0] for n in range(20)]
    spread = statistics.stdev(each.win for each in runs)
    assert spread == pytest.approx(statistics.fmean(each.win_error for each in runs), rel=0.4)
    assert 0.5 < statistics.fmean(each.win for each in runs) < 0.9


@pytest.mark.parametrize("called", [0.1, 0.3, 0.5, 0.7, 0.9])
def test_of_the_positions_called_so_likely_about_so_many_are_won(called, unseen_games):
    near = [won for chance, won in unseen_games if abs(chance - called) < 0.05]
    assert statistics.fmean(near) == pytest.approx(called, abs=0.05)


@pytest.fixture(scope="module")
def unseen_games():
    played = self_play(range(GAMES, GAMES + 700))
    return [(chance_of_winning(lead, left), won) for lead, left, won in played]


def test_the_caller_s_moves_are_played_out_as_they_would_be_among_the_best(position):
    best = position.simulate(2, iterations=32, seed=1).moves
    given = [best[1].move, str(best[0].move), "-UQ", wordhall.Exchange("QU"), "-"]
    found = position.simulate(moves=given, iterations=32, seed=1).moves
    assert found[:2] == best
    assert sorted(str(each.move) for each in found[2:]) == ["-", "-QU"]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [([], "list of 1 to 1,000"), ("8A QUIZ", "list of 1"), (["1A QUIZ"], "touch"), ([3], "not a")],
)
def test_moves_that_cannot_be_played_out_are_refused(position, moves, cause):
    with pytest.raises(ValueError, match=cause):
        position.simulate(moves=moves)


def test_a_known_other_rack_is_the_one_that_replies():
    cgp = "15/15/15/15/15/15/15/5PLANT5/15/15/15/15/15/15/15 QUIZERS/{} 0/14 0"

    def outlook(other):
        position = wordhall.crossword_position(cgp.format(other))
        return position, position.simulate(1, plies=1, iterations=96, seed=1).moves[0]

    position, known = outlook("AEINRT?")
    reply = position.after(known.move).best("equity")
    assert (len(reply.tiles), known.spread_error) == (7, 0)
    assert known.spread == pytest.approx(known.move.equity - 14 - reply.equity, abs=0.01)
    poor, unknown, blanks = (outlook(other)[1] for other in ("VVWW", "", "??"))
    assert poor.spread > unknown.spread + 10 > blanks.spread + 20
    assert poor.spread_error > 0
