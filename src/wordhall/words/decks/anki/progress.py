"""Each card's answers, or else its schedule, and whether it is suspended."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordhall.words.decks.anki.collection import CardState, Collection, Review
from wordhall.words.decks.history import PastAnswer

_DAY = 24 * 3600
_LONGEST_INTERVAL = 36_500
_PLAUSIBLE_TIMES = range(_DAY, 10**10)
# Anki's days begin at four. Ten hours on, it is that same day in nearly every time zone.
_INTO_THE_DAY = 10 * 3600


class Progress:
    """`cards` are the notes and templates of which there is anything to tell.

    `in_use` has each note's templates whose cards are not suspended.
    """

    def __init__(self, collection: Collection) -> None:
        self._created_at = collection.created_at()
        self._states: dict[tuple[object, int], CardState] = {}
        self.in_use: dict[object, list[int]] = defaultdict(list)
        for state in collection.card_states():
            if state.is_suspended or state.interval:
                self._states[state.note, state.template] = state
            if not state.is_suspended:
                self.in_use[state.note].append(state.template)
        self._reviews: dict[tuple[object, int], list[Review]] = defaultdict(list)
        for review in collection.reviews():
            self._reviews[review.note, review.template].append(review)
        self.cards = [*{**self._reviews, **self._states}]

    def of(self, note: object, template: int, item_id: str, card: str) -> Iterator[PastAnswer]:
        reviews: Sequence[Review] = self._reviews.get((note, template), ())
        state, latest = self._states.get((note, template)), reviews[-1].at if reviews else _DAY
        if reviews and (days := reviews[0].days_before) > 0:  # the log's beginning is lost
            yield from _scheduled(item_id, card, reviews[0].at - days * _DAY, days)
        for each in reviews:
            yield PastAnswer(
                item_id, card, each.at, each.rating, "imported" if each.rating else "reset"
            )
        if state and state.interval > 0 and not (reviews and reviews[-1].rating):
            due = self._created_at + state.due_day * _DAY + _INTO_THE_DAY
            latest = max(latest + 1, min(due - state.interval * _DAY, _changed_at(state) or due))
            yield from _scheduled(item_id, card, latest, max(1, round((due - latest) / _DAY)))
        if state and state.is_suspended and latest < _PLAUSIBLE_TIMES.stop:
            yield PastAnswer(item_id, card, max(latest + 1, _changed_at(state)), action="set_aside")


def _changed_at(state: CardState) -> int:
    return state.changed_at if state.changed_at in _PLAUSIBLE_TIMES else 0


def _scheduled(item_id: str, card: str, at: float, days: int) -> Iterator[PastAnswer]:
    if int(at) in _PLAUSIBLE_TIMES:
        yield PastAnswer(item_id, card, at, 0, "scheduled", min(days, _LONGEST_INTERVAL))
