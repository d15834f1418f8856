import sqlite3

import pytest
from sqlalchemy import text

from wordhall import BadInput
from wordhall.db.database import Database
from wordhall.db.location import database_url


def test_an_old_sqlite_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(BadInput, match=r"needs SQLite 3\.35"):
        Database(str(tmp_path / "site.db"))


def test_a_url_may_name_several_hosts():
    url = database_url(
        "postgresql://ann:p%40ss@one:5433,two:5434/site?target_session_attrs=primary"
    )
    assert (url.password, url.database) == ("p@ss", "site")
    assert (url.query["host"], url.query["port"]) == ("one,two", "5433,5434")


@pytest.mark.parametrize("is_direct", [True, False])
def test_nothing_is_prepared_behind_a_pooler(postgres, monkeypatch, is_direct):
    if not is_direct:  # a pooler makes one up
        monkeypatch.setattr("psycopg.ConnectionInfo.backend_pid", 1)
    database = Database(postgres.new_database())
    with database.read() as connection:
        query = text("SELECT count(*) FROM pg_prepared_statements")
        assert any([connection.scalar(query) for _ in range(10)][1:]) == is_direct
    database.close()
