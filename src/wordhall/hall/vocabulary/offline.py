"""The words of a site that need not be running, for the command line."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace

from wordhall.errors import BadInput, quote
from wordhall.hall.refusals import NotFound
from wordhall.hall.vocabulary.decks.decks import Decks
from wordhall.hall.vocabulary.lists import Lists
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.store.database import Database
from wordhall.store.settings import SettingsStore
from wordhall.store.word_lists import NamedListStore, WordListStore
from wordhall.words.word_list import WordList


@dataclass(frozen=True)
class StoredWords:
    decks: Decks
    lists: Lists
    shelf: SiteShelf


def stored_list(name: str, database: str) -> WordList:
    """With its tiles as the site plays them."""
    with suppress(NotFound), open_words(database) as stored:
        words = stored.lists.get(name)
        return replace(words, tiles=stored.shelf.edited(words.tiles))
    raise BadInput(f"There is no such file or stored list: {quote(name)}.")


@contextmanager
def open_words(database: str) -> Iterator[StoredWords]:
    with closing(Database(database)) as opened:
        names, versions = NamedListStore(opened), WordListStore(opened)
        decks = Decks(opened, time.time, quota_mb=0)
        shelf = SiteShelf(SettingsStore(opened), versions, names, decks)
        yield StoredWords(decks, Lists(names, versions, shelf, time.time), shelf)
