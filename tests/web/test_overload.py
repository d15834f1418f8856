"""What goes on, and what is turned away, when a real server has too much to do."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.configured import configured
from tests.faults.test_outages import locked
from tests.server import Guest, assert_problem, eventually, word

OPENING = {"position": "/".join(["15"] * 15) + " / 0/0 0", "rack": "AEINRS?"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("overload") / "site.db")
    with configured(database, requests_waiting=8, costly_waiting=40, costly_running=2) as running:
        yield running


def begin(server, path, body, token=""):
    """A request whose answer nobody reads. Closing it hangs up."""
    connection, content = socket.create_connection(("127.0.0.1", server.port)), json.dumps(body)
    connection.sendall(
        f"POST /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        f"{content}".encode()
    )
    return closing(connection)


def counted(server, route, status):
    line = (
        f'wordhall_request_seconds_count{{method="POST",route="/api/v1{route}",status="{status}"}} '
    )
    return float(server.client().get("/metrics").text.partition(line)[2].partition("\n")[0] or 0)


def test_new_work_is_turned_away_and_a_game_goes_on(site):
    guests = [Guest(site.client()) for _ in range(5)]
    player, game = guests[0], guests[0].start(letters="aretiin")
    with ThreadPoolExecutor(1) as thread, ExitStack() as held:

        def add_work():
            for guest in guests[1:]:
                held.enter_context(begin(site, "/guests", {}, guest.token))
            return player.get("/me/home").status_code == 429

        with locked(site.database):
            assert eventually(add_work)
            refused = player.post("/sessions", {"login_code": "AAAA"})
            assert_problem(refused, 429, "busy")
            assert refused.headers["retry-after"] == "2"
            assert player.show(game) == game
            moving = thread.submit(player.send, game, word("tin"))
        assert moving.result().status_code == 200
    assert eventually(lambda: player.get("/me/home").is_success)


def test_long_searches_hold_up_nothing_quick_and_stop_when_their_callers_go(site):
    visitor, callers = Guest(site.client()), [Guest(site.client()) for _ in range(5)]
    with ExitStack() as held:
        for caller in callers:
            held.enter_context(
                begin(site, "/analysis/crossword", OPENING | {"effort": 3}, caller.token)
            )
        assert visitor.post("/puzzles/daily").is_success
        assert visitor.post("/analysis/crossword", OPENING).is_success
        finished = counted(site, "/analysis/{kind}", 200) - 1
        assert finished < len(callers) - 1
    assert eventually(lambda: counted(site, "/analysis/{kind}", 408) >= len(callers) - finished - 2)
