"""Finding, showing and exporting decks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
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
from wordhall.study.cards import ANAGRAMS
from wordhall.words.decks.built_in import built_in_credit, built_in_decks, built_in_goal
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.decks.media import MEDIA_NAME, Fetch
from wordhall.words.decks.reader import Part, parts_of
from wordhall.words.decks.writer import deck_goal

QUICK_ITEMS = 2000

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

    def source(self, name: str) -> Deck | StoredDeck:
        """For a game's options, where a wrong name is bad input."""
        try:
            return self._source(name)
        except NotFound as error:
            raise BadInput(str(error), code="no_such_deck", for_player=error.for_player) from None

    def get(self, name: str) -> Deck:
        source = self._source(name)
        return source if isinstance(source, Deck) else source.whole

    def parts(self, name: str) -> tuple[Part, ...]:
        return parts_of(self.get(name))

    def ids_from(self, name: str, position: int, most: int) -> list[tuple[int, str]]:
        """The positions and ids of the items from a position on."""
        source = self.source(name)
        if isinstance(source, StoredDeck):
            return self._store.ids_from(source.item_set, position, most)
        return [
            *enumerate((item.id for item in source.items[position : position + most]), position)
        ]

    def goal(self, name: str, fetch: Fetch | None = None) -> Iterator[str]:
        """The deck as the text of an iKnow goal."""
        source = self._source(name)
        if isinstance(source, Deck):
            return deck_goal(*built_in_goal(name_from(name)), self.media)
        original = self._store.original(name_from(name), source.item_set)
        return deck_goal(source.whole, original, fetch or self.media)

    def media(self, name: str) -> bytes | None:
        return self._store.media(name) if MEDIA_NAME.fullmatch(name) else None

    def owned_by(self, player: Player) -> list[str]:
        return [entry.name for entry in self._entries.owned(player)]

    def page(self, player: Player | None, name: str, search: str = "", start: int = 0) -> DeckPage:
        source, entry, wanted = self._source(name), self._stored(name), search.strip().casefold()
        if isinstance(source, Deck):
            first = source.items[0]
            found = [(at, it) for at, it in enumerate(source.items) if wanted in it.searched_text()]
            found = found[start : start + _SHOWN + 1]
        else:
            first = self._store.page(source.item_set, "", 0, 1)[0][1]
            found = self._store.page(source.item_set, wanted, start, _SHOWN + 1)
        return DeckPage(
            **vars(Listed.of(entry, player) if entry else _built_in(name_from(name))),
            may_edit=entry is not None and may_edit(player, entry),
            revision=entry.revision if entry else 0,
            cue_language=first.cue.language,
            response_language=first.response.language,
            has_anagrams=first.kind == ANAGRAMS,
            credit=None if entry else built_in_credit(name_from(name)),
            rows=[DeckRow.of(*each) for each in found[:_SHOWN]],
            next=start + _SHOWN if len(found) > _SHOWN else None,
        )

    def _source(self, name: str) -> Deck | StoredDeck:
        entry = self._stored(name)
        return self._open(entry) if entry else built_in_decks()[name_from(name)]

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
    return Listed(name, deck.title, len(deck.items), built_in=True)
