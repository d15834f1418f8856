"""Who may see, change and publish a deck or a list.

A player's own gets a name that cannot be guessed, so giving someone its link shares it.
"""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from wordhall.errors import BadInput, TooLarge, quote
from wordhall.games.context import Instant
from wordhall.hall.ids import new_id
from wordhall.hall.refusals import Conflict, Forbidden, no_such
from wordhall.messages import MessageData
from wordhall.store.admin_log import Change
from wordhall.store.catalogue import Catalogue, Entry
from wordhall.store.database import Write
from wordhall.store.players import Player
from wordhall.words.files.streams import MEGABYTE

MOST_OWNED = 200
_LONGEST_TITLE = 100


@dataclass(frozen=True)
class Listed:
    name: str
    title: str
    size: int
    yours: bool = False
    published: bool = True
    built_in: bool = False
    title_message: MessageData | None = None

    @classmethod
    def of(cls, entry: Entry, player: Player | None) -> "Listed":
        return cls(entry.name, entry.title, entry.size, _owns(player, entry), entry.published)


@dataclass(frozen=True)
class Edit:
    """What a deck and a list can both have changed, and the revision that it was made from."""

    revision: int | None
    title: str | None = None
    published: bool | None = None


@dataclass(frozen=True)
class Room:
    """The bytes that are left of a player's quota."""

    left: float = math.inf
    quota_mb: int = 0

    def check(self, wanted: int) -> None:
        if wanted > max(0, self.left):
            raise TooLarge(
                f"This would take your words and media past the limit of {self.quota_mb:,} MB. "
                "Delete a deck or a list first.",
                code="over_quota",
            )


class Ownership:
    def __init__(
        self, noun: str, store: Catalogue, clock: Callable[[], Instant], quota_mb: int
    ) -> None:
        self._noun, self._store, self._clock, self._quota_mb = noun, store, clock, quota_mb

    def find(self, name: str) -> Entry | None:
        return self._store.get(name_from(name))

    def get(self, name: str) -> Entry:
        if (entry := self.find(name)) is None:
            raise no_such(self._noun, name)
        return entry

    def listing(self, player: Player | None) -> list[Entry]:
        return self._store.listed(player.id if player else None)

    def owned(self, player: Player) -> list[Entry]:
        return [entry for entry in self.listing(player) if _owns(player, entry)]

    def check_room(self, player: Player) -> None:
        if len(self.owned(player)) >= MOST_OWNED:
            message = f"You have {MOST_OWNED} {self._noun}s, which is the limit. Delete one first."
            raise Conflict(message, code="too_many_owned")

    def room_of(self, owner_id: str | None) -> Room:
        """The site's own words have no quota."""
        if owner_id is None or not self._quota_mb:
            return Room()
        return Room(self._quota_mb * MEGABYTE - self._store.stored_bytes(owner_id), self._quota_mb)

    def add(self, owner: Player, title: str, size: int, content: Mapping[str, Any]) -> Entry:
        entry = Entry(new_id(), clean_title(title), size, self._clock(), owner.id, published=False)
        if not self._store.add(entry, content):
            raise Conflict(f"The {self._noun} could not be saved. Try again.")
        return entry

    def add_to_site(
        self, name: str, title: str, size: int, content: Mapping[str, Any], replacing: bool
    ) -> Entry:
        self.check_name(name, replacing)
        # So that an editor who has the old one open is told.
        revision = old.revision + 1 if (old := self.find(name)) else 0
        entry = Entry(name_from(name), clean_title(title), size, self._clock(), revision=revision)
        if not self._store.add(entry, content, replacing):
            raise self.taken(entry.name)
        return entry

    def check_name(self, name: str, replacing: bool) -> None:
        if not name_from(name):
            raise BadInput(f"A {self._noun}'s name needs a letter or a digit.")
        if not replacing and self.find(name):
            raise self.taken(name_from(name))

    def taken(self, name: str) -> Conflict:
        return Conflict(f"There is already a {self._noun} {quote(name)}.", code="name_taken")

    def begin(self, by: Player, name: str, edit: Edit) -> tuple[Entry, Entry]:
        """The entry before and after an edit that this player may make. Nothing is stored yet."""
        old = self._editable(by, name)
        if edit.revision not in (None, old.revision):
            raise self._stale()
        title = old.title if edit.title is None else clean_title(edit.title)
        published = old.published if edit.published is None else edit.published
        if published != old.published and not by.admin:
            raise Forbidden(f"Only an administrator can publish or withdraw a {self._noun}.")
        # One that the site owned would be listed for nobody once it is withdrawn.
        owner_id = old.owner_id or (None if published else by.id)
        changed = replace(old, title=title, published=published, owner_id=owner_id)
        return old, replace(changed, revision=old.revision + 1, saved_at=self._clock())

    def commit(
        self,
        by: Player,
        old: Entry,
        new: Entry,
        content: Mapping[str, Any],
        also: Write | None = None,
    ) -> None:
        verb = {(False, True): "Published", (True, False): "Withdrew"}.get(
            (old.published, new.published), "Edited"
        )
        is_public = old.published or new.published or not _owns(by, old)
        log = self._log(by, verb, new) if is_public else None
        if not self._store.change(new, content, log, also):
            raise self._stale()

    def remove(self, by: Player, name: str) -> None:
        """Games that have begun keep their words."""
        entry = self._editable(by, name)
        is_public = entry.published or not _owns(by, entry)
        self._store.remove(entry.name, self._log(by, "Deleted", entry) if is_public else None)

    def _editable(self, by: Player, name: str) -> Entry:
        entry = self.get(name)
        if not may_edit(by, entry):
            who = "an administrator" if entry.published else "its owner"
            raise Forbidden(f"Only {who} can change this {self._noun}.")
        return entry

    def _log(self, by: Player, verb: str, entry: Entry) -> Change:
        return Change(self._clock(), by.name, f"{verb} the {self._noun} {quote(entry.title)}")

    def _stale(self) -> Conflict:
        message = f"This {self._noun} was changed elsewhere, so your change was not saved."
        return Conflict(message, code="stale_revision")


def may_edit(player: Player | None, entry: Entry) -> bool:
    """What is published stays as an administrator approved it."""
    return bool(player and (player.admin or (_owns(player, entry) and not entry.published)))


def name_from(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.casefold()))[:100]


def clean_title(title: str) -> str:
    cleaned = " ".join("".join(char if char.isprintable() else " " for char in title).split())
    if not 0 < len(cleaned) <= _LONGEST_TITLE:
        raise BadInput(f"A title has 1 to {_LONGEST_TITLE} characters.", field="title")
    return cleaned


def _owns(player: Player | None, entry: Entry) -> bool:
    return player is not None and entry.owner_id == player.id
