import pytest

from wordhall import BadInput, SkippedWordsWarning
from wordhall.scrabble import Dictionary


class TestTheBuiltInDictionary:
    def test_knows_english_words(self):
        assert Dictionary().is_valid("inertia")

    def test_refuses_other_strings(self):
        assert not Dictionary().is_valid("inertiaa")

    def test_ignores_letter_case(self):
        assert "InErTiA" in Dictionary()

    @pytest.mark.parametrize("word", ["", "c4t", "猫", None, 7])
    def test_says_no_to_what_is_not_letters(self, word):
        assert word not in Dictionary()


class TestGivenWords:
    def test_replace_the_built_in_ones(self):
        words = Dictionary(["Xyzzy"])
        assert ("xyzzy" in words, "cat" in words) == (True, False)

    def test_a_word_s_beginning_is_not_a_word(self):
        assert "ca" not in Dictionary(["cat"])

    def test_may_be_none_at_all(self):
        assert ("cat" in Dictionary([]), len(Dictionary(iter([])))) == (False, 0)

    def test_can_be_counted_and_listed(self):
        words = Dictionary(["dog", "cat", "CAT"])
        assert (len(words), list(words)) == (2, ["cat", "dog"])

    def test_that_tiles_cannot_spell_are_reported(self):
        with pytest.warns(SkippedWordsWarning, match="r2d2"):
            assert list(Dictionary(["r2d2", "cat"])) == ["cat"]

    def test_are_not_a_bare_string(self):
        with pytest.raises(TypeError, match="list of words"):
            Dictionary("words.txt")


class TestFromAFile:
    def test_reads_it_as_the_games_do(self, write):
        path = write("# pets\r\nCAT\r\n\r\ndog\r\n".encode("utf-16"))
        assert list(Dictionary.from_file(path)) == ["cat", "dog"]

    def test_names_a_missing_one(self):
        with pytest.raises(BadInput, match="nowhere: There is no such file"):
            Dictionary.from_file("nowhere")
