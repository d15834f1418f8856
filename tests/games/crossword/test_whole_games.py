"""`CrosswordGame`: copies, undo, history, and starting from a position or a record."""

import pickle
import subprocess
import sys
from collections import Counter
from copy import copy, deepcopy
from dataclasses import replace

import pytest

import wordhall
from tests.support import FakeClock, known_answers, table
from wordhall import BadInput, CrosswordGame, IllegalMove, crossword_position
from wordhall.bots.bot import briefing
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.history import Clock
from wordhall.games.crossword.moves import Pass, Play
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.turns import Challenge

COPIERS = [copy, deepcopy, lambda it: it.copy(), lambda it: pickle.loads(pickle.dumps(it))]
RECORD = """\
#player1 ann Ann
#player2 bo Bo
>ann: AEINRST 8G RAT +6 6
>bo: GOZZ H7 Z.Z +21 21
>bo: GOZZ -- -21 0
>ann: -3 +0 6
>bo: GO H7 G.G +5 5
"""


def played(game, turns=1000, bot="expert"):
    while not game.over and len(game.history) < turns:
        game.play_bot(bot)
    return game


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_shares_nothing_and_meets_the_same_chance(copier):
    game = played(CrosswordGame(seed=1), 3)
    other, before = copier(game), game.gcg()
    assert other.position == game.position
    played(other, 7, "casual")
    assert game.gcg() == before
    assert played(game, 7, "casual").gcg() == other.gcg()
    other.undo()
    assert (len(game.history), len(other.history)) == (7, 6)


@pytest.mark.parametrize("copier", COPIERS)
def test_the_other_games_are_copied_too(copier):
    hand, draw = wordhall.HandGame("zaxe"), wordhall.DrawGame("zaxeiou")
    connect, memory = wordhall.ConnectGame(seed=1), wordhall.MemoryGame(seed=1, effects=0)
    for game, move, shown in [
        (hand, lambda it: it.play("axe"), lambda it: it.plays),
        (draw, lambda it: it.play("axe"), lambda it: it.plays),
        (connect, lambda it: it.play_bot("easy"), lambda it: it.view),
        (memory, lambda it: it.flip(0), lambda it: it.view.cards),
    ]:
        other, before = copier(game), shown(game)
        move(other)
        assert shown(game) == before != shown(other)
        if game is not memory:
            other.undo()
            assert shown(other) == before


def test_a_pickle_takes_a_users_list_into_a_new_process(tmp_path):
    (file := tmp_path / "mine.txt").write_text("at\tnear\nto\ntea\neat\non\nin\nit\nan\n")
    game = played(CrosswordGame(words=file, seed=2), 2)
    pickled = pickle.dumps([game, game.position])
    file.unlink()
    script = """
import pickle, sys
game, position = pickle.load(sys.stdin.buffer)
print(position == game.position, position.words.define("at"), len(position.history))
while not game.over: game.play_bot("expert")
print(game.gcg(), end="")
"""
    said = subprocess.check_output([sys.executable, "-c", script], input=pickled).decode()
    assert said == f"True near 2\n{played(game).gcg()}"


def test_a_pickle_only_names_the_built_in_list():
    position = crossword_position(moves=["8D FACET"], rack="EIIJNOR")
    assert len(pickled := pickle.dumps(position)) < 3000
    assert pickle.loads(pickled) == deepcopy(position) == position


def test_undo_goes_back_through_every_turn_and_the_same_moves_draw_the_same():
    game = played(CrosswordGame(3, seed=4))
    record, steps = game.gcg(), list(game.replay())
    for position, _ in reversed(steps):
        game.undo()
        assert (game.position, game.position.history) == (position, position.history)
    with pytest.raises(IllegalMove, match="no move to take back"):
        game.undo()
    for _, turn in steps:
        game.play(turn.move)
    assert (game.over, game.gcg()) == (True, record)


def test_history_shows_only_the_movers_own_racks_and_exchanged_tiles():
    game = CrosswordGame(seed=1)
    game.play("-BB")
    theirs = game.position.rack
    assert [(it.move, it.count, it.rack) for it in game.position.history] == [("-2", 2, None)]
    game.play(f"-{theirs[:3]}")
    seen = [(it.seat, it.move, it.rack) for it in game.position.history]
    assert seen == [(0, "-BB", "ABBDEGU"), (1, "-3", None)]
    assert (game.history[1].move, game.history[1].rack) == (f"-{theirs[:3]}", theirs)
    assert theirs.encode() not in pickle.dumps(game.position)
    later = game.position.after(f"-{game.position.rack[0]}")
    assert [(it.seat, it.move, it.rack) for it in later.history] == [
        (0, "-2", None),
        (1, "-3", None),
        (0, "-1", None),
    ]
    assert later.seat == 1


