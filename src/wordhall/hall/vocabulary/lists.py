"""The word lists that have names: the published ones and players' own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from wordhall.games.context import Instant
from wordhall.hall.vocabulary.list_editor import ListEditor, WordSearch, search_words
from wordhall.hall.vocabulary.list_import import ListChoices, ListPreview, build_list, preview_list
from wordhall.hall.vocabulary.ownership import Edit, Listed, Ownership, clean_title, may_edit
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.hall.vocabulary.tile_sets import NamedTiles, name_tiles
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.hall.workers.processes import Report, run_job
from wordhall.messages import Message, MessageData
from wordhall.store.catalogue import Entry
from wordhall.store.players import Player
from wordhall.store.word_lists import NamedListStore, WordListStore
from wordhall.words.lists.reader import Skipped
from wordhall.words.tile_sets import TILE_SETS, name_of
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList


@dataclass(frozen=True, kw_only=True)
class ListedList(Listed):
    language: str


@dataclass(frozen=True, kw_only=True)
class ListPage(ListedList, WordSearch):
    may_edit: bool
    revision: int
    tiles: NamedTiles


@dataclass(frozen=True)
class ListEdit(Edit):
    add: str = ""
    remove: str = ""


@dataclass(frozen=True)
class ListEdited:
    skipped: list[Skipped]
    notes: list[Message]
    messages: list[MessageData]
    added: int
    removed: int
    list: ListPage


class Lists:
    def __init__(
        self,
        names: NamedListStore,
        versions: WordListStore,
        shelf: SiteShelf,
        clock: Callable[[], Instant],
        quota_mb: int = 0,
    ) -> None:
        self._names, self._versions, self._shelf, self._clock = names, versions, shelf, clock
        self._entries = Ownership("word list", names, clock, quota_mb)
        self._editor = ListEditor(versions, clock)

    def listing(self, player: Player | None = None) -> list[ListedList]:
        return [self._listed(entry, player) for entry in self._entries.listing(player)]

    def get(self, name: str) -> WordList:
        """The list with its tiles as they were imported, before any administrator's edit."""
        version, tiles = self._names.version_and_tiles(self._entries.get(name).name)
        return replace(self._shelf.word_list(version), tiles=tiles)

    def owned_by(self, player: Player) -> list[tuple[str, WordList]]:
        return [(entry.title, self.get(entry.name)) for entry in self._entries.owned(player)]

    def tile_sets(self, player: Player | None) -> dict[str, TileSet]:
        """The built-in sets, then those of the lists that this player is shown."""
        used = [self._tiles(entry) for entry in self._entries.listing(player)]
        used.append(self._shelf.default_list().tiles)
        return {name_of(tiles): tiles for tiles in (*TILE_SETS.values(), *used)}

    def name_tiles(self, tiles: TileSet) -> NamedTiles:
        return name_tiles(tiles, self._shelf.edited(tiles))

    def page(self, player: Player | None, name: str, search: str = "") -> ListPage:
        entry, words = self._entries.get(name), self.get(name)
        return ListPage(
            **vars(self._listed(entry, player)),
            **vars(search_words(words, search)),
            may_edit=may_edit(player, entry),
            revision=entry.revision,
            tiles=self.name_tiles(words.tiles),
        )

    def preview(
        self, player: Player, file: UploadedFile, choices: ListChoices, report: Report
    ) -> ListPreview:
        job = partial(preview_list, file, self._resolved(choices, player))
        preview, tiles = run_job(job, report, file.is_long)
        return replace(preview, tiles=self.name_tiles(tiles))

    def add_own(
        self,
        owner: Player,
        file: UploadedFile,
        choices: ListChoices,
        title: str | None,
        report: Report,
    ) -> ListedList:
        title = clean_title(file.title if title is None else title)
        self._entries.check_room(owner)
        job = partial(build_list, file, self._resolved(choices, owner))
        packed = run_job(job, report, file.is_long)
        self._entries.room_of(owner.id).check(len(packed.words))
        self._versions.add(packed, self._clock())
        content = self._names.content(packed.version, packed.tiles)
        return self._listed(self._entries.add(owner, title, packed.size, content), owner)

    def add_to_site(self, words: WordList, title: str, replacing: bool) -> Entry:
        self._entries.check_name(title, replacing)
        self._versions.add(words, self._clock())
        content = self._names.content(words.version, words.tiles)
        return self._entries.add_to_site(title, title, words.size, content, replacing)

    def edit(self, by: Player, name: str, edit: ListEdit) -> ListEdited:
        old, new = self._entries.begin(by, name, edit)
        words = self.get(name)
        self._entries.room_of(old.owner_id).check(len(edit.add))
        made = self._editor.edit(words, edit.add, edit.remove)
        content = self._names.content(made.version, words.tiles)
        self._entries.commit(by, old, replace(new, size=made.size), content)
        report = made.skipped, made.notes, [each.data for each in made.notes]
        return ListEdited(*report, made.added, made.removed, self.page(by, name))

    def remove(self, by: Player, name: str) -> None:
        self._entries.remove(by, name)

    def _resolved(self, choices: ListChoices, player: Player) -> ListChoices:
        """The reader knows the built-in sets by name, but not the derived ones."""
        if not isinstance(choices.tiles, str):
            return choices
        return replace(choices, tiles=self.tile_sets(player).get(choices.tiles, choices.tiles))

    def _tiles(self, entry: Entry) -> TileSet:
        return self._names.version_and_tiles(entry.name)[1]

    def _listed(self, entry: Entry, player: Player | None) -> ListedList:
        return ListedList(**vars(Listed.of(entry, player)), language=self._tiles(entry).language)
