"""Every way of seeing a game asks the same question."""

import pytest

from tests.server import FINISH, administrator, assert_problem

WAYS = ["", "?at=0", "/live", "/review", "/record"]


def fetch(player, game, way):
    return player.call("GET", f"/games/{game['id']}{way}")


@pytest.mark.parametrize("way", WAYS)
def test_a_shared_deals_game_is_hidden_from_who_has_yet_to_play_it(guest, other, way):
    deal = guest.post("/deals", {"kind": "hand"}).json()
    game = guest.play(guest.post(f"/deals/{deal['id']}/games").json(), FINISH)
    assert_problem(fetch(other, game, way), 403, "deal_unfinished")


def test_a_deleted_game_is_gone_every_way_even_after_a_review(guest, other):
    game = guest.play(guest.start("crossword", seats=["you", "greedy"]), {"type": "resign"})
    assert fetch(other, game, "/review").status_code == 200
    assert guest.post("/me/deletion", {}).status_code == 204
    for way in WAYS:
        assert_problem(fetch(other, game, way), 404, "not_found")


def test_an_administrator_in_mid_deal_sees_no_results_of_it(server, guest):
    admin = administrator(server, f"Root {guest.id}"[:20])
    deal = guest.post("/deals", {"kind": "hand"}).json()
    guest.play(guest.post(f"/deals/{deal['id']}/games").json(), FINISH)

    def listed():
        return admin.get("/admin/games", player=guest.id).json()["games"]

    assert listed()[0]["result"]["target"]
    admin.post(f"/deals/{deal['id']}/games")
    assert not any(game["result"] and game["result"]["target"] for game in listed())
