"""A round's state, and the events that change it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal

from wordhall.games.context import Instant
from wordhall.games.frozen import replace
from wordhall.games.interface import Seat
from wordhall.games.quiz.answers import Verdict
from wordhall.games.quiz.dealing import Asked
from wordhall.games.quiz.room import HOST, Room, RoomEvent
from wordhall.games.round.dealing import RoundDeal
from wordhall.words.decks.deck import Item

LEADERS = 5


@dataclass(frozen=True)
class Answered:
    """One that is `almost` right has a slip, or lacks an accent."""

    seat: Seat
    choice: int | None
    text: str
    points: int
    almost: bool = False
    type: Literal["answered"] = "answered"

    @property
    def is_right(self) -> bool:
        return bool(self.points) and not self.almost

    @property
    def verdict(self) -> Verdict:
        return "almost" if self.almost else "right" if self.points else "wrong"

    def said(self, asked: Asked) -> str:
        return self.text if self.choice is None else asked.options[self.choice].text

    def apply(self, state: "RoundState") -> "RoundState":
        answers = (*state.answers[: self.seat], self, *state.answers[self.seat + 1 :])
        return replace(state, answers=answers, answered=state.answered + 1)


@dataclass(frozen=True)
class Past:
    """A question that has closed, with the scores that it left. It was opened `at` a time."""

    asked: int
    answers: tuple[Answered | None, ...]
    scores: tuple[int, ...]
    at: Instant = 0

    @cached_property
    def tally(self) -> Counter[int | None]:
        return Counter(each.choice for each in self.answers if each)

    @cached_property
    def right(self) -> int:
        return sum(bool(each and each.is_right) for each in self.answers)

    @cached_property
    def almost(self) -> int:
        return sum(bool(each and each.almost) for each in self.answers)

    @cached_property
    def ranked(self) -> list[Seat]:
        return sorted(range(len(self.scores)), key=lambda seat: -self.scores[seat])

    @cached_property
    def places(self) -> dict[int, int]:
        """By score."""
        return {self.scores[seat]: place for place, seat in [*enumerate(self.ranked, 1)][::-1]}

    @property
    def was_mostly_missed(self) -> bool:
        return 2 * self.right < self.tally.total()

    def answer_of(self, seat: Seat) -> Answered | None:
        return self.answers[seat] if seat < len(self.answers) else None

    def score_of(self, seat: Seat) -> int:
        return self.scores[seat] if seat < len(self.scores) else 0


@dataclass(frozen=True)
class RoundState(Room):
    """`asked` is the place in the deal of the open question. `answers` has one for each seat.

    The answers to it of those who have been removed are `set_aside`.
    """

    deal: RoundDeal
    answers: tuple[Answered | None, ...] = (None,)
    answered: int = 0
    set_aside: tuple[Answered, ...] = ()
    past: tuple[Past, ...] = ()
    asked: int | None = None
    opened_at: Instant = 0
    deadline: Instant | None = None

    @property
    def seats(self) -> int:
        return len(self.answers)

    def with_new_seat(self) -> "RoundState":
        return replace(self, answers=(*self.answers, None))

    def with_removed(self, removed: frozenset[Seat]) -> "RoundState":
        """One who is back has their answer and their points again."""
        given = {it.seat: it for it in (*self.answers, *self.set_aside) if it}
        answers = tuple(None if seat in removed else given.get(seat) for seat in range(self.seats))
        past = self.past
        if past and (back := self.removed - removed):
            scores = enumerate(past[-1].scores)
            restored = tuple(self._points_of(seat) if seat in back else it for seat, it in scores)
            past = (*past[:-1], replace(past[-1], scores=restored))
        aside = tuple(it for seat, it in given.items() if seat in removed)
        counted = replace(self, answers=answers, answered=len(given) - len(aside), set_aside=aside)
        return replace(counted, removed=removed, past=past)

    @property
    def number(self) -> int:
        """Of the open question, or else of the last."""
        return len(self.past) + (self.asked is not None)

    def missed(self, seat: Seat) -> list[Item]:
        """Those that were asked while the seat was there, and that it did not get right."""
        present = (past for past in self.past if seat < len(past.answers) and self.plays(seat))
        places = {past.asked: None for past in present if not self.earned(past, seat)}
        return [self.deal.asked[place].item for place in places]

    def earned(self, past: Past, seat: Seat) -> bool:
        """Whether a seat got the mark for a question."""
        if (given := past.answer_of(seat)) is None or given.is_right:
            return given is not None
        item_id, marking = self.deal.asked[past.asked].item.id, self.deal.options.marking
        return self.deal.options.alone and bool(marking.allows(item_id, given.text, given.almost))

    def marks_of(self, seat: Seat) -> int:
        return sum(self.earned(past, seat) for past in self.past)

    def plays(self, seat: Seat) -> bool:
        return (seat != HOST or self.deal.options.alone) and seat not in self.removed

    def _points_of(self, seat: Seat) -> int:
        return sum(given.points for past in self.past if (given := past.answer_of(seat)))


@dataclass(frozen=True)
class Opened:
    asked: int
    at: Instant
    deadline: Instant | None
    type: Literal["opened"] = "opened"

    def apply(self, state: RoundState) -> RoundState:
        return replace(state, asked=self.asked, opened_at=self.at, deadline=self.deadline)


@dataclass(frozen=True)
class Closed:
    type: Literal["closed"] = "closed"

    def apply(self, state: RoundState) -> RoundState:
        before = state.past[-1] if state.past else Past(0, (), ())
        scores = tuple(
            0 if seat in state.removed else before.score_of(seat) + (it.points if it else 0)
            for seat, it in enumerate(state.answers)
        )
        past = (*state.past, Past(state.asked or 0, state.answers, scores, state.opened_at))
        blank = (None,) * len(scores)
        return replace(
            state, past=past, answers=blank, answered=0, set_aside=(), asked=None, deadline=None
        )


@dataclass(frozen=True)
class RoundPaused:
    seconds: float
    type: Literal["paused"] = "paused"

    def apply(self, state: RoundState) -> RoundState:
        deadline = state.deadline and state.deadline + self.seconds
        return replace(state, opened_at=state.opened_at + self.seconds, deadline=deadline)


@dataclass(frozen=True)
class Corrected:
    """A test's words were corrected. `answers` has its player's to each closed question."""

    items: tuple[Item, ...]
    answers: tuple[Answered | None, ...]
    type: Literal["corrected"] = "corrected"

    def apply(self, state: RoundState) -> RoundState:
        scores = accumulate(each.points if each else 0 for each in self.answers)
        marked = zip(state.past, self.answers, scores, strict=True)
        past = tuple(Past(was.asked, (answer,), (score,)) for was, answer, score in marked)
        return replace(state, deal=state.deal.with_items(self.items), past=past)


RoundEvent = RoomEvent | Opened | Answered | Closed | RoundPaused | Corrected
