"""One site, served by several processes."""

import signal

import pytest

from tests.server import Guest, Server, administrator, sqlite_only, word


@pytest.fixture(scope="module")
def pair(new_database):
    database = new_database()
    with Server(database) as one, Server(database, "--workers", "2", traced=False) as other:
        yield one, other


def through(server, player):
    """The same player, calling another server."""
    twin = Guest(server.client())
    twin.headers = player.headers
    return twin


def until(stream, wanted):
    seen = [next(stream)]
    while not wanted(seen[-1]):
        seen.append(next(stream))
    return seen


def versions(games):
    return [game["version"] for game in games]


def test_a_game_against_a_bot_is_played_through_both(pair):
    here = Guest(pair[0].client())
    there = through(pair[1], here)
    game = here.start("crossword", seats=["you", "greedy"])
    with here.watch(game) as first, there.watch(game) as second:
        assert next(first) == next(second) == game
        for mover in (here, there):
            moved = mover.play(game, {"type": "pass"})
            seen = [[next(stream), next(stream)] for stream in (first, second)]
            game = mover.show(game)
            assert seen == [[moved, game]] * 2
        assert game["version"] == 4


def test_a_deadline_falls_once_and_both_tell_of_it(pair):
    here = Guest(pair[0].client())
    there = through(pair[1], here)
    game = here.start("memory", effects=0, move_seconds=3)
    with here.watch(game) as first, there.watch(game) as second:
        assert next(first) == next(second) == game
        there.play(game, {"type": "flip", "position": 0})
        seen = [until(stream, lambda shown: shown["over"]) for stream in (first, second)]
    assert versions(seen[0]) == versions(seen[1]) == [1, 2]
    assert here.show(game)["view"]["result"] == "lost"


def test_a_seat_and_a_rematch_are_heard_of_elsewhere(pair):
    host, guest = (Guest(server.client()) for server in pair)
    game = host.start("connect", letters="abcabc")
    with host.watch(game) as stream:
        next(stream)
        guest.post(f"/games/{game['id']}/seats", {"invitation": game["invitation"]})
        assert next(stream)["seats"][1]["name"] == guest.name
        guest.play(game, {"type": "resign"})
        assert next(stream)["over"]
        rematch = guest.post(f"/games/{game['id']}/rematch").json()
        assert next(stream)["rematch"] == rematch["id"]


def test_edits_of_words_and_settings_hold_everywhere(pair):
    admin, player = administrator(pair[0]), Guest(pair[1].client())
    assert player.send(player.start(letters="zzat"), word("zzat")).status_code == 422
    revision = admin.get("/admin/settings").json()["revision"]
    admin.post("/admin/words/edits", {"revision": revision, "add": "zzat"})
    admin.call("PATCH", "/admin/settings", {"revision": revision + 1, "hand_size": 11})
    assert player.send(player.start(letters="zzat"), word("zzat")).status_code == 200
    assert len(player.start()["view"]["letters"]) == 11


@sqlite_only
def test_sigterm_ends_the_streams_of_every_worker(new_database):
    with Server(new_database(), "--workers", "2", traced=False) as server:
        guest = Guest(server.client())
        with guest.watch(guest.start()) as stream:
            next(stream)
            assert server.stop(signal.SIGTERM) == 0
            assert list(stream) == []
