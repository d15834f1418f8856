import json
import os
import pty
import subprocess

import pytest

from tests.commands import BIN, HANG_SECONDS
from tests.support import assert_refused, goal_json, known_answers, run, table
from wordhall.games.memory.dealing import MemoryOptions
from wordhall.games.memory.rules import MemoryRules

PETS = goal_json(("猫", "cat"), ("犬", "dog"), (None, "x"), title="My Pets")


def test_a_game_is_won_and_reviewed():
    order = table(MemoryRules(), MemoryOptions(2, 0), seed=1).deal.order
    a, big_a, b, big_b = (order.index(card) + 1 for card in range(4))
    typed = "\n".join(map(str, ["x", 9, a, a, b, a, big_a, b, big_b]))
    options = ("--pairs", 2, "--effects", 0, "--no-timer", "--seed", 1, "--script", "romaji")
    result = run("play", "memory", *options, typed=typed)
    assert result.stderr.splitlines() == [
        "Type a card's number.",
        "There is no such card: the board has 4.",
        "That card is already up.",
    ]
    assert [result.stdout.count(line) for line in ("No match:", "Match:", "You won!")] == [1, 2, 1]
    assert "par is 2.7" in result.stdout


@pytest.mark.parametrize("name", ["goal-470263.json", "goal-789707.json"])
def test_a_real_goal_plays_and_the_end_of_input_leaves_cleanly(name):
    result = run("play", "memory", "--deck", known_answers(f"decks/{name}"), typed="1\n2\n")
    assert (result.returncode, result.stderr, "flips 2" in result.stdout) == (0, "", True)


def test_in_a_terminal_the_game_is_lost_when_the_time_is_up_with_nothing_typed():
    ours, theirs = pty.openpty()
    os.write(ours, b"1\n")
    command = [BIN / "wordhall", "play", "memory", "--effects", "0", "--seconds", "3"]
    shown = subprocess.check_output(command, stdin=theirs, text=True, timeout=HANG_SECONDS)
    assert "Out of time" in shown


def test_check_shows_what_an_import_would_take(write):
    report = json.loads(run("decks", "check", write(PETS), "--json").stdout)
    assert (report["media"], report["answers"], bool(report["items"][0].pop("id"))) == (0, 0, True)
    assert (report["title"], report["items"][0]) == ("My Pets", {"cue": "猫", "response": "cat"})
    assert [each["item"] for each in report["skipped"]] == [3]


def test_an_imported_deck_is_listed_plays_and_is_not_overwritten_in_silence(write, own_home):
    imported = run("decks", "import", write(PETS))
    assert (imported.stdout, "item 3" in imported.stderr) == ("Imported 2 items as my-pets\n", True)
    other = write(goal_json(("鳥", "bird"), ("魚", "fish"), ("馬", "horse"), title="My pets"))
    assert_refused(run("decks", "import", other), "already a deck")
    assert_refused(run("play", "memory", "--deck", "my-pets", "--pairs", 3), "only 2 distinct")
    run("decks", "import", other, "--replace")
    assert run("decks", "list").stdout.endswith("my-pets: My pets, 3 items\n")


def test_a_file_that_is_no_goal_and_an_unknown_deck_are_one_line(write):
    assert_refused(run("decks", "import", write("cat\n")), "at least 2")
    assert_refused(run("play", "memory", "--deck", "x" * 300), "no file or deck")
