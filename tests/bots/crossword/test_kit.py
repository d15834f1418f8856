"""What a bot's writer uses: a whole game, saved matches, forfeits, and playing on a site."""

import json
import os
import re
import signal

import pytest

import wordhall
from tests.commands import Command
from tests.full import count
from tests.server import Guest, Server, eventually
from tests.support import ROOT, assert_refused, run

FAULTY = """
import os, time, wordhall

class Raises:
    def choose(self, position, chance):
        return 1 / 0

class Hangs:
    def choose(self, position, chance):
        while True:
            try:
                time.sleep(1)
            except Exception:
                pass

class Swallows(wordhall.Bot):
    def choose(self, position, chance):
        try:
            time.sleep(86_400)
        except BaseException:
            return position.best()

class Cheats:
    def choose(self, position, chance):
        return wordhall.CrosswordPlay("1A", "ZZZZ")

class Ignores(wordhall.Bot):
    def choose(self, position, chance):
        while True:
            try:
                time.sleep(1)
            except:
                pass

class Grinds:
    def choose(self, position, chance):
        return sum(range(10**15))

class Exits:
    def choose(self, position, chance):
        os._exit(0)

class Crashes:
    def choose(self, position, chance):
        os.kill(os.getpid(), 9)

class Dies:
    def __init__(self):
        os._exit(0)

class Quits:
    def __init__(self):
        raise SystemExit

class Draws(wordhall.Bot):
    def choose(self, position, chance):
        print("thinking")
        return chance.choice(position.plays()[:9] or [wordhall.Pass()])
"""
FAULTS = [
    ("Raises", "ZeroDivisionError: division by zero (faulty.py, line 6)"),
    ("Ignores", "took more than 0.5 s"),
    ("Grinds", "took more than 0.5 s"),
    ("Exits", "ended its process, with status 0"),
    ("Crashes", "crashed (Killed"),
    ("Cheats", " play must "),
]


@pytest.fixture
def folder(tmp_path):
    (tutorial,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/bot-tutorial.md").read_text(), re.DOTALL
    )
    (tmp_path / "keeper.py").write_text(tutorial)
    (tmp_path / "faulty.py").write_text(FAULTY)
    return tmp_path


def test_a_whole_game_from_python_reads_back_from_its_record(tmp_path):
    game = wordhall.CrosswordGame(seed=3, words=None)
    with pytest.raises(wordhall.IllegalMove):
        game.play("1A ZZZ")
    assert (game.to_move, game.position.rack) == (0, wordhall.CrosswordGame(seed=3).position.rack)
    while not game.over:
        game.play(str(game.position.best()))
    with pytest.raises(wordhall.IllegalMove, match="over"):
        game.play("-")
    (record := tmp_path / "game.gcg").write_text(game.gcg())
    assert wordhall.review_record(record).scores == game.scores


def test_saving_a_match_changes_none_of_its_games(folder):
    asked = "match", "expert", "greedy", "--games", 4, "--seed", 1, "--json"
    plain, saved = (
        json.loads(run(*asked, *more).stdout) for more in ([], ["--save", folder / "games"])
    )
    assert plain["mean_scores"] == saved["mean_scores"]
    firsts = [
        path.read_text().split("#player1 ")[1].split()[0]
        for path in sorted(folder.glob("games/*.gcg"))
    ]
    assert firsts == ["expert", "greedy"] * 2


@pytest.mark.parametrize(("bot", "cause"), FAULTS)
def test_a_bot_that_fails_loses_that_game_and_the_match_goes_on(folder, bot, cause):
    result = run(
        "match",
        f"faulty:{bot}",
        "greedy",
        "--games",
        2,
        "--move-seconds",
        0.5,
        "--json",
        cwd=folder,
    )
    assert (result.returncode, json.loads(result.stdout)["wins"]) == (0, [0, 2])
    assert [cause in line for line in result.stderr.splitlines()] == [True, True], result.stderr


def made(name):
    exec(FAULTY, bots := {})
    return bots[name]()


@pytest.mark.parametrize("name", ["Hangs", "Swallows", "Ignores"])
def test_a_bot_in_the_callers_process_is_interrupted_whatever_it_catches(name):
    match = wordhall.play_match("crossword", made(name), "greedy", games=2, move_seconds=0.1)
    assert ["took more than 0.1 s" in each for each in match.forfeits] == [True, True]


