"""Finding, showing and exporting decks."""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.hall.refusals import NotFound, no_such
from wordhall.hall.vocabulary.decks.imports import Target, split_goal
from wordhall.hall.vocabulary.decks.stored import StoredDeck
from wordhall.hall.vocabulary.ownership import Listed, Ownership, Room, may_edit, name_from
from wordhall.hall.workers.processes import ignore_progress, run_job
from wordhall.store.catalogue import Entry
from wordhall.store.database import Database
from wordhall.store.decks import DeckStore
from wordhall.store.players import Player
from wordhall.store.settings import SettingsStore
from wordhall.study.cards import ANAGRAMS
from wordhall.words.decks.builder import LONGEST_TEXT
from wordhall.words.decks.built_in import built_in_credit, built_in_decks, built_in_goal
from wordhall.words.decks.deck import Deck, Item, first_pair
from wordhall.words.decks.iknow import Original, plain
from wordhall.words.decks.media import MEDIA_NAME, Fetch
from wordhall.words.decks.reader import Part, parts_of
from wordhall.words.decks.titles import title_message
from wordhall.words.decks.writer import deck_goal

QUICK_ITEMS = 2000

Only = Collection[str] | None
"""The ids of the items that someone may see, where that is not all."""

_SHOWN = 100


@dataclass(frozen=True)
class DeckRow:
    """`index` counts the deck's items from 0. A cloze item's `cue` has its gaps as in Anki."""

    id: str
    index: int
    cue: str
    response: str
    reading: str | None
    response_reading: str | None
    sound: str | None
    picture: str | None

    @classmethod
    def of(cls, index: int, item: Item) -> "DeckRow":
        cue, response = item.cue, item.response
        texts = item.cloze or cue.text, response.text, cue.reading, response.reading
        return cls(
            item.id, index, *texts, cue.sound or response.sound, cue.picture or response.picture
        )


@dataclass(frozen=True, kw_only=True)
class DeckPage(Listed):
    """It `is_part` of the deck where its caller was given only some of the words."""

    is_part: bool
    may_edit: bool
    revision: int
    cue_language: str
    response_language: str
    has_anagrams: bool
    credit: str | None
    rows: list[DeckRow]
    next: int | None


