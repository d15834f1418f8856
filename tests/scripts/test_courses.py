from dataclasses import replace

import pytest

from scripts.courses import checks
from scripts.courses.catalogue import goals
from scripts.courses.dictionaries import NEEDED
from scripts.courses.glosses import confirming_spanish
from scripts.courses.goals import DECKS
from scripts.courses.table import Word, read_table, unmarked
from tests.support import outside_file


@pytest.fixture
def japanese_dictionaries():
    for package in "edict", "dict-freedict-eng-jpn":
        outside_file(NEEDED[package])


def test_the_shipped_courses_are_what_the_tables_give():
    built = goals()
    stale = [it for it in built if built[it] != (DECKS / f"{it}.json").read_text(encoding="utf-8")]
    assert (len(built), stale) == (5, [])


@pytest.mark.usefixtures("japanese_dictionaries")
def test_the_japanese_of_the_courses_and_the_topics_agrees_with_the_dictionaries():
    report = checks.check_japanese()
    assert report.faults == []
    assert report.confirmed["EDICT"] > 5000


@pytest.mark.usefixtures("japanese_dictionaries")
def test_a_false_meaning_a_false_reading_and_a_needless_exception_are_faults(monkeypatch):
    cat = next(row for row in read_table("ja-en") if row.cue.shown[0].text == "猫")
    rows = [
        replace(cat, response=replace(cat.response, also=(Word("dog"),))),
        replace(cat, cue=replace(cat.cue, shown=(Word("猫", "いぬ"),))),
    ]
    monkeypatch.setattr(checks, "read_table", lambda name: rows if name == "ja-en" else [])
    assert set(checks.check_japanese().faults) > {
        "No dictionary gives 'dog' for 猫.",
        "EDICT does not read 猫 as いぬ.",
        "病気 as 'sick' is no exception.",
    }


def test_spanish_is_confirmed_by_the_first_dictionary_that_has_it():
    for path in NEEDED.values():
        outside_file(path)
    pairs = ("el gato", "cat"), ("el robot", "robot"), ("la papa", "potato"), ("el gato", "dog")
    sources = [confirming_spanish(Word(word), it, {("papa", "potato")}) for word, it in pairs]
    assert sources == ["FreeDict", "Apertium", "JMdict", None]


def test_a_sentence_must_be_the_one_that_its_number_names(monkeypatch):
    row = next(row for row in read_table("es-en") if row.tatoeba)
    monkeypatch.setattr(checks, "read_table", lambda name: [row] if name == "es-en" else [])
    given = {"es": unmarked(row.cue.sentence), "en": unmarked(row.response.sentence)}
    assert checks.check_sentences({row.tatoeba: given}).faults == []
    for tatoeba in {row.tatoeba: given | {"en": "Something else."}}, {row.tatoeba + 1: given}:
        assert len(checks.check_sentences(tatoeba).faults) == 1
