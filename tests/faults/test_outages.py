"""While storage is down or full, players are told to try again. The site recovers by itself."""

import resource
import sqlite3
import time
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.postgres import Cluster
from tests.server import Guest, Server, assert_problem, word

KEY = {"Idempotency-Key": "the same move"}


def assert_try_again(answer):
    assert_problem(answer, 503, "unavailable", "Try again.")
    assert answer.headers["retry-after"]


def test_postgresql_crashes_in_mid_game():
    with Cluster() as cluster, Server(cluster.new_database()) as server:
        guest = Guest(server.client())
        game = guest.start(letters="aretiin")
        timed = guest.start("memory", effects=0, move_seconds=30)
        with guest.watch(game) as stream:
            next(stream)
            timed = guest.play(timed, {"type": "flip", "position": 0})
            cluster.stop("immediate")
            assert_try_again(guest.send(game, word("tin"), **KEY))
            assert_try_again(guest.client.get("/healthz"))
            time.sleep(2)
            cluster.start()

            # However soon a move comes, it is not judged by the old clock.
            late = guest.send(timed, {"type": "flip", "position": 1})
            assert late.json()["code"] in ("unavailable", "stale_version")
            with guest.watch(timed) as clock_stream:
                resumed = next(each for each in clock_stream if each["version"] > timed["version"])
            assert not resumed["over"]
            assert resumed["view"]["deadline"] > timed["view"]["deadline"] + 2

            first, again = (guest.send(game, word("tin"), **KEY).json() for _ in range(2))
            assert first == again == guest.show(game) == next(stream)
            assert first["version"] == 1

        # Connections that died unnoticed are replaced before any request meets them.
        cluster.stop()
        cluster.start()
        assert guest.play(first, word("air"))["version"] == 2


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux has prlimit")
def test_the_disk_fills(tmp_path):
    with Server(tmp_path / "site.db") as server:
        guest = Guest(server.client())
        game = guest.start(letters="aretiin")

        def upload():
            return guest.call("POST", "/lists", content=b"cat\ndog\n" * 10_000)

        # No file may be written past this size, which the database is beyond and the log is not.
        _, most = before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (32 * 1024, most))
        assert_try_again(guest.send(game, word("tin"), **KEY))
        assert_try_again(guest.post("/games", {"kind": "hand"}))
        assert_try_again(upload())
        assert guest.show(game) == game

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        assert guest.send(game, word("tin"), **KEY).json()["version"] == 1
        assert upload().status_code == 201


@contextmanager
def locked(database):
    """As another program would hold it."""
    if "://" in database:
        with psycopg.connect(database) as connection:
            yield connection.execute("LOCK games, heartbeat IN EXCLUSIVE MODE")
    else:
        with closing(sqlite3.connect(database)) as connection:
            yield connection.execute("BEGIN IMMEDIATE")


def test_time_in_which_the_database_was_locked_counts_against_nobody(new_database):
    with Server(database := new_database()) as server:
        guest = Guest(server.client())
        game = guest.start("memory", effects=0, move_seconds=3)
        game = guest.play(game, {"type": "flip", "position": 0})
        with guest.watch(game) as stream:
            next(stream)
            with locked(database):
                time.sleep(4)
            resumed = next(stream)
        assert guest.play(resumed, {"type": "flip", "position": 1})["view"]["moves"] == 1
