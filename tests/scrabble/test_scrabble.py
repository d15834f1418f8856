import pytest

from wordhall.scrabble import Scrabble


class TestScoringAWord:
    def test_it_is_the_sum_of_the_letters(self):
        assert Scrabble.score("dog") == 5

    @pytest.mark.parametrize(("word", "score"), [("academy", 65), ("oranges", 58)])
    def test_seven_letters_earn_fifty_more(self, word, score):
        assert Scrabble.score(word) == score

    @pytest.mark.parametrize("length", [6, 8])
    def test_other_lengths_earn_no_bonus(self, length):
        assert Scrabble.score("a" * length) == length

    @pytest.mark.parametrize(("word", "score"), [("QUANTUM", 68), ("HanDLeR", 61)])
    def test_letter_case_does_not_matter(self, word, score):
        assert Scrabble.score(word) == score

    def test_an_accented_letter_scores_as_its_tile(self):
        assert Scrabble.score("café") == Scrabble.score("cafe\u0301") == 9

    def test_the_empty_word_scores_nothing(self):
        assert Scrabble.score("") == 0

    @pytest.mark.parametrize("word", ["d0g", "hot dog", " dog", "dog!", "🐕", "犬", 7, None])
    def test_anything_but_letters_is_a_value_error(self, word):
        with pytest.raises(ValueError, match="letter"):
            Scrabble.score(word)


class TestPickingTheHighestScore:
    def test_the_highest_score_wins_even_against_seven_letters(self):
        assert Scrabble.highest_score_from(["AAAAAAG", "ZQZQZQ"]) == "ZQZQZQ"

    def test_on_a_tie_seven_letters_win(self):
        assert Scrabble.highest_score_from(["ZZZZZX", "LOLOLOG"]) == "LOLOLOG"

    def test_on_a_tie_the_shortest_wins_otherwise(self):
        assert Scrabble.highest_score_from(["ELBOWW", "ZAM"]) == "ZAM"

    def test_on_a_full_tie_the_first_wins(self):
        assert Scrabble.highest_score_from(["AEI", "IOU", "RLS"]) == "AEI"

    def test_the_word_comes_back_as_written_from_any_iterable(self):
        assert Scrabble.highest_score_from(iter(["a", "Zoo"])) == "Zoo"

    def test_no_words_give_none(self):
        assert Scrabble.highest_score_from([]) is None

    def test_a_bare_string_is_not_taken_for_a_list_of_letters(self):
        with pytest.raises(TypeError, match="list of words"):
            Scrabble.highest_score_from("dog")
