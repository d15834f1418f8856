"""What a player has learned, and what lies ahead."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from wordhall.hall.learning.notebooks import hidden_side
from wordhall.hall.learning.studying import Desk, Studying
from wordhall.hall.refusals import NotFound
from wordhall.messages import MessageData
from wordhall.store.players import Player
from wordhall.store.study.progress import PlayerSettings
from wordhall.study.cards import Card, Entry
from wordhall.study.days import day_of, start_of, streak
from wordhall.study.schedule import with_overrulings
from wordhall.words.decks.deck import Item
from wordhall.words.decks.titles import title_message

_CALENDAR_DAYS, _WEEK, _HARDEST = 182, 7, 30


@dataclass(frozen=True)
class DeckCounts:
    """`new`, `learning` and `known` count items, and `due` the cards that wait now.

    `new_today` more items will be taught today, and the next review falls due at `next_due`.
    """

    deck: str
    title: str
    title_message: MessageData | None
    new: int
    learning: int
    known: int
    due: int
    new_today: int
    next_due: float | None


@dataclass(frozen=True)
class StudyOverview:
    """`calendar` has each recent day's answers, and `week` the cards due on each coming day."""

    settings: PlayerSettings
    decks: list[DeckCounts]
    today: date
    streak: int
    calendar: dict[date, int]
    week: list[int]


@dataclass(frozen=True)
class StudiedItem:
    item: Item
    cards: list[Card]
    log: list[Entry]


class StudyProgress:
    def __init__(self, studying: Studying) -> None:
        self._studying, self._store = studying, studying.store

    def counts(self, player: Player, name: str) -> DeckCounts:
        return self._counts(self._studying.desk(player, name))

    def all_counts(self, player: Player) -> list[DeckCounts]:
        return list(map(self._counts, self.desks(player)))

    def streak(self, player: Player) -> int:
        now = self._studying.now(self._store.settings(player.id))
        return streak(self._store.answers_by_day(player.id), day_of(now))

    def overview(self, player: Player) -> StudyOverview:
        settings, desks = self._store.settings(player.id), list(self.desks(player))
        now, days = self._studying.now(settings), self._store.answers_by_day(player.id)
        today, hidden = day_of(now), hidden_side(settings.directions)
        due_by = [
            sum(
                self._store.due(it.stored.id, start_of(day, now.tzinfo) - 1, hidden) for it in desks
            )
            for day in range(today + 1, today + _WEEK + 1)
        ]
        return StudyOverview(
            settings=settings,
            decks=list(map(self._counts, desks)),
            today=date.fromordinal(today),
            streak=streak(days, today),
            calendar={
                date.fromordinal(d): n for d, n in days.items() if d > today - _CALENDAR_DAYS
            },
            week=[total - before for before, total in zip([0, *due_by], due_by, strict=False)],
        )

    def items(self, player: Player, name: str, item_id: str | None) -> list[StudiedItem]:
        """One item with its history, or else the hardest."""
        desk = self._studying.desk(player, name)
        hardest = [] if item_id else self._store.hardest(desk.stored.id, _HARDEST)
        ids = [item_id] if item_id else list(dict.fromkeys(card.item_id for card in hardest))
        cards, log = desk.stored.cards_of(ids), with_overrulings(desk.stored.log(ids))
        return [
            StudiedItem(
                item,
                list(cards.get(item.id, {}).values()),
                [entry for entry in log if entry.item_id == item.id],
            )
            for item in desk.opened.deck.find(ids)
        ]

    def desks(self, player: Player) -> Iterator[Desk]:
        for address in self._studying.addresses(player).values():
            with suppress(NotFound):
                yield self._studying.desk(player, address)

    def _counts(self, desk: Desk) -> DeckCounts:
        left = desk.learner().new_left(desk.now)
        notebook, hidden = desk.stored.id, hidden_side(desk.settings.directions)
        met, learning, known = self._store.item_counts(notebook)
        new = len(desk.opened.deck.items) - met
        has_unmet_gap = not new and desk.notebook().first_unmet() is not None
        return DeckCounts(
            deck=desk.address,
            title=desk.opened.deck.title,
            title_message=title_message(desk.opened.deck.title),
            new=new,
            learning=learning,
            known=known,
            due=self._store.due(notebook, desk.now.timestamp(), hidden),
            new_today=min(new or int(has_unmet_gap), left),
            next_due=self._store.next_due(notebook, hidden),
        )
