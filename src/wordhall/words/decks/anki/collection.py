"""The SQLite file within an Anki package."""

import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from wordhall.errors import TooLarge
from wordhall.words.decks.anki.package import Package, damaged, protobuf_fields
from wordhall.words.decks.builder import LARGEST_FILE, LIMITS
from wordhall.words.decks.sides import Faces
from wordhall.words.files.streams import MEGABYTE
from wordhall.words.files.tables.table import MOST_COLUMNS, Filing, Row

_LONGEST_VALUE = 16 * MEGABYTE
_LONGEST_SQL = 20_000
_STEPS_BETWEEN_CHECKS = 10_000
_MOST_CHECKS = 20_000
_MOST_ANSWERS, _MOST_CARDS = 2_000_000, 1_000_000
_SHOWN_FIELD = re.compile(r"\{\{(?![#^/!])(?:[^{}]*:)?([^{}:]+)\}\}")
_UNSHOWN = re.compile(r"<!--.*?-->|<script.*?</script>", re.DOTALL)
# Notes are usable without their note types, decks and history.
_ODDITIES = (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError, RecursionError)
# Previews and cramming are no answers, and a manual entry with no factor is a reset.
_ANSWERS = f"""
    SELECT cards.nid, cards.ord, revlog.id / 1000.0, CASE revlog.type WHEN 4 THEN 0 ELSE ease END,
        CASE revlog.type WHEN 1 THEN CAST(coalesce(lastIvl, 0) AS INTEGER) ELSE 0 END
    FROM revlog JOIN cards ON cards.id = revlog.cid
    WHERE CASE revlog.type WHEN 4 THEN revlog.factor = 0
        ELSE ease BETWEEN 1 AND 4 AND NOT (revlog.type = 3 AND revlog.factor = 0) END
    AND revlog.id BETWEEN 0 AND 1e13 AND typeof(cards.ord) = 'integer'
    ORDER BY revlog.id LIMIT {_MOST_ANSWERS + 1}
"""


class Review(NamedTuple):
    """A `rating` of 0 is a reset. `days_before` is the interval that the answer ended."""

    note: object
    template: int
    at: float
    rating: int
    days_before: int


class CardState(NamedTuple):
    """`due_day` counts from the collection's creation. Only a review card has an `interval`."""

    note: object
    template: int
    is_suspended: int
    interval: int
    due_day: int
    changed_at: int


@dataclass
class NoteType:
    """`templates` holds the front and the back of each kind of card."""

    fields: list[str] = field(default_factory=list)
    templates: list[tuple[str, str]] = field(default_factory=list)

    def faces(self, template: int) -> Faces:
        if not 0 <= template < len(self.templates):
            return Faces()
        front, back = (
            [self.fields.index(name) for name in map(str.strip, shown) if name in self.fields]
            for shown in (_SHOWN_FIELD.findall(_visible(it)) for it in self.templates[template])
        )
        return Faces(front, [at for at in back if at not in front])


def _visible(template: str) -> str:
    """A field that is typed in is the answer, though the front names it."""
    asked = re.sub(r"\{\{type:[^{}]*\}\}", "", template)
    is_back = "FrontSide" in template or "id=answer" in template
    return _UNSHOWN.sub("", (template if is_back else asked)[:50_000])


