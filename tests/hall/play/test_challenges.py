"""Games whose players are not there at the same time."""

import asyncio

import pytest

from tests.site import PASSWORD

HOUR = 3600


@pytest.fixture
def ann(hall):
    return hall.players.sign_up(None, "Ann", PASSWORD)[0]


@pytest.fixture
def bo(hall):
    return hall.players.sign_up(None, "Bo", PASSWORD)[0]


def move(hall, game, player, kind="pass"):
    version = hall.logs.latest(game.id).version
    return asyncio.run(hall.host.move(game.id, player, version, {"type": kind})).view


@pytest.mark.parametrize("before", ["nobody", "its maker", "the challenged"])
def test_minutes_do_not_run_on_a_player_who_is_away(hall, clock, ann, bo, before):
    seats = ["@Bo", "you"] if before == "the challenged" else ["you", "@Bo"]
    game = hall.seating.start(ann, "crossword", {"minutes": 5}, seats)
    if before == "its maker":
        move(hall, game, ann)
    clock.now += HOUR
    view = hall.seating.accept(bo, game.id, "").view
    if before != "nobody":
        view = move(hall, game, bo)
    assert (view.to_move, view.deadline) == (seats.index("you"), None)
    clock.now += HOUR
    view = move(hall, game, ann)
    assert ([seat.seconds_left for seat in view.seats], view.deadline) == ([300, 300], None)
    clock.now += 30  # now both are there
    assert move(hall, game, bo).deadline == clock.now + 15 * 60


def test_the_same_tiles_again_have_todays_values_and_words_and_the_same_opponent(hall, ann, bo):
    game = hall.seating.start(ann, "crossword", plan=["@Bo", "you"])
    hall.seating.accept(bo, game.id, "")
    move(hall, game, bo, "resign")
    settings = hall.settings.show()
    hall.settings.change(ann, settings.revision, values=settings.values | {"e": 9})
    hall.default_list.edit(ann, hall.settings.show().revision, add="dog", remove="")
    again = hall.seating.start_again(ann, game.id)
    old, new = (hall.logs.latest(each.id).deal for each in (game, again))
    assert (new.racks, new.seed, new.tiles.letter_values()["e"]) == (old.racks, old.seed, 9)
    assert "dog" in hall.shelf.word_list(new.word_list)
    assert [(seat.name, seat.awaited) for seat in again.seats] == [("Bo", True), ("Ann", False)]
    hall.people.set_blocked(bo, ann.id, True)
    assert hall.seating.start_again(ann, game.id).invitation
