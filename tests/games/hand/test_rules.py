from collections import Counter

import pytest

from wordhall import BadInput, HandGame, IllegalMove, Play, solve
from wordhall.words.tiles import ENGLISH


class TestScoring:
    @pytest.mark.parametrize(
        ("hand", "word", "points"),
        [
            ("queenxx", "queen", 70),
            ("waybill", "waybill", 155),
            ("itxxxxx", "it", 4),
            ("wasxxxx", "was", 18),
            ("scoredx", "scored", 54),
            ("forkxxx", "fork", 44),
            ("fork", "fork", 94),
            ("axx", "a", 1),
        ],
    )
    def test_a_word_scores_its_value_times_its_length(self, hand, word, points):
        assert HandGame(hand).play(word) == points

    def test_using_up_the_rest_of_a_hand_earns_no_bonus_and_ends_the_game(self):
        game = HandGame("tintin")
        assert [game.play("tin"), game.play(" TIN ")] == [9, 9]
        assert game.over

    def test_the_game_scores_the_sum_of_its_words_beside_the_optimum(self):
        game = HandGame("aretiin")
        game.play("tin")
        game.play("air")
        assert (game.total, game.letters, game.over) == (18, "e", False)
        assert game.finish().plays == (Play("inertia", 99),)
        assert game.finish().total == 99

    def test_other_values_apply_to_play_and_optimum(self):
        game = HandGame("catx", values=dict.fromkeys(ENGLISH.letters, 2), words=["cat"])
        assert (game.play("cat"), game.finish().total) == (18, 18)


class TestRefusals:
    @pytest.mark.parametrize(
        ("word", "code", "cause"),
        [
            ("tni", "not_a_word", "not in the word list"),
            ("zoo", "not_in_hand", "missing Z, O, O"),
            ("tint", "not_in_hand", "missing T."),
            ("  ", "not_a_word", "Type a word"),
            ("a" * 100_000, "not_a_word", "too long"),
            ("t1n", "not_a_word", '"1", which is not a letter'),
            ("tin😀", "not_a_word", '"😀", which is not a letter'),
            ("tin air", "not_a_word", "one word at a time"),
        ],
        ids=lambda value: value[:12],
    )
    def test_a_refused_word_names_the_cause_and_costs_nothing(self, word, code, cause):
        game = HandGame("aretiin")
        with pytest.raises(IllegalMove, match=cause) as raised:
            game.play(word)
        assert raised.value.code == code
        assert len(str(raised.value)) < 120
        assert (game.letters, game.total, game.over) == ("aretiin", 0, False)

    def test_a_played_tile_is_gone(self):
        game = HandGame("aretiin")
        game.play("tin")
        with pytest.raises(IllegalMove, match="missing T"):
            game.play("tea")

    def test_no_word_follows_the_end(self):
        game = HandGame("aretiin")
        game.finish()
        with pytest.raises(IllegalMove, match="over"):
            game.play("tin")


class TestDealing:
    @pytest.mark.parametrize("size", [2, 7, 30])
    def test_a_hand_comes_from_the_pouch_and_holds_a_word(self, size):
        for seed in range(20):
            game = HandGame(size=size, seed=seed)
            assert len(game.letters) == size
            assert Counter(game.letters) <= Counter(ENGLISH.write(ENGLISH.pouch()))
            assert game.finish().words

    def test_a_seed_repeats_a_hand_of_seven(self):
        assert HandGame(seed=1).letters == HandGame(seed=1).letters != HandGame(seed=2).letters
        assert len(HandGame().tiles) == 7

    @pytest.mark.parametrize(
        ("options", "cause"),
        [
            ({"letters": "a" * 31}, "2 to 30 letters, not 31"),
            ({"letters": "a"}, "not 1"),
            ({"letters": ""}, "not 0"),
            ({"letters": "ab3"}, '"3", which is not a letter'),
            ({"size": 31}, "not 31"),
            ({"size": 0}, "not 0"),
            ({"letters": "cat", "size": 3}, "not both"),
            ({"words": ["zzz"]}, "too small"),
        ],
    )
    def test_a_bad_deal_is_refused(self, options, cause):
        with pytest.raises(BadInput, match=cause):
            HandGame(**options)


class TestTheOptimum:
    def test_it_is_not_greedy(self):
        assert solve("abcdefgh", words=["abcde", "abcd", "efgh"]).words == ["efgh", "abcd"]

    def test_among_equals_it_has_the_most_common_words(self):
        assert solve("aetx", words=["eta", "tae", "tea"]).words == ["tea"]

    def test_where_it_is_obscure_the_best_common_outcome_stands_beside_it(self):
        solution = solve("zaxe", words=["zax", "axe"])
        assert (solution.total, solution.common, solution.common_total) == (
            57,
            (Play("axe", 30),),
            30,
        )
        assert solve("aretiin").common is None

    def test_a_hand_with_no_word_scores_nothing(self):
        assert (solve("q").total, solve("q").words) == (0, [])
