"""What a round shows. While a question is open, nothing tells its answer or who gave which."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice

from wordhall.games.context import Instant
from wordhall.games.interface import Onlooker, Seat, Viewer
from wordhall.games.round.state import HOST, LEADERS, Past, RoundState
from wordhall.messages import MessageData
from wordhall.study.questions import Dictation, dictation_of
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.decks.titles import title_message


@dataclass(frozen=True)
class RoundQuestion:
    """`asked` and `options` are `prompt` and `choices` with their readings and media.

    Once it has closed: `right` is the right choice's index, `tally` counts each choice, and
    `got_it` the right answers. Of a question that `is_dictated`, the host has the `dictation`.
    """

    number: int
    prompt: str
    choices: tuple[str, ...]
    open: bool
    asked: Phrase
    options: tuple[Phrase, ...]
    language: str
    deadline: Instant | None = None
    right: int | None = None
    item: Item | None = None
    answer: Phrase | None = None
    tally: tuple[int, ...] = ()
    got_it: int | None = None
    is_dictated: bool = False
    dictation: Dictation | None = None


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
class RoundView:
    """Only the host has `pin`, `leaders`, `removed` and, at the end, `hardest`.

    `deck` and `part` would lead to the answers, so only a host who does not play has them.
    """

    deck: str | None
    part: str | None
    title: str
    title_message: MessageData | None
    questions: int
    seconds: int | None
    alone: bool
    locked: bool
    players: int
    answered: int
    question: RoundQuestion | None
    you: RoundPlayer | None
    is_host: bool
    pin: str | None = None
    leaders: tuple[Leader, ...] = ()
    removed: tuple[Seat, ...] = ()
    hardest: tuple[Item, ...] = ()


def show(state: RoundState, viewer: Viewer) -> RoundView:
    options, last = state.deal.options, state.past[-1] if state.past else Past(0, (), ())
    is_host, is_open = viewer == HOST, state.asked is not None
    is_player = not isinstance(viewer, Onlooker) and (options.alone or not is_host)
    is_in_front = is_host and not options.alone
    leaders = (seat for seat in last.ranked if state.plays(seat) and is_in_front)
    return RoundView(
        deck=options.deck if is_in_front else None,
        part=options.part if is_in_front else None,
        title=state.deal.title,
        title_message=title_message(state.deal.title),
        questions=max(state.deal.questions, state.number),
        seconds=options.seconds,
        alone=options.alone,
        locked=state.is_locked,
        players=state.players,
        answered=state.answered if is_open else last.tally.total(),
        question=_question(state, last, is_host) if state.number else None,
        you=_player(state, last, viewer) if is_player and isinstance(viewer, int) else None,
        is_host=is_host,
        pin=state.deal.pin if is_in_front and not state.is_over else None,
        leaders=tuple(
            Leader(seat, last.scores[seat], place_of(last, seat))
            for seat in islice(leaders, LEADERS)
        ),
        removed=tuple(sorted(state.removed)) if is_host else (),
        hardest=_hardest(state) if is_in_front and state.is_over else (),
    )


def place_of(last: Past, seat: Seat) -> int:
    return last.places.get(last.score_of(seat), 1)


def _question(state: RoundState, last: Past, is_host: bool) -> RoundQuestion:
    place = last.asked if state.asked is None else state.asked
    asked, (prompt, answer) = state.deal.asked[place], state.deal.sides(place)
    choices = tuple(each.text for each in asked.options)
    is_open = state.asked is not None
    shown = state.number, prompt.text, choices, is_open, prompt, asked.options, answer.language
    if is_open:
        question = RoundQuestion(*shown, state.deadline)
    else:
        tally = tuple(last.tally[choice] for choice in range(len(choices)))
        question = RoundQuestion(*shown, None, asked.right, asked.item, answer, tally, last.right)
    if asked.clue is None:
        return question
    said = dictation_of(asked.item) if is_host else None
    return replace(question, is_dictated=True, dictation=said)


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
    return tuple(state.deal.asked[place].item for place, _ in (+misses).most_common(10))
