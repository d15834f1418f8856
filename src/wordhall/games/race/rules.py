"""The race's rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from wordhall.errors import IllegalMove
from wordhall.games.context import Context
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
from wordhall.games.protocols import Mark, Marked
from wordhall.games.quiz import answers, room
from wordhall.games.quiz.answers import Answer, Verdict
from wordhall.games.quiz.room import HOST, End, Ended, Joined, RoomMove
from wordhall.games.quiz.rules import QuizRules
from wordhall.games.race.dealing import RaceDeal, RaceOptions, deal_race
from wordhall.games.race.luck import FACTORS, draw_cards
from wordhall.games.race.state import CardsDrawn, RaceEvent, RacePaused, RaceState, Ran, Started
from wordhall.games.race.stream import Given, Runner, Turn, next_turn
from wordhall.games.race.view import RaceView, missed_by, show, team_count
from wordhall.messages import Message
from wordhall.words.decks.deck import Item

PAUSE_SECONDS = 3

_CHOSEN_STEPS = 10
_TYPED_STEPS: dict[Verdict, int] = {"right": 20, "almost": 10, "wrong": 0}


@dataclass(frozen=True)
class Start:
    """The host makes the teams, and starts the clock."""

    type: Literal["start"] = "start"


RaceMove = Start | Answer | RoomMove | End


class RaceRules(QuizRules[RaceOptions, RaceDeal, RaceState, RaceMove, RaceEvent, RaceView], Marked):
    kind = "race"
    shapes = Shapes(RaceOptions, RaceDeal, RaceMove, RaceEvent, RaceView)

    def deal(self, options: RaceOptions, context: Context) -> RaceDeal:
        return deal_race(options, context)

    def initial(self, deal: RaceDeal) -> RaceState:
        return RaceState(deal, (Runner(Turn(0)),))

    def join_code(self, deal: RaceDeal) -> str:
        return deal.pin

    def join(self, state: RaceState) -> Sequence[RaceEvent]:
        return room.joining(state.is_locked)

    def is_news(self, events: Sequence[RaceEvent]) -> bool:
        return not all(isinstance(event, Ran | Joined) for event in events)

    def is_timeless(self, move: RaceMove) -> bool:
        return True

    def ending(self, state: RaceState) -> Sequence[RaceEvent]:
        return [Ended()]

    def decide(
        self, state: RaceState, seat: Seat, move: RaceMove, context: Context
    ) -> Sequence[RaceEvent]:
        if isinstance(move, Answer):
            return [_ran(state, seat, move, context)]
        room.check_hosts(seat)
        match move:
            case Start() if state.teams:
                raise IllegalMove("The race has started.", code="bad_move")
            case Start():
                return [_started(state, context)]
            case End():
                return [Ended()]
        return [room.room_event(state, move)]

    def tick(
        self, state: RaceState, cause: Deadline | Resumed, context: Context
    ) -> Sequence[RaceEvent]:
        if state.is_over:
            return []
        if isinstance(cause, Resumed):
            is_running = state.ends_at is not None and state.ends_at > cause.since
            return [RacePaused(context.now - cause.since)] if is_running else []
        if context.now < state.deadline:
            return []
        if state.ends_at is None or context.now >= state.ends_at:
            return [Ended()]
        distances = [team.distance for team in state.teams]
        running = [bool(team.size and team.right) for team in state.teams]
        return [CardsDrawn(*draw_cards(distances, running, context.chance))]

    def apply(self, state: RaceState, event: RaceEvent) -> RaceState:
        return event.apply(state)

    def status(self, state: RaceState) -> Waiting | Finished:
        if state.is_over:
            return Finished(tuple(_result(state, seat) for seat in range(state.seats)))
        everyone = range(state.seats if state.teams else HOST + 1)
        seats = (it for it in everyone if it not in state.removed) if state.removed else everyone
        return Waiting(tuple(seats), state.deadline)

    def view(self, state: RaceState, viewer: Viewer) -> RaceView:
        return show(state, viewer)

    def marks(self, state: RaceState, seat: Seat) -> Sequence[Mark]:
        return [
            answers.mark_for(
                state.deal, it.turn.place, it.verdict, it.text, it.turn.is_typed, it.at
            )
            for it in state.runners[seat].answers
        ]

    def out_of(self, state: RaceState, seats: Sequence[Seat]) -> int | None:
        """The words that they met, so that a slow player loses no mark."""
        return len({it.turn.place for seat in seats for it in state.runners[seat].answers}) or None

    def asked_items(self, state: RaceState) -> Sequence[Item]:
        places = {each.turn.place for runner in state.runners for each in runner.answers}
        return [state.deal.asked[place].item for place in sorted(places)]

    def missed(self, state: RaceState, seat: Seat) -> Sequence[str]:
        return [item.id for item in missed_by(state, seat)]

    def random_move(self, state: RaceState, seat: Seat, context: Context) -> RaceMove:
        if not state.teams:
            return Start()
        if seat == HOST:
            return End() if context.chance.random() < 0.02 else room.Lock(not state.is_locked)
        runner = state.runners[seat]
        choices, sides = len(runner.turn.options(state.deal)), state.deal.sides(runner.turn.place)
        return answers.random_answer(runner.number, choices, sides, context.chance)


def _started(state: RaceState, context: Context) -> Started:
    """Players are dealt into teams like cards, so friends who joined together are parted."""
    count, seats = team_count(state), range(HOST + 1, state.seats)
    dealt = sorted(context.chance.sample(seats, len(seats)), key=lambda it: it in state.removed)
    team_of = {seat: place % count for place, seat in enumerate(dealt)}
    return Started(context.now, count, tuple(team_of[seat] for seat in seats))


def _ran(state: RaceState, seat: Seat, move: Answer, context: Context) -> Ran:
    room.check_plays(state, seat)
    runner, now = state.runners[seat], context.now
    if runner.team is None or move.question != runner.number or now >= (state.ends_at or now):
        raise answers.NotOpen
    if now < (runner.paused_until or now):
        raise IllegalMove("After a miss, wait a moment.", code="paused")
    team, (text, verdict, steps) = state.teams[runner.team], _judged(state.deal, runner.turn, move)
    given = Given(runner.turn, text, verdict, steps * FACTORS.get(team.card, 1), now)
    turn = next_turn(state.deal, runner, given, context.chance)
    paused_until = None if given.is_right else now + PAUSE_SECONDS
    return Ran(seat, given, given.steps / team.size, turn, paused_until)


def _judged(deal: RaceDeal, turn: Turn, move: Answer) -> tuple[str, Verdict, int]:
    """What was given, the verdict, and the steps that it earns before any card."""
    if turn.is_typed:
        verdict = answers.verdict_on(text := answers.text_in(move), deal, turn.place)
        return text, verdict, _TYPED_STEPS[verdict]
    options = turn.options(deal)
    choice = answers.choice_in(move, options)
    if (choice + turn.shift) % len(options) == deal.asked[turn.place].right:
        return options[choice].text, "right", _CHOSEN_STEPS
    return options[choice].text, "wrong", 0


def _result(state: RaceState, seat: Seat) -> Result:
    if not state.plays(seat):
        return room.result_without_playing(state, seat)
    runner = state.runners[seat]
    has_won = runner.team is not None and state.has_won(runner.team)
    summary = Message(
        "{right} of {given} answers right",
        code="raced",
        right=runner.right,
        given=len(runner.answers),
    )
    return Result("won" if has_won else "finished", summary, runner.right)
