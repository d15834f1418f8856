"""What a learner is asked next, what they have learned, and what lies ahead."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Self

from wordhall.messages import Message, MessageData
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx, name_from
from wordhall.site.learning import hooks, notebooks
from wordhall.site.learning.queries.progress import (
    LearnerSettings,
    answers_by_day,
    count_due,
    count_studied,
    hardest_items,
    item_counts,
    next_due,
    settings_of,
    studied_decks,
)
from wordhall.site.learning.sitting import Sitting, local_time
from wordhall.site.vocabulary.decks.access import address_for, name_at
from wordhall.study.cards import Card, Directions, LogEntry
from wordhall.study.days import day_of, start_of, streak
from wordhall.study.questions import Question, question_for, shown_whole, sides_of
from wordhall.study.schedule import with_overrulings
from wordhall.study.spelling import forms_of
from wordhall.words.decks.deck import Item
from wordhall.words.decks.titles import title_message

_CALENDAR_DAYS, _WEEK, _HARDEST, _RESERVED = 182, 7, 30, 30


@dataclass(frozen=True)
class PlayerSettings:
    """`zone` is a time zone's name, such as Europe/Madrid."""

    new_per_day: int
    directions: Directions
    retention: float
    zone: str

    @classmethod
    def of(cls, kept: LearnerSettings) -> Self:
        return cls(kept.new_per_day, kept.directions, kept.retention, kept.zone)


@dataclass(frozen=True)
class Reserved:
    """`forms` are the plainest ways to write `expected`."""

    card: Question
    item: Item
    expected: str
    forms: list[str]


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
    log: list[LogEntry]


@dataclass(frozen=True)
class StudyAtHome:
    """`streak` counts the days in a row on which the player has studied."""

    study: list[DeckCounts]
    streak: int


def next_card(tx: Tx, player: Player, deck: str, assignment: str | None = None) -> Question | None:
    sitting = Sitting.at(tx, player, deck)
    return sitting.learner(_assigned(tx, player, deck, assignment)).next(sitting.now)


def reserve(tx: Tx, player: Player, deck: str, assignment: str | None = None) -> list[Reserved]:
    """The cards that wait, with their answers, for a sitting that loses its connection."""
    sitting, only = Sitting.at(tx, player, deck), _assigned(tx, player, deck, assignment)
    notebook, left = sitting.notebook(only), sitting.learner(only).new_left(sitting.now)
    waiting = [*notebook.waiting(sitting.now), *islice(notebook.unmet(), min(left, _RESERVED))]
    reserved = []
    for card in waiting[:_RESERVED]:
        item = sitting.deck.find([card.item_id])[0]
        expected = sides_of(item, card.side)[1]
        question = question_for(card, sitting.deck, sitting.stored.id)
        forms = sorted(forms_of(expected, question.gaps > 1))
        reserved.append(Reserved(question, shown_whole(item, card.side), expected.text, forms))
    return reserved


def deck_counts(tx: Tx, player: Player, deck: str) -> DeckCounts:
    return _counts(tx, Sitting.at(tx, player, deck))


def at_home(tx: Tx, player: Player) -> StudyAtHome:
    today = day_of(local_time(tx, settings_of(tx, player.id)))
    counts = [_counts(tx, each) for each in _sittings(tx, player)]
    return StudyAtHome(counts, streak(answers_by_day(tx, player.id), today))


def overview(tx: Tx, player: Player) -> StudyOverview:
    settings, sittings = settings_of(tx, player.id), list(_sittings(tx, player))
    counts = [_counts(tx, each) for each in sittings]
    now, days = local_time(tx, settings), answers_by_day(tx, player.id)
    today, hidden = day_of(now), notebooks.hidden_side(settings.directions)
    ends = (start_of(day, now.tzinfo) - 1 for day in range(today + 1, today + _WEEK + 1))
    due_by = [sum(count_due(tx, it.stored.id, end, hidden) for it in sittings) for end in ends]
    return StudyOverview(
        settings=PlayerSettings.of(settings),
        decks=counts,
        today=date.fromordinal(today),
        streak=streak(days, today),
        calendar={date.fromordinal(d): n for d, n in days.items() if d > today - _CALENDAR_DAYS},
        week=[total - before for before, total in zip([0, *due_by], due_by, strict=False)],
    )


def studied_items(tx: Tx, player: Player, deck: str, item_id: str | None) -> list[StudiedItem]:
    """One item with its history, or else the hardest."""
    sitting = Sitting.at(tx, player, deck)
    ids = [item_id] if item_id else hardest_items(tx, sitting.stored.id, _HARDEST)
    its, log = sitting.stored.cards_of(ids), with_overrulings(sitting.stored.log(ids))
    return [
        StudiedItem(
            item, [*its.get(item.id, {}).values()], [it for it in log if it.item_id == item.id]
        )
        for item in sitting.deck.find(ids)
    ]


def study_losses(tx: Tx, player: Player) -> Iterator[Message]:
    if count := count_studied(tx, player.id):
        yield Message(
            "Your progress goes. Words that you have studied: {count:,}.",
            code="progress_goes",
            count=count,
        )


def _assigned(tx: Tx, player: Player, deck: str, assignment: str | None) -> Sequence[str] | None:
    """A pupil's assignment on a deck comes before the rest of it, with no daily limit."""
    name = name_at(tx, player.id, name_from(deck))
    return next(iter(hooks.assigned_items(tx, player, name, assignment)), None)


def _sittings(tx: Tx, player: Player) -> Iterator[Sitting]:
    for name in studied_decks(tx, player.id):
        with suppress(NotFound):
            yield Sitting.at(tx, player, address_for(tx, player, name))


def _counts(tx: Tx, sitting: Sitting) -> DeckCounts:
    left = sitting.learner().new_left(sitting.now)
    notebook, hidden = sitting.stored.id, notebooks.hidden_side(sitting.settings.directions)
    met, learning, known = item_counts(tx, notebook)
    new = len(sitting.deck.items) - met
    has_unmet_gap = not new and sitting.notebook().first_unmet() is not None
    return DeckCounts(
        deck=sitting.address,
        title=sitting.deck.title,
        title_message=title_message(sitting.deck.title),
        new=new,
        learning=learning,
        known=known,
        due=count_due(tx, notebook, sitting.now.timestamp(), hidden),
        new_today=min(new or int(has_unmet_gap), left),
        next_due=next_due(tx, notebook, hidden),
    )
