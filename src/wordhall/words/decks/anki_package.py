"""Anki's .apkg: a ZIP around an SQLite file, which is trusted no more than any other upload."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZipFile

from wordhall.errors import BadInput, TooLarge
from wordhall.words.decks.gathering import LARGEST_FILE, check_count, tidy
from wordhall.words.decks.table import MOST_COLUMNS, Record, Table
from wordhall.words.files import MEGABYTE

# Newest first: beside a newer one, collection.anki2 only asks its reader to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_LONGEST_VALUE = 16 * MEGABYTE
_LONGEST_SQL = 20_000
_STEPS_BETWEEN_CHECKS = 10_000
_MOST_CHECKS = 2_000
_DEFAULT_DECK = "1"
_USUAL_NOTE_TYPE = """
    SELECT mid FROM (SELECT mid, flds FROM notes LIMIT 200) WHERE NOT instr(flds, '{{c1::')
    GROUP BY mid ORDER BY count(*) DESC, mid LIMIT 1
"""


def collection_in(package: ZipFile) -> str | None:
    return next((name for name in _COLLECTIONS if name in package.namelist()), None)


@contextmanager
def package_table(package: ZipFile, collection: str) -> Iterator[Table]:
    with TemporaryDirectory(prefix="wordhall-") as folder:
        path = Path(folder, "collection")
        _unpack(package, collection, path)
        try:
            with closing(_connect(path)) as database:
                yield _table(database)
        except (sqlite3.Error, UnicodeDecodeError):
            raise _damaged() from None


def _unpack(package: ZipFile, collection: str, path: Path) -> None:
    import zstandard

    if package.getinfo(collection).file_size > LARGEST_FILE:
        raise _too_large()
    with package.open(collection) as packed, path.open("wb") as file:
        source: IO[bytes] = packed
        if collection == _COLLECTIONS[0]:
            source = zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True)
        try:
            while piece := source.read(MEGABYTE):
                file.write(piece)
                if file.tell() > LARGEST_FILE:
                    raise _too_large()
        except zstandard.ZstdError:
            raise _damaged() from None


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True)
    database.text_factory = lambda text: text.decode(errors="replace")
    database.create_collation("unicase", _compare_caseless)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
    database.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, _LONGEST_SQL)
    checks = count()
    database.set_progress_handler(lambda: next(checks) > _MOST_CHECKS, _STEPS_BETWEEN_CHECKS)
    return database


def _compare_caseless(one: str, other: str) -> int:
    return (one.casefold() > other.casefold()) - (one.casefold() < other.casefold())


def _table(database: sqlite3.Connection) -> Table:
    database.execute("PRAGMA trusted_schema = OFF")
    database.execute("PRAGMA cell_size_check = ON")
    if not _is_stored(database, "notes"):
        raise _damaged()
    check_count(database.execute("SELECT count(*) FROM notes").fetchone()[0])
    names, decks = _names(database, next(database.execute(_USUAL_NOTE_TYPE), [None])[0])
    tops = {name.replace("\x1f", "::").partition("::")[0] for name in decks}
    return Table(
        "Anki package",
        _notes(database),
        anki=True,
        html=True,
        names=[tidy(name[:100]) for name in names[:MOST_COLUMNS]],
        title=tidy(tops.pop()) if len(tops) == 1 else None,
    )


def _is_stored(database: sqlite3.Connection, table: str) -> bool:
    """Whether it is a plain table. A view or a computed column would run the file's own SQL."""
    kinds = "SELECT sql LIKE 'CREATE TABLE%' FROM sqlite_master WHERE name = ? COLLATE nocase"
    if database.execute(kinds, [table]).fetchall() != [(1,)]:
        return False
    return not any(hidden for *_, hidden in database.execute(f"PRAGMA table_xinfo({table})"))


def _names(database: sqlite3.Connection, note_type: object) -> tuple[list[str], list[str]]:
    """The names of a note type's fields, and of the decks. The notes are usable without them."""
    with suppress(
        sqlite3.Error, ValueError, LookupError, TypeError, AttributeError, RecursionError
    ):
        if _is_stored(database, "fields") and _is_stored(database, "decks"):
            fields = "SELECT substr(name, 1, 100) FROM fields WHERE ntid = ? ORDER BY ord LIMIT 100"
            decks = "SELECT substr(name, 1, 100) FROM decks WHERE id != ? LIMIT 1000"
            return (
                [str(name) for (name,) in database.execute(fields, [note_type])],
                [str(name) for (name,) in database.execute(decks, [_DEFAULT_DECK])],
            )
        if _is_stored(database, "col"):
            row = database.execute("SELECT models, decks FROM col").fetchone()
            models, by_id = map(json.loads, row)
            return (
                [str(field["name"]) for field in models[str(note_type)]["flds"]],
                [str(deck["name"]) for key, deck in by_id.items() if key != _DEFAULT_DECK],
            )
    return [], []


def _notes(database: sqlite3.Connection) -> Iterator[Record]:
    size = 0
    for (fields,) in database.execute("SELECT CAST(flds AS TEXT) FROM notes ORDER BY rowid"):
        # Rows of a damaged file can share their pages, and so add up to more than the file.
        if (size := size + len(fields or "")) > LARGEST_FILE:
            raise _too_large()
        yield Record(None, (fields or "").split("\x1f", MOST_COLUMNS))


def _damaged() -> BadInput:
    return BadInput("The Anki package is damaged: its notes cannot be read.")


def _too_large() -> TooLarge:
    return TooLarge(f"The collection unpacks past the limit of {LARGEST_FILE // MEGABYTE} MB.")
