"""Text and numbers that a database cannot hold are refused, and never crash a request."""

import json

import pytest

from tests.server import PASSWORD


@pytest.mark.parametrize("text", ["a\0b", "a\ud800b"], ids=["nul", "surrogate"])
def test_text_that_cannot_be_stored(guest, text):
    bodies = [
        ("/accounts", {"name": text, "password": PASSWORD}),
        ("/sessions", {"name": text, "password": PASSWORD}),
        ("/games", {"kind": "memory", "options": {"deck": text}}),
        ("/games", {"kind": "hand", "options": {"words": text}}),
        ("/games", {"replay_of": text}),
    ]
    headers = guest.headers | {"Content-Type": "application/json"}
    for path, body in bodies:
        answer = guest.client.post(f"/api/v1{path}", content=json.dumps(body), headers=headers)
        assert answer.is_client_error, (path, answer.text)


@pytest.mark.parametrize("path", ["/games?cursor=%00", "/decks/%00", "/lists/%00", "/deals/%00"])
def test_a_nul_in_an_address(guest, path):
    assert guest.call("GET", path).status_code in (200, 404, 422)


def test_a_version_beyond_any_column(guest, game):
    assert guest.get(f"/games/{game['id']}", at=2**70).status_code == 404
    assert guest.send(game | {"version": 2**70}, {"type": "finish"}).is_client_error
