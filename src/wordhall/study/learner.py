"""One learner with one deck: what to ask next, and what an answer does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Protocol

from wordhall.errors import BadInput
from wordhall.study.cards import (
    AGAIN,
    GOOD,
    Action,
    Card,
    Cards,
    LogEntry,
    Step,
    asked_of,
    first_sides,
    is_asked,
    note_in,
    read_card_id,
    unmet_side,
)
from wordhall.study.days import Day, day_of
from wordhall.study.judging import Judgement, Lookalikes, judge_in_study
from wordhall.study.log import DayCounts, last_answer
from wordhall.study.questions import Question, question_for, shown_whole, sides_of, step_of
from wordhall.study.schedule import Schedule
from wordhall.study.settings import StudySettings
from wordhall.study.spelling import tidied
from wordhall.words.decks.deck import Deck, Item

WAITING = 50
"""How many cards of each sort are enough to choose the next from."""

LONGEST_ANSWER = LONGEST_OWN_NOTE = 500
_NEW_AT_A_TIME = 3
# A late undoing or overruling has the time of its answer, as nearly as a device can tell it.
_SAME_MOMENT_SECONDS = 120


class Notebook(Protocol):
    """Where a learner's cards and log are kept."""

    def waiting(self, now: datetime) -> Sequence[Card]:
        """The first `WAITING` by due time of those being learned, and the weakest due reviews."""

    def first_unmet(self) -> Card | None: ...

    def counts_on(self, day: Day) -> DayCounts: ...

    def cards_of(self, item_id: str) -> Cards: ...

    def log_of(self, item_id: str) -> Sequence[LogEntry]: ...

    def record(self, entry: LogEntry, before: Cards, after: Cards) -> None: ...


@dataclass(frozen=True)
class Verdict:
    """An answer that is `almost` right changes nothing, and the card is asked again.

    That is also so where it `fits_another` item with the same prompt.
    """

    right: bool
    almost: bool
    expected: str
    due: datetime
    fits_another: bool
    item: Item


@dataclass(frozen=True)
class Reply:
    """`knew` and `grade` are the learner's own word: on a `teach`, or on a revealed answer."""

    text: str = ""
    knew: bool | None = None
    grade: int | None = None


