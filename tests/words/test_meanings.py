import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.support import ROOT, outside_file
from wordhall.words.meanings import meanings_of

DATA = ROOT / "src" / "wordhall" / "words" / "data"


def headwords(word):
    return [meaning.headword for meaning in meanings_of(word)]


def definitions(word):
    return " ".join(text for meaning in meanings_of(word) for text in meaning.definitions)


def members(folder):
    with ZipFile(folder / "meanings.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_word_has_its_commonest_sense_first_and_no_examples():
    first = meanings_of("dog")[0]
    assert (first.headword, first.part_of_speech) == ("dog", "noun")
    assert first.definitions[0].startswith("a member of the genus Canis")
    assert '"' not in definitions("dog")


@pytest.mark.parametrize(
    "pair",
    ["cats cat", "ran run", "geese goose", "happier happy", "baking bake", "boxes box",
     "ponies pony", "hopped hop", "firemen fireman", "was be", "CAFÉS cafe"],
)  # fmt: skip
def test_an_inflected_form_leads_to_its_headword(pair):
    form, headword = pair.split()
    assert headwords(form)[0] == headword


@pytest.mark.parametrize("pair", ["hoped hop", "seed see", "owner own", "his hi", "bed be"])
def test_a_lookalike_is_not_taken_for_a_form(pair):
    word, other = pair.split()
    assert other not in headwords(word)


@pytest.mark.parametrize(
    ("word", "unwanted"),
    [("china", "nation"), ("or", "state"), ("who", "United Nations"), ("chink", "offensive"),
     ("cock", "penis"), ("frog", "French")],
)  # fmt: skip
def test_names_abbreviations_and_rude_senses_are_passed_over(word, unwanted):
    assert unwanted not in definitions(word)


@pytest.mark.parametrize("text", ["", "x", "zzzz", "catx", "猫", "c.t", "../cat", "cat\tcat"])
def test_other_text_has_no_meaning(text):
    assert meanings_of(text) == []


@pytest.mark.full
def test_the_shipped_files_are_what_their_script_builds(tmp_path):
    outside_file("/usr/share/wordnet/data.noun")
    script = ROOT / "scripts" / "build_meanings.py"
    subprocess.run([sys.executable, script, "--output", tmp_path], check=True)
    assert members(tmp_path) == members(DATA)
    licence = (DATA / "WORDNET-LICENSE.txt").read_text()
    assert "Princeton University" in licence
    assert (tmp_path / "WORDNET-LICENSE.txt").read_text() == licence
