"""The site's decks: the built-in ones, the published ones and players' own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from wordhall.errors import BadInput, quote
from wordhall.games.context import Instant
from wordhall.hall.apart import Report, quietly, run_apart
from wordhall.hall.ownership import Edit, Listed, Ownership, clean_title, may_edit, name_from
from wordhall.hall.refusals import NotFound
from wordhall.hall.uploads import SentFile
from wordhall.store.catalogue import Entry
from wordhall.store.decks import DeckStore
from wordhall.store.players import Player
from wordhall.words.deck import Deck, Phrase
from wordhall.words.decks.reading import DeckChoices, DeckReading, read_deck
from wordhall.words.decks.writing import Row, revise_goal
from wordhall.words.goal_file import SkippedItem, built_in_decks, built_in_source, parse_goal
from wordhall.words.sheet import Column

_SHOWN = 100
_QUICK_ITEMS = 2000


@dataclass(frozen=True)
class Pair:
    cue: Phrase
    response: Phrase


@dataclass(frozen=True)
class DeckPreview:
    """`items` holds the first hundred of `size`."""

    title: str
    format: str
    encoding: str | None
    notes: tuple[str, ...]
    sheets: tuple[str, ...]
    columns: tuple[Column, ...]
    choices: DeckChoices
    size: int
    items: list[Pair]
    skipped: tuple[SkippedItem, ...]


@dataclass(frozen=True)
class NumberedRow:
    index: int
    cue: str
    response: str
    reading: str | None = None


@dataclass(frozen=True, kw_only=True)
class DeckPage(Listed):
    may_edit: bool
    revision: int
    cue_language: str
    response_language: str
    rows: list[NumberedRow]
    next: int | None


@dataclass(frozen=True)
class DeckEdit(Edit):
    cue_language: str | None = None
    response_language: str | None = None
    change: Mapping[int, Row] = field(default_factory=dict)
    add: Sequence[Row] = ()
    remove: Sequence[int] = ()


class Decks:
    def __init__(self, store: DeckStore, clock: Callable[[], Instant]) -> None:
        self._store = store
        self._entries = Ownership("deck", store, clock)
        # The whole entry is the key, so that a changed deck is read again.
        self._load = lru_cache(maxsize=16)(
            lambda entry: parse_goal(store.goal(entry.name), entry.title).deck
        )

    def listing(self, player: Player | None = None) -> list[Listed]:
        stored = [Listed.of(entry, player) for entry in self._entries.listing(player)]
        # A later release may ship a name that the site already uses; the site's deck wins.
        return list(
            {each.name: each for each in (*map(_built_in, built_in_decks()), *stored)}.values()
        )

    def get(self, name: str) -> Deck:
        try:
            entry = self._stored(name)
        except NotFound as error:
            raise BadInput(str(error), code="no_such_deck") from None
        if entry is None:
            return built_in_decks()[name_from(name)]
        return replace(self._load(entry), title=entry.title)

    def source(self, name: str) -> str:
        """The deck as the text of an iKnow goal."""
        entry = self._stored(name)
        return self._store.goal(entry.name) if entry else built_in_source(name_from(name))

    def sources_of(self, player: Player) -> list[str]:
        return [self.source(entry.name) for entry in self._entries.owned(player)]

    def page(self, player: Player | None, name: str, search: str = "", start: int = 0) -> DeckPage:
        entry, items = self._stored(name), self.get(name).items
        wanted = search.strip().casefold()
        rows = [
            NumberedRow(index, item.cue.text, item.response.text, item.cue.reading)
            for index, item in enumerate(items)
            if wanted
            in f"{item.cue.text}\n{item.cue.reading or ''}\n{item.response.text}".casefold()
        ]
        return DeckPage(
            **vars(Listed.of(entry, player) if entry else _built_in(name_from(name))),
            may_edit=entry is not None and may_edit(player, entry),
            revision=entry.revision if entry else 0,
            cue_language=items[0].cue.language,
            response_language=items[0].response.language,
            rows=rows[start : start + _SHOWN],
            next=start + _SHOWN if len(rows) > start + _SHOWN else None,
        )

    def preview(self, file: SentFile, choices: DeckChoices, report: Report) -> DeckPreview:
        return run_apart(partial(_preview, file, choices), report, file.is_long)

    def add_own(
        self, owner: Player, file: SentFile, choices: DeckChoices, title: str | None, report: Report
    ) -> Listed:
        self._entries.check_room(owner)
        stored = run_apart(partial(_import, file, choices, title), report, file.is_long)
        return Listed.of(self._entries.add(owner, *stored), owner)

    def add_to_site(self, read: DeckReading, name: str | None, replacing: bool) -> Entry:
        name = name_from(name or read.deck.title)
        if name in built_in_decks() and not replacing:
            raise self._entries.taken(name)
        return self._entries.add_to_site(name, *_storable(read.deck, read.source), replacing)

    def edit(self, by: Player, name: str, edit: DeckEdit) -> DeckPage:
        old, new = self._entries.begin(by, name, edit)
        job = partial(_revise, self._store.goal(old.name), new.title, edit)
        _, size, content = run_apart(job, quietly, old.size > _QUICK_ITEMS)
        self._entries.commit(by, old, replace(new, size=size), content)
        return self.page(by, name)

    def remove(self, by: Player, name: str) -> None:
        self._entries.remove(by, name)

    def _stored(self, name: str) -> Entry | None:
        """None for a built-in deck."""
        entry = self._entries.find(name)
        if entry is None and name_from(name) not in built_in_decks():
            raise NotFound(f"There is no deck {quote(name)}.")
        return entry


Storable = tuple[str, int, dict[str, bytes]]


def _built_in(name: str) -> Listed:
    deck = built_in_decks()[name]
    return Listed(name, deck.title, len(deck.items), built_in=True)


def _storable(deck: Deck, source: str) -> Storable:
    return deck.title, len(deck.items), DeckStore.content(source)


def _read(file: SentFile, choices: DeckChoices, report: Report) -> DeckReading:
    with file.open(report) as stream:
        return read_deck(stream, file.title, choices)


def _preview(file: SentFile, choices: DeckChoices, report: Report) -> DeckPreview:
    read = _read(file, choices, report)
    return DeckPreview(
        title=read.deck.title,
        format=read.format,
        encoding=read.encoding,
        notes=read.notes,
        sheets=read.sheets,
        columns=read.columns,
        choices=read.choices,
        size=len(read.deck.items),
        items=[Pair(item.cue, item.response) for item in read.deck.items[:_SHOWN]],
        skipped=read.skipped,
    )


def _import(file: SentFile, choices: DeckChoices, title: str | None, report: Report) -> Storable:
    read = _read(file, choices, report)
    if title is None or title == read.deck.title:
        return _storable(read.deck, read.source)
    return _revise(read.source, clean_title(title), DeckEdit(0), report)


def _revise(source: str, title: str, edit: DeckEdit, report: Report) -> Storable:
    goal = revise_goal(
        source,
        title=title,
        cue_language=edit.cue_language,
        response_language=edit.response_language,
        change=edit.change,
        add=edit.add,
        remove=edit.remove,
    )
    return _storable(goal.deck, goal.source)
