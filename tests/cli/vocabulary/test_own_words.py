"""`wordhall words`, `wordhall decks`, and the options that use what they store."""

import json

import pytest

from tests.support import assert_refused, outside_file, run

pytestmark = pytest.mark.usefixtures("own_home")


def test_check_reports_what_an_import_would_take(write):
    file = write("cat\ndog\nbird\nx-ray\n")
    report = json.loads(run("words", "check", file, "--json").stdout)
    assert (report["words"], [each["line"] for each in report["skipped"]]) == (3, [4])
    assert "Skipped line 4" in run("words", "check", file).stdout


def test_a_stored_list_is_played_by_name_and_exported_whole(write, tmp_path):
    source = outside_file("/usr/share/dict/spanish")
    assert "as spanish" in run("words", "import", source).stdout
    assert_refused(run("words", "import", write("a\nb"), "--name", "Spanish"), "--replace")
    solved = json.loads(run("solve", "orroch", "--words", "spanish", "--json").stdout)
    assert solved["words"] == ["chorro"]
    run("words", "export", "spanish", tmp_path / "again.txt")
    run("words", "import", tmp_path / "again.txt")
    assert run("words", "export", "again").stdout == (tmp_path / "again.txt").read_text()
    listed = list(map(json.loads, run("words", "list", "--json").stdout.splitlines()))
    assert [(each["name"], each["language"]) for each in listed] == [
        ("again", "es"),
        ("spanish", "es"),
    ]


def test_tiles_and_encoding_can_be_named(write):
    file = write("ñu\nnu\n".encode("cp850"))
    for tiles, words in (("en", 1), ("es", 2)):
        checked = run("words", "check", file, "--tiles", tiles, "--encoding", "cp850", "--json")
        assert json.loads(checked.stdout)["words"] == words
    assert_refused(run("solve", "ab", "--words", file, "--tiles", "klingon"), "klingon")


def test_values_for_a_to_z_keep_a_foreign_list_in_english_tiles(write):
    values = write(json.dumps(dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 1)), "values.json")
    solved = run("solve", "nino", "--words", write("niño\naño\ncaña\n"), "--values", values)
    assert "(nino " in solved.stdout


def test_what_is_not_stored_is_named(tmp_path):
    assert_refused(run("solve", "ab", "--words", "nothing"), "no such file or stored list")
    assert_refused(run("words", "export", "nothing"), "no word list")
    assert_refused(run("decks", "export", "animals", tmp_path / "no" / "x"), "cannot be")


def test_a_deck_goes_round_by_export_and_gives_clues(write, tmp_path):
    sheet = write("id;en;de\n1;dog;der Hund\n2;cow;die Kuh\n", "pets.csv")
    chosen = ("--cue-column", 3, "--response-column", 2, "--cue-language", "de")
    assert "2 items as pets" in run("decks", "import", sheet, *chosen).stdout
    for name in ("out.json", "out.csv", "out.apkg"):
        run("decks", "export", "pets", tmp_path / name)
        items = json.loads(run("decks", "check", tmp_path / name, "--json").stdout)["items"]
        assert (items[0]["cue"], items[0]["response"]) == ("der Hund", "dog")
    played = run("play", "draw", "--deck", "pets", typed="hund\nkuh\n").stdout
    assert "letters is hidden here. Its clue: " in played
    assert played.endswith(("hund (der Hund - dog)\n", "kuh (die Kuh - cow)\n"))


def test_a_check_says_what_it_assumed_and_how_to_choose_otherwise(write):
    file = write("Foo-Bar\ngato-cat\nperro-dog\npez-fish\n")
    said = run("decks", "check", file).stdout
    assert all(each in said for each in ('"hyphen"', "--separator", "no header", "--no-header"))
    chosen = ("--separator", "hyphen", "--header", "--json")
    deck = json.loads(run("decks", "check", file, *chosen, "--cue-language", "es").stdout)
    assert (len(deck["items"]), deck["doubts"]) == (3, [])
    assert json.loads(run("words", "check", file, *chosen).stdout)["words"] == 3