class Learner:
    """An action that is `late` was taken with no connection, and goes into the log at its time.

    It counts whichever turn its card has reached since.
    """

    def __init__(
        self,
        deck: Deck,
        lookalikes: Lookalikes,
        notebook: Notebook,
        settings: StudySettings,
        seed: object = None,
    ) -> None:
        self._deck, self._lookalikes, self._notebook = deck, lookalikes, notebook
        self._settings, self._preferences, self._seed = settings, settings.preferences, seed

    def next(self, now: datetime) -> Question | None:
        if (card := self._next_card(now)) is None:
            return None
        return self._with_intervals(card, now)

    def question(self, card: Card) -> Question:
        question = question_for(card, self._deck, self._preferences, self._seed)
        note = note_in(self._notebook.cards_of(card.item_id))
        return replace(question, note=note) if note else question

    def new_left(self, now: datetime) -> int:
        return max(0, self._settings.new_per_day - self._notebook.counts_on(day_of(now)).met)

    def reviews_left(self, now: datetime) -> int:
        return self._preferences.reviews_left(self._notebook.counts_on(day_of(now)).reviews)

    def is_current(self, card_id: str) -> bool:
        """Whether this asking of the card has yet to be answered."""
        return self._asked(card_id)[1].id == card_id

    def answer(
        self, card_id: str, reply: Reply, now: datetime, late: Step | None = None
    ) -> Verdict:
        """An answer to a card that has been answered already is judged, but not counted.

        A late one says at which step it was asked.
        """
        item, card = self._asked(card_id)
        text = _storable(reply.text, LONGEST_ANSWER)
        step = late or step_of(card, self._deck)
        action, judgement = self._judged(item, card, step, replace(reply, text=text))
        if (late or card.id == card_id) and judgement in ("right", "wrong"):
            entry = LogEntry(item.id, card.side, action, now.timestamp(), day_of(now))
            if entry.is_answer:
                rating = reply.grade or (GOOD if judgement == "right" else AGAIN)
                interval = self._interval_ended(item, card, now, bool(late))
                facts = rating, text, interval, self._settings.retention
                entry = LogEntry(item.id, card.side, action, entry.at, entry.day, *facts)
            card = self._record(item, entry, now, rebuilds=bool(late))
        return _verdict(item, card, judgement, now)

    def reveal(self, card_id: str, now: datetime) -> Verdict:
        return _verdict(*self._asked(card_id), "wrong", now)

    def overrule(self, card_id: str, now: datetime, text: str = "", late: bool = False) -> Verdict:
        """Count the card's latest typed answer as right, now and in future.

        An answer that was almost right is in no log, so `text` has to repeat it.
        """
        item, card = self._asked(card_id)
        reply = Reply(text[:LONGEST_ANSWER])
        is_almost = self._judged(item, card, "type", reply)[1] == "almost"
        if is_almost and (late or (card.id == card_id and step_of(card, self._deck) == "type")):
            self.answer(card_id, replace(reply, knew=False), now, "type" if late else None)
        last = self._last_entry(item, card.side, now if late else None)
        if last and (last.action, last.rating) == ("recalled", AGAIN):
            entry = replace(last, action="overruled", rating=0)
            card = self._record(item, entry, now, rebuilds=True)
        elif not last or last.action != "overruled":
            raise BadInput("Only a card's latest answer can be overruled.", code="no_such_card")
        return _verdict(item, card, "right", now)

    def undo(self, card_id: str, now: datetime, late: bool = False) -> Question:
        """Take back the answer to this asking of a card, if it stands, and ask the card again."""
        item, card = self._asked(card_id)
        last = self._last_entry(item, card.side, now if late else None)
        if last and last.action != "undone":
            turns = 2 if last.action == "overruled" else 1
            if late or card_id == replace(card, turn=card.turn - turns).id:
                return self.take_back(item.id, card.side, now, late)
            if card_id != card.id:
                raise BadInput("That card has moved on since.", code="nothing_to_undo")
        return self._with_intervals(card, now)

    def take_back(self, item_id: str, side: str, now: datetime, late: bool = False) -> Question:
        """The card's latest answer, whichever that is."""
        item, card = self._asked(Card(item_id, side).id)
        if last := last_answer(self._log(item, now if late else None), side):
            entry = replace(last, action="undone", text="")
            card = self._record(item, entry, now, rebuilds=True)
        return self._with_intervals(card, now)

    def change(self, item_id: str, action: Action, now: datetime) -> None:
        """Add an item's cards, set them aside, resume or reset them."""
        item = self._item(item_id)
        had, first = self._notebook.cards_of(item.id), first_sides(item, self._settings.directions)
        sides = [*had]
        if unmet := unmet_side(item, had, self._settings.directions):
            sides = [*dict.fromkeys([*had, *first])] if action == "set_aside" else [*had, unmet]
        for side in sides:
            self._record(item, LogEntry(item.id, side, action, now.timestamp(), day_of(now)), now)

    def note(self, item_id: str, text: str, now: datetime) -> None:
        """It replaces the learner's note on an item. An empty one removes that."""
        item, cards = self._item(item_id), self._notebook.cards_of(item_id)
        text = _storable(text.strip(), LONGEST_OWN_NOTE)
        if text != note_in(cards):
            lasting = (it for it in (*first_sides(item, "both"), *cards) if it in cards)
            side = next(lasting, first_sides(item, self._settings.directions)[0])
            entry = LogEntry(item.id, side, "noted", now.timestamp(), day_of(now), text=text)
            self._record(item, entry, now)

    def _record(self, item: Item, entry: LogEntry, now: datetime, rebuilds: bool = False) -> Card:
        schedule, before = Schedule(self._settings, now.tzinfo), self._notebook.cards_of(item.id)
        if rebuilds:
            log = sorted([*self._log(item), entry], key=lambda each: each.at)
            after = asked_of(item, schedule.rebuilt(item, log), self._preferences)
            if entry.action == "undone":  # It opens no kind of card that was turned on since.
                after = {side: after[side] for side in after if side in (*before, entry.side)}
        else:
            after = schedule.after(item, before, entry)
        self._notebook.record(entry, before, after)
        return after[entry.side]

    def _interval_ended(self, item: Item, card: Card, now: datetime, late: bool) -> int:
        """0 unless this is the day's first answer to a card that was resting."""
        today = day_of(now)
        if late:
            its = (each for each in self._log(item) if each.side == card.side and each.interval)
            if any(each.day == today and each.at > now.timestamp() for each in its):
                return 0
            cards = Schedule(self._settings, now.tzinfo).rebuilt(item, self._log(item, now))
            card = cards.get(card.side, Card(item.id, card.side))
        return card.interval if card.last_day != today else 0

    def _log(self, item: Item, until: datetime | None = None) -> Sequence[LogEntry]:
        log = self._notebook.log_of(item.id)
        return [each for each in log if each.at <= until.timestamp()] if until else log

    def _last_entry(self, item: Item, side: str, until: datetime | None) -> LogEntry | None:
        since = until.timestamp() - _SAME_MOMENT_SECONDS if until else 0
        entries = (each for each in reversed(self._log(item, until)) if each.at >= since)
        return next((it for it in entries if it.side == side and it.action != "noted"), None)

    def _with_intervals(self, card: Card, now: datetime) -> Question:
        if not (question := self.question(card)).is_graded:
            return question
        schedule = Schedule(self._settings, now.tzinfo)
        return replace(question, intervals=schedule.intervals(card, now.timestamp(), day_of(now)))

    def _next_card(self, now: datetime) -> Card | None:
        waiting, today = self._notebook.waiting(now), day_of(now)
        added = [card for card in waiting if not card.interval and card.step == "teach"]
        learning = [card for card in waiting if not card.interval and card.step != "teach"]
        if ready := [card for card in learning if card.due <= now.timestamp()]:
            return min(ready, key=self._order)
        untyped = [card for card in learning if card.is_untyped]
        has_room = len(untyped) < _NEW_AT_A_TIME and not any(card.answers for card in untyped)
        if added and has_room:
            return min(added, key=self._order)
        reviews = [card for card in waiting if card.interval]
        if reviews and (self._preferences.reviews_per_day is None or self.reviews_left(now)):
            return min(reviews, key=lambda card: (-card.weakness(today), self._order(card)))
        # New words also wait for the reviews that a cap has put off.
        takes_new = has_room and not reviews and self.new_left(now)
        if takes_new and (unmet := self._notebook.first_unmet()):
            return unmet
        # Nobody waits for a sitting's last cards. The one just answered comes last of them.
        last = untyped or learning
        return min(last, key=lambda card: (card.turn, self._order(card)), default=None)

    def _order(self, card: Card) -> tuple[float, int, str]:
        return card.due, self._deck.places[card.item_id], card.side

    def _item(self, item_id: str) -> Item:
        if not (found := self._deck.find([item_id])):
            raise BadInput(
                "The deck has no such item.",
                code="no_such_item",
                for_player="That word is no longer in the deck.",
            )
        return found[0]

    def _asked(self, card_id: str) -> tuple[Item, Card]:
        """The card as it is now, at whichever turn."""
        _, side, item_id = read_card_id(card_id)
        if not item_id:
            raise BadInput("That is not a card's id.", code="no_such_card")
        if not is_asked(item := self._item(item_id), side, self._preferences):
            raise BadInput("The item has no such card.", code="no_such_card")
        return item, self._notebook.cards_of(item_id).get(side) or Card(item.id, side)

    def _judged(self, item: Item, card: Card, step: Step, reply: Reply) -> tuple[Action, Judgement]:
        if step == "teach":
            return "knew" if reply.knew else "taught", "right"
        if reply.grade:
            return "recalled", "right" if reply.grade > AGAIN else "wrong"
        if step == "choose":
            answer = sides_of(item, card.side)[1]
            return "chose", "right" if tidied(reply.text) == tidied(answer.text) else "wrong"
        if reply.knew is not None:
            return "recalled", "right" if reply.knew else "wrong"
        typed = reply.text
        return "recalled", judge_in_study(typed, item, card.side, self._lookalikes, card.accepted)


def _storable(text: str, longest: int) -> str:
    """No database holds half of a surrogate pair, and PostgreSQL no NUL."""
    return text[:longest].encode(errors="ignore").decode().replace("\0", "")


def _verdict(item: Item, card: Card, judgement: Judgement, now: datetime) -> Verdict:
    return Verdict(
        right=judgement == "right",
        almost=judgement in ("almost", "another"),
        expected=sides_of(item, card.side)[1].text,
        due=datetime.fromtimestamp(card.due, now.tzinfo) if card.due else now,
        fits_another=judgement == "another",
        item=shown_whole(item, card.side),
    )
