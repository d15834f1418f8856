"""The rules of Duplicate."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from wordhall.errors import IllegalMove
from wordhall.games.context import Context, Instant
from wordhall.games.crossword.board import check_words, take_from_rack
from wordhall.games.crossword.moves import Pass, Place, Play
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.sheet import spelling_shown
from wordhall.games.crossword.turns import CrosswordPreview
from wordhall.games.duplicate.dealing import DuplicateDeal, DuplicateOptions, deal_turns
from wordhall.games.duplicate.plays import Laid
from wordhall.games.duplicate.state import (
    Closed,
    DuplicateEvent,
    DuplicateState,
    Opened,
    Paused,
    Submitted,
)
from wordhall.games.duplicate.view import DuplicateView, show
from wordhall.games.interface import (
    Deadline,
    Finished,
    GameOver,
    Result,
    Resumed,
    Seat,
    Shapes,
    Viewer,
    Waiting,
)
from wordhall.games.protocols import AssignedTurns, Assisted, Contested, Glossed, Graded, Mark
from wordhall.games.quiz import room
from wordhall.games.quiz.room import HOST, End, Ended, Joined, Next, RoomMove
from wordhall.games.quiz.rules import QuizRules
from wordhall.messages import Message

DuplicateMove = Play | Place | Pass | Next | RoomMove | End


class DuplicateRules(
    QuizRules[
        DuplicateOptions,
        DuplicateDeal,
        DuplicateState,
        DuplicateMove,
        DuplicateEvent,
        DuplicateView,
    ],
    Assisted,
    Contested,
    Glossed,
    Graded,
):
    kind = "duplicate"
    shapes = Shapes(
        DuplicateOptions,
        DuplicateDeal,
        DuplicateMove,
        DuplicateEvent,
        DuplicateView,
        CrosswordPreview,
    )
    calm_options: ClassVar[Mapping[str, object]] = {"alone": True, "seconds": None}
    daily_options: ClassVar[Mapping[str, object]] = {"turns": 5, "common": True}

    def deal(self, options: DuplicateOptions, context: Context) -> DuplicateDeal:
        return deal_turns(options, context)

    def deal_again(self, deal: DuplicateDeal, context: Context) -> DuplicateDeal:
        return deal if deal.options.alone else super().deal_again(deal, context)

    def initial(self, deal: DuplicateDeal) -> DuplicateState:
        """A timer waits for its player to say that they are ready."""
        is_open = deal.options.alone and not deal.options.seconds
        return DuplicateState(deal, deal.dealt_at, is_open)

    def join_code(self, deal: DuplicateDeal) -> str | None:
        return None if deal.options.alone else deal.pin

    def join(self, state: DuplicateState) -> Sequence[DuplicateEvent]:
        return room.joining(state.is_locked or state.deal.options.alone)

    def is_news(self, events: Sequence[DuplicateEvent]) -> bool:
        return not all(isinstance(event, Submitted | Joined) for event in events)

    def is_timeless(self, move: DuplicateMove) -> bool:
        """A play names no turn, so one that comes late must not land in the next."""
        return isinstance(move, RoomMove | End)

    def ending(self, state: DuplicateState) -> Sequence[DuplicateEvent]:
        """An open turn counts only if someone has played in it."""
        return [Closed(), Ended()] if any(state.submitted) else [Ended()]

    def decide(
        self, state: DuplicateState, seat: Seat, move: DuplicateMove, context: Context
    ) -> Sequence[DuplicateEvent]:
        if isinstance(move, Play | Place | Pass):
            play = _judged(state, seat, move, context)
            earned = min(play.points, state.turn.best.points) if play else 0
            return _then_closed(state, Submitted(seat, play, earned))
        room.check_hosts(seat)
        match move:
            case Next():
                return _next(state, context.now)
            case End():
                return self.ending(state)
        return _then_closed(state, room.room_event(state, move))

    def preview(
        self, state: DuplicateState, seat: Seat, move: DuplicateMove, context: Context
    ) -> CrosswordPreview | None:
        if state.is_over:
            raise GameOver
        if isinstance(move, Play | Place) and (play := _judged(state, seat, move, context)):
            return CrosswordPreview(play.at, play.word, play.words, play.points, valid=True)
        return None

    def solitary(self, options: DuplicateOptions) -> bool:
        return False

    def tick(
        self, state: DuplicateState, cause: Deadline | Resumed, context: Context
    ) -> Sequence[DuplicateEvent]:
        if state.is_over:
            return []
        if isinstance(cause, Resumed):
            is_running = state.deadline is not None and state.deadline > cause.since
            return [Paused(context.now - cause.since)] if is_running else []
        if (deadline := _deadline(state)) is None or context.now < deadline:
            return []
        return _closing(state) if state.deadline else self.ending(state)

    def apply(self, state: DuplicateState, event: DuplicateEvent) -> DuplicateState:
        return event.apply(state)

    def status(self, state: DuplicateState) -> Waiting | Finished:
        if state.is_over:
            return Finished(tuple(_result(state, seat) for seat in range(state.seats)))
        return Waiting((HOST, *filter(None, state.awaited)), _deadline(state))

    def view(self, state: DuplicateState, viewer: Viewer) -> DuplicateView:
        return show(state, viewer)

    def known_valid(self, state: DuplicateState) -> list[str]:
        """Those of the turns that have closed, whether dealt or played."""
        plays = [
            it for turn in state.deal.turns[: len(state.past)] for it in (turn.best, *turn.others)
        ]
        plays += (it for closed in state.past for it, _ in closed.plays)
        formed, tiles = {each.word for play in plays for each in play.words}, state.deal.tiles
        return [tiles.write(spelling_shown(word, tiles)) for word in formed]

    def merit(self, result: Result) -> float:
        return result.score or 0

    def options_for(self, assigned: AssignedTurns) -> DuplicateOptions:
        return DuplicateOptions(assigned.turns, assigned.seconds, assigned.common, alone=True)

    def marks(self, state: DuplicateState, seat: Seat) -> Sequence[Mark]:
        marks = []
        for number, (dealt, closed) in enumerate(
            zip(state.deal.turns, state.past, strict=False), 1
        ):
            play = given.play if (given := closed.submission_of(seat)) else None
            is_best = play is not None and play.points >= dealt.best.points
            rack, text = write_tiles(dealt.rack, state.deal.tiles), str(play or "")
            marks.append(Mark(str(number), is_best, text, prompt=rack, expected=str(dealt.best)))
        return marks

    def percent(self, state: DuplicateState, seat: Seat) -> float:
        whole = sum(turn.best.points for turn in state.deal.turns)
        return 100 * state.last.total_of(seat) / (whole or 1)

    def random_move(self, state: DuplicateState, seat: Seat, context: Context) -> DuplicateMove:
        if seat not in state.awaited:
            return Next()
        play = context.chance.choice([state.turn.best, *state.turn.others, None])
        return Play(play.at, play.word) if play else Pass()


def _judged(
    state: DuplicateState, seat: Seat, move: Play | Place | Pass, context: Context
) -> Laid | None:
    room.check_plays(state, seat)
    if not state.is_open or (state.deadline and context.now >= state.deadline):
        raise IllegalMove("No turn is open just now.", code="too_late")
    if state.submitted[seat]:
        raise IllegalMove("Your first play stands.", code="already_answered")
    if isinstance(move, Pass):
        return None
    board = state.deal.boards[len(state.past)]
    placement, words = board.read(move), context.word_store.word_list(state.deal.word_list)
    take_from_rack(bytes(state.turn.rack), placement.tiles, state.deal.tiles)
    check_words(board.score(placement), words)
    return Laid.of(board, placement, words)


def _next(state: DuplicateState, now: Instant) -> list[DuplicateEvent]:
    if state.is_open and state.deal.options.alone:
        raise IllegalMove("Make a play first, or pass.", code="bad_move")
    if state.is_open:
        return _closing(state)
    seconds = state.deal.options.seconds
    return [Opened(now, now + seconds if seconds else None) if state.has_more_turns else Ended()]


def _closing(state: DuplicateState) -> list[DuplicateEvent]:
    """A room looks at its last turn together. A game alone is done with no further press."""
    is_last = len(state.past) + 1 == len(state.deal.turns)
    return [Closed(), Ended()] if is_last and state.deal.options.alone else [Closed()]


def _then_closed(state: DuplicateState, event: DuplicateEvent) -> list[DuplicateEvent]:
    after = event.apply(state)
    is_complete = after.is_open and after.players > 0 and not after.awaited
    return [event, *(_closing(after) if is_complete else ())]


def _deadline(state: DuplicateState) -> Instant | None:
    idle = None if state.deal.options.alone else state.opened_at + room.IDLE_SECONDS
    return state.deadline or idle


def _result(state: DuplicateState, seat: Seat) -> Result:
    if not state.plays(seat):
        return room.result_without_playing(state, seat)
    total, place, percent = (
        state.last.total_of(seat),
        state.last.place_of(seat),
        state.percent_of(seat),
    )
    summary = Message("{percent:.1f}% of the best", code="share_of_best", percent=percent)
    is_first = percent == 100
    if not state.deal.options.alone:
        is_first = place == 1 and total > 0
        summary = Message(
            "Place {place} of {players}, with {percent:.1f}% of the best",
            code="place_and_share",
            place=place,
            players=state.players,
            percent=percent,
        )
    outcome: Literal["won", "finished"] = "won" if is_first else "finished"
    return Result(outcome, summary, total, state.best_total, *_best_word(state, seat))


def _best_word(state: DuplicateState, seat: Seat) -> tuple[str, int] | tuple[None, None]:
    plays = [it.play for turn in state.past if (it := turn.submission_of(seat)) and it.play]
    if not plays:
        return None, None
    best, tiles = max(plays, key=lambda play: play.points), state.deal.tiles
    return tiles.write(spelling_shown(best.word, tiles)), best.points
