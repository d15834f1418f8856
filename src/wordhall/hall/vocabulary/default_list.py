"""Administering the default word list: the one that a game gets unless it names another."""

from dataclasses import dataclass, replace

from wordhall.errors import BadInput
from wordhall.hall.refusals import NotFound
from wordhall.hall.vocabulary.list_editor import ListEditor, NewVersion
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.hall.vocabulary.site_settings import SettingsEditor, SiteSettings
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.messages import Message, MessageData
from wordhall.store.players import Player
from wordhall.store.settings import StoredSettings
from wordhall.words.lists.reader import Skipped

_SHOWN = 100


@dataclass(frozen=True)
class WordEdit:
    """`skipped` holds the first hundred of `skipped_count`."""

    settings: SiteSettings
    added: int
    removed: int
    skipped_count: int
    skipped: list[Skipped]
    notes: list[Message]
    messages: list[MessageData]


class DefaultList:
    def __init__(self, settings: SettingsEditor, shelf: SiteShelf, editor: ListEditor) -> None:
        self._settings, self._shelf, self._editor = settings, shelf, editor

    def edit(self, by: Player, revision: int, add: str, remove: str) -> WordEdit:
        settings = self._settings.at(revision)
        if not (add.strip() or remove.strip()):
            raise BadInput("Type at least one word.", field="add")
        old = self._shelf.word_list(settings.word_list)
        return self._install(by, settings, self._editor.edit(old, add, remove))

    def replace(self, by: Player, revision: int, file: UploadedFile) -> WordEdit:
        settings = self._settings.at(revision)
        old = self._shelf.word_list(settings.word_list)
        return self._install(by, settings, self._editor.replace(old, file))

    def restore(self, by: Player, revision: int, version: str) -> SiteSettings:
        settings, versions = self._settings.at(revision), self._settings.word_versions()
        earlier = next((each for each in versions if each.version == version), None)
        if earlier is None:
            raise NotFound("The word list has no such version.")
        note = f"Went back to the list of {earlier.size:,} words ({version[:8]})"
        return self._settings.save(by, self._shelf.with_list(settings, version), note)

    def _install(self, by: Player, settings: StoredSettings, new: NewVersion) -> WordEdit:
        if new.version != settings.word_list:
            self._settings.save(by, replace(settings, word_list=new.version), new.summary)
        counts = new.added, new.removed, len(new.skipped)
        report = new.skipped[:_SHOWN], new.notes, [each.data for each in new.notes]
        return WordEdit(self._settings.show(), *counts, *report)
