import os
import pty
import subprocess

import pytest

from tests.commands import BIN
from tests.support import run

TRANSCRIPT = """\
Letters drawn: G, A, R, Y, T, E, V
Form a valid word: gary
Word chosen: GARY (value: 8)
Optimal word possible: GARVEY (value: 13)
You scored: 61.5
"""


@pytest.fixture
def draw(write):
    return ("play", "draw", "--letters", "garytev", "--words", write("gary\ngarvey\nzoo\n"))


def test_a_game_in_a_terminal_reads_exactly_as_the_rules_say(draw):
    ours, theirs = pty.openpty()
    terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([BIN / "wordhall", *draw], env=os.environ | {"TERM": "dumb"}, **terminal):
        screen = b""
        while not screen.endswith(b"word: "):
            screen += os.read(ours, 1024)
        os.write(ours, b"gary\n")
        while not screen.endswith(b"61.5\r\n"):
            screen += os.read(ours, 1024)
    assert screen.decode().replace("\r\n", "\n") == TRANSCRIPT


def test_a_piped_game_reads_the_same(draw):
    assert run(*draw, typed="gary\n").stdout == TRANSCRIPT


def test_a_refusal_gives_the_reason_and_another_try(draw):
    result = run(*draw, typed="gray\nzoo\ngarvey\n")
    reasons = result.stderr.splitlines()
    assert ("not in the word list" in reasons[0], "missing Z, O, O" in reasons[1]) == (True, True)
    assert result.stdout.endswith("You scored: 100.0\n")


@pytest.mark.parametrize("typed", ["", "\n"])
def test_an_empty_line_or_the_end_of_input_gives_up(draw, typed):
    result = run(*draw, typed=typed)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("GARVEY (value: 13)\nYou scored: 0.0\n")
