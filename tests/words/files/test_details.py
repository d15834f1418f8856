"""What a file says beside its words: counts, tags, sentences and languages."""

import io
import json

import pytest

from tests.words.decks.samples import pairs, read
from tests.words.files.test_ordinary import FOLDER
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
    assert "Left out examples of over 500 characters, as on line 2." in reading.notes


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


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ((FOLDER / "romanian-header.csv").read_bytes(), ("ro", "en")),
        ((FOLDER / "language-column.csv").read_bytes(), ("es", "en")),
        ("Suomi;Ruotsi\ntalo;hus\nkala;fisk", ("fi", "sv")),
        ("Word (Swahili),Meaning (French)\nmaji,eau\nsamaki,poisson", ("sw", "fr")),
        ("word_de,word_bg\nBrot,хляб\nSalz,сол", ("de", "bg")),
        ("Italian,Dutch,pane,brood\nItalian,Dutch,sale,zout", ("it", "nl")),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_language_that_the_file_names_is_taken(text, languages):
    choices = read(text).choices
    assert (choices.cue_language, choices.response_language) == languages


@pytest.mark.parametrize("text", ["Spanish\npan\nchico", "Spanish,English\npan,bread\nchico,boy"])
def test_a_header_s_language_gives_a_list_its_tiles(text):
    assert (words(text).tiles.language, len(words(text).uses)) == ("es", 2)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ((FOLDER / "ipa-of-response.csv").read_bytes(), (None, "kɥi.jɛʁ")),
        ((FOLDER / "info-before-meaning.csv").read_bytes(), ("naʒe", None)),
        ("кошка,cat,/kæt/\nсобака,dog,/dɒɡ/", (None, "/kæt/")),
        ("кошка,猫,ねこ\nсобака,犬,いぬ", (None, "ねこ")),
    ],
    ids=["French second", "French first", "English beside Russian", "Japanese beside Russian"],
)
def test_a_reading_goes_with_the_side_that_it_reads(text, readings):
    item = read(text).deck.items[0]
    assert (item.cue.reading, item.response.reading) == readings


def test_only_kana_stand_in_for_a_missing_word():
    assert len(read("hanzi,pinyin,meaning\n猫,māo,cat\n狗,gǒu,dog\n,yú,fish").skipped) == 1


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Number,Spanish\n10,diez\n20,veinte", ("10", "diez")),
        ("Number,Spanish,Unit\n10,diez,a\n20,veinte,a", ("10", "diez")),
        ("Spanish,Number\nuno,1\ndos,2", ("uno", "1")),
        ("Number,French\nten,dix\nsix,six", ("ten", "dix")),
    ],
)
def test_a_column_headed_number_may_be_a_side(text, first):
    assert pairs(read(text))[0] == first
    assert "columns" not in read(text).doubts


@pytest.mark.parametrize(
    "text",
    [
        "aa rough, cindery lava [n -S]\naah to cry out, in joy [v -ED, -ING]\nab a muscle [n -S]",
        "AA rough, cindery lava\nAAH to cry out, loudly\nAB a muscle, of the belly",
        "AA (Hawaiian) lava [n -S]\nAAH a cry; also a sigh [n] / to cry [v -S]\nAB <ab=n> [n]",
        "AA\trough lava [n -S]\nAAH\tto cry out [v -ED, -ING]\nAB\ta muscle [n -S]",
        "AA rough lava [n -S]\nAAH\nAAH\nAAH\nAB a muscle [n -S]",
    ],
    ids=["lower case", "no parts of speech", "other marks", "tabs", "few definitions"],
)
def test_a_club_s_list_gives_its_words_whatever_the_definitions_hold(text):
    reading = words(text)
    assert [*map(reading.tiles.write, reading.uses)] == ["aa", "aah", "ab"]
    assert (reading.skipped, reading.notes) == ([], [])


@pytest.mark.parametrize(
    ("name", "cells", "said"),
    [
        ("Example", ("Je vois le chat.", "Le chien dort."), ("Je vois le chat.", "fr")),
        (
            "Example,Example in English",
            ("Je vois le chat.,I see the cat.", "Le chien dort.,It sleeps."),
            ("I see the cat.", "en"),
        ),
    ],
)
def test_an_example_is_in_the_language_of_the_word_that_it_uses(name, cells, said):
    reading = read(f"English,French,{name}\ncat,chat,{cells[0]}\ndog,chien,{cells[1]}")
    sentence = reading.deck.items[0].sentences[0].cue
    assert (sentence.text, sentence.language) == said
