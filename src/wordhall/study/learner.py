"""One learner with one deck: what to ask next, and what an answer does."""

from collections.abc import Sequence
from dataclasses import dataclass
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
    StudySettings,
    asked_of,
    first_sides,
    has_side,
    unmet_side,
)
from wordhall.study.days import Day, day_of
from wordhall.study.judging import Judgement, Lookalikes, judge_side
from wordhall.study.questions import Question, question_for, shown_whole, sides_of
from wordhall.study.schedule import Schedule
from wordhall.study.spelling import tidied
from wordhall.words.decks.deck import Deck, Item

WAITING = 50
"""How many cards of each sort are enough to choose the next from."""

LONGEST_ANSWER = 500
_NEW_AT_A_TIME = 3


class Notebook(Protocol):
    """Where a learner's cards and log are kept."""

    def waiting(self, now: datetime) -> Sequence[Card]:
        """The first `WAITING` by due time of those being learned, and the weakest due reviews."""

    def first_unmet(self) -> Card | None: ...

    def met_on(self, day: Day) -> int: ...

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


class Learner:
    def __init__(
        self,
        deck: Deck,
        lookalikes: Lookalikes,
        notebook: Notebook,
        settings: StudySettings,
        seed: object = None,
    ) -> None:
        self._deck, self._lookalikes, self._notebook = deck, lookalikes, notebook
        self._settings, self._seed = settings, seed

    def next(self, now: datetime) -> Question | None:
        card = self._next_card(now)
        return question_for(card, self._deck, self._seed) if card else None

    def new_left(self, now: datetime) -> int:
        return max(0, self._settings.new_per_day - self._notebook.met_on(day_of(now)))

    def answer(self, card_id: str, text: str, now: datetime, knew: bool | None = None) -> Verdict:
        """`knew` is the learner's own word: on a `teach`, or where the answer was revealed.

        An answer to a card that has been answered already is judged, but not counted.
        """
        item, cards, card, is_current = self._asked(card_id)
        text = text[:LONGEST_ANSWER].replace("\0", "")  # PostgreSQL cannot hold it
        action, judgement = self._judged(item, card, text, knew)
        if is_current and judgement in ("right", "wrong"):
            rating = 0 if card.step == "teach" else GOOD if judgement == "right" else AGAIN
            said = "" if card.step == "teach" else text
            entry = LogEntry(item.id, card.side, action, now.timestamp(), day_of(now), rating, said)
            after = Schedule(self._settings, now.tzinfo).after(item, cards, entry)
            self._notebook.record(entry, cards, after)
            card = after[card.side]
        return _verdict(item, card, judgement, now)

    def reveal(self, card_id: str, now: datetime) -> Verdict:
        item, _, card, _ = self._asked(card_id)
        return _verdict(item, card, "wrong", now)

    def overrule(self, card_id: str, now: datetime, text: str = "") -> Verdict:
        """Count the card's latest typed answer as right, now and in future.

        An answer that was almost right is in no log, so `text` has to repeat it.
        """
        item, cards, card, is_current = self._asked(card_id)
        if is_current and self._judged(item, card, text[:LONGEST_ANSWER], None)[1] == "almost":
            self.answer(card_id, text, now, knew=False)
            item, cards, card, _ = self._asked(card_id)
        log = self._notebook.log_of(item.id)
        last = next((each for each in reversed(log) if each.side == card.side), None)
        if last and (last.action, last.rating) == ("recalled", AGAIN):
            entry = LogEntry(
                item.id, card.side, "overruled", now.timestamp(), day_of(now), 0, last.text
            )
            after = asked_of(
                item, Schedule(self._settings, now.tzinfo).rebuilt(item, [*log, entry])
            )
            self._notebook.record(entry, cards, after)
            card = after[card.side]
        elif not last or last.action != "overruled":
            raise BadInput("Only a card's latest answer can be overruled.", code="no_such_card")
        return _verdict(item, card, "right", now)

    def change(self, item_id: str, action: Action, now: datetime) -> None:
        """Add an item's cards, set them aside, resume or reset them."""
        item, schedule = self._item(item_id), Schedule(self._settings, now.tzinfo)
        had, first = self._notebook.cards_of(item.id), first_sides(item, self._settings.directions)
        sides = [*had]
        if unmet := unmet_side(item, had, self._settings.directions):
            sides = [*dict.fromkeys([*had, *first])] if action == "set_aside" else [*had, unmet]
        for side in sides:
            cards = self._notebook.cards_of(item.id)
            entry = LogEntry(item.id, side, action, now.timestamp(), day_of(now))
            self._notebook.record(entry, cards, schedule.after(item, cards, entry))

    def _next_card(self, now: datetime) -> Card | None:
        waiting, today = self._notebook.waiting(now), day_of(now)
        learning = [card for card in waiting if not card.interval]
        if ready := [card for card in learning if card.due <= now.timestamp()]:
            return min(ready, key=self._order)
        if reviews := [card for card in waiting if card.interval]:
            return min(reviews, key=lambda card: (-card.weakness(today), self._order(card)))
        untyped = [card for card in learning if card.is_untyped]
        has_room = len(untyped) < _NEW_AT_A_TIME and all(card.turn <= 1 for card in untyped)
        if has_room and self.new_left(now) and (unmet := self._notebook.first_unmet()):
            return unmet
        if untyped:
            return min(untyped, key=lambda card: (card.turn, self._order(card)))
        # Nobody waits for a sitting's last cards. The one just answered comes last of them.
        return min(learning, key=lambda card: (card.turn, self._order(card)), default=None)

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

    def _asked(self, card_id: str) -> tuple[Item, Cards, Card, bool]:
        turn, side, item_id = [*card_id.split(".", 2), "", ""][:3]
        if not item_id:
            raise BadInput("That is not a card's id.", code="no_such_card")
        item, cards = self._item(item_id), self._notebook.cards_of(item_id)
        if not has_side(item, side):
            raise BadInput("The item has no such card.", code="no_such_card")
        card = cards.get(side) or Card(item.id, side)
        return item, cards, card, turn == str(card.turn)

    def _judged(
        self, item: Item, card: Card, text: str, knew: bool | None
    ) -> tuple[Action, Judgement]:
        if card.step == "teach":
            return "knew" if knew else "taught", "right"
        if card.step == "choose":
            answer = sides_of(item, card.side)[1]
            return "chose", "right" if tidied(text) == tidied(answer.text) else "wrong"
        if knew is not None:
            return "recalled", "right" if knew else "wrong"
        judged = judge_side(text, item, card.side, self._lookalikes, card.accepted)
        # A slip is the very mistake that a spelling is learned against.
        return "recalled", "wrong" if item.is_spelling and judged == "almost" else judged


def _verdict(item: Item, card: Card, judgement: Judgement, now: datetime) -> Verdict:
    return Verdict(
        right=judgement == "right",
        almost=judgement in ("almost", "another"),
        expected=sides_of(item, card.side)[1].text,
        due=datetime.fromtimestamp(card.due, now.tzinfo) if card.due else now,
        fits_another=judgement == "another",
        item=shown_whole(item, card.side),
    )
