from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server import FINISH, Guest, assert_problem, word


def share(guest, kind="hand", **terms):
    return f"/deals/{guest.post('/deals', {'kind': kind, **terms}).json()['id']}"


def attempt(guest, deal):
    return guest.post(f"{deal}/games").json()


@pytest.fixture
def deal(guest):
    return share(guest, options={"letters": "aretiin"})


@pytest.mark.parametrize("kind", ["hand", "draw", "memory"])
def test_everyone_gets_the_same_deal_by_link_and_by_the_day(guest, other, kind):
    daily = [f"/deals/{each.post(f'/daily/{kind}').json()['id']}" for each in (guest, other)]
    assert daily[0] == daily[1]
    for deal in (share(guest, kind), daily[0]):
        mine, theirs = attempt(guest, deal), attempt(other, deal)
        assert (mine["id"] != theirs["id"], mine["practice"]) == (True, False)
        assert mine["view"] == theirs["view"]


def test_a_game_for_two_cannot_be_shared(guest):
    assert_problem(guest.post("/daily/connect"), 422, "bad_input", "game for one")


def test_a_player_has_one_attempt_however_many_ask_at_once(guest, deal):
    with ThreadPoolExecutor(5) as threads:
        assert len({game["id"] for game in threads.map(attempt, [guest] * 5, [deal] * 5)}) == 1


def test_results_are_ranked_with_ties_and_practice_does_not_count(client, guest, deal):
    players = [guest, Guest(client), Guest(client), Guest(client)]
    for player, text in zip(players, ("tin", "rain", "air"), strict=False):
        game = player.play(attempt(player, deal), word(text), FINISH)
        player.play(player.post("/games", {"replay_of": game["id"]}).json(), word("inertia"))
    attempt(players[3], deal)
    rows = [(row["rank"], row["score"]) for row in guest.get(deal).json()["standings"]]
    assert rows == [(1, 16), (2, 9), (2, 9), (None, None)]


def test_nobody_sees_others_words_or_the_optimum_before_finishing(client, guest, other, deal):
    first = guest.play(attempt(guest, deal), word("inertia"))
    practice = guest.post("/games", {"replay_of": first["id"]}).json()
    own = attempt(other, deal)
    for game in (first, practice):
        for path in ("", "/live"):
            assert_problem(other.get(f"/games/{game['id']}{path}"), 403, "deal_unfinished")
            assert client.get(f"/api/v1/games/{game['id']}{path}").status_code == 403
    for game in (first, own):
        assert_problem(other.post("/games", {"replay_of": game["id"]}), 403, "deal_unfinished")
    row = other.get(deal).json()["standings"][0]
    assert (row["outcome"], row["summary"], row["game"]) == ("finished", None, None)
    other.play(own, FINISH)
    assert other.get(deal).json()["standings"][0]["game"] == other.show(first)["id"]


def test_a_maker_can_require_accounts(guest, other):
    deal = share(guest, accounts_only=True)
    assert_problem(other.post(f"{deal}/games"), 403, "account_needed")
    assert other.sign_up().post(f"{deal}/games").status_code == 200