def test_a_bot_sees_the_games_clock_and_a_withdrawn_play():
    clock, options = FakeClock(), CrosswordOptions(challenge="single", minutes=5, increment=3)
    local = table(CrosswordRules(), options, seed=1, clock=clock)
    local.play(Play("8H", "BBD"), 0)
    clock.now += 20
    local.play(Challenge(), 1)
    local.play(Pass(), 1)
    shown = briefing(local.game, local.view(1), local.context().word_store, 30)
    assert shown.clock == Clock(move=30, game=283, increment=3)
    assert [(it.move, it.score, it.withdrawn) for it in shown.history] == [
        ("8H BBD", 0, True),
        ("-", 0, False),
    ]
    slow = table(CrosswordRules(), CrosswordOptions(days=2))
    assert briefing(slow.game, slow.view(0), slow.context().word_store).clock == Clock(172_800)


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_begins_at_any_position_of_another(players):
    for position, _ in list(played(CrosswordGame(players, seed=players)).replay())[::-4]:
        game = CrosswordGame.from_position(position.cgp(), seed=1)
        assert (game.position, game.history) == (position, ())
        game.play_bot("expert")
        assert game.position.board == position.after(position.best("equity")).board
        assert not Counter(game.position.rack) - Counter(position.unseen)
        assert played(game).position.warnings == ()


def test_a_game_from_a_position_keeps_what_is_known_and_draws_the_rest_by_its_seed():
    cgp = crossword_position(moves=["8D FACET"]).cgp().split()[0] + " EIIJNOR/QZ 3/28 4"
    games = [CrosswordGame.from_position(cgp, seed=seed) for seed in (1, 1, 2)]
    for game in games:
        game.play("-")
    one, again, other = (game.position.rack for game in games)
    assert (one == again != other, len(one), {*"QZ"} < {*one}) == (True, 7, True)
    games[0].play("-")
    assert games[0].over
    with pytest.raises(BadInput, match="cannot begin at a position"):
        games[0].gcg()


@pytest.mark.parametrize(
    ("fields", "cause"), [("ZZ/ 0/0 0", "2 of the tile Z"), ("AB/ 0/0 6", "already over")]
)
def test_a_position_that_no_game_goes_on_from_is_refused(fields, cause):
    with pytest.raises(BadInput, match=cause):
        CrosswordGame.from_position(f"{'/'.join(['15'] * 15)} {fields}")


def test_a_saved_game_steps_as_it_was_played(tmp_path):
    game = played(CrosswordGame(seed=5))
    (file := tmp_path / "game.gcg").write_text(game.gcg(["Ann", "Bo"]))
    read = CrosswordGame.from_record(file)
    assert (read.over, read.scores, read.gcg()) == (True, game.scores, file.read_text())
    assert list(read.replay()) == list(game.replay())
    read.undo()
    read.play(game.history[-1].move)
    assert (read.over, read.scores) == (True, game.scores)


def test_a_record_with_gaps_shows_only_what_it_tells_and_can_be_played_on(tmp_path):
    (file := tmp_path / "club.gcg").write_text(RECORD)
    game = CrosswordGame.from_record(file, seed=1)
    steps = [(position.rack, turn.move, turn.withdrawn) for position, turn in game.replay()]
    assert steps == [
        ("AEINRST", "8G RAT", False),
        ("GOZZ", "H7 ZAZ", True),
        ("EINS", "-3", False),
        ("GGO", "H7 GAG", False),
    ]
    before = game.position
    with pytest.raises(IllegalMove):
        game.play("1A ZZZ")
    assert (game.over, game.position, len(before.rack)) == (False, before, 7)
    assert game.gcg() == CrosswordGame.from_record(file, seed=2).gcg()
    game.play(before.best())
    assert game.history[-1].rack == before.rack
    file.write_text(played(game).gcg())
    assert CrosswordGame.from_record(file).scores == game.scores


def test_a_record_in_other_tiles_needs_their_list(tmp_path):
    (file := tmp_path / "es.gcg").write_text(">a: AÑO 8G AÑO +20 20\n>b: E - +0 0\n")
    with pytest.raises(BadInput, match="Spanish tiles"):
        CrosswordGame.from_record(file)
    assert CrosswordGame.from_record(file, words=["año"], tiles="es").scores == (20, 0)


@pytest.mark.full
@pytest.mark.filterwarnings("ignore:This record names")
def test_real_records_step_through_and_back():
    stepped = 0
    for file in sorted(known_answers("gcg").glob("*.gcg")):
        try:
            game = CrosswordGame.from_record(file)
        except BadInput as error:
            if "Give a word list" not in str(error):
                raise
            continue
        for position, turn in reversed(list(game.replay())):
            game.undo()
            # To play on, the game fills a rack that the record gives in part.
            as_told = replace(game.position, racks=position.racks)
            assert (as_told, game.to_move) == (position, turn.seat)
            assert Counter(position.rack) <= Counter(game.position.rack)
            assert turn.rack in (None, position.rack)
        stepped += 1
    assert stepped > 3


def test_a_bot_may_answer_with_text():
    class Says(wordhall.Bot):
        def __init__(self, text):
            self.text = text

        def choose(self, position, chance):
            return self.text

    game = CrosswordGame(seed=1)
    with pytest.raises(BadInput, match='not "hello"'):
        game.play_bot(Says("hello"))
    game.play_bot(Says("8D BEDBUG"))
    assert game.scores == (30, 0)
