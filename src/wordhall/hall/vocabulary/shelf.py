"""The site's words, decks and settings, as the store has them now."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from wordhall.errors import BadInput
from wordhall.games.context import GameSettings, Instant, LocalShelf
from wordhall.hall.refusals import no_such
from wordhall.hall.vocabulary.decks.decks import Decks
from wordhall.hall.vocabulary.list_cache import ListCache
from wordhall.hall.vocabulary.ownership import name_from
from wordhall.store.admin_log import Change
from wordhall.store.settings import SettingsStore, StoredSettings
from wordhall.store.word_lists import NamedListStore, WordListStore
from wordhall.words.built_in import built_in_words
from wordhall.words.decks.deck import DeckSource
from wordhall.words.tile_sets import TILE_SETS, name_of
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList


class SiteShelf:
    def __init__(
        self, settings: SettingsStore, lists: WordListStore, names: NamedListStore, decks: Decks
    ) -> None:
        self._settings, self._lists, self._names = settings, lists, names
        self._deck: Callable[[str], DeckSource] = decks.source
        self.cached = ListCache(lists.get)

    def apply_start_options(self, given: LocalShelf, now: Instant) -> None:
        """Take the words and values that the server was started with, where they are news."""
        self._lists.add(given.words, now)
        while (new := self._started_with(latest := self._settings.latest(), given)) != latest:
            note = "Started with other words or values" if latest else "Opened the site"
            change = Change(now, "The server", note)
            self._settings.save(replace(new, revision=new.revision + 1), change)
        self.game_settings()  # so that the first player does not wait for the list to load

    def settings(self) -> StoredSettings:
        latest = self._settings.latest()
        if latest is None:
            raise LookupError("the shelf has no settings yet")
        return latest

    def default_list(self) -> WordList:
        return self.word_list(self.settings().word_list)

    def game_settings(self, words: str | None = None) -> GameSettings:
        settings = self.settings()
        if words is None:
            version, tiles, title = settings.word_list, self._default_tiles(settings), None
        elif entry := self._names.get(name_from(words)):
            (version, tiles), title = self._names.version_and_tiles(entry.name), entry.title
        else:
            raise no_such("word list", words, BadInput, code="no_such_list")
        return GameSettings(self._edited(tiles, settings), version, settings.hand_size, title)

    def settings_in(self, language: str) -> GameSettings | None:
        """With the default list if it is in that language, or else the largest published one."""
        published = sorted(self._names.listed(None), key=lambda entry: -entry.size)
        for name in (None, *(entry.name for entry in published)):
            if (found := self.game_settings(name)).tiles.language == language:
                return found
        return GameSettings(self.edited(TILE_SETS[language]), "") if language in TILE_SETS else None

    def edited(self, tiles: TileSet) -> TileSet:
        """A tile set with the counts and values that administrators gave it."""
        settings = self._settings.latest()
        return self._edited(tiles, settings) if settings else tiles

    def with_tiles(
        self, settings: StoredSettings, default: TileSet, new: TileSet
    ) -> StoredSettings:
        edit = {"counts": list(new.counts), "values": list(new.values)}
        settings = replace(settings, tile_sets=settings.tile_sets | {name_of(default): edit})
        is_default = default == self._default_tiles(settings)
        return replace(settings, values=new.letter_values()) if is_default else settings

    def with_list(self, settings: StoredSettings, version: str) -> StoredSettings:
        """A default list in other tiles brings their values; the old ones are kept for a return."""
        old, new = self._default_tiles(settings), self.word_list(version).tiles
        if old != new:
            values = self._edited(new, settings).letter_values()
            kept = self.with_tiles(settings, old, self._edited(old, settings))
            settings = replace(kept, values=values)
        return replace(settings, word_list=version)

    def words_named(self, name: str | None) -> WordList:
        """A stored list or the default one, with its tiles as the site plays them."""
        settings = self.game_settings(name)
        return replace(self.word_list(settings.word_list), tiles=settings.tiles)

    def word_list(self, version: str) -> WordList:
        return self.cached.load(version)

    def deck(self, name: str) -> DeckSource:
        return self._deck(name)

    def with_decks(self, deck: Callable[[str], DeckSource]) -> "SiteShelf":
        """The same words, with decks as one player may see them."""
        shelf = copy(self)
        shelf._deck = deck
        return shelf

    def _default_tiles(self, settings: StoredSettings) -> TileSet:
        return self.word_list(settings.word_list).tiles

    def _edited(self, tiles: TileSet, settings: StoredSettings) -> TileSet:
        is_default = tiles == self._default_tiles(settings)
        if edit := settings.tile_sets.get(name_of(tiles)):
            tiles = replace(tiles, counts=tuple(edit["counts"]), values=tuple(edit["values"]))
        return tiles.with_values(settings.values) if is_default else tiles

    def _started_with(self, latest: StoredSettings | None, given: LocalShelf) -> StoredSettings:
        """A file unlike last time's wins. Defaults never undo an administrator's edit."""
        words, values = given.words.version, given.tiles.letter_values()
        if latest is None:
            return StoredSettings(0, words, values, words, values, GameSettings.hand_size)
        new = replace(latest, started_word_list=words, started_values=values)
        if words != latest.started_word_list and (
            latest.word_list == latest.started_word_list or words != built_in_words().version
        ):
            new = self.with_list(new, words)
        fits = self._default_tiles(new).letters == given.tiles.letters
        if (
            fits
            and values != latest.started_values
            and (
                latest.values == latest.started_values
                or values != given.words.tiles.letter_values()
            )
        ):
            new = replace(new, values=values)
        return new
