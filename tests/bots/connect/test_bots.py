from functools import cache
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.connect.model import mover_wins
from wordhall import Bot, ConnectGame, Line, play_match
from wordhall.bots.connect.circle import CircleSolver
from wordhall.search.exclusion_kernel import ExclusionGame

small_boards = st.text("abc", min_size=3, max_size=8)


def wins(game):
    return mover_wins(game.view.letters, frozenset(game.view.lines))


class TestTheSolver:
    @pytest.mark.parametrize(
        ("letters", "winning", "moves"),
        [
            ("accabc", 0, 11),
            ("bbcaac", 2, 12),
            ("aacababbc", 5, 26),
            ("cbbcbcbccbca", 4, 41),
            ("bcabcccacbcc", 29, 41),
            ("accabccbcbcaab", 5, 64),
            ("aaaccaabbcbaca", 0, 61),
        ],
    )
    def test_it_counts_the_known_winning_first_moves(self, letters, winning, moves):
        solver = CircleSolver(letters)
        verdicts = [solver.wins([line]) for line in solver.lines]
        assert (verdicts.count(False), verdicts.count(True)) == (winning, moves - winning)

    @pytest.mark.parametrize("seed", range(30))
    def test_it_equals_a_plain_search_on_any_graph_wherever_its_bits_lie(self, seed):
        chance = Random(seed)
        moves, exclusions = chance.sample(range(200), 15), [1 << move for move in range(200)]
        for one, other in chance.sample(list(combinations(moves, 2)), chance.randint(5, 40)):
            exclusions[one] |= 1 << other
            exclusions[other] |= 1 << one

        @cache
        def plain(left):
            return any(left >> move & 1 and not plain(left & ~exclusions[move]) for move in moves)

        game = ExclusionGame(exclusions, 10**9)
        for _ in range(20):
            position = sum(1 << move for move in chance.sample(moves, chance.randint(9, 15)))
            assert game.wins(position) == plain(position)

    def test_it_says_so_when_its_steps_run_out(self):
        assert CircleSolver("aaaccaabbcbaca", steps=10).wins() is None

    @pytest.mark.parametrize("position", [-1, 0b100])
    def test_the_kernel_refuses_a_move_that_it_does_not_have(self, position):
        with pytest.raises(ValueError, match="no such move"):
            ExclusionGame([1, 2], 10).wins(position)


class TestTheBots:
    @settings(max_examples=60)
    @given(small_boards, st.integers(0, 1), st.integers())
    def test_the_perfect_bot_never_lets_a_won_position_go(self, letters, seat, seed):
        game = ConnectGame(letters, variant="circle", seed=seed)
        while not game.over:
            must_win = game.view.to_move == seat and wins(game)
            game.play_bot("perfect" if game.view.to_move == seat else "easy")
            assert not (must_win and wins(game))

    @pytest.mark.parametrize(("letters", "winner"), [("accabccbcbcaab", 0), ("aaaccaabbcbaca", 1)])
    @pytest.mark.parametrize("opponent", ["easy", "perfect"])
    def test_the_perfect_bot_wins_a_won_board_of_14(self, letters, winner, opponent):
        game = ConnectGame(letters, variant="circle", seed=1)
        while not game.over:
            game.play_bot("perfect" if game.view.to_move == winner else opponent)
        assert game.view.winner == winner

    def test_the_perfect_bot_still_moves_on_a_board_too_large_to_solve(self):
        game = ConnectGame(size=50, variant="circle", seed=1)
        game.play_bot("perfect")
        assert len(game.view.lines) == 1

    def test_a_match_repeats_from_its_seed_and_favours_the_better_bot(self):
        first, again = (
            play_match("connect", "easy", "perfect", games=20, seed=1, variant="circle")
            for _ in range(2)
        )
        assert first == again
        assert sum(first.wins) == 20
        assert first.wins[1] >= 15

    def test_classic_deals_split_evenly_as_seats_are_swapped(self):
        assert play_match("connect", "easy", "perfect", games=10).wins == (5, 5)

    @pytest.mark.parametrize(
        ("move", "cause"),
        [(Line((1, 1)), "Sloppy played"), ((1, 2), "not a move")],
    )
    def test_a_user_s_bot_is_told_what_it_did_wrong(self, move, cause):
        class Sloppy(Bot):
            def choose(self, view, chance):
                return move

        match = play_match("connect", Sloppy(), "easy", games=2, seed=1)
        assert (match.wins, [cause in each for each in match.forfeits]) == ((0, 2), [True, True])


class TestTheReview:
    @settings(max_examples=40)
    @given(small_boards, st.integers())
    def test_it_finds_each_move_at_which_the_win_changed_hands(self, letters, seed):
        game, slips = ConnectGame(letters, variant="circle", seed=seed), []
        while not game.over:
            was_winning = wins(game)
            game.play_bot("easy")
            if was_winning and wins(game):
                slips.append(len(game.view.lines))
        review = game.review()
        assert [point.move for point in review.turning_points] == slips
        assert review.verdicts[-1].winner == game.view.winner
        for point in review.turning_points:
            assert not mover_wins(
                letters, frozenset([*game.view.lines[: point.move - 1], point.better])
            )

    def test_verdicts_on_a_large_board_are_estimates_until_it_can_be_solved(self):
        game = ConnectGame(size=50, variant="circle", seed=2)
        while not game.over:
            game.play_bot("easy")
        exact = [verdict.exact for verdict in game.review().verdicts]
        assert (exact[0], exact[-1], exact) == (False, True, sorted(exact))
        assert len(exact) == len(game.view.lines) + 1


def test_a_bot_in_a_process_of_its_own_plays_letter_connect():
    class First(Bot):
        def choose(self, view, chance):
            return chance.choice(view.legal_moves)

    here, apart = (
        play_match("connect", First(), "easy", games=6, seed=1, variant="circle", workers=workers)
        for workers in (1, 2)
    )
    assert (apart.wins, apart.forfeits) == (here.wins, ())
