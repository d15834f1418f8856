import os
import pty
import re
import subprocess

import pytest

import wordhall
from tests.commands import BIN
from tests.support import assert_refused, run
from wordhall.cli.play.crossword_input import typed_move
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.notation import read_rack
from wordhall.words.tiles import ENGLISH


def play(*options, typed=""):
    return run("play", "crossword", "--seed", 1, *options, typed=typed)


def first_rack(text):
    return re.search(r"Rack: (.*)", text)[1].split()


def test_refusals_keep_the_game_going_and_a_hint_can_be_played(tmp_path):
    hint = re.search(r"Hint: (\S+ \S+) (\d+)", play(typed="hint\n").stdout)
    typed = f"help\n\nwhat\n1A xx\nchallenge\nhint\nhint\ntiles\n{hint[1].lower()}\npass\nresign\n"
    result = play("--save", tmp_path / "game.gcg", "--minutes", 5, typed=typed)
    assert result.stderr.splitlines() == [
        '"what" is no move. Type one such as 8H WORD, or "help".',
        "The first play must cover the centre.",
        "There is no play to challenge.",
    ]
    assert f"You: {hint[1]} for {hint[2]}\ncasual: " in result.stdout
    assert "You: resigned\n" in result.stdout
    assert "casual: 0 (5:00)" in result.stdout
    assert re.search(r"casual won\.\n\nYou: accuracy .*\n  Turn 3, pass: ", result.stdout)
    assert "\x1b" not in result.stdout
    saved = wordhall.review_record(tmp_path / "game.gcg")
    assert (saved.names, saved.scores[0]) == (("You", "casual"), int(hint[2]))
    assert saved.game.ending == "resigned"


def test_people_exchange_and_challenge_and_an_unfinished_game_is_saved(tmp_path):
    options = ("--against", "human", "--challenge", "double", "--save", tmp_path / "game.gcg")
    rack = first_rack(play(*options).stdout)
    phony = "".join(rack).replace("?", "q")
    result = play(*options, typed=f"hint\n8H {phony}\nchallenge\npass\nexchange {rack[0]}\nexit\n")
    assert result.stderr == "Hints are only for one person against bots.\n"
    assert f"Player 1: {phony} was challenged off" in result.stdout
    sheet = wordhall.review_record(tmp_path / "game.gcg").game.sheet
    assert [line.kind for line in sheet] == ["play", "withdrawn", "pass", "exchange"]


def test_bots_play_to_the_end_and_a_seed_repeats_the_game():
    first, second = (play("--seats", "greedy", "greedy", "expert").stdout for _ in range(2))
    assert first == second
    assert re.search(r" won\.\n\ngreedy 1: accuracy ", first)


def test_a_shared_terminal_has_colour_and_is_wiped_between_racks():
    ours, theirs = pty.openpty()
    command = [BIN / "wordhall", "play", "crossword", "--against", "human"]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment):
        os.close(theirs)
        os.write(ours, b"\npass\n\nquit\n")
        shown = b""
        while shown.count(b"Values:") < 2:
            shown += os.read(ours, 1 << 16)
        while b"Player 2: " not in shown.rpartition(b"Values:")[2]:
            shown += os.read(ours, 1 << 16)
    os.close(ours)
    _, first, second = shown.decode().split("\x1b[2J")
    assert (first.count("Rack:"), second.count("Rack:")) == (1, 1)
    assert second.index("Player 1: passed") < second.index("press Enter") < second.index("Rack:")
    assert "48;5;" in first


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("8h toot", "8H TOOt"),
        ("8h TOOT", "8H TOOt"),
        ("8h tOOT", "8h tOOT"),
        ("h8 zoos", "H8 zOOS"),
        ("swap t o", "-to"),
    ],
)
def test_blanks_fill_in_unless_the_player_places_them(typed, move):
    assert str(typed_move(typed, Board(ENGLISH), read_rack("TOO?", ENGLISH))) == move


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--against", "expret"), 'not "expret"'),
        (("--seats", "you"), "2 to 4 players"),
        (("--save", "no/such/folder.gcg"), "cannot be written"),
    ],
)
def test_a_bad_option_is_one_line(options, cause):
    assert_refused(play(*options), cause)


def test_a_seat_is_given_a_handicap_and_the_clock_an_increment():
    terms = ("--handicap", "1:points=50,minutes=2", "--handicap", "1:hints", "--increment", 30)
    result = play("--against", "human", "--minutes", 5, *terms, typed="hint\npass\n")
    assert "Player 1: points=50 minutes=2 hints\n" in result.stdout
    assert "Hint: " in result.stdout
    assert "Player 1: 50 (7:30)   Player 2: 0 (5:00)" in result.stdout
    assert "a seat from 1 to 2" in play("--handicap", "3:hints").stderr
