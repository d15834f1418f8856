import gzip
import subprocess
import sys

import pytest

from tests.support import ROOT, known_answers, outside_file
from wordhall import word_list
from wordhall.words.commonness import Commonness
from wordhall.words.tiles import ENGLISH

DATA = ROOT / "src" / "wordhall" / "words" / "data"


@pytest.mark.parametrize("word", ["aa", "ab", "bio", "bot", "colour", "color", "cafe", "qi"])
def test_it_has_the_words_that_players_expect(word):
    assert word in word_list()


@pytest.mark.parametrize("word", ["bs", "kb", "kcal", "london", "don't", "wop", "dagos"])
def test_it_has_no_junk_names_or_slurs(word):
    assert word not in word_list()


def test_its_only_single_letters_are_a_and_i():
    assert [letter for letter in ENGLISH.letters if letter in word_list()] == ["a", "i"]


@pytest.mark.parametrize(
    ("word", "level"),
    [("house", Commonness.EVERYDAY), ("zax", Commonness.OBSCURE), ("crap", Commonness.VULGAR)],
)
def test_it_knows_how_common_a_word_is(word, level):
    assert word_list().commonness(ENGLISH.spell(word)) == level


def test_it_accepts_nearly_all_of_enable():
    enable = known_answers("enable2k.txt").read_text().split()
    assert sum(word in word_list() for word in enable) >= 0.998 * len(enable)


def test_the_shipped_list_is_what_its_script_builds(tmp_path):
    outside_file("/usr/share/dict/scowl")
    script = ROOT / "scripts" / "build_word_list.py"
    subprocess.run([sys.executable, script, "--output", tmp_path], check=True)
    built, shipped = (
        gzip.decompress((folder / "english.tsv.gz").read_bytes()) for folder in (tmp_path, DATA)
    )
    assert built == shipped
