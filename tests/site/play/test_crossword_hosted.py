"""The crossword game as it is hosted."""

from tests.server import Guest


def racks_shown(game):
    return [seat["rack"] is not None for seat in game["view"]["seats"]]


def test_no_version_shows_another_seats_rack_before_the_end(client, guest, other):
    game = guest.start("crossword", challenge="double", days=1)
    path, watcher = f"/games/{game['id']}", Guest(client)
    other.post(f"{path}/seats", {"invitation": game["invitation"]})
    game = guest.play(game, {"type": "pass"})
    for address in (path, f"{path}?at=0"):
        seen = [racks_shown(viewer.get(address).json()) for viewer in (guest, other, watcher)]
        assert seen == [[True, False], [False, True], [False, False]]
    assert other.play(game, {"type": "resign"})["over"]
    assert racks_shown(watcher.get(f"{path}?at=0").json()) == [True, True]
