import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import NullPool, create_engine, select

import wordhall.web.features  # noqa: F401 (it defines every table)
from tests.commands import HANG_SECONDS
from tests.server import FINISH, Guest, Server, word
from tests.site.support import holder, new_guest
from tests.store.kept.make import describe, fill, open_sample, play
from tests.support import assert_refused, run
from wordhall import BadInput
from wordhall.db.backup import copying
from wordhall.db.database import Database
from wordhall.db.migrate import migrate
from wordhall.db.tables import metadata
from wordhall.site.admin.actions.settings import change_settings
from wordhall.site.admin.views import site_settings
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.views.game import show_game
from wordhall.site.upkeep.backups import back_up, restore


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """A site on SQLite, the arguments that describe it, and a backup's bytes."""
    folder = tmp_path_factory.mktemp("sample")
    with closing(open_sample(database := str(folder / "site.db"))) as site:
        keys = fill(site, folder)
        back_up(database, str(folder / "backup"))
    return database, keys, (folder / "backup").read_bytes()


@pytest.fixture
def backup(sample, write):
    return str(write(sample[2], "a backup?.db"))


def rows_of(database):
    with closing(Database(database)) as opened, opened.read() as connection:
        tables = metadata.sorted_tables
        return {each.name: set(connection.execute(select(each))) for each in tables}


def alter(file, statement):
    """Change a backup and drop its checksum, which leaves the damage to the later checks."""
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(f"{statement}; PRAGMA user_version = 0")


def test_a_site_is_the_same_there_and_back(sample, backup, new_database, tmp_path):
    original, keys, content = sample
    there, again, back = (
        new_database(bare=True),
        str(tmp_path / "again"),
        str(tmp_path / "new/back.db"),
    )
    assert restore(backup, there) == back_up(there, again) == restore(again, back)
    assert rows_of(original) == rows_of(there) == rows_of(back)
    assert Path(backup).read_bytes() == content
    assert [Path(each).stat().st_mode & 0o777 for each in (again, back)] == [0o600, 0o600]
    with closing(open_sample(original)) as old, closing(open_sample(there)) as new:
        assert describe(new, **keys) == describe(old, **keys)
        player = holder(new, keys["token"])
        # A new game and an entry in the log each take the next number.
        begun = new.run(start_game, player, "draw", {"letters": "aretiin"}).id
        assert all(play(new, player, each).over for each in [*keys["game_ids"], begun])
        assert (
            new.run(change_settings, player, new.run(site_settings).revision, hand_size=5).hand_size
            == 5
        )


def test_a_backup_is_of_one_moment(backup, sample, new_database, tmp_path, monkeypatch):
    restore(backup, database := new_database(bare=True))
    before, copy_rows = rows_of(database), copying._copy_rows
    with closing(open_sample(database)) as site, monkeypatch.context() as patch:

        def play_then_copy(*arguments):
            guest = new_guest(site)[0]
            play(site, guest, site.run(start_game, guest, "draw", {"letters": "aretiin"}).id)
            return copy_rows(*arguments)

        patch.setattr(copying, "_copy_rows", play_then_copy)
        back_up(database, str(tmp_path / "moment"))
    assert rows_of(str(tmp_path / "moment")) == before != rows_of(database)


def test_a_backup_under_load_holds_every_move_answered_before_it(new_database, write, tmp_path):
    answered, busy, stop = [], threading.Event(), threading.Event()

    def keep_playing(guest):
        while not stop.wait(0.02):
            answered.append(guest.play(guest.start(letters="tinat"), word("tin"), FINISH))
            if len(answered) > 10:
                busy.set()

    file, words = tmp_path / "live", write("tin\nat\n")
    with (
        Server(new_database(bare=True), "--words", words, traced=False) as server,
        ThreadPoolExecutor() as pool,
    ):
        playing = [pool.submit(keep_playing, Guest(server.client())) for _ in range(2)]
        try:
            assert busy.wait(HANG_SECONDS)
            earlier = list(answered)
            back_up(server.database, str(file))
        finally:
            stop.set()
        assert [each.result() for each in playing] == [None, None]
    restore(str(file), restored := new_database(bare=True))
    with closing(open_sample(restored)) as site:
        assert {site.run(show_game, each["id"], None).version for each in earlier} == {2}


def test_the_commands_say_what_they_copied(backup, tmp_path):
    arguments = "restore", backup, "--database", tmp_path / "site.db"
    said = run(*arguments).stdout
    assert said.startswith(f"Restored from {backup}: 19 games, ")
    assert said.endswith(" moves, 7 players, 2 decks, 1 list. Every game replays.\n")
    assert_refused(run(*arguments), "holds a site already")
    written = run("backup", backup, "--database", tmp_path / "site.db", "--force", "--json")
    assert json.loads(written.stdout).items() >= {"games": 19, "replayed": True}.items()


