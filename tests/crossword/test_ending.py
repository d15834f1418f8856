"""The end-game search, beside plain minimax."""

from collections import Counter
from dataclasses import replace

import pytest

import wordhall
from tests.bots.test_crossword import NAMED, Watched, play_out
from wordhall.search.crossword.ending import search_ending
from wordhall.search.crossword.engine import NO_MOVE
from wordhall.search.crossword.grid import BLANK


def points(position, seat):
    return position.board.tiles.value(code - 1 for code in position.racks[seat] if code != BLANK)


def minimax(position, passed=False):
    values = [
        points(position, 1) - points(position, 0) if passed else -minimax(position.after("-"), True)
    ]
    for play in position.plays():
        after = position.after(play)
        values.append(
            play.score - minimax(after) if after.racks[1] else play.score + 2 * points(position, 1)
        )
    return max(values)


def last_position(seed):
    bot = Watched(NAMED["greedy"])
    play_out([bot, bot], seed)
    return next(view for view, _ in bot.seen if not view.bag)


@pytest.mark.parametrize("seed", range(6))
def test_an_exact_value_is_that_of_minimax(seed):
    view = last_position(seed)
    racks = tuple(
        bytes(Counter(each.replace(b"@", b"")))[:size]
        for each, size in ((view.rack_codes, 2), (view.unseen_codes, 1))
    )
    ending = search_ending(view.engine, view.board.squares, racks, 0, 100_000)
    assert ending.exact
    assert ending.moves[0].equity == minimax(replace(view, racks=racks))


def test_a_search_that_is_cut_short_says_so_and_still_answers():
    view = wordhall.crossword_position(moves=["8D FACET"], rack="EIILNOR")
    ending = search_ending(view.engine, view.board.squares, (view.rack_codes,) * 2, 0, 10, keep=3)
    assert not ending.exact
    assert all(view.is_legal(view.move_of(move)) for move in ending.moves)


def test_a_pass_loses_nothing_while_the_other_player_is_stuck():
    view = wordhall.crossword_position(
        "15/" * 7 + "6ZOO6" + "/15" * 7 + " S/V", words=["zoo", "zoos"]
    )
    ending = search_ending(view.engine, view.board.squares, view.racks, 0, 1000, asked=[NO_MOVE])
    assert ending.exact
    assert ending.asked[NO_MOVE[:2]].equity == ending.moves[0].equity == 13 + 2 * 4
