"""Games whose players are not there at the same time."""

import asyncio

import pytest

from tests.server import PASSWORD
from wordhall.site.accounts.actions import sign_up
from wordhall.site.admin.actions.default_list import edit_default_list
from wordhall.site.admin.actions.settings import change_settings
from wordhall.site.admin.views import site_settings
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.people import set_blocked
from wordhall.site.play.actions.seating import accept, start_again, start_game
from wordhall.site.play.logs import latest
from wordhall.site.vocabulary.lists.source import word_list

HOUR = 3600


@pytest.fixture
def ann(site):
    return site.run(sign_up, None, "Ann", PASSWORD)[0]


@pytest.fixture
def bo(site):
    return site.run(sign_up, None, "Bo", PASSWORD)[0]


def move(site, game, player, kind="pass"):
    version = site.run(latest, game.id).version
    return asyncio.run(make_move(site, game.id, player, version, {"type": kind})).view


@pytest.mark.parametrize("before", ["nobody", "its maker", "the challenged"])
def test_minutes_do_not_run_on_a_player_who_is_away(site, clock, ann, bo, before):
    seats = ["@Bo", "you"] if before == "the challenged" else ["you", "@Bo"]
    game = site.run(start_game, ann, "crossword", {"minutes": 5}, seats)
    if before == "its maker":
        move(site, game, ann)
    clock.now += HOUR
    view = site.run(accept, bo, game.id, "").view
    if before != "nobody":
        view = move(site, game, bo)
    assert (view.to_move, view.deadline) == (seats.index("you"), None)
    clock.now += HOUR
    view = move(site, game, ann)
    assert ([seat.seconds_left for seat in view.seats], view.deadline) == ([300, 300], None)
    clock.now += 30  # now both are there
    assert move(site, game, bo).deadline == clock.now + 15 * 60


def test_the_same_tiles_again_have_todays_values_and_words_and_the_same_opponent(site, ann, bo):
    game = site.run(start_game, ann, "crossword", plan=["@Bo", "you"])
    site.run(accept, bo, game.id, "")
    move(site, game, bo, "resign")
    settings = site.run(site_settings)
    site.run(change_settings, ann, settings.revision, values=settings.values | {"e": 9})
    site.run(edit_default_list, ann, site.run(site_settings).revision, add="dog", remove="")
    again = site.run(start_again, ann, game.id)
    old, new = (site.run(latest, each.id).deal for each in (game, again))
    assert (new.racks, new.seed, new.tiles.letter_values()["e"]) == (old.racks, old.seed, 9)
    assert "dog" in site.run(word_list, new.word_list)
    assert [(seat.name, seat.awaited) for seat in again.seats] == [("Bo", True), ("Ann", False)]
    site.run(set_blocked, bo, ann.id, True)
    assert site.run(start_again, ann, game.id).invitation
