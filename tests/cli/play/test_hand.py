import signal
import subprocess
from functools import partial

from tests.commands import BIN, HANG_SECONDS
from tests.support import assert_refused, run


def test_a_piped_game_reads_like_a_typed_one():
    result = run("play", "hand", "--letters", "aretiin", typed="tin\nzoo\nair\n\nignored\n")
    assert result.stdout == (
        "Make words from your letters. An empty line ends the hand.\n"
        "\nLetters: A:1  R:1  E:1  T:1  I:1  I:1  N:1\nWord: tin\ntin scores 9. Total: 9\n"
        "\nLetters: A:1  R:1  E:1  I:1\nWord: zoo\n"
        "\nLetters: A:1  R:1  E:1  I:1\nWord: air\nair scores 9. Total: 18\n"
        "\nLetters: E:1\nWord: \n"
        "\nYour total: 18 (tin 9, air 9)\nBest possible: 99 (inertia 99)\n"
    )
    assert result.stderr == '"zoo" is not in your hand: missing Z, O, O.\n'


def test_using_every_letter_ends_the_hand():
    assert run("play", "hand", "--letters", "fork", typed="fork\n").stdout.endswith("perfectly.\n")


def test_the_end_of_input_ends_the_hand(write):
    result = run("play", "hand", "--letters", "zaxe", "--words", write("zax\naxe\n"))
    assert result.returncode == 0
    assert result.stdout.endswith("Best with common words: 30 (axe 30)\n")


def test_ctrl_c_leaves_without_a_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    # A shell's background jobs ignore Ctrl-C, and pass that on.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [BIN / "wordhall", "play", "hand"]
    with subprocess.Popen(command, text=True, preexec_fn=heed, **pipes) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert (game.wait(HANG_SECONDS), game.stderr.read().strip()) == (130, "")


def test_a_hand_of_31_is_refused():
    assert_refused(run("play", "hand", "--size", 31), "2 to 30 letters, not 31")
