"""The effect cards, on fake time."""

import pytest

from tests.games.memory.table import Rigged
from wordhall.games.memory.effects import EFFECTS, Noted


@pytest.mark.parametrize("effect", EFFECTS)
class TestEveryEffect:
    def test_stays_up_counts_as_a_flip_and_starts_no_move(self, effect):
        game = Rigged(effect).flip(effect)
        assert (game.up, game.view.flips, game.view.moves, game.seconds_left) == (
            {effect},
            1,
            0,
            None,
        )

    def test_restarts_a_running_timer_and_ends_no_move(self, effect):
        game = Rigged(effect).flip("a").wait(9).flip(effect)
        assert game.seconds_left == game.view.move_seconds
        assert (game.flip("A").view.pairs_found, game.view.moves) == (1, 1)

    def test_logs_its_note_as_a_code_and_shows_it_in_english_too(self, effect):
        game = Rigged(effect).flip(f"a A {effect}")
        [noted] = [event for event in game.local.log if isinstance(event, Noted)]
        assert (noted.text, noted.code) == ("", game.view.note_message.code)
        assert game.view.note.startswith(f"{effect.title()}: ")
        assert "{" not in game.view.note

    def test_a_log_replays_after_it_is_removed_and_its_card_then_does_nothing(
        self, effect, monkeypatch
    ):
        game = Rigged(effect, effect).flip(f"a A {effect}")
        rules, log = game.local.game, game.local.log
        monkeypatch.delitem(EFFECTS, effect)
        assert rules.fold(rules.initial(game.local.deal), log) == game.local.state
        assert "no longer" in game.flip(effect).view.note


def limits(game, count):
    """The time allowed for each of the next moves."""
    found = []
    for _ in range(count):
        found.append(game.flip("a").seconds_left)
        game.flip("b")
    return found


class TestTimer:
    def test_doubles_the_limit_for_the_next_three_moves(self):
        assert limits(Rigged("timer").flip("timer"), 4) == [20, 20, 20, 10]

    def test_a_move_in_progress_is_the_first_of_the_three(self):
        game = Rigged("timer").flip("c timer").wait(19).flip("d")
        assert limits(game, 3) == [20, 20, 10]

    def test_a_second_adds_three_moves_and_does_not_double_again(self):
        game = Rigged("timer", "timer").flip("timer a b timer")
        assert limits(game, 6) == [20] * 5 + [10]

    def test_with_the_timer_off_it_says_so(self):
        assert "no time limit" in Rigged("timer", move_seconds=None).flip("timer").view.note


@pytest.mark.parametrize("seed", range(4))
class TestShuffle:
    def test_deals_the_others_anew_and_itself_stays_put(self, seed):
        game = Rigged("shuffle", seed=seed)
        before, after = game.board, game.flip("shuffle").board
        assert (after != before, sorted(after)) == (True, sorted(before))
        assert after.index("shuffle") == before.index("shuffle")

    def test_cards_that_are_up_stay_up_and_move(self, seed):
        game = Rigged("shuffle", seed=seed).flip("a A b B c C")
        up, places = game.up, [game.board.index(name) for name in "aAbBcC"]
        assert game.flip("shuffle").up == up | {"shuffle"}
        assert [game.board.index(name) for name in "aAbBcC"] != places

    def test_the_first_card_of_a_move_still_waits_for_its_match(self, seed):
        game = Rigged("shuffle", seed=seed).flip("a shuffle")
        assert (game.up, game.flip("A").view.pairs_found) == ({"a", "shuffle"}, 1)

    def test_everyone_who_plays_the_deal_meets_the_same_shuffle(self, seed):
        early, late = (Rigged("shuffle", seed=seed).flip(f"{x} shuffle") for x in ("", "a b c"))
        assert early.board == late.board


class TestRetry:
    def test_at_a_mismatch_only_the_second_card_turns_back_and_the_timer_restarts(self):
        game = Rigged("retry").flip("retry a").wait(9).flip("b")
        assert (game.up, game.seconds_left) == ({"retry", "a"}, 10)
        assert game.flip("c").up == {"retry"}

    def test_a_match_does_not_spend_it(self):
        assert Rigged("retry").flip("retry a A").view.retries == 1

    def test_several_add_up(self):
        assert Rigged("retry", "retry").flip("retry retry a b c").up == {"retry", "a"}

    def test_the_second_chance_belongs_to_the_same_move(self):
        view = Rigged("retry", "timer").flip("timer retry a b A").view
        assert (view.moves, view.longer_moves) == (1, 2)


class TestTrick:
    def test_swaps_a_matched_pair_for_one_unmatched_until_now(self):
        assert Rigged("trick", pairs=2).flip("a A trick").up == {"b", "B", "trick"}

    def test_with_no_matched_pair_it_does_nothing_and_says_so(self):
        game = Rigged("trick").flip("trick")
        assert (game.up, "does nothing" in game.view.note) == ({"trick"}, True)

    @pytest.mark.parametrize("seed", range(6))
    def test_leaves_the_waiting_card_s_pair_alone_while_there_is_another(self, seed):
        assert Rigged("trick", pairs=3, seed=seed).flip("a A b trick").up == {
            "b",
            "c",
            "C",
            "trick",
        }

    def test_takes_the_waiting_card_s_pair_last_which_ends_the_move_but_not_the_game(self):
        game = Rigged("trick", pairs=2).flip("a A b trick")
        assert (game.up, game.view.moves, game.seconds_left) == ({"b", "B", "trick"}, 2, None)
        assert (game.view.result, game.flip("a A").view.result) == (None, "won")
