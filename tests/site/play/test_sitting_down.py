"""No clock runs on someone who has not sat down, and every clock runs once play has begun."""

import pytest

from tests.server import assert_problem
from tests.site.play.test_seats import RESIGN, accept

PASS = {"type": "pass"}
clocks = pytest.mark.parametrize("clock", [{"days": 1}, {"minutes": 5}], ids=str)


def results(guest):
    return [game["result"] for game in guest.get("/games").json()["games"]]


@clocks
def test_the_clock_starts_when_the_friend_takes_the_seat(guest, other, clock):
    game = guest.play(guest.start("crossword", **clock), PASS)
    assert game["view"]["deadline"] is None
    assert accept(other, game).json()["view"]["deadline"] > game["at"]


@clocks
def test_a_move_made_as_the_friend_sits_down_is_taken(guest, other, clock):
    game = guest.start("crossword", **clock)
    accept(other, game)
    assert guest.play(game, PASS)["view"]["to_move"] == 1
    assert_problem(guest.send(game, PASS), 409, "stale_version")


@clocks
def test_a_rematch_waits_for_the_other_player(guest, other, clock):
    game = guest.play(accept(other, guest.start("crossword", **clock)).json(), RESIGN)
    rematch = guest.post(f"/games/{game['id']}/rematch").json()
    assert [seat["awaited"] for seat in rematch["seats"]] == [True, False]
    assert rematch["view"]["deadline"] is None
    joined = other.post(f"/games/{rematch['id']}/seats", {}).json()
    assert not any(seat["awaited"] for seat in joined["seats"])
    assert bool(joined["view"]["deadline"]) == ("days" in clock)
    assert other.play(joined, PASS)["view"]["deadline"] > rematch["at"]


@pytest.mark.parametrize("by_its_asker", [True, False])
def test_a_rematch_that_was_called_off_is_not_offered_and_another_can_be_asked_for(
    guest, other, by_its_asker
):
    game = guest.play(accept(other, guest.start("crossword")).json(), RESIGN)
    first = guest.post(f"/games/{game['id']}/rematch").json()
    guest.play(first, RESIGN) if by_its_asker else other.call(
        "DELETE", f"/games/{first['id']}/seats"
    )
    assert guest.show(game)["rematch"] is other.show(game)["rematch"] is None
    second = other.post(f"/games/{game['id']}/rematch").json()
    assert (second["over"], guest.show(game)["rematch"]) == (False, second["id"])


def test_to_move_in_a_rematch_is_to_join_it(guest, other):
    game = guest.play(accept(other, guest.start("crossword", days=1)).json(), RESIGN)
    moved = other.play(guest.post(f"/games/{game['id']}/rematch").json(), PASS)
    assert not any(seat["awaited"] for seat in moved["seats"])
    assert moved["view"]["deadline"]


def test_a_stranger_needs_the_invitation(guest, other):
    game = guest.start("crossword")
    assert_problem(other.post(f"/games/{game['id']}/seats", {}), 403, "bad_invitation")


@pytest.mark.parametrize("kind", ["crossword", "connect"])
def test_an_unanswered_invitation_is_called_off_and_nobody_wins(guest, other, kind):
    game = guest.start(kind)
    assert guest.play(game, RESIGN)["called_off"]
    assert [result["outcome"] for result in results(guest)] == ["finished"]
    assert_problem(accept(other, game), 409, "game_over")


def test_a_game_that_would_be_over_at_once_invites_nobody(guest):
    answer = guest.post("/games", {"kind": "connect", "options": {"letters": "aaaa"}})
    assert_problem(answer, 422, "bad_options", "before your friend joined")


def test_at_one_device_any_held_seat_may_resign(guest, other):
    game = guest.start("crossword", ["you", "you", "friend"], players=3)
    assert_problem(guest.send(game, RESIGN | {"seat": 2}), 403, "not_your_seat")
    seats = guest.play(game, RESIGN | {"seat": 1})["view"]["seats"]
    assert [seat["standing"] for seat in seats] == ["playing", "resigned", "playing"]
