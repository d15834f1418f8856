"""Word lists: immutable versions known by a hash of their content, and people's names for them."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass

from sqlalchemy import exc, insert, select, update

from wordhall.store.catalogue import Catalogue
from wordhall.store.database import Database, Store
from wordhall.store.schema import named_lists, word_lists
from wordhall.words.cache import cached
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList


@dataclass(frozen=True)
class PackedList:
    """A list as it is stored, which is also how it passes between processes."""

    version: str
    tiles: TileSet
    size: int
    words: bytes

    @classmethod
    def of(cls, words: WordList) -> "PackedList":
        """Also caches the list's graph, so that whoever opens it next need not build it."""
        cached(words.version, words.tiles, lambda: (words, ""))
        packer = zlib.compressobj()
        packed = [piece for piece in map(packer.compress, words.records()) if piece]
        return cls(words.version, words.tiles, words.size, b"".join([*packed, packer.flush()]))

    def open(self) -> WordList:
        return _open(self.version, self.tiles, lambda: self.words)


class WordListStore(Store):
    def add(self, words: WordList | PackedList, now: float) -> None:
        if self._tiles(words.version) is not None:
            # Its age starts again, so that it is not cleaned up just as it comes back into use.
            renewed = update(word_lists).filter_by(version=words.version).values(created_at=now)
            with self._database.write() as connection:
                if connection.execute(renewed).rowcount:
                    return
        packed = words if isinstance(words, PackedList) else PackedList.of(words)
        row = {**vars(packed), "tiles": _write_tiles(packed.tiles), "created_at": now}
        # Another process may have stored the same version meanwhile.
        with suppress(exc.IntegrityError), self._database.write() as connection:
            connection.execute(insert(word_lists), row)

    def get(self, version: str) -> WordList:
        tiles = self._tiles(version)
        if tiles is None:
            raise KeyError(version)
        return _open(version, tiles, lambda: self.packed(version).words)

    def packed(self, version: str) -> PackedList:
        with self._database.read() as connection:
            row = connection.execute(select(word_lists).filter_by(version=version)).one()
        return PackedList(version, _read_tiles(row.tiles), row.size, row.words)

    def _tiles(self, version: str) -> TileSet | None:
        with self._database.read() as connection:
            text = connection.scalar(select(word_lists.c.tiles).filter_by(version=version))
        return None if text is None else _read_tiles(text)


class NamedListStore(Catalogue):
    """A version's hash leaves out its tiles' counts and values, so each name keeps its own."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, named_lists)

    @staticmethod
    def content(version: str, tiles: TileSet) -> dict[str, str]:
        return {"version": version, "tiles": _write_tiles(tiles)}

    def version_and_tiles(self, name: str) -> tuple[str, TileSet]:
        version, tiles = self._content(name, "version", "tiles")
        return version, _read_tiles(tiles)


def _open(version: str, tiles: TileSet, packed: Callable[[], bytes]) -> WordList:
    return cached(
        version, tiles, lambda: (WordList.from_records(tiles, zlib.decompress(packed())), "")
    )[0]


def _write_tiles(tiles: TileSet) -> str:
    return json.dumps(asdict(tiles))


def _read_tiles(text: str) -> TileSet:
    stored = json.loads(text)
    columns = (tuple(stored[name]) for name in ("letters", "counts", "values"))
    return TileSet(stored["language"], *columns)
