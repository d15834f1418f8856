"""The site's words, decks and house rules, as the store has them now."""

from dataclasses import replace

from wordhall.errors import BadInput, quote
from wordhall.games.context import HouseRules, Instant, LocalShelf
from wordhall.hall.decks import Decks
from wordhall.hall.loaded_lists import LoadedLists
from wordhall.hall.ownership import name_from
from wordhall.store.admin_log import Change
from wordhall.store.settings import SettingsStore, StoredSettings
from wordhall.store.word_lists import NamedListStore, WordListStore
from wordhall.words.deck import Deck
from wordhall.words.loading import built_in_words
from wordhall.words.tile_sets import TILE_SETS, name_of
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList


class SiteShelf:
    def __init__(
        self, settings: SettingsStore, lists: WordListStore, names: NamedListStore, decks: Decks
    ) -> None:
        self._settings, self._lists, self._names, self._decks = settings, lists, names, decks
        self.at_hand = LoadedLists(lists.get)

    def stock(self, given: LocalShelf, now: Instant) -> None:
        """Take the words and values that the server was started with, where they are news."""
        self._lists.add(given.words, now)
        while (stocked := self._stocked(latest := self._settings.latest(), given)) != latest:
            note = "Started with other words or values" if latest else "Opened the site"
            change = Change(now, "The server", note)
            self._settings.save(replace(stocked, revision=stocked.revision + 1), change)
        self.house_rules()  # so that the first player does not wait for the list to load

    def settings(self) -> StoredSettings:
        latest = self._settings.latest()
        if latest is None:
            raise LookupError("the shelf has not been stocked")
        return latest

    def house_list(self) -> WordList:
        return self.word_list(self.settings().word_list)

    def house_rules(self, words: str | None = None) -> HouseRules:
        settings = self.settings()
        if words is None:
            version, tiles, title = settings.word_list, self._house_tiles(settings), None
        elif entry := self._names.get(name_from(words)):
            (version, tiles), title = self._names.version_and_tiles(entry.name), entry.title
        else:
            raise BadInput(f"There is no word list {quote(words)}.", code="no_such_list")
        return HouseRules(self._edited(tiles, settings), version, settings.hand_size, title)

    def rules_in(self, language: str) -> HouseRules | None:
        """With the house's list if it is in that language, or else the largest published one."""
        published = sorted(self._names.listed(None), key=lambda entry: -entry.size)
        for name in (None, *(entry.name for entry in published)):
            if (rules := self.house_rules(name)).tiles.language == language:
                return rules
        return HouseRules(self.edited(TILE_SETS[language]), "") if language in TILE_SETS else None

    def edited(self, tiles: TileSet) -> TileSet:
        """A tile set with the counts and values that administrators gave it."""
        settings = self._settings.latest()
        return self._edited(tiles, settings) if settings else tiles

    def with_tiles(
        self, settings: StoredSettings, default: TileSet, new: TileSet
    ) -> StoredSettings:
        edit = {"counts": list(new.counts), "values": list(new.values)}
        settings = replace(settings, tile_sets=settings.tile_sets | {name_of(default): edit})
        is_house = default == self._house_tiles(settings)
        return replace(settings, values=new.letter_values()) if is_house else settings

    def with_list(self, settings: StoredSettings, version: str) -> StoredSettings:
        """A house list in other tiles brings their values; the old ones are kept for a return."""
        old, new = self._house_tiles(settings), self.word_list(version).tiles
        if old != new:
            values = self._edited(new, settings).letter_values()
            kept = self.with_tiles(settings, old, self._edited(old, settings))
            settings = replace(kept, values=values)
        return replace(settings, word_list=version)

    def word_list(self, version: str) -> WordList:
        return self.at_hand.load(version)

    def deck(self, name: str) -> Deck:
        return self._decks.get(name)

    def _house_tiles(self, settings: StoredSettings) -> TileSet:
        return self.word_list(settings.word_list).tiles

    def _edited(self, tiles: TileSet, settings: StoredSettings) -> TileSet:
        is_house = tiles == self._house_tiles(settings)
        if edit := settings.tile_sets.get(name_of(tiles)):
            tiles = replace(tiles, counts=tuple(edit["counts"]), values=tuple(edit["values"]))
        return tiles.with_values(settings.values) if is_house else tiles

    def _stocked(self, latest: StoredSettings | None, given: LocalShelf) -> StoredSettings:
        """A file unlike last time's wins. Defaults never undo an administrator's edit."""
        words, values = given.words.version, given.tiles.letter_values()
        if latest is None:
            return StoredSettings(0, words, values, words, values, HouseRules.hand_size)
        stocked = replace(latest, started_word_list=words, started_values=values)
        if words != latest.started_word_list and (
            latest.word_list == latest.started_word_list or words != built_in_words().version
        ):
            stocked = self.with_list(stocked, words)
        fits = self._house_tiles(stocked).letters == given.tiles.letters
        if (
            fits
            and values != latest.started_values
            and (
                latest.values == latest.started_values
                or values != given.words.tiles.letter_values()
            )
        ):
            stocked = replace(stocked, values=values)
        return stocked
