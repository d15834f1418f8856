"""A real server process, and a client of the API."""

import json
import math
import re
import signal
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random

import httpx
import pytest

from tests.commands import FORKING, HANG_SECONDS, Command, untraced
from tests.postgres import dump
from wordhall.cli.site import serve
from wordhall.site.admin.actions.players import add_admin
from wordhall.site.common.site import Site
from wordhall.site.play.jobs import timekeeper

PASSWORD = "correct horse"
# For a slow test of something that does not depend on the database.
sqlite_only = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


class Server:
    def __init__(self, database, *arguments, traced=True, fresh=False, seed=None):
        """One that is not `traced` adds nothing to the coverage, and is far quicker.

        One with a `seed` deals the same games each time, and has a clock that you can `advance`.
        """
        self._ahead = FORKING.RawValue("d")
        self._prepare = None if seed is None else partial(_steer, seed, self._ahead)
        self._command = ["wordhall", "serve", "--database", database, *arguments]
        self.database, self.port, self._fresh = database, 0, fresh
        # On PostgreSQL, the same test has traced the server on SQLite.
        self._traced = traced and "://" not in str(database)

    def start(self):
        environment = None if self._traced else untraced()
        command = [*self._command, "--port", self.port]
        self.process = Command(
            *command,
            cwd=tempfile.gettempdir(),
            env=environment,
            fresh=self._fresh,
            prepare=self._prepare,
        )
        while not (found := re.search(r"http://\S+:(\d+)", self.log())):
            assert self.process.returncode is None, self.log()
            time.sleep(0.01)
        self.url, self.port = found[0], int(found[1])
        with self.client() as client:
            assert client.get("/healthz").status_code == 200
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        status = self.process.wait()
        assert "Traceback" not in self.log(), self.log()
        return status

    def restart(self, how=signal.SIGTERM):
        self.stop(how)
        self.start()

    def advance(self, seconds):
        """Time that passes while the server is stopped counts as an outage, and no other does."""
        assert self._prepare, "only a server with a seed has a clock of its own"
        self._ahead.value += seconds

    def log(self):
        return self.process.stderr

    def stored(self):
        """All that the database holds, as bytes."""
        if "://" in str(self.database):
            return dump(self.database)
        file = Path(self.database)
        return b"".join(path.read_bytes() for path in file.parent.glob(f"{file.name}*"))

    def client(self):
        # There is no TLS here, and loading certificates takes longer than most tests.
        return httpx.Client(base_url=self.url, timeout=HANG_SECONDS, verify=False)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def _steer(seed, ahead):
    serve.serve = partial(serve.serve, clock=lambda: time.time() + ahead.value, chance=Random(seed))
    # A jump of the clock would look like a stall.
    timekeeper._HICCUP_SECONDS = math.inf
    timekeeper.Timekeeper._has_stalled = lambda *_: False


class Guest:
    """A player who calls the API with a token."""

    def __init__(self, client):
        self.client = client
        self.adopt(client.post("/api/v1/guests"))

    def get(self, path, **params):
        return self.client.get(f"/api/v1{path}", params=params, headers=self.headers)

    def post(self, path, body=None, **headers):
        return self.client.post(f"/api/v1{path}", json=body, headers=self.headers | headers)

    def call(self, method, path, body=None, **options):
        return self.client.request(
            method, f"/api/v1{path}", json=body, headers=self.headers, **options
        )

    def adopt(self, answer):
        """Go on as the player whom a sign-up or a sign-in returned."""
        assert answer.status_code == 201, answer.text
        self.client.cookies.clear()
        player, self.token = answer.json()["player"], answer.json()["token"]
        self.id, self.name = player["id"], player["name"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        return self

    def sign_up(self, name=None):
        return self.adopt(self.post("/accounts", {"name": name or self.id, "password": PASSWORD}))

    def start(self, kind="hand", seats=None, **options):
        body = {"kind": kind, "options": options} | ({"seats": seats} if seats else {})
        answer = self.post("/games", body)
        assert answer.status_code == 201, answer.text
        return answer.json()

    def show(self, game, **params):
        return self.get(f"/games/{game['id']}", **params).json()

    def send(self, game, move, **headers):
        body = {"version": game["version"], "move": move}
        return self.post(f"/games/{game['id']}/moves", body, **headers)

    def play(self, game, *moves):
        for move in moves:
            answer = self.send(game, move)
            assert answer.status_code == 200, answer.text
            game = answer.json()
        return game

    @contextmanager
    def watch(self, game, **headers):
        """The games that the live stream sends."""
        path = f"/api/v1/games/{game['id']}/live"
        with self.client.stream("GET", path, headers=self.headers | headers) as stream:
            assert stream.headers["content-type"].startswith("text/event-stream")
            yield _events(stream.iter_lines())


def add_administrator(database, name):
    with closing(Site(str(database))) as site:
        site.run(add_admin, name, lambda: PASSWORD)


def administrator(server, name="Root"):
    add_administrator(server.database, name)
    admin = Guest(server.client())
    return admin.adopt(admin.post("/sessions", {"name": name, "password": PASSWORD}))


def _events(lines):
    fields = {}
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "data" in fields:
            game = json.loads(fields.pop("data"))
            assert fields["id"] == str(game["version"])
            yield game


def word(text):
    return {"type": "word", "word": text}


def flip(position):
    return {"type": "flip", "position": position}


FINISH = {"type": "finish"}


def assert_problem(answer, status, code, detail=""):
    assert (answer.status_code, answer.json()["code"]) == (status, code), answer.text
    assert answer.headers["content-type"] == "application/problem+json"
    assert detail in answer.json()["detail"]


def eventually(read):
    """The first answer that is true."""
    deadline = time.monotonic() + HANG_SECONDS
    while not (found := read()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found
