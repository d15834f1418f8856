from collections import Counter

import pytest

from wordhall.scrabble import Player, TileBag


@pytest.fixture
def player():
    return Player("Ada")


class TestANewPlayer:
    def test_has_a_name(self, player):
        assert player.name == "Ada"

    def test_has_no_plays_points_or_tiles(self, player):
        assert (player.plays, player.total_score, player.tiles, player.won) == ([], 0, [], False)

    def test_has_no_highest_word(self, player):
        assert (player.highest_scoring_word, player.highest_word_score) == (None, 0)


class TestPlaying:
    def test_returns_the_score(self, player):
        assert player.play("academy") == 65

    def test_records_the_words_in_order_as_written(self, player):
        player.play("Dog")
        player.play("cat")
        assert player.plays == ["Dog", "cat"]

    def test_adds_up_the_scores(self, player):
        assert player.play("dog") + player.play("dog") == player.total_score == 10

    def test_keeps_the_highest_word_with_ties_going_to_the_shortest(self, player):
        for word in ("dog", "elboww", "zam", "a"):
            player.play(word)
        assert (player.highest_scoring_word, player.highest_word_score) == ("zam", 14)

    def test_records_nothing_for_a_word_with_other_characters(self, player):
        with pytest.raises(ValueError, match="letter"):
            player.play("d0g")
        assert player.plays == []

    def test_cannot_be_faked_through_the_properties(self, player):
        player.plays.append("quiz")
        player.tiles.append("Q")
        assert (player.plays, player.tiles) == ([], [])


class TestWinning:
    def test_exactly_100_is_not_a_win(self, player):
        player.play("z" * 10)
        assert (player.total_score, player.won) == (100, False)

    def test_the_play_that_passes_100_counts_and_wins(self, player):
        player.play("z" * 10)
        assert (player.play("a"), player.won) == (1, True)

    def test_a_winner_s_play_returns_false_and_changes_nothing(self, player):
        player.play("z" * 11)
        player.draw_tiles(TileBag())
        assert player.play(player.tiles[0]) is False
        assert (len(player.plays), player.total_score, len(player.tiles)) == (1, 110, 7)


class TestTiles:
    def test_drawing_fills_the_rack_to_seven_and_no_further(self, player):
        bag = TileBag()
        player.draw_tiles(bag)
        player.draw_tiles(bag)
        assert (len(player.tiles), bag.tiles_remaining) == (7, 91)

    def test_drawing_stops_when_the_bag_is_empty(self, player):
        bag = TileBag()
        bag.draw_tiles(95)
        player.draw_tiles(bag)
        assert (len(player.tiles), bag.tiles_remaining) == (3, 0)

    def test_a_play_spends_the_letters_held_and_needs_no_others(self, player):
        player.draw_tiles(TileBag(seed=1))
        held = Counter(player.tiles)
        word = player.tiles[0] + "QQQ"
        player.play(word.lower())
        assert Counter(player.tiles) == held - Counter(word) != held

    def test_drawing_replaces_only_what_was_spent(self, player):
        bag = TileBag(seed=1)
        player.draw_tiles(bag)
        player.play("".join(player.tiles[:3]))
        kept = player.tiles
        player.draw_tiles(bag)
        assert (player.tiles[:4], bag.tiles_remaining) == (kept, 88)
