"""What a learner is asked next, what they have learned, and what lies ahead."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Self

from wordhall.messages import Message
from wordhall.site.common import Player, Tx
from wordhall.site.learning.counts import DeckCounts, counts_of, outline_at, studied_outlines
from wordhall.site.learning.notebook import hidden_side
from wordhall.site.learning.queries.progress import (
    LearnerSettings,
    answers_by_day,
    count_studied,
    hardest_items,
    settings_of,
    whats_due,
)
from wordhall.site.learning.sitting import Sitting
from wordhall.study.cards import Card, Directions, LogEntry
from wordhall.study.days import day_of, start_of, streak
from wordhall.study.learner import Verdict
from wordhall.study.questions import Question, question_for, shown_whole, sides_of
from wordhall.study.schedule import with_overrulings
from wordhall.study.spelling import forms_of
from wordhall.words.decks.deck import Item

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
class StudyVerdict(Verdict):
    """`next` is the card that follows, so that a sitting need not ask for it."""

    next: Question | None


@dataclass(frozen=True)
class Reserved:
    """`forms` are the plainest ways to write `expected`."""

    card: Question
    item: Item
    expected: str
    forms: list[str]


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
    with tx.sharing_reads():
        sitting = Sitting.at(tx, player, deck, assignment)
        question = sitting.learner.next(sitting.now)
    sitting.remember()
    return question


def reserve(tx: Tx, player: Player, deck: str, assignment: str | None = None) -> list[Reserved]:
    """The cards that wait, with their answers, for a sitting that loses its connection."""
    sitting = Sitting.at(tx, player, deck, assignment)
    notebook, left = sitting.notebook, sitting.learner.new_left(sitting.now)
    waiting = [*notebook.waiting(sitting.now), *islice(notebook.unmet(), min(left, _RESERVED))]
    reserved = []
    for card in waiting[:_RESERVED]:
        item = sitting.deck.find([card.item_id])[0]
        expected = sides_of(item, card.side)[1]
        question = question_for(card, sitting.deck, sitting.stored.id)
        forms = sorted(forms_of(expected, question.gaps > 1))
        reserved.append(Reserved(question, shown_whole(item, card.side), expected.text, forms))
    sitting.remember()
    return reserved


def deck_counts(tx: Tx, player: Player, deck: str) -> DeckCounts:
    return counts_of(tx, outline_at(tx, player, deck), settings_of(tx, player.id))


def at_home(tx: Tx, player: Player) -> StudyAtHome:
    settings = settings_of(tx, player.id)
    counts = [counts_of(tx, each, settings) for each in studied_outlines(tx, player)]
    return StudyAtHome(
        counts, streak(answers_by_day(tx, player.id), day_of(settings.local(tx.now)))
    )


def overview(tx: Tx, player: Player) -> StudyOverview:
    settings, outlines = settings_of(tx, player.id), list(studied_outlines(tx, player))
    counts = [counts_of(tx, each, settings) for each in outlines]
    now, days = settings.local(tx.now), answers_by_day(tx, player.id)
    today, hidden = day_of(now), hidden_side(settings.directions)
    ends = (start_of(day, now.tzinfo) - 1 for day in range(today + 1, today + _WEEK + 1))
    due_by = [sum(whats_due(tx, it.notebook, end, hidden).due for it in outlines) for end in ends]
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
