"""Chances with a few tiles in the bag, beside the solver on each draw."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from statistics import fmean

import pytest

import wordhall
from tests.search.crossword.test_endgame import position_with, with_other_rack
from wordhall.bots.crossword.judging import Judge
from wordhall.games.crossword.racks import less
from wordhall.search.crossword.engine import unpack
from wordhall.search.crossword.simulation.bag_orders import BagOrders


def late_position(bag):
    """From games whose endings are quick to solve."""
    position = position_with({1: 126, 2: 108, 4: 33}[bag], bag)
    assert position.bag == bag
    return position


def longest_play(position):
    return max(position.plays()[:30], key=lambda play: len(play.tiles))


def final_leads(position, play):
    """After each draw, by the solver."""
    after, unseen = position.after(play), position.situation.unseen
    for drawn in combinations(unseen, position.bag):
        theirs = less(position.unseen_codes, drawn)
        own = replace(after, racks=(theirs, b"")).unseen_codes
        reply = replace(after, racks=(theirs, own)).endgame_solver(steps=10_000).solve()
        assert reply.exact
        yield position.situation.lead + play.score - round(reply.moves[0].equity)


def made_close(position, play):
    """With scores by which some draws win, one ties and some lose."""
    leads = sorted(final_leads(position, play))
    middle = leads[len(leads) // 2]
    scores = position.scores[0] - middle, position.scores[1]
    return replace(position, scores=scores), [lead - middle for lead in leads]


def share_won(leads):
    return fmean((lead > 0) + (lead == 0) / 2 for lead in leads)


@pytest.mark.parametrize(("bag", "known"), [(1, 0), (1, 7), (2, 4)])
def test_every_draw_is_tried_and_its_winner_proved(bag, known):
    position = with_other_rack(late_position(bag), late_position(bag).unseen[:known])
    position, leads = made_close(position, play := longest_play(position))
    (found,) = position.solve_last_draws(moves=[play]).moves
    assert found.win == pytest.approx(share_won(leads), abs=1e-4)
    assert (found.exact, found.win_error, found.playouts) == (True, 0, len(leads))
    (found,) = position.simulate(moves=[play]).moves
    assert found.win == pytest.approx(share_won(leads), abs=1e-4)
    assert found.spread == pytest.approx(fmean(leads), abs=0.5)


def test_a_move_that_leaves_a_tile_in_the_bag_meets_both_orders_and_is_not_exact():
    position = with_other_rack(late_position(2), late_position(2).unseen[:5])
    single = next(play for play in position.plays() if len(play.tiles) == 1)
    found = position.solve_last_draws(moves=[single, "-"]).moves
    assert [(each.playouts, each.exact) for each in found] == [(4 * 3, False)] * 2


def test_with_more_tiles_the_chance_is_close_to_the_solver_s():
    position = with_other_rack(late_position(4), late_position(4).unseen[:5])
    position, leads = made_close(position, play := longest_play(position))
    (found,) = position.simulate(moves=[play], seed=1).moves
    assert found.playouts == len(leads) == math.comb(6, 4)
    assert found.win == pytest.approx(share_won(leads), abs=1 / len(leads))
    judge = Judge(position, asked := position.found_of(play))
    assert judge.describe(judge.valued(asked)).win == found.win


def test_a_seed_repeats_on_any_number_of_threads():
    one, two = (late_position(4).simulate(3, iterations=24, seed=1, threads=n) for n in (1, 2))
    assert one.moves == two.moves
    assert all(each.win_error > 0 and not each.exact for each in one.moves)


def test_the_last_draws_are_only_for_one_or_two_tiles():
    for position in (late_position(4), position_with(0), wordhall.crossword_position()):
        with pytest.raises(wordhall.BadInput, match="one or two tiles"):
            position.solve_last_draws()


@pytest.mark.parametrize(("unseen", "bag"), [(8, 1), (9, 2), (10, 3), (4, 4), (6, 4)])
def test_the_bag_s_orders_have_each_set_once_and_then_each_order_once(unseen, bag):
    tiles = bytes(range(1, unseen + 1))
    orders = BagOrders(tiles, bag, seed=unseen)
    every = [tuple(unpack(orders[number])) for number in range(len(orders))]
    assert sorted(every) == sorted(permutations(tiles, bag))
    assert len(set(map(frozenset, every[: orders.sets]))) == orders.sets == math.comb(unseen, bag)


def test_early_orders_have_each_tile_in_each_place_equally():
    orders = BagOrders(bytes(range(1, 14)), 6, seed=1)
    places = Counter(pair for number in range(26) for pair in enumerate(unpack(orders[number])))
    assert (len(places), set(places.values())) == (13 * 6, {2})
