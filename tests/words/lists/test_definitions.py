import io
import shutil
from random import Random

import pytest

from wordhall import word_list
from wordhall.folders import cache_folder
from wordhall.words.definitions import LONGEST_DEFINITION, Definitions
from wordhall.words.lists.reader import read_pasted_words, read_word_file
from wordhall.words.lists.writer import write_word_list
from wordhall.words.tiles import ENGLISH

CLUB = {
    "aa": "rough, cindery lava [n -S]",
    "aah": "to exclaim in wonder; to gasp [v -ED, -ING, -S]",
    "aahed": "<aah=v> [v]",
    "aha": "AH, said in triumph [interj]",
    "za": 'a "pizza" [n -S]',
}


def lines(form, case=str.upper):
    return "".join(form.format(case(word), text) + "\n" for word, text in CLUB.items())


def read(text, **choices):
    return read_word_file(io.BytesIO(text.encode()), **choices)


SHAPES = {
    "a tab": lines("{}\t{}"),
    "a space": lines("{} {}"),
    "a space, in lower case": lines("{} {}", str.lower),
    "a title above": "Our club's words (2026)\n\n" + lines("{}\t{}"),
    "a dash": lines("{} - {}"),
    "a header": "Word\tDefinition\n" + lines("{}\t{}"),
    "the definition first": "Definition\tWord\n" + lines("{1}\t{0}"),
    "the definition first, with no header": lines("{1}\t{0}"),
    "a comma at each end": "word,definition,\n" + lines("{},{},"),
    "among hooks and ranks": "Rank\tWord\tHooks\tMeaning\n" + lines("7\t{}\thls\t{}"),
    "commas, unquoted": "word,definition\n" + lines("{},{}"),
    "semicolons, unquoted": lines("{};{}"),
    "numbered": "".join(f"{n}. {it}\n" for n, it in enumerate(lines("{} {}").splitlines(), 1)),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_definitions_are_kept_in_the_shapes_that_clubs_have(shape):
    parsed = read(SHAPES[shape])
    assert (parsed.definitions, len(parsed.uses)) == (CLUB, len(CLUB))


@pytest.mark.parametrize("form", ["{}\t{}", "{} {}", "{}: {}"])
def test_definitions_that_begin_far_down_a_list_are_kept(form):
    bare = "".join(f"{a}{b}E\n" for a in "BCDFGHJKLMNPRSTV" for b in "ABCDEFGHIJKLMNOP")
    parsed = read(bare + lines(form))
    assert (parsed.definitions, parsed.skipped) == (CLUB, [])


@pytest.mark.parametrize(
    "text",
    [
        "cat 120\ndog 80\nemu 3",
        "cat, dog, emu",
        "cat,noun\nrun,verb\nbig,adj",
        "word,example\ncat,The cat sat down.\ndog,A dog ran off.",
        "cat\ndog\nTV set\nemu",
    ],
)
def test_what_is_no_definition_is_not_taken_for_one(text):
    assert read(text).word_list().definitions is None


def test_a_word_that_is_listed_twice_has_both_definitions():
    parsed = read("BAT\ta club\nBAT\ta mammal\nBAT\ta club\nCAT\t" + "purr " * 500)
    assert parsed.definitions["bat"] == "a club / a mammal"
    assert len(parsed.definitions["cat"]) == LONGEST_DEFINITION
    assert "definitions_cut" in [note.data.code for note in parsed.notes]


@pytest.mark.parametrize("typed", ["QI a life force", "qi: a life force", "qi\ta life force"])
def test_a_typed_definition_is_not_taken_for_more_words(typed):
    parsed = read_pasted_words(typed, ENGLISH)
    assert (len(parsed.uses), parsed.definitions) == (1, {"qi": "a life force"})


def test_links_to_other_words_are_followed_once():
    words = read(lines("{} {}") + "ZAS <za=n> or <zzz=n>, {aa=n} [n]\nOO <oo=n> [n]\n").word_list()
    assert words.define("Aahed") == "AAH, to exclaim in wonder; to gasp [v]"
    assert words.define("zas") == 'ZA, a "pizza" or ZZZ, AA [n]'
    assert words.define("oo") == "OO, OO [n]"
    assert words.define("zzz") is words.define("?!") is None


def test_definitions_leave_a_lists_version_alone():
    assert read(lines("{}\t{}")).word_list().version == read(lines("{}")).word_list().version


@pytest.mark.parametrize(
    "text",
    [
        "word\tcount\tmeaning\nqat\t9\ta leaf, or: tea\nforty\t5\t40\nthe\t1\t\ncat\t2\t# a pet",
        "palabra\tmeaning\nniño\tchild\nchurro\t**fried** dough | a sweet",
        "AA\trough lava\n",
    ],
)
def test_an_export_reads_back_as_the_same_list(text):
    words = read(text).word_list()
    again = read("".join(write_word_list(words)))
    assert (again.word_list().version, again.skipped) == (words.version, [])
    assert again.definitions == dict(words.definitions) != {}


def test_every_word_is_found_in_its_block():
    chance = Random(1)
    words = {"".join(chance.choices("abñz", k=chance.randint(1, 7))) for _ in range(2000)}
    defined = {word: f"of {word}" for word in words if "bb" not in word}
    packed = Definitions.of(defined)
    assert packed.find([*words, "", "zzzzzzzz"]) == dict(packed) == defined


def test_a_files_definitions_come_from_the_cache_and_outlive_it(write):
    path = write(lines("{} {}"))
    for _ in range(2):
        assert [word_list(path).define("aa") for _ in range(2)] == [CLUB["aa"]] * 2
        assert isinstance(word_list(path).definitions.packed, memoryview)
        shutil.rmtree(cache_folder() / "definitions")


def test_definitions_between_columns_of_single_words_do_not_make_one_long_list():
    parsed = read("AA\ta rough lava\tbcd\nAB\ta belly muscle\tcdf\nZA\ta pizza\tnone\n")
    assert (len(parsed.uses), parsed.definitions["ab"]) == (3, "a belly muscle")
