from contextlib import closing, suppress

import pytest

from tests.server import sqlite_only
from wordhall.db import announcements
from wordhall.db.announcements import announce
from wordhall.db.database import Database
from wordhall.db.listener import listen


@pytest.fixture
def processes(new_database):
    location = new_database()
    with closing(Database(location)) as one, closing(Database(location)) as other:
        yield one, other


def change(database, *ids):
    with database.write() as connection:
        announce(connection, ids)


def test_each_process_hears_of_a_change_once_and_only_once_it_commits(processes):
    one, other = processes
    many, told, heard = [f"{number:024}" for number in range(400)], [], []
    other.on_change = told.extend
    with closing(listen(one)) as listener:
        next(listener)
        with suppress(LookupError), other.write() as connection:
            announce(connection, ["undone"])
            raise LookupError
        change(one, "own")
        change(other, *many)
        while len(heard) < len(many):
            heard += next(listener)
    assert sorted(heard) == sorted(told) == many


@sqlite_only
def test_a_listener_that_falls_behind_what_is_kept_ends(processes, monkeypatch):
    one, other = processes
    monkeypatch.setattr(announcements, "_ROWS_KEPT", 3)
    listener = listen(one)
    next(listener)
    for number in range(6):
        change(other, str(number))
    assert next(listener, "ended") == "ended"
