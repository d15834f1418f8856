"""The end-game solver, beside plain minimax."""

import json
import time
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import wordhall
from tests import full
from tests.search.crossword.exhaustive import random_case
from tests.support import known_answers
from wordhall.games.crossword.racks import value_of
from wordhall.search.crossword.endgame.solver import EndgameSolver, _Move
from wordhall.search.crossword.engine import NO_MOVE
from wordhall.search.crossword.grid import BLANK

STUCK = (
    "15/3C11/3H11/3O7W3/3R7a3/1V1E7L3/1I1I1D5T3/UT1COALA1MAZILY/nA2EROSION2A1/TE3K3MAGOTS/"
    "I1BEES1DUEL2IO/N1U3FE5TO/G1N2TEF4BUN/E1J2RHO4IDE/DREARY1G1PAWNER AINPSVX/IQ 329/374 0"
)


def held(position, seat):
    return value_of(position.racks[seat], position.board.tiles)


def value_after(position, move):
    """By the rules as they are, with all six scoreless turns."""
    after, score = position.after(move), getattr(move, "score", 0)
    if not after.racks[1]:
        return score + 2 * held(position, 1)
    if after.scoreless >= 6:
        return held(position, 1) - held(position, 0)
    return score - minimax(after)


@cache
def minimax(position):
    return max(value_after(position, move) for move in [wordhall.Pass(), *position.plays()])


def played_out(position, line):
    """What the mover gains by a line, which must end the game."""
    move, *rest = line
    if rest:
        return getattr(move, "score", 0) - played_out(position.after(move), rest)
    after = position.after(move)
    assert not after.racks[1] or after.scoreless == 6
    return value_after(position, move)


@cache
def position_with(seed, bag=0):
    game = wordhall.CrosswordGame(seed=seed)
    while game.position.bag > bag:
        game.play_bot("greedy")
    return game.position


def small_ending(seed):
    view, chance = position_with(seed % 6), Random(seed)
    tiles = chance.sample((view.rack_codes + view.unseen_codes).replace(bytes([BLANK]), b""), 4)
    cut = chance.randint(1, 2)
    racks = bytes(tiles[:cut]), bytes(tiles[cut:3])
    return replace(view, racks=racks, scoreless=chance.choice([0, 0, 3, 4, 5]))


def assert_solved(position, threads=1):
    found = position.solve_endgame(threads=threads)
    assert (found.exact, found.value) == (True, minimax(position))
    assert played_out(position, found.line) == found.value == found.floor
    lead = position.situation.lead + found.value
    assert found.final_scores[0] - found.final_scores[1] == lead
    assert found.result == ("win" if lead > 0 else "loss" if lead else "tie")


@pytest.mark.parametrize("seed", range(full.count(6, 12)))
def test_an_exact_value_is_that_of_minimax_and_its_line_gains_it(seed):
    assert_solved(small_ending(seed), threads=1 + seed % 2)


@pytest.mark.parametrize("seed", range(full.count(30, 60)))
def test_on_odd_boards_with_blanks_and_large_alphabets(seed):
    board, rack, words, _ = random_case(seed)
    if any(board.squares) and len(rack) > 1:
        racks = rack[: min(len(rack) - 1, 3)], rack[-2:]
        position = wordhall.CrosswordPosition(board, words, racks, (0, 0), seed % 6, 0)
        few = len(position.plays()) * len(replace(position, racks=racks[::-1]).plays()) < 150
        assert_solved(position if few else replace(position, racks=(rack[:1], rack[-1:])))


@pytest.mark.parametrize("scoreless", range(6))
@pytest.mark.parametrize("seed", range(4))
def test_each_of_the_best_and_any_move_asked_about_gets_its_true_value(seed, scoreless):
    position = replace(small_ending(seed), scoreless=scoreless)
    ending = position.endgame_solver().solve(keep=3, asked=[NO_MOVE])
    values = sorted(value_after(position, move) for move in [wordhall.Pass(), *position.plays()])
    assert ending.exact
    assert [move.equity for move in ending.moves] == values[:-4:-1]
    assert ending.asked[NO_MOVE[:2]].equity == value_after(position, wordhall.Pass())


@pytest.mark.parametrize(("scoreless", "value"), [(3, 9), (4, 2), (5, 2)])
def test_nobody_goes_out_after_the_pass_that_ends_the_game(scoreless, value):
    """The U goes out for 3 and twice the C, which has no play."""
    cgp = "/".join(["15"] * 7 + ["7AT6"] + ["15"] * 7) + f" U/C 0/0 {scoreless}"
    position = replace(wordhall.crossword_position(cgp, words=["at", "ut"]), bag=0)
    ending = position.endgame_solver(steps=1000).solve(asked=[NO_MOVE])
    assert (ending.exact, ending.asked[NO_MOVE[:2]].equity) == (True, value)


def test_values_that_other_searches_proved():
    words = wordhall.word_list(known_answers("enable2k.txt"))
    lines = known_answers("endgames.jsonl").read_text().splitlines()
    proved = [case for case in map(json.loads, lines) if case["proved"]]
    found = [wordhall.crossword_position(it["cgp"], words=words).solve_endgame() for it in proved]
    assert [(it.exact, it.value) for it in found] == [(True, it["value"]) for it in proved]