@pytest.mark.parametrize("name", ["Dies", "Quits"])
def test_a_bot_that_exits_as_it_is_made_fails_the_command(folder, name):
    assert_refused(run("match", f"faulty:{name}", "greedy", cwd=folder), "cannot be made")


def test_a_bot_plays_the_same_games_in_a_process_of_its_own(folder):
    here = wordhall.play_match("crossword", made("Draws"), "casual", games=2, seed=1)
    asked = "match", "faulty:Draws", "casual", "--games", 2, "--seed", 1, "--json"
    apart = run(*asked, "--workers", 1, cwd=folder)
    assert tuple(json.loads(apart.stdout)["mean_scores"]) == here.mean_scores
    assert (here.forfeits, set(apart.stderr.split())) == ((), {"thinking"})


def visit(site, folder, bot, *more):
    account = Guest(site.client()).sign_up()
    environment = os.environ | {"WORDHALL_TOKEN": account.token}
    command = Command(
        "wordhall", "bot", bot, "--site", site.url, *more, env=environment, cwd=folder
    )
    eventually(lambda: "waiting for challenges" in command.stderr)
    return command, f"@{account.name}"


def after_turns(host, game, turns):
    eventually(lambda: len(host.show(game)["view"]["sheet"]) == turns)
    return host.show(game)


def test_the_tutorials_bot_beats_greedy_and_plays_on_a_site_through_a_restart(folder):
    match = run(
        "match", "keeper:Keeper", "greedy", "--games", 100, "--seed", 1, "--json", cwd=folder
    )
    assert json.loads(match.stdout)["win_rate"] > 0.5
    with Server(folder / "site.db", traced=False) as site:
        bot, seat = visit(site, folder, "keeper:Keeper")
        try:
            host = Guest(site.client())
            games = [host.start("crossword", [seat, "you"]) for _ in range(2)]
            other = host.start("connect", ["you", seat])
            for turns in (1, 3):
                for game in games:
                    shown = after_turns(host, game, turns)
                    assert shown["seats"][0]["automatic"]
                    host.play(shown, {"type": "pass"})
                if turns == 1:
                    site.restart(signal.SIGKILL)
            assert host.show(other)["called_off"]
        finally:
            bot.kill()


@pytest.mark.parametrize(("name", "cause"), count(FAULTS[:2], FAULTS))
def test_a_bot_that_fails_on_a_site_resigns(server, folder, name, cause):
    bot, seat = visit(server, folder, f"faulty:{name}", "--move-seconds", 0.5)
    try:
        host = Guest(server.client())
        game = host.start("crossword", [seat, "you"])
        assert eventually(lambda: host.show(game)["outcome"]) == "won"
        assert cause in bot.stderr
    finally:
        bot.kill()


def test_a_bot_needs_a_token_that_the_site_knows(server):
    asked = "bot", "greedy", "--site", server.url
    assert_refused(run(*asked), "WORDHALL_TOKEN")
    assert_refused(run(*asked, env=os.environ | {"WORDHALL_TOKEN": "wh_wrong"}), "token")


@pytest.mark.full
def test_a_program_on_a_site_sees_its_clock_and_resigns_when_it_babbles(server, folder):
    (folder / "once.sh").write_text("read -r it; echo -; read -r it; echo $it >asked; echo oops")
    bot, seat = visit(server, folder, "exec:sh once.sh", "--move-seconds", 100)
    try:
        host = Guest(server.client())
        game = host.start("crossword", [seat, "you"], minutes=5)
        shown = after_turns(host, game, 1)
        host.play(shown, {"type": "exchange", "tiles": shown["view"]["rack"][0]["letter"]})
        assert eventually(lambda: host.show(game)["outcome"]) == "won"
        assert 'answered "oops"' in bot.stderr
    finally:
        bot.kill()
    asked = json.loads((folder / "asked").read_text())
    assert [turn["move"] for turn in asked["history"]] == ["-", "-1"]
    assert (asked["clock"]["move"], 0 < asked["clock"]["game"] <= 300) == (100, True)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bot_in_a_match_sees_its_time_and_the_turns_and_may_answer_with_text(workers):
    class Counts(wordhall.Bot):
        def choose(self, position, chance):
            own = [turn for turn in position.history if turn.rack]
            assert (position.clock.move, len(own)) == (99, len(position.history) // 2)
            return str(position.best())

    asked = {"games": 2, "seed": 1, "workers": workers, "move_seconds": 99}
    match = wordhall.play_match("crossword", Counts(), "greedy", **asked)
    assert (match.forfeits, match.mean_scores[0]) == ((), match.mean_scores[1])
