import json
import os
import subprocess

import pytest

from tests.commands import BIN
from tests.support import assert_refused, run
from wordhall.words.tiles import ENGLISH


def test_it_prints_the_optimum():
    result = run("solve", "ARETIIN")
    assert (result.stdout, result.stderr) == ("aretiin: 99 (inertia 99)\n", "")


def test_json_is_an_object_a_line_for_arguments_and_standard_input():
    result = run("solve", "aretiin", "-", "--json", typed="\ufeffq\r\n\nfork\n")
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"hand": "aretiin", "total": 99, "words": ["inertia"]},
        {"hand": "q", "total": 0, "words": []},
        {"hand": "fork", "total": 94, "words": ["fork"]},
    ]


def test_it_takes_words_and_values_and_shows_the_common_outcome(write):
    values = write(json.dumps(dict.fromkeys("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1)), "values.json")
    arguments = ("solve", "zaxes", "--words", write("ZAXES\nAxe\n"), "--values", values)
    assert run(*arguments).stdout == "zaxes: 75 (zaxes 75); with common words 9 (axe 9)\n"
    common = json.loads(run(*arguments, "--json").stdout)["common"]
    assert common == {"total": 9, "words": ["axe"]}


def test_skipped_entries_are_a_warning_on_standard_error(write):
    result = run("solve", "cat", "--words", write("cat\nr2d2\n"))
    assert (result.returncode, result.stdout) == (0, "cat: 65 (cat 65)\n")
    assert result.stderr.startswith("wordhall: warning:")


def test_a_bad_hand_fails_the_command_but_not_the_other_hands():
    result = run("solve", "-", typed="c4t\ncat\n")
    assert (result.returncode, result.stdout.count("\n"), "c4t" in result.stderr) == (1, 1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a" * 31], "1 to 30 letters, not 31"),
        (["ab😀"], "not a letter"),
        (["cat", "--words", "missing.txt"], "missing.txt: There is no such file"),
        (["cat", "--values", "."], "folder"),
        ([], "required: HAND"),
        (["cat", "--jsno"], "--jsno"),
    ],
)
def test_bad_input_is_one_line(arguments, cause):
    assert_refused(run("solve", *arguments), cause)


def test_a_closed_pipe_is_no_error():
    hands = " ".join([ENGLISH.write(range(7))] * 5000)
    command = f"'{BIN}/wordhall' solve {hands} | head -1"
    result = subprocess.run(command, shell=True, capture_output=True, text=True, check=True)
    assert (result.stdout.count("\n"), result.stderr) == (1, "")


def test_it_loads_no_web_or_database_code():
    profiled = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    imports = run("solve", "cat", env=profiled, fresh=True).stderr
    assert "wordhall.search" in imports
    assert not any(name in imports for name in ("pydantic", "sqlalchemy", "fastapi"))
