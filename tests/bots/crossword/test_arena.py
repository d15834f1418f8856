"""`wordhall arena`, and what a match keeps of its games."""

import json
import signal
from itertools import product

import pytest

import wordhall
from tests.commands import Command
from tests.full import count
from tests.server import eventually
from tests.support import assert_refused, run
from wordhall.bots.registry import QUICK_GAMES

LISTS = {
    "built-in": lambda: None,
    # It brings exchanges, passes and scoreless endings.
    "short": lambda: wordhall.word_list(["at", "to", "tea", "eat", "on", "in"]),
    "spanish": lambda: wordhall.word_list(
        [a + b for a, b in product(["ch", "ll", "rr", *"ñaeos"], repeat=2)], tiles="es"
    ),
}


def standings(*arguments):
    result = run("arena", *arguments, "--seed", 1, "--json")
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_stronger_bot_comes_first_and_twins_play_on_to_the_end():
    bots = "greedy", "expert", "greedy", "--games", 301
    best, *twins = standings(*bots)
    assert (best["bot"], {it["bot"] for it in twins}) == ("expert", {"greedy", "greedy (2)"})
    assert best["elo"] > 2 * best["elo_error"] > 0
    assert 0 > twins[0]["elo"] >= twins[1]["elo"]
    assert best["games"] < 602
    assert sum(it["games"] for it in twins) - best["games"] == 2 * 301


@pytest.mark.full
def test_a_clear_pairing_stops_unless_all_games_are_asked_for():
    bots = "expert", "greedy", "--games", 400
    early, whole = standings(*bots, "--workers", 1), standings(*bots, "--all-games")
    assert early == standings(*bots, "--workers", 2)
    assert early[0]["games"] < whole[0]["games"] == 400
    assert early[0]["elo_error"] > whole[0]["elo_error"]


def test_a_bot_that_forfeits_every_game_is_last(tmp_path):
    (tmp_path / "bad.py").write_text("class Bot:\n    def choose(self, *_): return 'no'")
    result = run("arena", "bad:Bot", "greedy", "--workers", 1, cwd=tmp_path)
    _, first, last, _, score, _ = result.stdout.splitlines()
    assert (first.split()[::4], last.split()[::4]) == (["greedy", "100%"], ["bad:Bot", "0%"])
    assert last.endswith("22 forfeits")
    assert "forfeit" not in first
    assert score == "bad:Bot 0, greedy 22: clear"
    assert result.stderr.count("bad:Bot against greedy. Game") == 22


@pytest.mark.parametrize("workers", count([2], [1, 2]))
def test_ctrl_c_gives_the_standings_so_far(tmp_path, workers):
    """The bot forfeits at once until it is told to hang."""
    (tmp_path / "slow.py").write_text(
        "import os, time\nclass Bot:\n    def choose(self, *_):\n"
        "        if os.path.exists('hang'):\n"
        "            open('hanging', 'w').close(); time.sleep(86_400)"
    )
    asked = "greedy", "slow:Bot", "--games", 10**6, "--all-games", "--move-seconds", 9999, "--json"
    arena = Command("wordhall", "arena", *asked, "--workers", workers, cwd=tmp_path)
    eventually(lambda: "Game 4" in arena.stderr)
    (tmp_path / "hang").touch()
    eventually((tmp_path / "hanging").exists)
    arena.send_signal(signal.SIGINT)
    assert (arena.wait(), "Traceback" in arena.stderr) == (130, False)
    best, _ = map(json.loads, arena.stdout.splitlines())
    assert (best["bot"], best["games"] % 2, best["points"]) == ("greedy", 0, best["games"])


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        (["greedy"], "2 to 32 bots"),
        (["greedy", "expert", "grumpy"], 'no bot "grumpy"'),
        (["greedy", "expert", "nowhere:Bot"], "cannot be made"),
    ],
)
def test_an_arena_that_cannot_be_played_is_refused(bots, cause):
    assert_refused(run("arena", *bots), cause)


@pytest.mark.parametrize("name", LISTS)
def test_the_compiled_loop_keeps_just_what_the_rules_would(tmp_path, monkeypatch, name):
    def kept(folder):
        folder.mkdir()
        asked = {"games": count(6, 400), "seed": 1, "words": words, "turns": folder / "turns"}
        match = wordhall.play_match("crossword", "expert", "greedy", save=folder, **asked)
        return match, {path.name: path.read_text() for path in folder.iterdir()}

    words = LISTS[name]()
    quick = kept(tmp_path / "quick")
    monkeypatch.delitem(QUICK_GAMES, "crossword")
    assert kept(tmp_path / "by the rules") == quick


def test_each_turn_is_a_line_that_can_be_played_again(tmp_path):
    asked = "match", "expert", "greedy", "--games", 2, "--seed", 1, "--turns", tmp_path / "turns"
    match = json.loads(run(*asked, "--json").stdout)
    text = (tmp_path / "turns").read_text()
    turns = list(map(json.loads, text.splitlines()))
    for turn in turns:
        position = wordhall.crossword_position(turn["cgp"])
        best = position.best("equity" if turn["bot"] == "expert" else "score")
        assert (str(best), getattr(best, "score", 0)) == (turn["move"], turn["score"])
        assert (position.rack, position.racks[1]) == (turn["rack"], b"")
    ends = {it["game"]: it for it in turns if it["bot"] == "expert"}.values()
    assert sum(it["result"] for it in ends) == 2 * match["win_rate"]
    ours, theirs = match["mean_scores"]
    assert sum(it["spread"] for it in ends) == 2 * (ours - theirs)
    assert_refused(run(*asked), "already exists")
    assert (tmp_path / "turns").read_text() == text
    assert_refused(run(*asked[:-1], tmp_path), "cannot be written")


def test_turns_are_not_mixed_with_the_result(tmp_path):
    result = run("match", "expert", "greedy", "--games", 2, "--turns", "-", cwd=tmp_path)
    assert_refused(result, "name a file for the turns")
    assert list(tmp_path.iterdir()) == []
