import asyncio
import sys
import threading
from operator import call

import pytest

from tests.commands import HANG_SECONDS
from wordhall.bots.connect.bots import EasyBot
from wordhall.bots.registry import BOTS


@pytest.fixture
def game(hall, player, clock):
    """A game in which the bot's turn is due."""
    started = hall.seating.start(player, "connect", {"letters": "abcabc"}, ["easy", "you"])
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


def test_a_bot_s_turn_survives_a_restart(hall, open_hall, game):
    hall.close()
    restarted = open_hall()
    restarted.due_work.start_due(call)
    assert restarted.host.show(game.id, None).version == 1


def test_a_turn_that_two_processes_take_happens_once(hall, open_hall, game, on_bot_turn):
    rivals = [open_hall()]
    on_bot_turn(lambda: rivals and rivals.pop().due_work.start_due(call))
    hall.due_work.start_due(call)
    assert (rivals, hall.host.show(game.id, None).version) == ([], 1)


def test_nobody_else_thinks_while_the_lease_is_renewed(hall, open_hall, game, on_bot_turn, clock):
    rival, thoughts = open_hall(), []

    def think_for_long():
        thoughts.append(clock.now)
        for _ in range(20 if len(thoughts) == 1 else 0):
            clock.now += 1
            hall.due_work.start_due(call)
            rival.due_work.start_due(call)

    on_bot_turn(think_for_long)
    hall.due_work.start_due(call)
    assert (len(thoughts), hall.host.show(game.id, None).version) == (1, 1)


def test_a_dead_process_s_turn_is_taken_over(hall, open_hall, game, on_bot_turn, clock):
    survivor, fates = open_hall(), [lambda: None, sys.exit]
    on_bot_turn(lambda: fates.pop()())
    with pytest.raises(SystemExit):
        hall.due_work.start_due(call)
    versions = []
    for wait in (3, 1):
        clock.now += wait
        survivor.due_work.start_due(call)
        versions.append(survivor.host.show(game.id, None).version)
    assert versions == [0, 1]


def test_a_failed_turn_is_tried_again_later(hall, game, on_bot_turn, clock, caplog):
    divisors = [1, 0]
    on_bot_turn(lambda: 1 / divisors.pop())
    versions = []
    for wait in (0, 1, 10):
        clock.now += wait
        hall.due_work.start_due(call)
        versions.append(hall.host.show(game.id, None).version)
    assert (versions, "ZeroDivisionError" in caplog.text) == ([0, 0, 1], True)


def test_a_thinking_bot_blocks_nobody_not_even_its_opponent(hall, player, game, on_bot_turn):
    thinking, done = threading.Event(), threading.Event()
    on_bot_turn(lambda: (thinking.set(), done.wait(HANG_SECONDS)))
    with hall.due_work.running():
        assert thinking.wait(HANG_SECONDS)
        assert asyncio.run(hall.host.move(game.id, player, 0, {"type": "resign"})).over
        done.set()
    assert hall.host.show(game.id, None).view.lines == ()
