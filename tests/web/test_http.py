"""What holds for every route."""

import pytest

from tests.server import FINISH, assert_problem

NEW_GAME = {"kind": "hand"}


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}])
def test_playing_needs_a_token(client, game, headers):
    move = {"version": 0, "move": FINISH}
    for path, body in (("/games", NEW_GAME), (f"/games/{game['id']}/moves", move)):
        answer = client.post(f"/api/v1{path}", json=body, headers=headers)
        assert_problem(answer, 401, "unauthenticated")


def test_a_browser_is_known_by_a_cookie_that_scripts_cannot_read(client):
    assert client.get("/api/v1/me").json()["player"] is None
    joined = client.post("/api/v1/guests")
    assert joined.status_code == 201
    assert "HttpOnly" in joined.headers["set-cookie"]
    assert client.get("/api/v1/me").json()["player"] == joined.json()["player"]


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_another_site_cannot_use_or_replace_the_cookie(server, client, headers):
    client.post("/api/v1/guests")
    for path in ("/api/v1/games", "/api/v1/guests"):
        assert_problem(client.post(path, json=NEW_GAME, headers=headers), 403, "cross_site")
    assert client.post("/api/v1/games", json=NEW_GAME, headers={"Origin": server.url}).is_success


def test_tokens_are_not_stored(server, guest):
    stored = server.stored()
    assert guest.id.encode() in stored
    assert guest.token.encode() not in stored


@pytest.mark.parametrize(
    "content",
    [
        b"{",
        b"[]",
        b"",
        b"\xff\xfe",
        b"[" * 30_000,
        b'{"kind":"hand","options":{"letters":"\\ud800"}}',
    ],
    ids=lambda content: repr(content[:8]),
)
def test_a_malformed_body_is_a_problem_not_a_crash(client, guest, content):
    headers = guest.headers | {"Content-Type": "application/json"}
    answer = client.post("/api/v1/games", content=content, headers=headers)
    assert answer.status_code in (400, 422)
    assert answer.json()["code"].startswith("bad_")


def test_a_body_past_the_limit_is_refused(client):
    chunked = iter([b" " * 40_000] * 2)
    assert_problem(client.post("/api/v1/games", content=chunked), 413, "too_large", "64 KB")


@pytest.mark.parametrize(("path", "status"), [("/", 200), ("/play/abc", 200), ("/nowhere", 404)])
def test_pages_get_the_app_under_a_strict_policy(client, path, status):
    page = client.get(path, headers={"Accept": "text/html"})
    assert (page.status_code, "<title>Wordhall" in page.text) == (status, True)
    assert "default-src 'self'" in page.headers["content-security-policy"]


@pytest.mark.parametrize("path", ["/api/v1/nowhere", "/assets/none.js", "/assets/..%2Findex.html"])
def test_other_addresses_are_not_found(client, path):
    assert_problem(client.get(path), 404, "not_found")