def test_a_search_that_is_cut_short_says_so_and_still_answers():
    view = wordhall.crossword_position(moves=["8D FACET"], rack="EIILNOR")
    solver = EndgameSolver(view.engine, view.board.squares, (view.rack_codes,) * 2, 0, steps=10)
    ending = solver.solve(keep=3)
    assert not ending.exact
    assert all(view.is_legal(view.move_of(move)) for move in ending.moves)


@pytest.mark.parametrize("seed", range(full.count(8, 40)))
def test_what_a_search_that_is_cut_short_has_proved_is_true(seed):
    view = position_with(seed % 6)
    position = replace(view, racks=(view.rack_codes[:4], view.unseen_codes[:4]))
    value = position.solve_endgame().value
    position = replace(position, scores=(0, value + seed % 3 - 1))
    for ending in position.endgame_solver(with_bounds=True).deepen():
        assert ending.floor <= value <= ending.ceiling
        assert position.endgame_of(ending).result in (None, ["win", "tie", "loss"][seed % 3])


def known_ending(number, steps):
    """What so many steps find of it, and its known value."""
    words = wordhall.word_list(known_answers("enable2k.txt"))
    case = json.loads(known_answers("endgames.jsonl").read_text().splitlines()[number])
    position = wordhall.crossword_position(case["cgp"], words=words)
    ending = position.endgame_solver(steps=steps, with_bounds=True).solve()
    return position.endgame_of(ending), case["value"]


def test_against_a_stuck_tile_a_floor_and_the_winner_are_proved():
    found, value = known_ending(34, steps=30_000)
    assert (found.exact, found.floor, found.result) == (False, value, "win")


def test_a_floor_is_proved_before_the_first_try_at_a_full_proof():
    found, value = known_ending(35, steps=80_000)
    assert found.result == "win"
    assert found.floor <= value


def test_no_thread_is_still_searching_when_a_round_has_answered(monkeypatch):
    solver = wordhall.crossword_position(STUCK).endgame_solver(steps=40_000, threads=2)
    busy, test = [], _Move.test

    def lingering(move, search, budget, beta):
        busy.append(search)
        try:
            test(move, search, budget, beta)
        finally:
            if search.stopped and search is solver._searches[1]:
                time.sleep(0.05)
            busy.remove(search)

    monkeypatch.setattr(_Move, "test", lingering)
    assert {len(busy) for _ in solver.deepen()} == {0}


def test_an_unproved_line_bears_out_what_is_proved():
    position = wordhall.crossword_position(STUCK)
    for ending in position.endgame_solver(steps=30_000, with_bounds=True).deepen():
        found = position.endgame_of(ending)
        assert ending.floor <= played_out(position, found.line) <= ending.ceiling
        assert ending.floor <= found.value
    assert (found.exact, found.result) == (False, "win")


def test_a_line_says_who_plays_what_and_how_the_game_ends():
    cgp = "/".join(["15"] * 7 + ["7AT6"] + ["15"] * 7) + " SV/CQ 10/20 0"
    position = replace(wordhall.crossword_position(cgp, words=["at", "ats", "cats"]), bag=0)
    found = position.solve_endgame()
    assert [(it.by_mover, str(it.move), it.score, it.left, it.scores) for it in found.turns] == [
        (not turn % 2, "-", 0, "CQ" if turn % 2 else "SV", (10, 20)) for turn in range(6)
    ]
    assert (found.final_scores, found.result) == ((5, 7), "loss")
    out = replace(position, racks=(position.rack_codes[:1], position.racks[1])).solve_endgame()
    assert [vars(it) | {"move": str(it.move)} for it in out.turns] == [
        {"by_mover": True, "move": "8H ATS", "score": 3, "left": "", "scores": (13, 20)}
    ]
    assert (out.final_scores, out.result) == ((39, 20), "win")


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        (lambda: wordhall.crossword_position(rack="CAT").solve_endgame(), "empty bag"),
        (lambda: position_with(0).solve_endgame(0), "seconds above 0"),
        (lambda: position_with(0).solve_endgame(threads=1000), "threads from 1 to 64"),
        (lambda: replace(position_with(0), scoreless=6).solve_endgame(), "already over"),
        (lambda: position_with(0).simulate(), "Solve the end game"),
        (lambda: wordhall.crossword_position().simulate(), "mover's rack"),
        (lambda: wordhall.crossword_position(rack="CAT").simulate(plies=99), "plies from 0 to 15"),
    ],
)
def test_what_cannot_be_searched_is_refused(asked, cause):
    with pytest.raises(wordhall.BadInput, match=cause):
        asked()


def with_other_rack(position, tiles):
    return wordhall.crossword_position(position.cgp().replace("/ ", f"/{tiles} "))


def test_part_of_the_other_rack_is_made_up_from_the_unseen_tiles():
    whole = position_with(0)
    part = with_other_rack(whole, whole.unseen[-1])
    assert len(whole.unseen) > 1
    assert (sorted(part.racks[1]), part.warnings) == (sorted(whole.unseen_codes), ())
    solved = [each.endgame_solver(steps=2000).solve().moves[0] for each in (whole, part)]
    assert solved[0].equity == solved[1].equity
    later = wordhall.crossword_position(
        part.cgp().replace(f" {whole.rack}/{part.after('-').rack} ", f" /{whole.unseen[-1]} "),
        rack=whole.rack,
    )
    assert later == part


def test_tiles_that_can_be_on_neither_rack_are_named():
    position = position_with(0)
    given = replace(position, racks=(position.rack_codes[1:], position.unseen_codes))
    assert given.warnings == (f"The bag is empty, but no rack holds {position.rack[0]}.",)
