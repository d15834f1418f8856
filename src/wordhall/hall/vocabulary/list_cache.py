"""The word lists that this process has in memory."""

import threading
from collections.abc import Callable

from wordhall.games.context import EmptyShelf
from wordhall.words.word_list import WordList

# A list may come to hold a crossword index, of about a hundred bytes a word.
_MOST_LISTS, _MOST_WORDS = 16, 6_000_000


class NotCached(Exception):
    """A list would have to be loaded, which the event loop must not wait for."""


class ListCache(EmptyShelf):
    """As a shelf, it gives only what it already has."""

    def __init__(self, load: Callable[[str], WordList]) -> None:
        self._load = load
        self._lists: dict[str, WordList] = {}
        self._lock = threading.Lock()

    def word_list(self, version: str) -> WordList:
        with self._lock:
            if version not in self._lists:
                raise NotCached
            # The least recently used stays first.
            words = self._lists[version] = self._lists.pop(version)
        return words

    def load(self, version: str) -> WordList:
        try:
            return self.word_list(version)
        except NotCached:
            loaded = self._load(version)
        with self._lock:
            while self._lists and (
                len(self._lists) >= _MOST_LISTS
                or loaded.size + sum(map(len, self._lists.values())) > _MOST_WORDS
            ):
                del self._lists[next(iter(self._lists))]
            return self._lists.setdefault(version, loaded)
