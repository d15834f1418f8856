"""What a file says beside its words: counts, tags, sentences and languages."""

import io
import json

import pytest

from tests.words.decks.samples import pairs, read
from wordhall.words.language import guess_language
from wordhall.words.lists.reader import read_word_file


def words(text):
    return read_word_file(io.BytesIO(text.encode()))


def test_a_dictionary_may_start_with_many_stems_that_have_no_flags():
    reading = words("302\n" + "Oslo\n" * 300 + "fern/S\nmoss/MS\n")
    assert (len(reading.uses), reading.skipped) == (3, [])


@pytest.mark.parametrize(
    "text",
    [
        "1 90.5 дом noun\n2 40 идти verb\n3 7 белый adj\n",
        "90.5\tfern\n40\tmoss\n7\treed\n",
        "fern 90.5 0.6\nmoss 40 0.3\nreed 7 0.1\n",
    ],
)
def test_counts_are_found_on_either_side_of_the_words(text):
    assert list(words(text).uses.values()) == [90.5, 40, 7]


def test_ranks_are_not_counts():
    assert not any(words("1\tfern\n2\tmoss\n3\treed\n").uses.values())


@pytest.mark.parametrize(
    ("name", "cell", "tags"),
    [
        ("tags", "home week_1", ("home", "week_1")),
        ("tags", "at home; week 1", ("at home", "week 1")),
        ("topic", "at home", ("at home",)),
    ],
)
def test_spaces_part_tags_but_not_topics(name, cell, tags):
    reading = read(f"word\tmeaning\t{name}\ncama\tbed\t{cell}\nmesa\ttable\t{cell}\n")
    assert reading.deck.items[0].tags == tags


def test_an_example_that_is_too_long_is_reported_and_none_is_cut_short():
    long = "Es gibt viele Worte. " * 25
    reading = read(
        "word\tmeaning\texample\tsentence\n"
        f"Hund\tdog\tEin Hund. {long}\tA dog.\n"
        f"Haus\thouse\tDas ist ein Haus.\t{long}\n"
        "Tür\tdoor\tDas ist eine Tür.\tThat is a door.\n"
    )
    kept = [
        [(it.cue.text, bool(it.response)) for it in each.sentences] for each in reading.deck.items
    ]
    assert kept == [[], [("Das ist ein Haus.", False)], [("Das ist eine Tür.", True)]]
    assert 'more than 500 characters: 2, first "Ein Hund.' in reading.notes[-1]


def test_sentences_in_a_json_list_are_taken_or_reported():
    def entry(word, meaning, count):
        examples = [{"it": f"Ho {n} {word}.", "en": f"I have {n} {meaning}."} for n in range(count)]
        return {"word": word, "meaning": meaning, "examples": examples}

    entries = [entry("gatti", "cats", 2), entry("cani", "dogs", 1), entry("api", "bees", 1)]
    reading = read(json.dumps(entries))
    (sentence,) = reading.deck.items[0].sentences
    assert (sentence.cue.text, sentence.response.text) == ("Ho 0 gatti.", "I have 0 cats.")
    assert any("examples 2 it" in note for note in reading.notes)


def test_two_columns_of_words_keep_their_order():
    assert pairs(read("id,word_de,word_bg\n1,Brot,хляб\n2,Salz,сол\n"))[0] == ("Brot", "хляб")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("bg", "ябълка път хляб"),
        ("ru", "объект подъезд хлеб"),
        ("sr", "кућа ђак хлеб"),
        ("hu", "gyerek szőlő kutya virág"),
        ("tr", "ağaç kapı güneş okul"),
    ],
)
def test_a_language_is_told_from_its_neighbours(language, text):
    assert guess_language(text.split()) == language
