"""Word lists, as immutable versions named by a hash of their content."""

import json
import zlib
from contextlib import suppress
from dataclasses import asdict

from sqlalchemy import exc, insert, select

from wordhall.store.database import Database
from wordhall.store.schema import word_lists
from wordhall.words.cache import cached
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList


class WordListStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, words: WordList, now: float) -> None:
        if self._tiles(words.version) is not None:
            return
        packer = zlib.compressobj()
        packed = [piece for piece in map(packer.compress, words.records()) if piece]
        row = {
            "version": words.version,
            "tiles": json.dumps(asdict(words.tiles)),
            "size": words.size,
            "words": b"".join([*packed, packer.flush()]),
            "created_at": now,
        }
        # Another process may have stored the same version meanwhile.
        with suppress(exc.IntegrityError), self._database.write() as connection:
            connection.execute(insert(word_lists), row)

    def get(self, version: str) -> WordList:
        tiles = self._tiles(version)
        if tiles is None:
            raise KeyError(version)
        return cached(version, tiles, lambda: (self._rebuild(version, tiles), ""))[0]

    def _tiles(self, version: str) -> TileSet | None:
        with self._database.read() as connection:
            text = connection.scalar(
                select(word_lists.c.tiles).where(word_lists.c.version == version)
            )
        if text is None:
            return None
        stored = json.loads(text)
        columns = (tuple(stored[name]) for name in ("letters", "counts", "values"))
        return TileSet(stored["language"], *columns)

    def _rebuild(self, version: str, tiles: TileSet) -> WordList:
        with self._database.read() as connection:
            query = select(word_lists.c.words).where(word_lists.c.version == version)
            packed = connection.execute(query).scalar_one()
        return WordList.from_records(tiles, zlib.decompress(packed))
