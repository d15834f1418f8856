"""The round's rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from wordhall.errors import IllegalMove
from wordhall.games.context import Context, Instant
from wordhall.games.interface import (
    Deadline,
    Finished,
    Game,
    Result,
    Resumed,
    Seat,
    Shapes,
    Viewer,
    Waiting,
)
from wordhall.games.protocols import Assignable, AssignedWords, Crowd, Mark
from wordhall.games.round.dealing import RoundDeal, RoundOptions, deal_round
from wordhall.games.round.state import (
    HOST,
    Answered,
    Closed,
    Corrected,
    Joined,
    Locked,
    Opened,
    Past,
    Removed,
    RoundEnded,
    RoundEvent,
    RoundPaused,
    RoundState,
)
from wordhall.games.round.view import RoundView, place_of, show
from wordhall.messages import Message
from wordhall.study.judging import Judgement, judge_side
from wordhall.words.decks.deck import Item

_RIGHT, _MOST_FOR_SPEED, _UNTIMED_SECONDS = 100, 50, 20
_ENCORES, _LONGEST_ANSWER = 3, 200
# A round that its host has walked away from ends, and frees its PIN.
_IDLE_SECONDS = 12 * 3600


@dataclass(frozen=True)
class Next:
    """The host opens the next question, or closes the open one."""

    type: Literal["next"] = "next"


@dataclass(frozen=True)
class Answer:
    """`question` counts from 1, and `choice` from 0. A typed question takes `text`."""

    question: int
    choice: int | None = None
    text: str | None = None
    type: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Remove:
    seat: Seat
    type: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Lock:
    locked: bool = True
    type: Literal["lock"] = "lock"


@dataclass(frozen=True)
class End:
    type: Literal["end"] = "end"


RoundMove = Next | Answer | Remove | Lock | End


class RoundRules(
    Game[RoundOptions, RoundDeal, RoundState, RoundMove, RoundEvent, RoundView], Crowd, Assignable
):
    kind = "round"
    shapes = Shapes(RoundOptions, RoundDeal, RoundMove, RoundEvent, RoundView)
    most_seats = 1001

    def deal(self, options: RoundOptions, context: Context) -> RoundDeal:
        return deal_round(options, context)

    def deal_again(self, deal: RoundDeal, context: Context) -> RoundDeal:
        raise IllegalMove("A round cannot be dealt again. Start a new one.", code="bad_options")

    def initial(self, deal: RoundDeal) -> RoundState:
        return RoundState(deal, opened_at=deal.dealt_at)

    def join_code(self, deal: RoundDeal) -> str | None:
        return None if deal.options.alone else deal.pin

    def join(self, state: RoundState) -> Sequence[RoundEvent]:
        if state.is_locked or state.deal.options.alone:
            raise IllegalMove("This round is locked. Ask its host to open it.", code="locked")
        return [Joined()]

    def is_news(self, events: Sequence[RoundEvent]) -> bool:
        return not all(isinstance(event, Answered | Joined) for event in events)

    def is_timeless(self, move: RoundMove) -> bool:
        return not isinstance(move, Next)

    def ending(self, state: RoundState) -> Sequence[RoundEvent]:
        return _ending(state)

    def decide(
        self, state: RoundState, seat: Seat, move: RoundMove, context: Context
    ) -> Sequence[RoundEvent]:
        if isinstance(move, Answer):
            return _then_closed(state, _judged(state, seat, move, context.now))
        if seat != HOST:
            raise IllegalMove("Only the host can do that.", code="not_your_turn")
        match move:
            case Next() if state.asked is None:
                place, seconds = _next_asked(state), state.deal.options.seconds
                deadline = context.now + seconds if seconds else None
                return [RoundEnded() if place is None else Opened(place, context.now, deadline)]
            case Next():
                return [Closed()]
            case Remove() if 0 < move.seat < len(state.answers) and state.plays(move.seat):
                return _then_closed(state, Removed(move.seat))
            case Remove():
                raise IllegalMove("There is no such player.", code="bad_move")
            case Lock():
                return [Locked(move.locked)]
        return _ending(state)

    def tick(
        self, state: RoundState, cause: Deadline | Resumed, context: Context
    ) -> Sequence[RoundEvent]:
        if isinstance(cause, Resumed):
            is_running = state.deadline is not None and state.deadline > cause.since
            return [RoundPaused(context.now - cause.since)] if is_running else []
        if state.is_over or (deadline := _deadline(state)) is None or context.now < deadline:
            return []
        return [Closed()] if state.deadline else _ending(state)

    def is_quick(self, state: RoundState, move: RoundMove) -> bool:
        return True

    def apply(self, state: RoundState, event: RoundEvent) -> RoundState:
        return event.apply(state)

    def is_over(self, state: RoundState) -> bool:
        return state.is_over

    def status(self, state: RoundState) -> Waiting | Finished:
        if state.is_over:
            return Finished(tuple(_result(state, seat) for seat in range(len(state.answers))))
        unanswered = enumerate(state.answers) if state.asked is not None else ()
        seats = [seat for seat, it in unanswered if not it and seat and seat not in state.removed]
        return Waiting((HOST, *seats), _deadline(state))

    def view(self, state: RoundState, viewer: Viewer) -> RoundView:
        return show(state, viewer)

    def options_for(self, assigned: AssignedWords) -> RoundOptions:
        """A test: each word is typed once, alone, with no reward for speed."""
        return RoundOptions(
            deck=assigned.deck,
            items=assigned.items,
            questions=len(assigned.items),
            seconds=assigned.seconds,
            direction=assigned.direction,
            marking=assigned.marking,
            typed=True,
            speed=False,
            alone=True,
        )

    def marks(self, state: RoundState, seat: Seat) -> Sequence[Mark]:
        marks = []
        for past in state.past if state.plays(seat) else ():
            asked, (prompt, answer) = state.deal.asked[past.asked], state.deal.sides(past.asked)
            side = None if asked.options else state.deal.side(past.asked)
            mark = partial(Mark, asked.item.id, prompt=prompt.text, expected=answer.text, side=side)
            if given := past.answer_of(seat):
                marks.append(mark(given.is_right, given.said(asked), given.almost))
            elif state.deal.options.alone:
                # Among others, they may not have come yet.
                marks.append(mark(False))
        return marks

    def is_done(self, state: RoundState, seat: Seat) -> bool:
        return state.deal.options.alone and len(state.past) >= state.deal.questions

    def out_of(self, state: RoundState) -> int | None:
        return state.deal.questions if state.deal.options.alone else None

    def correction(self, state: RoundState, items: Sequence[Item]) -> Sequence[RoundEvent]:
        if not state.deal.options.alone:
            return ()
        deal, answers = state.deal.with_items(items), []
        for past in state.past:
            given = past.answer_of(HOST)
            if given and deal.sides(past.asked)[1].text != state.deal.sides(past.asked)[1].text:
                judged = _typed(deal, past.asked, given.text)
                points = _RIGHT * (judged in ("right", "another"))
                given = Answered(HOST, None, given.text, points, almost=judged == "almost")
            answers.append(given)
        return [Corrected(tuple(items), tuple(answers))]

    def asked_items(self, state: RoundState) -> Sequence[Item]:
        return [state.deal.asked[place].item for place in {it.asked: None for it in state.past}]

    def missed(self, state: RoundState, seat: Seat) -> Sequence[str]:
        return [item.id for item in state.missed(seat)]

    def random_move(self, state: RoundState, seat: Seat, context: Context) -> RoundMove:
        if state.asked is None or not state.plays(seat):
            return Next()
        if options := state.deal.asked[state.asked].options:
            return Answer(state.number, context.chance.randrange(len(options)))
        return Answer(state.number, text=context.chance.choice(state.deal.sides(state.asked)).text)


def score_in_words(right: int, asked: int) -> Message:
    return Message("{right} of {asked} right", code="answers_right", right=right, asked=asked)


def _deadline(state: RoundState) -> Instant | None:
    idle = None if state.deal.options.alone else state.opened_at + _IDLE_SECONDS
    return state.deadline or idle


def _ending(state: RoundState) -> list[RoundEvent]:
    return [RoundEnded()] if state.asked is None else [Closed(), RoundEnded()]


def _then_closed(state: RoundState, event: RoundEvent) -> list[RoundEvent]:
    after = event.apply(state)
    is_complete = after.asked is not None and after.answered >= after.players > 0
    return [event, Closed()] if is_complete else [event]


def _judged(state: RoundState, seat: Seat, move: Answer, now: Instant) -> Answered:
    if not state.plays(seat):
        raise IllegalMove("You are not playing in this round.", code="not_your_turn")
    if state.asked is None or move.question != state.number or now >= (state.deadline or now + 1):
        raise IllegalMove("That question is not open.", code="too_late")
    if state.answers[seat]:
        raise IllegalMove("Your first answer stands.", code="already_answered")
    deal, text = state.deal, (move.text or "")[:_LONGEST_ANSWER]
    asked, choice = deal.asked[state.asked], move.choice
    if asked.options:
        texts = [each.text for each in asked.options]
        choice = texts.index(text) if choice is None and text in texts else choice
        if choice is None or not 0 <= choice < len(texts):
            raise IllegalMove("Choose from 0 to {most}.", code="bad_move", most=len(texts) - 1)
        is_right, text = choice == asked.right, ""
    elif move.text is None:
        raise IllegalMove("This question is answered with text.", code="bad_move")
    else:
        judged = _typed(deal, state.asked, text)
        if judged == "almost":
            return Answered(seat, None, text, 0 if deal.options.alone else _RIGHT // 2, almost=True)
        is_right, choice = judged != "wrong", None
    left = 1 - (now - state.opened_at) / (deal.options.seconds or _UNTIMED_SECONDS)
    for_speed = round(_MOST_FOR_SPEED * min(1, max(0, left))) * deal.options.speed
    return Answered(seat, choice, text, (_RIGHT + for_speed) * is_right)


def _typed(deal: RoundDeal, place: int, text: str) -> Judgement:
    return judge_side(text, deal.asked[place].item, deal.side(place), deal.lookalikes)


def _next_asked(state: RoundState) -> int | None:
    """Every item comes before any comes again, and then first those that most got wrong."""
    questions, done = state.deal.questions, len(state.past)
    if done < min(questions, len(state.deal.asked)):
        return done
    times = Counter(past.asked for past in state.past)
    missed = {past.asked: past.was_mostly_missed for past in state.past}
    place = min(times, key=lambda it: (times[it], not missed[it], it == state.past[-1].asked))
    is_encore = state.deal.options.encores and missed[place] and done < questions + _ENCORES
    return place if done < questions or is_encore else None


def _result(state: RoundState, seat: Seat) -> Result:
    last = state.past[-1] if state.past else Past(0, (), ())
    if not state.plays(seat):
        hosted = Message("Hosted for {players}", code="hosted", players=state.players)
        return Result("finished", Message("Removed", code="removed") if seat else hosted)
    if state.deal.options.alone:
        right = state.marks_of(seat)
        return Result("finished", score_in_words(right, state.deal.questions), right)
    place, score = place_of(last, seat), last.score_of(seat)
    outcome: Literal["won", "finished"] = "won" if place == 1 and score else "finished"
    summary = Message(
        "Place {place} of {players}", code="place", place=place, players=state.players
    )
    return Result(outcome, summary, score)
