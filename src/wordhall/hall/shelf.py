"""The site's words, decks and house rules, as the store has them now."""

from dataclasses import replace
from functools import lru_cache

from wordhall.games.context import HouseRules, Instant, LocalShelf
from wordhall.hall.decks import Decks
from wordhall.store.admin_log import Change
from wordhall.store.settings import SettingsStore, StoredSettings
from wordhall.store.word_lists import WordListStore
from wordhall.words.deck import Deck
from wordhall.words.loading import built_in_words
from wordhall.words.word_list import WordList


class SiteShelf:
    def __init__(self, settings: SettingsStore, lists: WordListStore, decks: Decks) -> None:
        self._settings, self._lists, self._decks = settings, lists, decks
        self._word_list = lru_cache(maxsize=8)(lists.get)

    def stock(self, given: LocalShelf, now: Instant) -> None:
        """Take the words and values that the server was started with, where they are news."""
        self._lists.add(given.words, now)
        while (stocked := _stocked(latest := self._settings.latest(), given)) != latest:
            note = "Started with other words or values" if latest else "Opened the site"
            change = Change(now, "The server", note)
            self._settings.save(replace(stocked, revision=stocked.revision + 1), change)
        self.house_rules()  # so that the first player does not wait for the list to load

    def settings(self) -> StoredSettings:
        latest = self._settings.latest()
        if latest is None:
            raise LookupError("the shelf has not been stocked")
        return latest

    def house_rules(self) -> HouseRules:
        settings = self.settings()
        tiles = self.word_list(settings.word_list).tiles.with_values(settings.values)
        return HouseRules(tiles, settings.word_list, settings.hand_size)

    def word_list(self, version: str) -> WordList:
        return self._word_list(version)

    def deck(self, name: str) -> Deck:
        return self._decks.get(name)


def _stocked(latest: StoredSettings | None, given: LocalShelf) -> StoredSettings:
    """A file that differs from last time's wins. Defaults never undo an administrator's edit."""
    words, values = given.words.version, given.tiles.letter_values()
    if latest is None:
        return StoredSettings(0, words, values, words, values, HouseRules.hand_size)
    stocked = replace(latest, started_word_list=words, started_values=values)
    if words != latest.started_word_list and (
        latest.word_list == latest.started_word_list or words != built_in_words().version
    ):
        stocked = replace(stocked, word_list=words)
    if values != latest.started_values and (
        latest.values == latest.started_values or values != given.words.tiles.letter_values()
    ):
        stocked = replace(stocked, values=values)
    return stocked
