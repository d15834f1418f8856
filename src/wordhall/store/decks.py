"""Imported decks, each kept as the text of an iKnow goal."""

import zlib

from wordhall.store.catalogue import Catalogue
from wordhall.store.database import Database
from wordhall.store.schema import decks


class DeckStore(Catalogue):
    def __init__(self, database: Database) -> None:
        super().__init__(database, decks)

    @staticmethod
    def content(goal: str) -> dict[str, bytes]:
        return {"goal": zlib.compress(goal.encode())}

    def goal(self, name: str) -> str:
        return zlib.decompress(self._content(name, "goal")[0]).decode()
