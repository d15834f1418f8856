"""What a round shows. While a question is open, nothing tells its answer or who gave which."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

from wordhall.games.frozen import replace
from wordhall.games.interface import Onlooker, Seat, Viewer
from wordhall.games.quiz.room import HOST
from wordhall.games.quiz.view import (
    RoomView,
    RoundQuestion,
    hardest_of,
    open_question,
    room_fields,
)
from wordhall.games.round.state import LEADERS, Past, RoundState
from wordhall.words.decks.deck import Item


@dataclass(frozen=True)
class OwnAnswer:
    prompt: str
    text: str
    right: bool
    almost: bool
    points: int


@dataclass(frozen=True)
class RoundPlayer:
    """`points` and `answer` are those of the last question, once it has closed.

    `right` counts the right answers so far. `missed` and `answers` come at the end.
    """

    score: int
    place: int
    has_answered: bool
    points: int | None
    is_removed: bool
    missed: tuple[Item, ...]
    right: int
    answer: OwnAnswer | None
    answers: tuple[OwnAnswer, ...]


@dataclass(frozen=True)
class Leader:
    seat: Seat
    score: int
    place: int


@dataclass(frozen=True)
class RoundView(RoomView):
    """Only the host has `leaders`."""

    questions: int
    seconds: int | None
    typed: bool
    speed: bool
    alone: bool
    answered: int
    question: RoundQuestion | None
    you: RoundPlayer | None
    leaders: tuple[Leader, ...] = ()


def show(state: RoundState, viewer: Viewer) -> RoundView:
    options, last = state.deal.options, state.past[-1] if state.past else Past(0, (), ())
    is_host, is_open = viewer == HOST, state.asked is not None
    is_player = not isinstance(viewer, Onlooker) and (options.alone or not is_host)
    is_in_front = is_host and not options.alone
    leaders = (seat for seat in last.ranked if state.plays(seat) and is_in_front)
    return RoundView(
        **room_fields(state, state.deal, is_host),
        questions=max(state.deal.questions, state.number),
        seconds=options.seconds,
        typed=options.typed,
        speed=options.speed,
        alone=options.alone,
        answered=state.answered if is_open else last.tally.total(),
        question=_question(state, last, is_host) if state.number else None,
        you=_player(state, last, viewer) if is_player and isinstance(viewer, int) else None,
        leaders=tuple(
            Leader(seat, last.scores[seat], place_of(last, seat))
            for seat in islice(leaders, LEADERS)
        ),
        hardest=_hardest(state) if is_in_front and state.is_over else (),
    )


def place_of(last: Past, seat: Seat) -> int:
    return last.places.get(last.score_of(seat), 1)


def _question(state: RoundState, last: Past, is_host: bool) -> RoundQuestion:
    place = last.asked if state.asked is None else state.asked
    asked = state.deal.asked[place]
    shown = open_question(state.deal, place, state.number, asked.options, is_host, state.deadline)
    if state.asked is not None:
        return shown
    return replace(
        shown,
        open=False,
        right=asked.right,
        item=asked.item,
        answer=state.deal.sides(place)[1],
        tally=tuple(last.tally[choice] for choice in range(len(asked.options))),
        got_it=last.right,
        almost=last.almost,
    )


def _player(state: RoundState, last: Past, seat: Seat) -> RoundPlayer:
    is_open, given = state.asked is not None, last.answer_of(seat)
    ended = state.past if state.is_over else ()
    return RoundPlayer(
        score=last.score_of(seat),
        place=place_of(last, seat),
        has_answered=bool(state.answers[seat] if is_open else given),
        points=given.points if given and not is_open else None,
        is_removed=seat in state.removed,
        missed=tuple(state.missed(seat) if state.is_over else ()),
        right=state.marks_of(seat),
        answer=None if is_open else _own_answer(state, last, seat),
        answers=tuple(filter(None, (_own_answer(state, past, seat) for past in ended))),
    )


def _own_answer(state: RoundState, past: Past, seat: Seat) -> OwnAnswer | None:
    if (given := past.answer_of(seat)) is None:
        return None
    prompt, said = state.deal.sides(past.asked)[0].text, given.said(state.deal.asked[past.asked])
    return OwnAnswer(prompt, said, state.earned(past, seat), given.almost, given.points)


def _hardest(state: RoundState) -> tuple[Item, ...]:
    misses: Counter[int] = Counter()
    for past in state.past:
        misses[past.asked] += past.tally.total() - past.right
    return hardest_of(state.deal, misses)
