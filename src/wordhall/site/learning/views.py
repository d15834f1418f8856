"""What a learner is asked next, what they have learned, and what lies ahead."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Self

from wordhall.db.paging import page_of
from wordhall.db.transaction import AnyRow
from wordhall.messages import Message
from wordhall.site.common import Player, Tx
from wordhall.site.learning.counts import (
    DeckCounts,
    WordState,
    counts_of,
    outline_at,
    state_of,
    studied_outlines,
)
from wordhall.site.learning.notebook import hidden_side
from wordhall.site.learning.queries.progress import (
    LearnerSettings,
    answers_by_day,
    count_studied,
    hardest_items,
    reviews_since,
    settings_of,
    whats_due,
)
from wordhall.site.learning.sitting import Sitting
from wordhall.study.cards import Card, LogEntry, has_side, note_in
from wordhall.study.days import day_of, start_of, streak
from wordhall.study.learner import Verdict
from wordhall.study.log import standing
from wordhall.study.questions import Question
from wordhall.study.settings import Directions, Preferences
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import LISTENING, READING

_CALENDAR_DAYS, _RETENTION_DAYS, _WEEK = 182, 30, 7
_HARDEST, _LISTED = 30, 100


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
class DeckPreferences:
    """The deck may have no word with a reading, or none to hear."""

    preferences: Preferences
    language: str
    has_readings: bool
    can_be_heard: bool


@dataclass(frozen=True)
class StudyOverview:
    """`calendar` has each recent day's answers, and `week` the cards due on each coming day.

    `reviews` counts those of the last 30 days that came after two days or more, and
    `true_retention` is the share of them that were right.
    """

    settings: PlayerSettings
    decks: list[DeckCounts]
    today: date
    streak: int
    calendar: dict[date, int]
    week: list[int]
    reviews: int
    true_retention: float | None


@dataclass(frozen=True)
class StudiedItem:
    item: Item
    cards: list[Card]
    log: list[LogEntry]
    note: str


@dataclass(frozen=True)
class ListedWord:
    item: Item
    state: WordState


@dataclass(frozen=True)
class WordsPage:
    words: list[ListedWord]
    next: int | None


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


def deck_preferences(tx: Tx, player: Player, deck: str) -> DeckPreferences:
    sitting = Sitting.at(tx, player, deck)
    items = sitting.deck.items
    return DeckPreferences(
        sitting.stored.preferences(),
        next((item.cue.language for item in items), "und"),
        *(any(has_side(item, side) for item in items) for side in (READING, LISTENING)),
    )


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
    ends = [start_of(day, now.tzinfo) - 1 for day in range(today + 1, today + _WEEK + 1)]
    weeks = [
        _spread([whats_due(tx, it.notebook, end, hidden, today) for end in ends], it.preferences)
        for it in outlines
    ]
    reviews, lapses = reviews_since(tx, player.id, today - _RETENTION_DAYS + 1)
    return StudyOverview(
        settings=PlayerSettings.of(settings),
        decks=counts,
        today=date.fromordinal(today),
        streak=streak(days, today),
        calendar={date.fromordinal(d): n for d, n in days.items() if d > today - _CALENDAR_DAYS},
        week=[sum(week[day] for week in weeks) for day in range(_WEEK)],
        reviews=reviews,
        true_retention=1 - lapses / reviews if reviews else None,
    )


def _spread(due_by: Sequence[AnyRow], preferences: Preferences) -> list[int]:
    """The cards of each coming day, with the reviews that a cap puts off on later ones."""
    reviews: list[int] = []
    for each in due_by:
        most = preferences.reviews_left(0 if reviews else each.reviews)
        reviews.append(min(each.due - sum(reviews), most))
    return [reviews[0] + due_by[0].learning, *reviews[1:]]


def studied_items(tx: Tx, player: Player, deck: str, item_id: str | None) -> list[StudiedItem]:
    """One item with its history, or else the hardest."""
    sitting = Sitting.at(tx, player, deck)
    ids = [item_id] if item_id else hardest_items(tx, sitting.stored.id, _HARDEST)
    its, log = sitting.stored.cards_of(ids), standing(sitting.stored.log(ids))
    return [
        StudiedItem(
            item,
            [*(cards := its.get(item.id, {})).values()],
            [it for it in log if it.item_id == item.id],
            note_in(cards),
        )
        for item in sitting.deck.find(ids)
    ]


def words_page(tx: Tx, player: Player, deck: str, search: str, start: int) -> WordsPage:
    sitting, wanted = Sitting.at(tx, player, deck), search.strip().casefold()
    fit = (item for item in sitting.deck.items if not wanted or wanted in item.searched_text())
    items, following = page_of(
        lambda most: [*islice(fit, start, start + most)], _LISTED, lambda _: start + _LISTED
    )
    its = sitting.stored.cards_of(item.id for item in items)
    return WordsPage([ListedWord(it, state_of(its.get(it.id, {}))) for it in items], following)


def study_losses(tx: Tx, player: Player) -> Iterator[Message]:
    if count := count_studied(tx, player.id):
        yield Message(
            "Your progress goes. Words that you have studied: {count:,}.",
            code="progress_goes",
            count=count,
        )
