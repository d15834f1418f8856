"""Where the reader is unsure it says so, and the user's choice settles it."""

import io

import pytest

from tests.words.decks.samples import pairs
from tests.words.decks.samples import read as read_any
from tests.words.files.sheets import ods
from wordhall import BadInput
from wordhall.words.lists.plain_value import best_word_in
from wordhall.words.lists.reader import read_word_file

PAIRS = "gato,cat\nperro,dog\npez,fish"


def read(content, **choices):
    return read_any(content, cue_language="es", response_language="en", **choices)


def words(text, **choices):
    reading = read_word_file(io.BytesIO(text.encode()), "en", **choices)
    return [*map(reading.tiles.write, reading.uses)], reading.doubts


@pytest.mark.parametrize(
    ("content", "doubt", "assumed", "choices", "chosen"),
    [
        (f"word,mot\n{PAIRS}", "header", ("word", "mot"), {"header": True}, ("gato", "cat")),
        (f"Foo,Bar\n{PAIRS}", "header", ("Foo", "Bar"), {"header": True}, ("gato", "cat")),
        (f"niño,niña\n{PAIRS}", "header", ("gato", "cat"), {"header": False}, ("niño", "niña")),
        ("a: b, c\nd: e, f", "separator", ("a", "b, c"), {"separator": ","}, ("a: b", "c")),
        ("a-b~c\nd-e~f", "separator", ("a", "b~c"), {"separator": "~"}, ("a-b", "c")),
        (
            "Hund,perro,pies\nKatze,gato,kot",
            "columns",
            ("Hund", "perro"),
            {"cue_column": 2, "response_column": 0},
            ("pies", "Hund"),
        ),
        (
            ods([["a", "b"], ["c", "d"]], [["e", "f"], ["g", "h"]]),
            "sheet",
            ("a", "b"),
            {"sheet": "Sheet1"},
            ("e", "f"),
        ),
    ],
    ids=lambda value: value if value in ("header", "separator", "columns", "sheet") else "",
)
def test_a_deck_s_doubt_is_settled_by_a_choice(content, doubt, assumed, choices, chosen):
    guessed, settled = read(content), read(content, **choices)
    assert (guessed.doubts, pairs(guessed)[0]) == ((doubt,), assumed)
    assert (settled.doubts, pairs(settled)[0]) == ((), chosen)


@pytest.mark.parametrize(
    "text", [PAIRS, f"Word,Meaning\n{PAIRS}", "gato - cat\npez - fish", "fr,x,en\nun,p,a\nou,q,or"]
)
def test_a_plain_file_raises_no_doubt(text):
    assert read(text).doubts == ()


def test_languages_that_the_words_do_not_tell_are_in_doubt():
    assert (read_any("ab,cd\nef,gh").doubts, read("ab,cd\nef,gh").doubts) == (("languages",), ())


def test_a_list_s_header_can_be_chosen():
    assert words("word\ncat\nant") == (["word", "cat", "ant"], ["header"])
    assert words("word\ncat\nant", header=True) == (["cat", "ant"], [])
    assert words("pets\ncat", header=True) == (["cat"], [])
    assert words("Word\ncat", header=False) == (["word", "cat"], [])


def test_a_list_s_separator_can_be_chosen():
    assert words("cat+pet\nant+pest", separator="+", column=1) == (["pet", "pest"], [])
    with pytest.raises(BadInput, match=r"not a separator.*one of tab, dash"):
        words("cat", separator="wavy")


def test_the_best_word_keeps_its_hyphen():
    assert best_word_in(io.BytesIO(b"Jean-Paul\nAnne-Lise")) == ("Jean-Paul", 17)


def test_a_reading_that_stands_in_for_missing_meanings_is_in_doubt():
    assert read("fr,pron,en\nnager,naʒe,\nplage,plaʒ,").doubts == ("columns",)


def test_an_object_of_pairs_has_no_header():
    assert (
        len(read('{"чай": "tea", "pain": "bread", "sel": "salt", "eau": "water"}').deck.items) == 4
    )