class DeckShelf:
    def __init__(self, database: Database, clock: Callable[[], Instant], quota_mb: int) -> None:
        self._database, self._clock = database, clock
        self._store = DeckStore(database)
        self._entries = Ownership("deck", self._store, clock, quota_mb)
        # The whole entry is the key, so that a changed deck is read again.
        self._open = lru_cache(maxsize=64)(self._opened)

    def listing(self, player: Player | None = None, also: Iterable[str] = ()) -> list[Listed]:
        entries = {entry.name: entry for entry in self._entries.listing(player)}
        others = (self._entries.find(name) for name in also if name not in entries)
        stored = [Listed.of(entry, player) for entry in (*entries.values(), *others) if entry]
        # A later release may ship a name that the site already uses; the site's deck wins.
        return list(
            {each.name: each for each in (*map(_built_in, built_in_decks()), *stored)}.values()
        )

    def source(self, name: str, only: Only = None) -> Deck | StoredDeck:
        """For a game's options, where a wrong name is bad input."""
        try:
            return self._source(name, only)
        except NotFound as error:
            raise BadInput(
                error.message, code="no_such_deck", for_player=error.for_player
            ) from None

    def is_private(self, name: str) -> bool:
        return (entry := self._entries.find(name)) is not None and not entry.published

    def is_private_from(self, player: Player, name: str) -> bool:
        entry = self._entries.find(name)
        return entry is not None and not entry.published and not may_edit(player, entry)

    def get(self, name: str, only: Only = None) -> Deck:
        source = self._source(name, only)
        return source if isinstance(source, Deck) else source.whole

    def parts(self, name: str, only: Only = None) -> tuple[Part, ...]:
        return parts_of(self.get(name, only))

    def ids_from(self, name: str, only: Only, position: int, most: int) -> list[tuple[int, str]]:
        """The positions and ids of the items from a position on."""
        source = self.source(name, only)
        if isinstance(source, StoredDeck):
            return self._store.ids_from(source.item_set, position, most)
        return [
            *enumerate((item.id for item in source.items[position : position + most]), position)
        ]

    def goal(self, name: str, only: Only = None, fetch: Fetch | None = None) -> Iterator[str]:
        """The deck as the text of an iKnow goal."""
        if only is not None:
            original = Original({"description": self.credit(name) or None})
            return deck_goal(self.get(name, only), original, self.media)
        source = self._source(name)
        if isinstance(source, Deck):
            return deck_goal(*built_in_goal(name_from(name)), self.media)
        original = self._store.original(name_from(name), source.item_set)
        return deck_goal(source.whole, original, fetch or self.media)

    def origin(self, name: str) -> str:
        """What tells the deck from every other, on this site or another."""
        return f"{SettingsStore(self._database).site_id()} {name_from(name)}"

    def credit(self, name: str) -> str:
        """Its description, where that names a licence which asks to be passed on."""
        if entry := self._stored(name):
            self._open(entry)  # a goal of format 1 is split first, and so is small
            description = plain(json.loads(self._store.goal(entry.name)).get("description"))
        else:
            description = built_in_credit(name_from(name))
        return description[:LONGEST_TEXT] if re.search("CC[ -]BY", description) else ""

    def media(self, name: str) -> bytes | None:
        return self._store.media(name) if MEDIA_NAME.fullmatch(name) else None

    def owned_by(self, player_id: str) -> list[str]:
        return [it.name for it in self._store.listed(player_id) if it.owner_id == player_id]

    def page(
        self, player: Player | None, name: str, search: str = "", start: int = 0, only: Only = None
    ) -> DeckPage:
        source, entry = self._source(name, only), self._stored(name)
        listed = Listed.of(entry, player) if entry else _built_in(name_from(name))
        wanted = search.strip().casefold()
        if isinstance(source, Deck):
            listed = replace(listed, size=len(source.items))
            first = first_pair(source.items)
            found = [(at, it) for at, it in enumerate(source.items) if wanted in it.searched_text()]
            found = found[start : start + _SHOWN + 1]
        else:
            first = self._store.first_pair(source.item_set)
            found = self._store.page(source.item_set, wanted, start, _SHOWN + 1)
        return DeckPage(
            **vars(listed),
            is_part=only is not None,
            may_edit=entry is not None and may_edit(player, entry),
            revision=entry.revision if entry else 0,
            cue_language=first.cue.language,
            response_language=first.response.language,
            has_anagrams=first.kind == ANAGRAMS,
            credit=self.credit(name) or None if entry else built_in_credit(name_from(name)),
            rows=[DeckRow.of(*each) for each in found[:_SHOWN]],
            next=start + _SHOWN if len(found) > _SHOWN else None,
        )

    def _source(self, name: str, only: Only = None) -> Deck | StoredDeck:
        if (entry := self._stored(name)) is None:
            return built_in_decks()[name_from(name)]
        if only is None:
            return self._open(entry)
        if not (part := self._open(entry).whole.part(only)).items:
            raise NotFound("None of this deck's words has been set for you.")
        return part

    def _stored(self, name: str) -> Entry | None:
        """None for a built-in deck."""
        entry = self._entries.find(name)
        if entry is None and name_from(name) not in built_in_decks():
            raise no_such("deck", name)
        return entry

    def _opened(self, entry: Entry) -> StoredDeck:
        while (item_set := self._store.item_set(entry.name)) is None:
            with self._store.new_set(self._clock()) as new_set:
                job = partial(split_goal, entry.name, Target(self._database, new_set, Room()))
                self._store.adopt(
                    entry.name, run_job(job, ignore_progress, entry.size > QUICK_ITEMS)
                )
        return StoredDeck(self._store, item_set, entry.title)


def _built_in(name: str) -> Listed:
    deck = built_in_decks()[name]
    return Listed(
        name, deck.title, len(deck.items), built_in=True, title_message=title_message(deck.title)
    )
