"""Sittings: the next card, and what answers do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from wordhall.errors import BadInput, quote
from wordhall.games.context import Instant
from wordhall.hall.ids import digest
from wordhall.hall.learning.handouts import Handout, Handouts
from wordhall.hall.learning.notebooks import OpenDeck, SiteNotebook
from wordhall.hall.vocabulary.decks.shelf import DeckShelf
from wordhall.hall.vocabulary.ownership import name_from
from wordhall.store.database import Database
from wordhall.store.players import Player
from wordhall.store.study.notebook import Request, StoredNotebook
from wordhall.store.study.progress import PlayerSettings, StudyStore
from wordhall.study.cards import AGAIN, Action, check_settings
from wordhall.study.learner import Learner, Verdict
from wordhall.study.questions import Question, question_for, shown_whole, sides_of
from wordhall.study.spelling import forms_of
from wordhall.words.decks.deck import Item

# How long ago an answer may say that it was given, having waited for a connection.
_OLDEST_SECONDS = 14 * 24 * 3600

_RESERVED = 30

_zones = lru_cache(maxsize=1)(available_timezones)


@dataclass(frozen=True)
class Given:
    """What a learner sends about one asking of a card."""

    card: str
    text: str | None = None
    knew: bool | None = None
    reveal: bool = False
    overrule: bool = False
    at: float | None = None


@dataclass(frozen=True)
class Reserved:
    """`forms` are the plainest ways to write `expected`."""

    card: Question
    item: Item
    expected: str
    forms: list[str]


@dataclass(frozen=True)
class Desk:
    """One player at one deck, at one moment."""

    address: str
    opened: OpenDeck
    stored: StoredNotebook
    settings: PlayerSettings
    now: datetime

    def notebook(
        self, only: Sequence[str] | None = None, request: Request | None = None
    ) -> SiteNotebook:
        return SiteNotebook(self.stored, self.opened, self.settings.directions, only, request)

    def learner(self, only: Sequence[str] | None = None, request: Request | None = None) -> Learner:
        notebook, opened = self.notebook(only, request), self.opened
        return Learner(opened.deck, opened.lookalikes, notebook, self.settings, self.stored.id)


class Studying:
    def __init__(
        self, database: Database, decks: DeckShelf, handouts: Handouts, clock: Callable[[], Instant]
    ) -> None:
        self._decks, self._handouts, self._clock = decks, handouts, clock
        self.store = StudyStore(database)
        self._opened: dict[str, OpenDeck] = {}

    def desk(self, player: Player, address: str) -> Desk:
        return self._desk(player, self._handouts.open(player, address))

    def addresses(self, player: Player) -> dict[str, str]:
        """Of the decks of which the player has cards, by name."""
        return {it: self._handouts.address_for(player, it) for it in self.store.decks(player.id)}

    def _desk(self, player: Player, handout: Handout) -> Desk:
        deck, name = self._decks.get(handout.name), name_from(handout.name)
        if (opened := self._opened.get(name)) is None or opened.deck is not deck:
            if len(self._opened) > 64:
                self._opened.clear()
            opened = self._opened[name] = OpenDeck(deck)
        opened = opened if handout.only is None else opened.part(handout.only)
        settings, stored = self.store.settings(player.id), self._handouts.notebook(player, handout)
        return Desk(handout.address, opened, stored, settings, self.now(settings))

    def now(self, settings: PlayerSettings) -> datetime:
        return datetime.fromtimestamp(self._clock(), ZoneInfo(settings.zone))

    def next(self, player: Player, name: str, only: Sequence[str] | None = None) -> Question | None:
        desk = self.desk(player, name)
        return desk.learner(only).next(desk.now)

    def reserve(
        self, player: Player, name: str, only: Sequence[str] | None = None
    ) -> list[Reserved]:
        """The cards that wait, with their answers, for a sitting that loses its connection."""
        desk = self.desk(player, name)
        notebook, deck = desk.notebook(only), desk.opened.deck
        cards = [*notebook.waiting(desk.now)]
        cards += islice(notebook.unmet(), min(desk.learner(only).new_left(desk.now), _RESERVED))
        reserve = []
        for card in cards[:_RESERVED]:
            item = deck.find([card.item_id])[0]
            answer = sides_of(item, card.side)[1]
            question = question_for(card, deck, desk.stored.id)
            forms = sorted(forms_of(answer, question.gaps > 1))
            reserve.append(Reserved(question, shown_whole(item, card.side), answer.text, forms))
        return reserve

    def answer(self, player: Player, name: str, given: Given, key: str | None = None) -> Verdict:
        desk = self.desk(player, name)
        request = Request(digest(key), digest(repr(given))) if key else None
        learner, now = desk.learner(request=request), desk.now
        if given.at is not None and 0 < now.timestamp() - given.at < _OLDEST_SECONDS:
            now = datetime.fromtimestamp(given.at, now.tzinfo)
        if request and (earlier := desk.stored.earlier_request(request.key)):
            body, rating, due = earlier
            if body != request.hash:
                raise BadInput("That key was used for another answer.", code="key_reused")
            then = datetime.fromtimestamp(due, now.tzinfo) if due else now
            return replace(learner.reveal(given.card, now), right=rating != AGAIN, due=then)
        if given.reveal:
            return learner.reveal(given.card, now)
        if given.overrule:
            return learner.overrule(given.card, now, given.text or "")
        return learner.answer(given.card, given.text or "", now, given.knew)

    def change(self, player: Player, name: str, item_ids: Sequence[str], action: Action) -> None:
        desk = self.desk(player, name)
        for item_id in item_ids:
            desk.learner().change(item_id, action, desk.now)

    def add_shown(self, player: Player, name: str, item_ids: Sequence[str]) -> str:
        """Cards for words that a game has shown. Returns the address at which to study them."""
        desk = self._desk(player, self._handouts.give(player, name, item_ids))
        for item in desk.opened.deck.find(item_ids):
            desk.learner().change(item.id, "added", desk.now)
        return desk.address

    def save_settings(self, player: Player, changes: dict[str, Any]) -> PlayerSettings:
        settings = replace(self.store.settings(player.id), **changes)
        check_settings(settings)
        if settings.zone not in _zones():
            raise BadInput(f"There is no time zone {quote(settings.zone)}.", field="zone")
        self.store.save_settings(player.id, settings)
        return settings
