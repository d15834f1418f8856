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
