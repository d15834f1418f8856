import asyncio
from operator import call

import pytest

from wordhall.games.memory.effects import EFFECTS


def flip(position):
    return {"type": "flip", "position": position}


@pytest.fixture
def game(hall, player):
    """A memory game with ten seconds on its timer."""
    started = hall.seating.start(player, "memory", {"effects": 0})
    return asyncio.run(hall.host.move(started.id, player, 0, flip(0)))


def stay_up(clock, seconds, *halls):
    for _ in range(seconds):
        clock.now += 1
        for hall in halls:
            hall.timekeeper.beat()
            hall.due_work.start_due(call)


def test_a_game_is_lost_on_time_once_with_nobody_there(hall, open_hall, game, clock):
    stay_up(clock, 9, hall)
    assert hall.host.show(game.id, None).version == 1
    stay_up(clock, 3, hall, open_hall())
    shown = hall.host.show(game.id, None)
    assert (shown.version, shown.view.result) == (2, "lost")


def test_time_with_no_server_up_does_not_count_and_is_given_back_once(hall, open_hall, game, clock):
    stay_up(clock, 4, hall)
    clock.now += 3600
    restarted = open_hall()
    for each in (restarted, open_hall()):
        each.timekeeper.beat(starting=True)
    view = restarted.host.show(game.id, None).view
    assert (view.deadline - clock.now, clock.now - view.started_at) == (6, 4)
    stay_up(clock, 6, restarted)
    assert restarted.host.show(game.id, None).view.result == "lost"


def test_a_machine_that_slept_gives_the_time_back_too(hall, game, clock):
    clock.now += 3600
    stay_up(clock, 1, hall)
    assert hall.host.show(game.id, None).view.deadline == clock.now + 10


def test_a_second_server_starting_changes_nothing(hall, open_hall, game, clock):
    stay_up(clock, 5, hall)
    open_hall().timekeeper.beat(starting=True)
    assert hall.host.show(game.id, None).version == 1


def test_a_stored_game_replays_with_its_effect_removed(hall, open_hall, player, monkeypatch):
    options = {"pairs": 2, "effects": 8, "effect_kinds": ["shuffle"], "move_seconds": None}
    game = hall.seating.start(player, "memory", options)
    while not game.view.shuffles:
        down = [at for at, card in enumerate(game.view.cards) if card.face == "down"]
        game = asyncio.run(
            hall.host.move(game.id, player, game.version, flip(down[game.version % len(down)]))
        )
    monkeypatch.delitem(EFFECTS, "shuffle")
    assert open_hall().host.show(game.id, player) == game
