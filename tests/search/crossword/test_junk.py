"""Junk gets a result or an error, and nothing else."""

import subprocess
import sys
from contextlib import suppress
from random import Random

import wordhall
from tests.commands import HANG_SECONDS
from tests.support import ROOT

PIECES = [*"0189/ /.?[]-;AaHhTtéß\0\n²٣😀", "15", "[CH]", "[?a]", "8H ", "9" * 5000, "lex"]


def mangle(text, random):
    for _ in range(random.randint(0, 3)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(["", *PIECES]) + text[at + random.randint(0, 2) :]
    return text


def test_mangled_positions_and_moves_are_read_or_refused():
    random = Random(1)
    words = wordhall.word_list(["at", "hat", "hats", "ta"], tiles="en")
    start = wordhall.crossword_position(moves=["8G HAT"], rack="AHST?", words=words)
    read = made = 0
    for _ in range(3000):
        with suppress(wordhall.BadInput):
            position = wordhall.crossword_position(mangle(start.cgp(), random), words=words)
            assert wordhall.crossword_position(position.cgp(), words=words) == position
            assert all(map(position.is_legal, position.plays()[:1]))
            read += 1
        with suppress(wordhall.BadInput, wordhall.IllegalMove):
            start.after(mangle(random.choice(["8G ...S", "H7 H.t", "-A?", "O15 AT"]), random))
            made += 1
    assert 100 < read < 2900
    assert 100 < made < 2900


def test_no_argument_crashes_a_kernel():
    command = [sys.executable, "-m", "tests.search.crossword.kernel_junk"]
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, timeout=HANG_SECONDS, check=False
    )
    assert done.returncode == 0, (done.stdout.splitlines()[-1:], done.stderr)
