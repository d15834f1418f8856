"""The round's rules."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from wordhall.errors import IllegalMove
from wordhall.games.context import Context, Instant
from wordhall.games.interface import (
    Deadline,
    Finished,
    Result,
    Resumed,
    Seat,
    Shapes,
    Viewer,
    Waiting,
)
from wordhall.games.protocols import Assignable, AssignedWords, Mark
from wordhall.games.quiz import answers, room
from wordhall.games.quiz.answers import Answer
from wordhall.games.quiz.room import HOST, End, Ended, Joined, Next, RoomMove
from wordhall.games.quiz.rules import QuizRules
from wordhall.games.round.dealing import RoundDeal, RoundOptions, deal_round
from wordhall.games.round.state import (
    Answered,
    Closed,
    Corrected,
    Opened,
    Past,
    RoundEvent,
    RoundPaused,
    RoundState,
)
from wordhall.games.round.view import RoundView, place_of, show
from wordhall.messages import Message
from wordhall.words.decks.deck import Item

_RIGHT, _MOST_FOR_SPEED, _UNTIMED_SECONDS = 100, 50, 20
_ENCORES = 3


RoundMove = Next | Answer | RoomMove | End


class RoundRules(
    QuizRules[RoundOptions, RoundDeal, RoundState, RoundMove, RoundEvent, RoundView], Assignable
):
    kind = "round"
    shapes = Shapes(RoundOptions, RoundDeal, RoundMove, RoundEvent, RoundView)

    def deal(self, options: RoundOptions, context: Context) -> RoundDeal:
        return deal_round(options, context)

    def initial(self, deal: RoundDeal) -> RoundState:
        return RoundState(deal, opened_at=deal.dealt_at)

    def join_code(self, deal: RoundDeal) -> str | None:
        return None if deal.options.alone else deal.pin

    def join(self, state: RoundState) -> Sequence[RoundEvent]:
        return room.joining(state.is_locked or state.deal.options.alone)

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
        room.check_hosts(seat)
        match move:
            case Next() if state.asked is None:
                place, seconds = _next_asked(state), state.deal.options.seconds
                deadline = context.now + seconds if seconds else None
                return [Ended() if place is None else Opened(place, context.now, deadline)]
            case Next():
                return [Closed()]
            case End():
                return _ending(state)
        return _then_closed(state, room.room_event(state, move))

    def tick(
        self, state: RoundState, cause: Deadline | Resumed, context: Context
    ) -> Sequence[RoundEvent]:
        if isinstance(cause, Resumed):
            is_running = state.deadline is not None and state.deadline > cause.since
            return [RoundPaused(context.now - cause.since)] if is_running else []
        if state.is_over or (deadline := _deadline(state)) is None or context.now < deadline:
            return []
        return [Closed()] if state.deadline else _ending(state)

    def apply(self, state: RoundState, event: RoundEvent) -> RoundState:
        return event.apply(state)

    def status(self, state: RoundState) -> Waiting | Finished:
        if state.is_over:
            return Finished(tuple(_result(state, seat) for seat in range(state.seats)))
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
        for past in state.past:
            asked, given = state.deal.asked[past.asked], past.answer_of(seat)
            # Among others, one who gave no answer may not have come yet.
            if given or state.deal.options.alone:
                verdict, said = (given.verdict, given.said(asked)) if given else ("wrong", "")
                is_typed, at = not asked.options, None if state.deal.options.alone else past.at
                marks.append(answers.mark_for(state.deal, past.asked, verdict, said, is_typed, at))
        return marks

    def is_done(self, state: RoundState, seat: Seat) -> bool:
        return state.deal.options.alone and len(state.past) >= state.deal.questions

    def out_of(self, state: RoundState, seats: Sequence[Seat]) -> int | None:
        return state.deal.questions if state.deal.options.alone else None

    def correction(self, state: RoundState, items: Sequence[Item]) -> Sequence[RoundEvent]:
        if not state.deal.options.alone:
            return ()
        deal, judged = state.deal.with_items(items), []
        for past in state.past:
            given = past.answer_of(HOST)
            if given and deal.sides(past.asked)[1].text != state.deal.sides(past.asked)[1].text:
                verdict = answers.verdict_on(given.text, deal, past.asked)
                points = _RIGHT * (verdict == "right")
                given = Answered(HOST, None, given.text, points, almost=verdict == "almost")
            judged.append(given)
        return [Corrected(tuple(items), tuple(judged))]

    def asked_items(self, state: RoundState) -> Sequence[Item]:
        return [state.deal.asked[place].item for place in {it.asked: None for it in state.past}]

    def missed(self, state: RoundState, seat: Seat) -> Sequence[str]:
        return [item.id for item in state.missed(seat)]

    def random_move(self, state: RoundState, seat: Seat, context: Context) -> RoundMove:
        if state.asked is None or not state.plays(seat):
            return Next()
        choices, sides = len(state.deal.asked[state.asked].options), state.deal.sides(state.asked)
        return answers.random_answer(state.number, choices, sides, context.chance)


def _deadline(state: RoundState) -> Instant | None:
    idle = None if state.deal.options.alone else state.opened_at + room.IDLE_SECONDS
    return state.deadline or idle


def _ending(state: RoundState) -> list[RoundEvent]:
    return [Ended()] if state.asked is None else [Closed(), Ended()]


def _then_closed(state: RoundState, event: RoundEvent) -> list[RoundEvent]:
    after = event.apply(state)
    is_complete = after.asked is not None and after.answered >= after.players > 0
    return [event, Closed()] if is_complete else [event]


def _judged(state: RoundState, seat: Seat, move: Answer, now: Instant) -> Answered:
    room.check_plays(state, seat)
    if state.asked is None or move.question != state.number or now >= (state.deadline or now + 1):
        raise answers.NotOpen
    if state.answers[seat]:
        raise IllegalMove("Your first answer stands.", code="already_answered")
    deal, asked = state.deal, state.deal.asked[state.asked]
    if asked.options:
        choice, text = answers.choice_in(move, asked.options), ""
        is_right = choice == asked.right
    else:
        choice, text = None, answers.text_in(move)
        if (verdict := answers.verdict_on(text, deal, state.asked)) == "almost":
            return Answered(seat, None, text, 0 if deal.options.alone else _RIGHT // 2, almost=True)
        is_right = verdict == "right"
    left = 1 - (now - state.opened_at) / (deal.options.seconds or _UNTIMED_SECONDS)
    for_speed = round(_MOST_FOR_SPEED * min(1, max(0, left))) * deal.options.speed
    return Answered(seat, choice, text, (_RIGHT + for_speed) * is_right)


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
        return room.result_without_playing(state, seat)
    if state.deal.options.alone:
        right = state.marks_of(seat)
        return Result("finished", answers.score_in_words(right, state.deal.questions), right)
    place, score = place_of(last, seat), last.score_of(seat)
    outcome: Literal["won", "finished"] = "won" if place == 1 and score else "finished"
    summary = Message(
        "Place {place} of {players}", code="place", place=place, players=state.players
    )
    return Result(outcome, summary, score)
