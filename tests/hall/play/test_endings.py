"""Followers hear of each game's end exactly once."""

import asyncio
import sys
from functools import partial
from operator import call

import pytest

from tests.site import FINISH
from wordhall.store.admin_log import Change, write_log


def note(position):
    return partial(write_log, change=Change(0, "A follower", position.row.header.id))


def noted(hall):
    return [each.text for each in hall.player_admin.log(None).entries if each.by == "A follower"]


@pytest.fixture
def finish(hall, player):
    def finish_a_game():
        game = hall.seating.start(player, "hand", {"letters": "cat"})
        return asyncio.run(hall.host.move(game.id, player, 0, FINISH)).id

    return finish_a_game


def test_an_ending_is_heard_once_though_two_processes_take_it(hall, open_hall, player, finish):
    rival, ended = open_hall(), finish()
    hall.seating.start(player, "hand", {"letters": "cat"})
    rival.endings.followers.append(note)
    hall.endings.followers += [note, lambda _: rival.due_work.start_due(call)]
    for _ in range(2):
        hall.due_work.start_due(call)
    assert noted(hall) == [ended]


def test_a_crash_among_the_writes_loses_none_and_repeats_none(hall, open_hall, finish):
    ended = finish()
    hall.endings.followers += [note, lambda _: sys.exit]
    with pytest.raises(SystemExit):
        hall.due_work.start_due(call)
    assert noted(hall) == []
    restarted = open_hall()
    restarted.endings.followers.append(note)
    restarted.due_work.start_due(call)
    assert noted(hall) == [ended]


def test_a_follower_that_fails_holds_up_no_other_game(hall, finish, clock):
    first, divisors = finish(), [1, 1, 0]
    clock.now += 1
    second = finish()
    hall.endings.followers.append(lambda position: 1 / divisors.pop() and note(position))
    hall.due_work.start_due(call)
    assert noted(hall) == [second]
    clock.now += 60
    hall.due_work.start_due(call)
    assert noted(hall) == [first, second]
