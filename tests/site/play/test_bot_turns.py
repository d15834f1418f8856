import asyncio
import sys
import threading
from operator import call

import pytest

from tests.commands import HANG_SECONDS
from wordhall.bots.connect.bots import EasyBot
from wordhall.bots.registry import BOTS
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.jobs.due_work import DueWork
from wordhall.site.play.views.game import show_game


@pytest.fixture
def game(site, player, clock):
    """A game in which the bot's turn is due."""
    started = site.run(start_game, player, "connect", {"letters": "abcabc"}, ["easy", "you"])
    clock.now += 1
    return started


@pytest.fixture
def on_bot_turn(monkeypatch):
    def install(action):
        class Hooked(EasyBot):
            def choose(self, view, chance):
                action()
                return super().choose(view, chance)

        monkeypatch.setitem(BOTS["connect"], "easy", Hooked())

    return install


def test_a_bot_s_turn_survives_a_restart(site, reopen, game):
    site.close()
    restarted = reopen()
    restarted.shared(DueWork).start_due(call)
    assert restarted.run(show_game, game.id, None).version == 1


def test_a_turn_that_two_processes_take_happens_once(site, reopen, game, on_bot_turn):
    rivals = [reopen()]
    on_bot_turn(lambda: rivals and rivals.pop().shared(DueWork).start_due(call))
    site.shared(DueWork).start_due(call)
    assert (rivals, site.run(show_game, game.id, None).version) == ([], 1)


def test_nobody_else_thinks_while_the_lease_is_renewed(site, reopen, game, on_bot_turn, clock):
    rival, thoughts = reopen(), []

    def think_for_long():
        thoughts.append(clock.now)
        for _ in range(20 if len(thoughts) == 1 else 0):
            clock.now += 1
            site.shared(DueWork).start_due(call)
            rival.shared(DueWork).start_due(call)

    on_bot_turn(think_for_long)
    site.shared(DueWork).start_due(call)
    assert (len(thoughts), site.run(show_game, game.id, None).version) == (1, 1)


def test_a_dead_process_s_turn_is_taken_over(site, reopen, game, on_bot_turn, clock):
    survivor, fates = reopen(), [lambda: None, sys.exit]
    on_bot_turn(lambda: fates.pop()())
    with pytest.raises(SystemExit):
        site.shared(DueWork).start_due(call)
    versions = []
    for wait in (3, 1):
        clock.now += wait
        survivor.shared(DueWork).start_due(call)
        versions.append(survivor.run(show_game, game.id, None).version)
    assert versions == [0, 1]


def test_a_failed_turn_is_tried_again_later(site, game, on_bot_turn, clock, caplog):
    divisors = [1, 0]
    on_bot_turn(lambda: 1 / divisors.pop())
    versions = []
    for wait in (0, 1, 10):
        clock.now += wait
        site.shared(DueWork).start_due(call)
        versions.append(site.run(show_game, game.id, None).version)
    assert (versions, "ZeroDivisionError" in caplog.text) == ([0, 0, 1], True)


def test_a_thinking_bot_blocks_nobody_not_even_its_opponent(site, player, game, on_bot_turn):
    thinking, done = threading.Event(), threading.Event()
    on_bot_turn(lambda: (thinking.set(), done.wait(HANG_SECONDS)))
    with site.shared(DueWork).running():
        assert thinking.wait(HANG_SECONDS)
        assert asyncio.run(make_move(site, game.id, player, 0, {"type": "resign"})).over
        done.set()
    assert site.run(show_game, game.id, None).view.lines == ()
