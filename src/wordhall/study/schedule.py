"""When each card comes next: FSRS, counted in a learner's own days."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache

import fsrs

from wordhall.study.cards import (
    AGAIN,
    FROM_ANKI,
    GRADES,
    Card,
    Cards,
    LogEntry,
    Step,
    first_sides,
    is_asked,
    is_chosen_first,
    is_produced,
)
from wordhall.study.days import Day, start_of
from wordhall.study.log import standing
from wordhall.study.settings import StudySettings
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import LISTENING, PRODUCE, READING, UNDERSTAND

# Long enough for other cards to come between the steps of a new one.
_STEP_SECONDS = 45
_MIDDLING_DIFFICULTY = 5.0
_DECAY = -fsrs.Scheduler().parameters[-1]
_LEARNING_STEPS = len(fsrs.Scheduler().learning_steps)
_RELEARNING_STEPS = len(fsrs.Scheduler().relearning_steps)


@dataclass(frozen=True)
class Schedule:
    settings: StudySettings
    zone: tzinfo | None

    def after(self, item: Item, cards: Cards, entry: LogEntry) -> Cards:
        """An item's cards after one more entry in its log."""
        old = cards.get(entry.side) or Card(item.id, entry.side)
        if entry.action == "noted":  # It takes no turn, so a card that is on show still counts.
            blank = {side: replace(each, note="") for side, each in cards.items()}
            return {**blank, old.side: replace(old, note=entry.text)}
        card = counted(replace(old, turn=old.turn + 1, met_at=old.met_at or entry.at), entry)
        soon = entry.at + _STEP_SECONDS
        match entry.action:
            # Another device may have taken the card further meanwhile.
            case "taught" | "knew" if card.step == "teach":
                return self._taught(item, cards, card, entry)
            case "chose" if card.step == "choose":
                card = replace(card, step="type" if entry.rating > AGAIN else "choose", due=soon)
            case "recalled":
                return self._with_siblings(item, cards, self._reviewed(card, entry), entry)
            case "imported":
                card = self._reviewed(card, entry)
            case "scheduled" if entry.day > (card.last_day or 0):
                card = self._scheduled(card, entry)
            case "resumed" if entry.text == FROM_ANKI and card.step == "teach":
                # It takes its turn among the new ones.
                return {side: each for side, each in cards.items() if side != card.side}
            case "set_aside" | "resumed":
                card = replace(card, is_aside=entry.action == "set_aside")
            case "added":
                card = replace(card, is_aside=False, due=min(card.due, entry.at))
            case "undone":
                card = replace(old, turn=card.turn, due=min(old.due, entry.at))
            case "reset":
                card = Card(item.id, card.side, turn=card.turn, due=entry.at, met_at=entry.at)
                card = replace(card, note=old.note)
        return {**cards, card.side: card}

    def rebuilt(self, item: Item, log: Sequence[LogEntry]) -> Cards:
        """Also the cards of gaps that the item no longer has."""
        cards: Cards = {}
        for entry in standing(log):
            cards = self.after(item, cards, entry)
        return cards

    def intervals(self, card: Card, at: float, day: Day) -> tuple[int, ...]:
        """The days for which each of the grades would put a card off."""
        entries = (LogEntry(card.item_id, card.side, "recalled", at, day, it) for it in GRADES)
        return tuple(self._reviewed(card, entry).interval for entry in entries)

    def _taught(self, item: Item, cards: Cards, card: Card, entry: LogEntry) -> Cards:
        if entry.action == "knew":
            card = replace(card, step="type", due=0)
        else:
            step: Step = "choose" if is_chosen_first(item) else "type"
            card = replace(card, step=step, due=entry.at + _STEP_SECONDS)
        gaps = first_sides(item, self.settings.directions) if item.cloze else ()
        others = {it: Card(item.id, it, "type", due=entry.at + 2 * _STEP_SECONDS) for it in gaps}
        return {**others, **cards, card.side: card}

    def _reviewed(self, card: Card, entry: LogEntry) -> Card:
        now = datetime.fromtimestamp(entry.at, UTC)
        # FSRS counts whole days of 24 hours, and a learner counts nights.
        nights = None if card.last_day is None else max(0, entry.day - card.last_day)
        state = fsrs.State.Relearning if card.is_relearning else fsrs.State.Learning
        was_known = card.learning_step is None
        before = fsrs.Card(
            card_id=0,
            state=fsrs.State.Review if was_known else state,
            step=card.learning_step,
            stability=card.stability,
            difficulty=card.difficulty,
            due=now,
            last_review=None if nights is None else now - timedelta(days=nights),
        )
        scheduler = _scheduler(entry.retention or self.settings.retention)
        after = scheduler.review_card(before, fsrs.Rating(entry.rating), now)[0]
        interval = (after.due - now).days
        return replace(
            card,
            step="type",
            due=start_of(entry.day + interval, self.zone) if interval else after.due.timestamp(),
            interval=interval,
            stability=after.stability,
            difficulty=after.difficulty,
            learning_step=after.step,
            is_relearning=after.state is fsrs.State.Relearning,
            first_day=card.first_day or entry.day,
            last_day=entry.day,
            lapses=card.lapses + (was_known and entry.rating == AGAIN),
            recalled_at=card.recalled_at or (entry.at if entry.rating > AGAIN else None),
        )

    def _scheduled(self, card: Card, entry: LogEntry) -> Card:
        """At the usual retention, a card's stability is its interval."""
        return replace(
            card,
            step="type",
            due=start_of(entry.day + entry.interval, self.zone),
            interval=entry.interval,
            stability=entry.interval,
            difficulty=card.difficulty or _MIDDLING_DIFFICULTY,
            learning_step=None,
            is_relearning=False,
            first_day=card.first_day or entry.day,
            last_day=entry.day,
            recalled_at=card.recalled_at or entry.at,
        )

    def _with_siblings(self, item: Item, cards: Cards, card: Card, entry: LogEntry) -> Cards:
        """The others open once a card is recalled on a later day. They never share a day."""
        if item.cloze:
            return {**cards, card.side: card}
        after, tomorrow = dict(cards), start_of(entry.day + 1, self.zone)
        if entry.rating > AGAIN and card.first_day != entry.day:
            for side in self._opened_by(item, card.side):
                after.setdefault(side, Card(item.id, side, "type"))
        for side, other in after.items():
            if other.due < tomorrow:
                after[side] = replace(other, due=tomorrow, interval=other.interval or 1)
        return {**after, card.side: card}

    def _opened_by(self, item: Item, side: str) -> list[str]:
        settings = self.settings
        sides = [it for it in (READING, LISTENING) if is_asked(item, it, settings.preferences)]
        opens_reverse = side == UNDERSTAND != settings.directions and is_produced(item)
        return [PRODUCE, *sides] if opens_reverse else sides