def test_an_older_site_is_backed_up_as_it_is_and_restored_to_this_release(tmp_path, new_database):
    old, file = tmp_path / "old.db", tmp_path / "backup"
    with create_engine(f"sqlite:///{old}", poolclass=NullPool).begin() as connection:
        migrate(connection, "0001")
    alter(old, "INSERT INTO players VALUES ('id', 'Ann', 0)")
    before = old.read_bytes()
    assert back_up(str(old), str(file))["players"] == 1
    assert old.read_bytes() == before
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
    restore(str(file), database := new_database(bare=True))
    assert [row.name for row in rows_of(database)["players"]] == ["Ann"]


class TestBackingUp:
    def test_a_file_is_replaced_only_when_asked(self, sample, write):
        file = write("precious")
        with pytest.raises(BadInput, match="--force"):
            back_up(sample[0], str(file))
        assert file.read_text() == "precious"
        back_up(sample[0], str(file), replacing=True)
        assert rows_of(str(file)) == rows_of(sample[0])

    def test_the_site_s_own_file_is_never_replaced(self, sample):
        with pytest.raises(BadInput, match="own database"):
            back_up(sample[0], sample[0], replacing=True)

    @pytest.mark.parametrize(
        ("name", "cause"), [("", "is a folder"), ("no/such", "cannot be written")]
    )
    def test_a_bad_place_is_refused(self, sample, tmp_path, name, cause):
        with pytest.raises(BadInput, match=cause):
            back_up(sample[0], str(tmp_path / name), replacing=True)

    def test_no_site_is_made_in_order_to_be_backed_up(self, new_database, tmp_path):
        with pytest.raises(BadInput, match=r"no database|no Wordhall site"):
            back_up(new_database(bare=True), str(tmp_path / "backup"))
        assert list(tmp_path.iterdir()) == []

    def test_a_damaged_game_leaves_the_last_backup_unless_replay_is_off(self, backup, write):
        alter(backup, "UPDATE commits SET events = '[1]' WHERE game = 1")
        file = write("the last one")
        with pytest.raises(BadInput, match="cannot be replayed"):
            back_up(backup, str(file), replacing=True)
        assert file.read_text() == "the last one"
        assert set(file.parent.iterdir()) == {file, Path(backup)}
        assert back_up(backup, str(file), replacing=True, replay=False)["games"] == 19


class TestRestoring:
    @pytest.mark.parametrize(
        ("spoil", "cause"),
        [
            pytest.param(lambda content: content[:-4096], "cut short", id="cut"),
            pytest.param(lambda content: content.replace(b"Pets", b"Pats"), "damaged", id="byte"),
            pytest.param(lambda content: b"", "not a Wordhall backup", id="empty"),
            pytest.param(lambda content: b"milk\n" * 99, "not a Wordhall backup", id="text"),
        ],
    )
    def test_a_bad_file_is_refused(self, sample, write, tmp_path, spoil, cause):
        with pytest.raises(BadInput, match=cause):
            restore(str(write(spoil(sample[2]))), str(tmp_path / "site.db"))
        assert not (tmp_path / "site.db").exists()

    def test_a_missing_file_is_refused(self, tmp_path):
        with pytest.raises(BadInput, match="cannot be read"):
            restore(str(tmp_path / "none"), str(tmp_path / "site.db"))

    def test_bad_content_leaves_the_database_empty(self, sample, write, new_database):
        database = new_database(bare=True)
        for statement, cause in (
            ("UPDATE alembic_version SET version_num = '9999'", "newer release"),
            ("DROP TABLE alembic_version", "no Wordhall site"),
            ("DROP TABLE decks", "decks is missing"),
            ("DELETE FROM players", "(?i)foreign key"),
            ("DELETE FROM commits WHERE game = 1 AND version = 1", "does not lead to version"),
            ("UPDATE seats SET score = 999 WHERE game = 1", "stored results"),
        ):
            alter(file := write(sample[2]), statement)
            with pytest.raises(BadInput, match=cause):
                restore(str(file), database)
            assert not Path(database).exists()
        assert restore(str(write(sample[2])), database)["games"] == 19

    def test_a_site_is_never_written_over(self, backup, new_database):
        open_sample(database := new_database(bare=True)).close()
        before = rows_of(database)
        with pytest.raises(BadInput, match="holds a site"):
            restore(backup, database)
        assert rows_of(database) == before


def test_a_database_with_no_encoding_is_backed_up(backup, sample, postgres, tmp_path):
    database = postgres.new_database(
        "TEMPLATE template0 ENCODING SQL_ASCII LOCALE_PROVIDER libc LOCALE 'C'"
    )
    assert restore(backup, database) == back_up(database, str(tmp_path / "again"))
    assert rows_of(database) == rows_of(sample[0])


def test_a_backup_with_a_nul_in_an_answer_restores(backup, new_database):
    alter(
        backup,
        "INSERT INTO notebooks (id, player_id, deck, used_at) "
        "SELECT 'n', min(id), 'food', 0 FROM players; "
        "INSERT INTO answers (notebook, item_id, side, action, at, day, rating, text) "
        "VALUES ('n', 'nul', 'understand', 'recalled', 0, 1, 1, 'a' || char(0) || 'b')",
    )
    restore(backup, there := new_database(bare=True))
    (text,) = (row.text for row in rows_of(there)["answers"] if row.item_id == "nul")
    assert text == ("a\ufffdb" if there.startswith("postgres") else "a\0b")
