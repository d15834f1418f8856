"""The five bots, the compiled game loop, and matches."""

import json
from itertools import count
from random import Random

import pytest

import wordhall
from tests import full
from tests.support import assert_refused, run, table
from wordhall.bots.bot import take_turn
from wordhall.bots.crossword.master import MasterBot
from wordhall.bots.registry import BOTS
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.search.crossword.engine import Engine, full_bag, unpack
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.search.crossword.simulation import rounds

NAMED = BOTS["crossword"]


class Watched(wordhall.Bot):
    def __init__(self, bot):
        self.bot, self.seen = bot, []

    def choose(self, view, chance):
        self.seen.append((view, self.bot.choose(view, chance)))
        return self.seen[-1][1]


def play_out(bots, seed, words=None, **options):
    played = table(CrosswordRules(), CrosswordOptions(**options), seed=seed, words=words)
    while not played.over:
        seat = played.state.mover
        take_turn(played, seat, bots[seat], Random(seed))
    return played


@pytest.mark.parametrize("seed", range(12))
def test_the_compiled_loop_plays_as_the_rules_do(seed):
    """The short list brings exchanges, passes and scoreless endings."""
    words = wordhall.word_list(["at", "to", "tea", "eat", "on", "in"] if seed % 3 == 0 else None)
    by_equity = (seed % 2 == 0, seed % 4 < 3)
    bots = [Watched(NAMED["expert" if each else "greedy"]) for each in by_equity]
    played = play_out(bots, seed, words)
    playout = Playout(Engine(words, words.tiles).finder(bytes(225)), full_bag(words.tiles))
    trace = playout.trace_game(played.deal.seed, by_equity)
    assert len(trace) == len(bots[0].seen) + len(bots[1].seen)
    for turn, (start, tiles, score) in enumerate(trace):
        view, move = bots[turn % 2].seen[turn // 2]
        found = view.engine.top_score(b"\0" * 225, b"")._replace(start=start, tiles=unpack(tiles))
        assert (str(view.move_of(found)), score) == (str(move), getattr(move, "score", 0))
    scores = tuple(player.score for player in played.state.players)
    assert playout.play_game(played.deal.seed, *by_equity) == scores


def test_all_five_finish_a_game_and_see_no_other_rack():
    bots = [Watched(NAMED[name]) for name in ("beginner", "casual", "greedy", "master")]
    play_out(bots, 1, players=4, challenge="double")
    assert all(view.racks[1:] == (b"",) * 3 for bot in bots for view, _ in bot.seen)


def test_the_modest_bots_form_only_common_words():
    bots = [Watched(NAMED["beginner"]), Watched(NAMED["casual"])]
    play_out(bots, 2)
    plays = [(view, move) for bot in bots for view, move in bot.seen if move.type == "play"]
    assert len(plays) > 20
    for view, move in plays:
        assert all(view.words.commonness(w.spelling).is_common for w in view.check(move).words)


def test_mean_scores_rise_from_beginner_to_expert():
    means = [
        sum(wordhall.play_match("crossword", name, name, games=games, seed=1).mean_scores) / 2
        for name, games in (("beginner", 10), ("casual", 10), ("greedy", 400), ("expert", 400))
    ]
    assert means == sorted(means)
    assert means[:2] == pytest.approx([180, 280], abs=25)


def test_expert_exchanges_a_hopeless_rack():
    position = wordhall.crossword_position(moves=["8H AT"], rack="UUUVVWW")
    assert isinstance(position.best("equity"), wordhall.Exchange)


def test_master_chooses_alike_with_any_number_of_threads():
    position = wordhall.crossword_position(moves=["8D FACET"], rack="EIILNOR")
    assert len({MasterBot(threads=n).choose(position, Random(1)) for n in (1, 3)}) == 1


def test_a_simulation_out_of_time_answers_from_its_first_batch(monkeypatch):
    monkeypatch.setattr(rounds.time, "monotonic", count().__next__)
    position = wordhall.crossword_position(moves=["8D FACET"], rack="EIILNOR")
    assert position.simulate(3, seconds=0.5).playouts == 3 * 16


@pytest.mark.parametrize(
    "bots",
    [("expert", "greedy", full.count(60, 200)), ("casual", "greedy", full.count(4, 6))],
    ids=str,
)
def test_a_match_repeats_on_any_number_of_cores(bots):
    *names, games = bots
    asked = ("match", *names, "--games", games, "--seed", 5, "--json")
    one, two = (json.loads(run(*asked, "--workers", n).stdout) for n in (1, 2))
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert sum(one["wins"]) + one["ties"] == games
    assert one["interval"][0] <= one["win_rate"] < one["interval"][1]


BOT = """
import wordhall
class Top(wordhall.Bot):
    def choose(self, position, chance):
        return position.best()
class Broken:
    def choose(self, position, chance):
        return 1 / 0
class Cheat:
    def choose(self, position, chance):
        return wordhall.CrosswordPlay("8H", "QQ")
"""


def test_a_users_bot_meets_the_same_games_as_the_compiled_loop(write):
    folder = write(BOT, "mine.py").parent
    mine, greedy = (
        json.loads(
            run("match", bot, "expert", "--games", 4, "--seed", 1, "--json", cwd=folder).stdout
        )
        for bot in ("mine:Top", "greedy")
    )
    assert mine["mean_scores"] == greedy["mean_scores"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("mine:Absent", "cannot be made"),
        ("wizard", "its bots are beginner"),
    ],
)
def test_a_bad_bot_is_one_line(write, bot, cause):
    assert_refused(
        run("match", bot, "greedy", "--workers", 2, cwd=write(BOT, "mine.py").parent), cause
    )
