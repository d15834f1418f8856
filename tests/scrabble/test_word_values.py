import subprocess
import sys

import pytest

from wordhall import BadInput
from wordhall.scrabble import calc_word_value, load_word_dictionary, max_word_value


class TestAWordsValue:
    @pytest.mark.parametrize(
        ("word", "value"), [("bob", 7), ("JuliaN", 13), ("PyBites", 14), ("barbeque", 21)]
    )
    def test_is_the_plain_sum_in_any_letter_case(self, word, value):
        assert calc_word_value(word) == value

    @pytest.mark.parametrize(("word", "value"), [("", 0), ("b-o b\n", 7), ("猫7😀", 0)])
    def test_counts_nothing_for_what_is_not_a_tile(self, word, value):
        assert calc_word_value(word) == value

    def test_folds_accents_however_they_are_encoded(self):
        assert calc_word_value("café") == calc_word_value("cafe\u0301") == 9


class TestTheMostValuableWord:
    def test_comes_after_its_score(self):
        assert max_word_value(["bob", "barbeque", "JuliaN"]) == (21, "barbeque")

    def test_is_the_first_on_a_tie(self):
        assert max_word_value(iter(["eat", "tea", "ate"])) == (3, "eat")

    def test_of_no_words_is_a_value_error(self):
        with pytest.raises(ValueError, match="no words"):
            max_word_value([])


class TestLoadingAFile:
    @pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    def test_gives_its_lines_stripped_and_otherwise_as_written(self, write, encoding):
        path = write(" Zebra\r\n\r\ncafé \r\nJean-Paul\r\nZebra".encode(encoding))
        assert load_word_dictionary(path) == ["Zebra", "café", "Jean-Paul", "Zebra"]

    def test_that_is_empty_gives_no_lines(self, write):
        assert load_word_dictionary(write("")) == []

    def test_that_is_binary_is_refused(self, write):
        with pytest.raises(BadInput, match="binary"):
            load_word_dictionary(write(bytes(range(256))))


def test_importing_the_toolkit_loads_no_web_or_database_code():
    probe = "import sys, wordhall.scrabble; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert "wordhall.scrabble.board" in loaded
    assert not {"fastapi", "pydantic", "sqlalchemy", "wordhall.db"} & set(loaded)
