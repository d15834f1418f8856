"""Starting, stopping and restarting the server."""

import json
import os
import shutil
import signal
import socket
from contextlib import suppress

import pytest

from tests.server import FINISH, Guest, Server, assert_problem, eventually, word
from tests.support import assert_refused, run
from wordhall.words.tiles import ENGLISH


@pytest.fixture
def database(tmp_path):
    return tmp_path / "site.db"


def test_a_game_outlives_a_killed_server(database):
    with Server(database, traced=False) as server:
        guest = Guest(server.client())
        game = guest.play(guest.start(letters="aretiin"), word("tin"))
        server.restart(signal.SIGKILL)
        assert guest.show(game) == game
        assert guest.play(game, word("air"))["view"]["total"] == 18


def test_a_game_keeps_the_words_and_values_that_it_began_with(database, write, monkeypatch):
    monkeypatch.setenv("WORDHALL_HOME", str(database.parent))
    values = write(json.dumps(dict.fromkeys(ENGLISH.letters, 5)), "values.json")
    with Server(database, "--words", write("TNI 1\n"), "--values", values) as server:
        guest = Guest(server.client())
        game = guest.start(letters="aretiin")
    shutil.rmtree(database.parent / "cache")
    with Server(database, traced=False) as server:
        guest.client = server.client()
        assert_problem(guest.send(game, word("tin")), 422, "not_a_word")
        view = guest.play(game, word("tni"), FINISH)["view"]
        assert (view["total"], view["optimum"]["total"]) == (45, 45)
        again = guest.post("/games", {"replay_of": game["id"]}).json()
        assert guest.play(again, word("tin"))["view"]["total"] == 9


def test_ctrl_c_ends_open_streams_and_stops_cleanly(database):
    with Server(database) as server:
        guest = Guest(server.client())
        with guest.watch(guest.start()) as stream:
            next(stream)
            assert server.stop(signal.SIGINT) == 0
            assert list(stream) == []


def test_a_port_in_use_is_named(sqlite_server):
    port = sqlite_server.port
    assert_refused(run("serve", "--port", port), f"Port {port} is in use")


def test_settings_come_from_the_environment_too():
    assert_refused(run("serve", env=os.environ | {"WORDHALL_PORT": "99999"}), "port")


def test_a_bad_word_file_stops_the_start(write):
    assert_refused(run("serve", "--port", 0, "--words", write("")), "empty")


def is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True


@pytest.mark.full
def test_a_killed_parent_leaves_no_workers_and_no_files(database, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    server = Server(database, "--workers", "2", traced=False, fresh=True).start()
    (upload := next(scratch.glob("*/files")) / "upload").touch()
    server.stop(signal.SIGKILL)
    eventually(lambda: is_free(server.port))
    with server:
        assert not upload.exists()


def test_a_folder_that_cannot_be_written_is_named(write):
    database = write("a file, and not a folder") / "site.db"
    assert_refused(run("serve", "--port", "0", "--database", database), str(database))
