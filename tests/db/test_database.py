import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import NullPool, create_engine, select

import wordhall.web.features  # noqa: F401 (it defines every table)
from wordhall import BadInput
from wordhall.db.database import Database
from wordhall.db.migrate import migrate
from wordhall.db.tables import metadata
from wordhall.db.transaction import Transaction
from wordhall.games.interface import Finished, Result, Waiting
from wordhall.messages import Message
from wordhall.site.play.queries.games import add_game, append_all, commits_between, game_rows
from wordhall.site.play.rows import Addition, Commit, Header, SeatRow, StoredStatus
from wordhall.site.play.tables import games

IN_PLAY = StoredStatus(Waiting((0,)))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "games.db"


@pytest.fixture
def database(new_database):
    with closing(Database(new_database(bare=True))) as opened:
        yield opened


def execute(path, statement):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def test_the_migrations_build_the_schema(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_of_the_first_format_opens_with_its_games(path):
    path.parent.mkdir()
    with create_engine(f"sqlite:///{path}", poolclass=NullPool).begin() as connection:
        migrate(connection, "0001")
    execute(path, "INSERT INTO games VALUES (1, 'id', 'hand', '{}', '{}', NULL, 0, 0, 0)")
    execute(path, "INSERT INTO seats (game, seat) VALUES (1, 0)")
    with closing(Database(str(path))) as database:
        assert game_rows(Transaction(database), ["id"])["id"].header == Header(
            "id", "hand", "{}", "{}", 0
        )


def test_sqlite_commits_are_durable(path):
    with closing(Database(str(path))) as database, database.read() as connection:
        pragma = connection.exec_driver_sql
        assert pragma("PRAGMA journal_mode").scalar() == "wal"
        assert pragma("PRAGMA synchronous").scalar() == 2


def test_a_newer_release_s_database_is_refused_untouched(path):
    Database(f"sqlite:///{path}").close()
    execute(path, "UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(BadInput, match="newer release"):
        Database(str(path))
    assert path.read_bytes() == before


def test_another_program_s_database_is_refused_untouched(path):
    execute(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(BadInput, match="another program"):
        Database(str(path))
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused(write):
    with pytest.raises(BadInput, match="not a database"):
        Database(str(write("shopping list\n" * 50)))


@pytest.mark.parametrize("url", ["mysql://localhost/x", "sqlite://", "://"])
def test_other_urls_are_refused(url):
    with pytest.raises(BadInput, match="database"):
        Database(url)


class TestAppending:
    @pytest.fixture
    def tx(self, database):
        Transaction(database).run(
            add_game, Header("id", "kind", "{}", "{}", 0), [SeatRow()], IN_PLAY
        )
        return Transaction(database)

    @pytest.fixture
    def game(self, tx):
        return game_rows(tx, ["id"])["id"]

    def test_only_the_next_version_is_taken(self, tx, game):
        taken = [
            *tx.separately(
                append_all, [Addition(game, Commit(v, 0, f"[{v}]"), IN_PLAY) for v in (2, 1, 1)]
            ),
            *tx.separately(append_all, [Addition(game, Commit(2, 0, "[2]"), IN_PLAY)]),
        ]
        assert taken == [False, True, False, True]
        assert [commit.events for commit in commits_between(tx, 1, 1, 9)] == ["[1]", "[2]"]

    def test_a_commit_that_fails_halfway_leaves_nothing(self, tx, game):
        unstorable = StoredStatus(Finished((Result("won", Message("Won"), best_word=object()),)))
        with pytest.raises(Exception, match=r"not supported|Unable to serialize"):
            tx.separately(append_all, [Addition(game, Commit(1, 0, "[]"), unstorable)])
        assert (game_rows(tx, ["id"])["id"].version, commits_between(tx, 1, 1, 9)) == (0, [])


@pytest.mark.parametrize(
    ("number", "key", "cause"),
    [(2**70, "key", "too large"), (1, "\ud800", "surrogate")],
    ids=["number", "text"],
)
def test_a_value_that_cannot_be_stored_is_refused(database, number, key, cause):
    with pytest.raises(BadInput, match=cause):
        Transaction(database).rows(select(games).filter_by(number=number, id=key))