def steps_left(card: Card) -> tuple[int, int]:
    """The right answers that a card needs before it rests for a day: now, and after a miss."""
    if card.learning_step is None:
        return 0, _RELEARNING_STEPS
    steps = _RELEARNING_STEPS if card.is_relearning else _LEARNING_STEPS
    return steps - card.learning_step, steps


def recall_chance(stability: float, days: float) -> float:
    """FSRS's curve of forgetting, on which a card is at 90% after as many days as its stability."""
    return float((1 + (0.9 ** (1 / _DECAY) - 1) * max(0, days) / stability) ** _DECAY)


def counted(card: Card, entry: LogEntry) -> Card:
    """With the entry among its answers, right, wrong or insisted on."""
    if entry.action == "overruled":
        return replace(card, accepted=(*card.accepted[-9:], entry.text))
    if not entry.is_answer:
        return card
    is_miss = entry.rating == AGAIN
    wrong = (*card.wrong[-2:], entry.text[:60]) if is_miss and entry.text.strip() else card.wrong
    is_lately_missed = is_miss or card.missed_day == entry.day
    return replace(
        card,
        answers=card.answers + 1,
        misses=card.misses + is_miss,
        wrong=wrong,
        missed_day=entry.day if is_lately_missed else None,
    )


@lru_cache(maxsize=32)
def _scheduler(retention: float) -> fsrs.Scheduler:
    return fsrs.Scheduler(desired_retention=retention, enable_fuzzing=False)
