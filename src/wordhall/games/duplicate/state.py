"""The state of a game of Duplicate, and the events that change it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import Literal

from wordhall.games.context import Instant
from wordhall.games.duplicate.dealing import DealtTurn, DuplicateDeal
from wordhall.games.duplicate.plays import Laid
from wordhall.games.frozen import replace
from wordhall.games.interface import Seat
from wordhall.games.quiz.room import HOST, Room, RoomEvent


@dataclass(frozen=True)
class Submitted:
    """A pass has no `play`. What it `earned` is its points, but no more than the best play's."""

    seat: Seat
    play: Laid | None
    earned: int
    type: Literal["submitted"] = "submitted"

    def apply(self, state: "DuplicateState") -> "DuplicateState":
        before, after = state.submitted[: self.seat], state.submitted[self.seat + 1 :]
        return replace(state, submitted=(*before, self, *after))


@dataclass(frozen=True)
class ClosedTurn:
    """It has a submission and a total for each seat that had joined, also for the `removed`."""

    submitted: tuple[Submitted | None, ...] = ()
    totals: tuple[int, ...] = ()
    removed: frozenset[Seat] = frozenset()

    @cached_property
    def plays(self) -> list[tuple[Laid, int]]:
        """Each with the number who made it: the highest first, and then the most made."""
        counted = (it for it in self.submitted if it and it.seat not in self.removed)
        made = Counter(it.play for it in counted if it.play)
        return sorted(made.most_common(), key=lambda each: -each[0].points)

    @cached_property
    def places(self) -> dict[int, int]:
        """By total."""
        totals = (it for seat, it in enumerate(self.totals) if seat not in self.removed)
        return {it: place for place, it in reversed([*enumerate(sorted(totals, reverse=True), 1)])}

    def submission_of(self, seat: Seat) -> Submitted | None:
        return self.submitted[seat] if seat < len(self.submitted) else None

    def total_of(self, seat: Seat) -> int:
        return self.totals[seat] if seat < len(self.totals) else 0

    def place_of(self, seat: Seat) -> int:
        return self.places.get(self.total_of(seat), 1)


@dataclass(frozen=True)
class DuplicateState(Room):
    """`submitted` has an entry for each seat, for the turn that `is_open`."""

    deal: DuplicateDeal
    opened_at: Instant
    is_open: bool = False
    deadline: Instant | None = None
    submitted: tuple[Submitted | None, ...] = (None,)
    past: tuple[ClosedTurn, ...] = ()

    @property
    def seats(self) -> int:
        return len(self.submitted)

    def with_new_seat(self) -> "DuplicateState":
        return replace(self, submitted=(*self.submitted, None))

    def with_removed(self, removed: frozenset[Seat]) -> "DuplicateState":
        past = tuple(replace(each, removed=removed) for each in self.past)
        return replace(self, removed=removed, past=past)

    def plays(self, seat: Seat) -> bool:
        return (seat != HOST or self.deal.options.alone) and seat not in self.removed

    @property
    def turn(self) -> DealtTurn:
        """The one that is open, or is next."""
        return self.deal.turns[len(self.past)]

    @property
    def has_more_turns(self) -> bool:
        return len(self.past) < len(self.deal.turns)

    @property
    def last(self) -> ClosedTurn:
        return self.past[-1] if self.past else ClosedTurn()

    @cached_property
    def awaited(self) -> list[Seat]:
        """Those who have yet to play in the open turn."""
        seats = enumerate(self.submitted if self.is_open else ())
        return [seat for seat, it in seats if it is None and self.plays(seat)]

    @property
    def best_total(self) -> int:
        """Of the turns played. One who stops a game alone early is measured against all of it."""
        is_whole = self.is_over and self.deal.options.alone
        return sum(it.best.points for it in self.deal.turns[: None if is_whole else len(self.past)])

    def percent_of(self, seat: Seat) -> float:
        return round(100 * self.last.total_of(seat) / (self.best_total or 1), 1)


@dataclass(frozen=True)
class Opened:
    at: Instant
    deadline: Instant | None
    type: Literal["opened"] = "opened"

    def apply(self, state: DuplicateState) -> DuplicateState:
        return replace(state, is_open=True, opened_at=self.at, deadline=self.deadline)


@dataclass(frozen=True)
class Closed:
    type: Literal["closed"] = "closed"

    def apply(self, state: DuplicateState) -> DuplicateState:
        seats = zip_longest(state.last.totals, state.submitted)
        totals = tuple((before or 0) + (it.earned if it else 0) for before, it in seats)
        past = (*state.past, ClosedTurn(state.submitted, totals, state.removed))
        blank = (None,) * state.seats
        return replace(state, past=past, submitted=blank, is_open=False, deadline=None)


@dataclass(frozen=True)
class Paused:
    seconds: float
    type: Literal["paused"] = "paused"

    def apply(self, state: DuplicateState) -> DuplicateState:
        return replace(state, deadline=state.deadline and state.deadline + self.seconds)


DuplicateEvent = RoomEvent | Opened | Submitted | Closed | Paused