class Collection:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("PRAGMA trusted_schema = OFF")
        database.execute("PRAGMA cell_size_check = ON")
        if not self._is_stored("notes"):
            raise damaged()
        LIMITS.check(database.execute("SELECT count(*) FROM notes").fetchone()[0])
        self.note_types: dict[object, NoteType] = defaultdict(NoteType)
        self._decks: dict[object, str] = {}
        self._deck_of: dict[object, object] = {}
        with suppress(*_ODDITIES):
            self._read_newest() if self._is_stored("fields") else self._read_older()
        with suppress(*_ODDITIES):
            cards = self._select(
                "nid, coalesce(nullif(odid, 0), did)", "cards", "ORDER BY ord DESC"
            )
            self._deck_of = dict(cards)

    def notes(self) -> list[tuple[object, object, Row]]:
        """Each note's id, its note type's and its fields."""
        size, notes = 0, []
        texts = ", ".join(f"coalesce(CAST({it} AS TEXT), '')" for it in ("flds", "guid", "tags"))
        for note, kind, fields, guid, tags in self._select(
            f"id, mid, {texts}", "notes", "ORDER BY rowid"
        ):
            # Rows of a damaged file can share their pages, and so add up to more than the file.
            if (size := size + len(fields) + len(guid) + len(tags)) > LARGEST_FILE:
                raise _too_large()
            deck = self._decks.get(self._deck_of.get(note), "")
            row = Row(None, fields.split("\x1f", MOST_COLUMNS), Filing(guid, tags, deck))
            notes.append((note, kind, row))
        return notes

    def reviews(self) -> list[Review]:
        """The oldest first."""
        if not (self._is_stored("revlog") and self._is_stored("cards")):
            return []
        if len(answers := self._database.execute(_ANSWERS).fetchall()) > _MOST_ANSWERS:
            raise TooLarge("The history is past the limit of {most:,} answers.", most=_MOST_ANSWERS)
        return list(map(Review._make, answers))

    def card_states(self) -> list[CardState]:
        # A filtered deck keeps a card's own due day in `odue`.
        numbers = "ord", "queue = -1", "ivl * (type = 2)", "coalesce(nullif(odue, 0), due)", "mod"
        columns = ", ".join(f"CAST(coalesce({it}, 0) AS INTEGER)" for it in numbers)
        with suppress(*_ODDITIES):
            rows = self._select(f"nid, {columns}", "cards", f"LIMIT {_MOST_CARDS}")
            return list(map(CardState._make, rows))
        return []

    def created_at(self) -> int:
        with suppress(*_ODDITIES):
            for (created,) in self._select("CAST(crt AS INTEGER)", "col", "LIMIT 1"):
                return int(created)
        return 0

    def _read_newest(self) -> None:
        for kind, name in self._select("ntid, substr(name, 1, 100)", "fields", "ORDER BY ord"):
            self.note_types[kind].fields.append(str(name))
        for deck, name in self._select("id, substr(name, 1, 300)", "decks"):
            self._decks[deck] = name.replace("\x1f", "::")
        for kind, config in self._select("ntid, config", "templates", "ORDER BY ord"):
            front, back = (b"".join(protobuf_fields(config, at)).decode() for at in (1, 2))
            self.note_types[kind].templates.append((front, back))

    def _read_older(self) -> None:
        for models, decks in self._select("models, decks", "col", "LIMIT 1"):
            self._decks = {int(key): str(deck["name"]) for key, deck in json.loads(decks).items()}
            for key, model in json.loads(models).items():
                self.note_types[int(key)] = NoteType(
                    [str(each["name"]) for each in model["flds"]],
                    [(str(each["qfmt"]), str(each["afmt"])) for each in model["tmpls"]],
                )

    def _select(self, columns: str, table: str, rest: str = "") -> Iterator[Any]:
        if self._is_stored(table):
            yield from self._database.execute(f"SELECT {columns} FROM {table} {rest}")

    def _is_stored(self, table: str) -> bool:
        """Whether it is a plain table. A view or a computed column would run the file's SQL."""
        kinds = "SELECT sql LIKE 'CREATE TABLE%' FROM sqlite_master WHERE name = ? COLLATE nocase"
        if self._database.execute(kinds, [table]).fetchall() != [(1,)]:
            return False
        return not any(row[-1] for row in self._database.execute(f"PRAGMA table_xinfo({table})"))


@contextmanager
def open_collection(package: Package) -> Iterator[Collection]:
    with TemporaryDirectory(prefix="wordhall-") as folder:
        path = Path(folder, "collection")
        with package.open(package.collection or "") as source, path.open("wb") as file:
            while piece := source.read(MEGABYTE):
                file.write(piece)
                if file.tell() > LARGEST_FILE:
                    raise _too_large()
        try:
            with closing(_connect(path)) as database:
                yield Collection(database)
        except (sqlite3.Error, UnicodeDecodeError):
            raise damaged() from None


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


def _too_large() -> TooLarge:
    return TooLarge(
        "The collection unpacks past the limit of {most} MB.", most=LARGEST_FILE // MEGABYTE
    )
