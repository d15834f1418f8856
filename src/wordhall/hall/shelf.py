"""The site's words and house rules."""

from functools import lru_cache

from wordhall.games.context import HouseRules, Instant, LocalShelf
from wordhall.hall.decks import Decks
from wordhall.store.word_lists import WordListStore
from wordhall.words.deck import Deck
from wordhall.words.word_list import WordList


class SiteShelf:
    """New games get the list that the site was started with. Older games keep theirs."""

    def __init__(
        self, store: WordListStore, decks: Decks, current: LocalShelf, now: Instant
    ) -> None:
        self._decks = decks
        store.add(current.words, now)
        self._current = current
        self._stored = lru_cache(maxsize=8)(store.get)

    def house_rules(self) -> HouseRules:
        return self._current.house_rules()

    def word_list(self, version: str) -> WordList:
        current = self._current.words
        return current if version == current.version else self._stored(version)

    def deck(self, name: str) -> Deck:
        return self._decks.get(name)
