import json

from tests.support import assert_refused, run
from tests.words.dictionaries.samples import spanish


def test_it_prints_an_entry_a_line_and_the_credit_apart():
    result = run("define", "食べました", "--language", "ja", "--json")
    first = json.loads(result.stdout.splitlines()[0])
    assert (first["word"], first["reading"], first["senses"][0]) == ("食べる", "たべる", "to eat")
    assert "Electronic Dictionary Research" in result.stderr
    many = run("define", "-", "--into", "ja", typed="mice\n\nzzqx\n")
    assert (many.stdout.splitlines()[0], many.returncode) == ("mouse noun", 0)
    assert 'No entry for "zzqx"' in many.stderr


def test_another_language_needs_a_file(write):
    assert_refused(run("define", "Katzen", "--language", "de"), "--dictionary")
    assert_refused(
        run("define", "a", "--dictionary", write("cat")), "words.txt: A dictionary is a ZIP"
    )
    asked = "define", "hablábamos", "--language", "es", "--dictionary", write(spanish(), "es.zip")
    for _ in ("read", "cached"):
        assert run(*asked).stdout.startswith("hablar verb\n  1. to speak\n  2. to talk\n")


def test_a_word_lists_own_definitions_are_shown_first_and_beside_what_is_found(write):
    club = write("CAT a pet [n -S]\nCATZ cats [n]\nACT\n", "club.txt")
    shown = run("define", "-", "--words", club, typed="cat\ncatz\n").stdout.splitlines()
    assert shown[:3] == ["cat", "  1. a pet [n -S]", "cat noun"]
    assert shown[-2:] == ["catz", "  1. cats [n]"]
    found = run("find", "--anagram", "tca", "--words", club).stdout.splitlines()
    assert [" ".join(line.split()) for line in found] == ["ACT", "CAT z a pet [n -S]"]
    assert "which is kept: 2." in run("words", "check", club).stdout
