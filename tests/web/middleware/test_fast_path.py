"""A move, or a card's answer, fares the same by the fast path as by FastAPI's own routing."""

import json

import pytest

from tests.server import FINISH, sqlite_only, word

pytestmark = sqlite_only

# Only the first of these content types takes the fast path.
FAST, USUAL = "application/json", "application/json; charset=utf-8"
OWN_TO_A_GAME = ("id", "at")


def both_ways(guest, body, headers=None, game_id=None, times=1):
    answers = []
    for content_type in (FAST, USUAL):
        path = f"/api/v1/games/{game_id or guest.start(letters='aretiin')['id']}/moves"
        sent = guest.headers | {"Content-Type": content_type} | (headers or {})
        for _ in range(times):
            answer = guest.client.post(path, content=json.dumps(body), headers=sent)
        fields = {name: value for name, value in answer.json().items() if name not in OWN_TO_A_GAME}
        kept = {k: v for k, v in answer.headers.items() if k not in ("date", "content-length")}
        answers.append((answer.status_code, kept, fields))
    assert answers[0] == answers[1]
    return answers[0][0]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"version": 0, "move": word("tin")}, 200),
        ({"version": 0, "move": FINISH}, 200),
        ({"version": 0, "move": word("zzz")}, 422),
        ({"version": 0, "move": {"type": "fly"}}, 422),
        ({"version": 0, "move": None}, 422),
        ({"version": 3, "move": FINISH}, 409),
        ({"version": "0", "move": FINISH}, 422),
        ({"version": 0, "move": FINISH, "more": 1}, 422),
        ([], 422),
    ],
)
def test_bodies(guest, body, status):
    assert both_ways(guest, body) == status


@pytest.mark.parametrize(
    ("headers", "times", "status"),
    [
        ({"Authorization": "Bearer wrong"}, 1, 401),
        ({"Authorization": ""}, 1, 401),
        ({"Authorization": "", "Origin": "null"}, 1, 403),
        ({"Idempotency-Key": "k" * 256}, 1, 422),
        ({"Idempotency-Key": "k"}, 2, 200),
        ({"Idempotency-Key": ""}, 2, 409),
    ],
)
def test_headers(guest, headers, times, status):
    assert both_ways(guest, {"version": 0, "move": word("tin")}, headers, times=times) == status


@pytest.mark.parametrize(
    ("deck", "more", "key", "status"),
    [
        ("food", {}, "k", 200),
        ("food", {"knew": "maybe"}, "", 422),
        ("food", {"card": "none"}, "", 422),
        ("food", {}, "k" * 201, 422),
        ("no%20deck", {}, "", 404),
    ],
)
def test_answers_to_cards(guest, deck, more, key, status):
    body = {"card": guest.get("/study/food/next").json()["card"]["id"], "reveal": True} | more
    answers = [
        guest.client.post(
            f"/api/v1/study/{deck}/answers?assignment=none",
            content=json.dumps(body),
            headers=guest.headers | {"Content-Type": way, "Idempotency-Key": key},
        )
        for way in (FAST, USUAL)
    ]
    fast, usual = ((it.status_code, it.json() | {"due": None}) for it in answers)
    assert (fast, fast[0]) == (usual, status)


def test_games_that_are_missing_or_another_players(guest, other):
    body = {"version": 0, "move": FINISH}
    assert both_ways(guest, body, game_id="nowhere") == 404
    assert both_ways(guest, body, game_id=other.start()["id"]) == 403
