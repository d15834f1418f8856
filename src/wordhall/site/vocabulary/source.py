"""The site's words, decks and settings, as the rules of games see them."""

from collections.abc import Callable
from functools import partial

from wordhall.games.context import EmptyWordStore, GameSettings
from wordhall.site.common import Site, Tx
from wordhall.site.vocabulary.decks.source import deck_to_deal
from wordhall.site.vocabulary.lists.queries import LISTS
from wordhall.site.vocabulary.lists.source import as_edited, game_settings, open_lists, word_list
from wordhall.words.decks.deck import DeckSource
from wordhall.words.tile_sets import TILE_SETS
from wordhall.words.word_list import WordList


class SiteWordStore:
    """`open_deck` gives decks as one player may see them. Without it, they are whole."""

    def __init__(self, tx: Tx, open_deck: Callable[[str], DeckSource] | None = None) -> None:
        self._tx, self._open_deck = tx, open_deck or partial(deck_to_deal, tx)

    def game_settings(self, words: str | None = None) -> GameSettings:
        return game_settings(self._tx, words)

    def settings_in(self, language: str) -> GameSettings | None:
        """With the default list if it is in that language, or else the largest published one."""
        published = sorted(LISTS.listed(self._tx, None), key=lambda saved: -saved.size)
        for name in (None, *(saved.name for saved in published)):
            if (found := self.game_settings(name)).tiles.language == language:
                return found
        tiles = TILE_SETS.get(language)
        return GameSettings(as_edited(self._tx, tiles), "") if tiles else None

    def word_list(self, version: str) -> WordList:
        return word_list(self._tx, version)

    def deck(self, name: str) -> DeckSource:
        return self._open_deck(name)


class NotCached(Exception):
    """A list would have to be loaded, which the event loop must not wait for."""


class CachedWordStore(EmptyWordStore):
    """Only the lists that this process has in memory."""

    def __init__(self, site: Site) -> None:
        self._lists = site.shared(open_lists)

    def word_list(self, version: str) -> WordList:
        if (words := self._lists.get(version)) is None:
            raise NotCached
        return words
