"""Administering the site's settings. A change names the revision that it was made from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, BinaryIO

from wordhall.errors import BadInput, quote
from wordhall.games.context import Instant
from wordhall.games.hand.rules import HAND_SIZES
from wordhall.games.letters.dealing import check_size
from wordhall.hall.refusals import Conflict
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.hall.vocabulary.tile_sets import edit_tiles
from wordhall.store.admin_log import Change
from wordhall.store.players import Player
from wordhall.store.settings import SettingsStore, StoredSettings
from wordhall.words.files.letter_values import read_values
from wordhall.words.tile_sets import title_of
from wordhall.words.tiles import TileSet


@dataclass(frozen=True)
class SiteSettings:
    revision: int
    hand_size: int
    values: dict[str, int]
    default_values: dict[str, int]
    sign_up: bool
    guest_play: bool
    open_classes: bool
    word_list: str
    word_count: int


class SettingsEditor:
    def __init__(
        self, store: SettingsStore, shelf: SiteShelf, clock: Callable[[], Instant]
    ) -> None:
        self._store, self._shelf, self._clock = store, shelf, clock
        self.word_versions = store.word_versions

    def show(self) -> SiteSettings:
        now = self._shelf.settings()
        words = self._shelf.word_list(now.word_list)
        return SiteSettings(
            revision=now.revision,
            hand_size=now.hand_size,
            values=now.values,
            default_values=words.tiles.letter_values(),
            sign_up=now.sign_up,
            guest_play=now.guest_play,
            open_classes=now.open_classes,
            word_list=words.version,
            word_count=words.size,
        )

    def change(
        self,
        by: Player,
        revision: int,
        *,
        hand_size: int | None = None,
        values: Mapping[str, Any] | None = None,
        sign_up: bool | None = None,
        guest_play: bool | None = None,
        open_classes: bool | None = None,
    ) -> SiteSettings:
        old = new = self.at(revision)
        if hand_size is not None:
            try:
                check_size(hand_size, HAND_SIZES)
            except BadInput as error:
                raise BadInput(error.message, code=error.code, field="hand_size") from None
            new = replace(new, hand_size=hand_size)
        if values is not None:
            tiles = self._shelf.game_settings().tiles.with_values(values)
            new = replace(new, values=tiles.letter_values())
        if sign_up is not None:
            new = replace(new, sign_up=sign_up)
        if guest_play is not None:
            new = replace(new, guest_play=guest_play)
        if open_classes is not None:
            new = replace(new, open_classes=open_classes)
        return self.save(by, new, _differences(old, new)) if new != old else self.show()

    def import_values(self, by: Player, revision: int, file: BinaryIO) -> SiteSettings:
        tiles = read_values(file, self._shelf.game_settings().tiles)
        return self.change(by, revision, values=tiles.letter_values())

    def change_tiles(
        self,
        by: Player,
        tiles: TileSet,
        revision: int,
        counts: Mapping[str, Any],
        values: Mapping[str, Any],
    ) -> SiteSettings:
        settings, old = self.at(revision), self._shelf.edited(tiles)
        if (new := edit_tiles(old, counts, values)) == old:
            return self.show()
        changed = self._shelf.with_tiles(settings, tiles, new)
        return self.save(by, changed, f"Changed the tile set {quote(title_of(tiles))}")

    def at(self, revision: int) -> StoredSettings:
        """The settings, if they are still at this revision."""
        settings = self._shelf.settings()
        if settings.revision != revision:
            raise _stale()
        return settings

    def save(self, by: Player, changed: StoredSettings, note: str) -> SiteSettings:
        following = replace(changed, revision=changed.revision + 1)
        if not self._store.save(following, Change(self._clock(), by.name, note)):
            raise _stale()
        return self.show()


def _differences(old: StoredSettings, new: StoredSettings) -> str:
    notes = [
        f"{letter.upper()} from {old.values[letter]} to {value}"
        for letter, value in new.values.items()
        if value != old.values[letter]
    ]
    if new.hand_size != old.hand_size:
        notes.append(f"the hand size from {old.hand_size} to {new.hand_size}")
    switches = (
        ("sign-up", old.sign_up, new.sign_up),
        ("guest play", old.guest_play, new.guest_play),
        ("making classes", old.open_classes, new.open_classes),
    )
    notes += [
        f"{name} to {'open' if now else 'closed'}" for name, was, now in switches if now != was
    ]
    return f"Changed {', '.join(notes)}"


def _stale() -> Conflict:
    message = "Another administrator has changed the settings, so yours were not saved."
    return Conflict(message, code="stale_revision")
