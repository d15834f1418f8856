import asyncio
from operator import call

import pytest

from tests.site.support import new_guest
from wordhall.games.memory.effects import EFFECTS
from wordhall.site.play.actions.crowds import Joining, serve_crowds
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.jobs.due_work import DueWork
from wordhall.site.play.jobs.timekeeper import Timekeeper
from wordhall.site.play.views.game import show_game


def flip(position):
    return {"type": "flip", "position": position}


@pytest.fixture
def game(site, player):
    """A memory game with ten seconds on its timer."""
    started = site.run(start_game, player, "memory", {"effects": 0})
    return asyncio.run(make_move(site, started.id, player, 0, flip(0)))


def stay_up(clock, seconds, *sites):
    for _ in range(seconds):
        clock.now += 1
        for site in sites:
            site.shared(Timekeeper).beat()
            site.shared(DueWork).start_due(call)


def test_a_game_is_lost_on_time_once_with_nobody_there(site, reopen, game, clock):
    stay_up(clock, 9, site)
    assert site.run(show_game, game.id, None).version == 1
    stay_up(clock, 3, site, reopen())
    shown = site.run(show_game, game.id, None)
    assert (shown.version, shown.view.result) == (2, "lost")


def test_time_with_no_server_up_does_not_count_and_is_given_back_once(site, reopen, game, clock):
    stay_up(clock, 4, site)
    clock.now += 3600
    restarted = reopen()
    for each in (restarted, reopen()):
        each.shared(Timekeeper).beat(starting=True)
    view = restarted.run(show_game, game.id, None).view
    assert (view.deadline - clock.now, clock.now - view.started_at) == (6, 4)
    stay_up(clock, 6, restarted)
    assert restarted.run(show_game, game.id, None).view.result == "lost"


def test_a_machine_that_slept_gives_the_time_back_too(site, game, clock):
    clock.now += 3600
    stay_up(clock, 1, site)
    assert site.run(show_game, game.id, None).view.deadline == clock.now + 10


def test_a_move_in_a_stall_waits_for_the_clocks_and_is_not_refused(site, player, clock):
    host = new_guest(site)[0]
    game = site.run(start_game, host, "round")
    site.run(serve_crowds, [Joining(game.id, player, "Ann")])
    asyncio.run(make_move(site, game.id, host, 1, {"type": "next"}))
    stay_up(clock, 1, site)
    clock.now += 60  # past the deadline, with no heartbeat
    move = {"type": "answer", "question": 1, "choice": 0}
    assert asyncio.run(make_move(site, game.id, player, 2, move)).view.answered == 1


def test_a_second_server_starting_changes_nothing(site, reopen, game, clock):
    stay_up(clock, 5, site)
    reopen().shared(Timekeeper).beat(starting=True)
    assert site.run(show_game, game.id, None).version == 1


def test_a_stored_game_replays_with_its_effect_removed(site, reopen, player, monkeypatch):
    options = {"pairs": 2, "effects": 8, "effect_kinds": ["shuffle"], "move_seconds": None}
    game = site.run(start_game, player, "memory", options)
    while not game.view.shuffles:
        down = [at for at, card in enumerate(game.view.cards) if card.face == "down"]
        game = asyncio.run(
            make_move(site, game.id, player, game.version, flip(down[game.version % len(down)]))
        )
    monkeypatch.delitem(EFFECTS, "shuffle")
    assert reopen().run(show_game, game.id, player) == game
