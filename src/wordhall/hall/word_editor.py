"""Administering the word list. Each edit makes a new version; games keep their own."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from typing import BinaryIO

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.hall.house import House, SiteSettings
from wordhall.hall.list_work import Typed, WordSearch, search_words
from wordhall.hall.refusals import NotFound
from wordhall.hall.shelf import SiteShelf
from wordhall.store.players import Player
from wordhall.store.settings import SettingsStore, StoredSettings, WordVersion
from wordhall.store.word_lists import WordListStore
from wordhall.words.list_file import Reading, Skipped, read_word_file
from wordhall.words.loading import with_commonness
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList

__all__ = ["WordEdit", "WordEditor", "WordSearch", "WordVersion"]

_SHOWN = 100


@dataclass(frozen=True)
class WordEdit:
    """`skipped` holds the first hundred of `skipped_count`."""

    settings: SiteSettings
    added: int
    removed: int
    skipped_count: int
    skipped: list[Skipped]
    notes: list[str]


class WordEditor:
    def __init__(
        self,
        house: House,
        shelf: SiteShelf,
        settings: SettingsStore,
        lists: WordListStore,
        clock: Callable[[], Instant],
    ) -> None:
        self._house, self._shelf, self._clock = house, shelf, clock
        self._settings, self._lists = settings, lists

    def search(self, start: str) -> WordSearch:
        return search_words(self._shelf.house_list(), start)

    def export(self) -> Iterator[str]:
        return iter(self._shelf.house_list())

    def versions(self) -> list[WordVersion]:
        return self._settings.word_versions()

    def edit(self, by: Player, revision: int, add: str, remove: str) -> WordEdit:
        """Both are text in any form that a word list takes. Added words count as common."""
        settings = self._house.at(revision)
        old = self._shelf.word_list(settings.word_list)
        if not (add.strip() or remove.strip()):
            raise BadInput("Type at least one word.", field="add")
        typed = Typed.read(add, remove, old.tiles)
        return self._install(by, settings, typed.applied_to(old), [typed.adding, typed.removing])

    def replace(self, by: Player, revision: int, file: BinaryIO) -> WordEdit:
        settings = self._house.at(revision)
        reading = read_word_file(file, self._shelf.house_list().tiles)
        return self._install(by, settings, with_commonness(reading), [reading])

    def restore(self, by: Player, revision: int, version: str) -> SiteSettings:
        settings = self._house.at(revision)
        earlier = next((each for each in self.versions() if each.version == version), None)
        if earlier is None:
            raise NotFound("The word list has no such version.")
        note = f"Went back to the list of {earlier.size:,} words ({version[:8]})"
        return self._house.save(by, self._shelf.with_list(settings, version), note)

    def _install(
        self, by: Player, settings: StoredSettings, words: dict[Spelling, int], read: list[Reading]
    ) -> WordEdit:
        old = self._shelf.word_list(settings.word_list)
        new = WordList.build(old.tiles, words)
        added = [word for word in words if not old.graph.commonness(word)]
        removed = [word for word, _ in old.graph.entries() if word not in words]
        if new.version != old.version:
            self._lists.add(new, self._clock())
            changes = (("Added", added), ("Removed", removed))
            parts = [f"{verb} {_some(some, old.tiles)}" for verb, some in changes if some]
            note = ". ".join(parts) or "Changed which words are common"
            self._house.save(by, replace(settings, word_list=new.version), note)
        skipped = [each for reading in read for each in reading.skipped]
        notes = [doubt for reading in read for doubt in reading.doubts]
        shown = self._house.show()
        return WordEdit(shown, len(added), len(removed), len(skipped), skipped[:_SHOWN], notes)


def _some(words: Collection[Spelling], tiles: TileSet) -> str:
    return ", ".join(map(tiles.write, words)) if len(words) <= 5 else f"{len(words):,} words"
