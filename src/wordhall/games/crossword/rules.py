"""The crossword game's rules."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.context import Context, Instant, WordStore
from wordhall.games.crossword import advice, clock, endings, turns
from wordhall.games.crossword.briefing import answer_to_play, position_of
from wordhall.games.crossword.dealing import CrosswordDeal, CrosswordOptions, deal_racks, same_racks
from wordhall.games.crossword.events import Clocked, CrosswordEvent, after
from wordhall.games.crossword.handicaps import NO_HANDICAP
from wordhall.games.crossword.moves import Exchange, Pass, Place, Play
from wordhall.games.crossword.notation import read_move
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.sheet import spelling_shown
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.crossword.turns import Accept, Challenge, CrosswordMove, CrosswordPreview, Hint
from wordhall.games.crossword.view import CrosswordView, show
from wordhall.games.interface import (
    Deadline,
    Finished,
    Game,
    GameOver,
    NotYourTurn,
    Resign,
    Result,
    Resumed,
    Seat,
    Shapes,
    Viewer,
    Waiting,
)
from wordhall.games.protocols import Assisted, Briefing, Glossed, Recorded, Sketched, Timed

# Two games may open alike, but not for this many plays.
_TELLING_PLAYS = 6


class CrosswordRules(
    Game[
        CrosswordOptions,
        CrosswordDeal,
        CrosswordState,
        CrosswordMove,
        CrosswordEvent,
        CrosswordView,
    ],
    Assisted,
    Briefing,
    Recorded,
    Glossed,
    Timed,
    Sketched,
):
    kind = "crossword"
    shapes = Shapes(
        CrosswordOptions,
        CrosswordDeal,
        CrosswordMove,
        CrosswordEvent,
        CrosswordView,
        CrosswordPreview,
    )
    rewinds_in_play = True

    def deal(self, options: CrosswordOptions, context: Context) -> CrosswordDeal:
        return deal_racks(options, context)

    def deal_again(self, deal: CrosswordDeal, context: Context) -> CrosswordDeal:
        if deal.imported:
            raise BadInput("An imported game has no deal to play again.", code="imported")
        return same_racks(deal, context)

    def is_even(self, options: CrosswordOptions) -> bool:
        return not options.hints and all(each == NO_HANDICAP for each in options.handicaps)

    def with_seats_turned(self, options: CrosswordOptions) -> CrosswordOptions:
        return replace(options, handicaps=(*options.handicaps[1:], *options.handicaps[:1]))

    def solitary(self, options: CrosswordOptions) -> bool:
        return options.hints

    def was_given_up(self, state: CrosswordState) -> bool:
        return bool(state.departures)

    def seat_count(self, deal: CrosswordDeal) -> int:
        return len(deal.racks)

    def initial(self, deal: CrosswordDeal) -> CrosswordState:
        return CrosswordState.opening(deal)

    def decide(
        self, state: CrosswordState, seat: Seat, move: CrosswordMove, context: Context
    ) -> Sequence[CrosswordEvent]:
        _check_playing(state, seat)
        if _is_due(state, context):
            raise IllegalMove("The time for this move has run out.", code="too_late")
        if isinstance(move, Resign):
            return _resign(state, seat, context)
        if seat != state.mover:
            raise NotYourTurn
        if state.awaits_answer and not isinstance(move, Accept | Challenge):
            raise IllegalMove("That play goes out: accept it or challenge it.", code="must_answer")
        if isinstance(move, Hint):
            return [advice.hint(state, context.word_store)]
        pressed = clock.press(state, context.now)
        return [pressed, *_move(pressed.apply(state), move, context.word_store)]

    def preview(
        self, state: CrosswordState, seat: Seat, move: CrosswordMove, context: Context
    ) -> CrosswordPreview | None:
        if state.ending:
            raise GameOver
        _check_playing(state, seat)
        if isinstance(move, Play | Place):
            return turns.preview_play(state, seat, move, context.word_store)
        return None

    def tick(
        self, state: CrosswordState, cause: Deadline | Resumed, context: Context
    ) -> Sequence[CrosswordEvent]:
        if isinstance(cause, Resumed):
            return clock.resume(state, cause.since, context.now)
        if not _is_due(state, context):
            return []
        pressed = clock.press(state, context.now)
        state = pressed.apply(state)
        if state.awaits_answer:
            return [pressed, *turns.accept(state)]
        return [pressed, *endings.depart(state, state.mover, "timed_out")]

    def await_player(self, state: CrosswordState) -> Sequence[CrosswordEvent]:
        return [] if state.clock_started is None else [Clocked(0, None)]

    def welcome_player(
        self, state: CrosswordState, now: Instant, away: Sequence[Seat]
    ) -> Sequence[CrosswordEvent]:
        return clock.welcome(state, now, away)

    def is_quick(self, state: CrosswordState, move: CrosswordMove) -> bool:
        return not isinstance(move, Hint)

    def apply(self, state: CrosswordState, event: CrosswordEvent) -> CrosswordState:
        return event.apply(state)

    def status(self, state: CrosswordState) -> Waiting | Finished:
        if state.ending is None:
            return Waiting((state.mover,), clock.deadline(state))
        return Finished(tuple(endings.result_of(state, n) for n in range(len(state.players))))

    def view(self, state: CrosswordState, viewer: Viewer) -> CrosswordView:
        return show(state, viewer)

    def names_in_record(self, deal: CrosswordDeal) -> Sequence[str]:
        return deal.names

    def claimed_result(self, state: CrosswordState, seat: Seat) -> Result:
        return endings.claimed_result(state, seat)

    def likeness(self, state: CrosswordState) -> Hashable:
        lines = (each.public for each in state.sheet)
        plays = tuple(
            tuple((tile.row, tile.column, tile.letter) for tile in line.squares)
            for line in lines
            if line.kind == "play" and not line.withdrawn
        )
        if len(plays) >= _TELLING_PLAYS:
            return plays
        return plays, tuple(sorted(player.score for player in state.players))

    def known_valid(self, state: CrosswordState) -> list[str]:
        """Where plays can be challenged, a phony that stands is a secret until the end."""
        tiles, lines = state.deal.tiles, state.sheet if state.deal.challenge == "void" else ()
        formed = (each.word for line in lines for each in line.public.words)
        return [tiles.write(spelling_shown(word, tiles)) for word in formed]

    def sketch(self, state: CrosswordState) -> Sequence[str]:
        plays = [each.public for each in state.sheet if each.public.kind == "play"]
        new = {(it.row, it.column) for line in plays[-1:] for it in line.squares}
        return [
            "".join(".#*"[bool(code) * (1 + ((row, at) in new))] for at, code in enumerate(codes))
            for row, codes in enumerate(state.board.rows())
        ]

    def briefing(
        self, view: CrosswordView, word_store: WordStore, seconds: float | None
    ) -> CrosswordPosition:
        return position_of(view, word_store, seconds)

    def read_move(self, text: str) -> CrosswordMove:
        return read_move(text)

    def forced_move(self, view: CrosswordView, word_store: WordStore) -> CrosswordMove | None:
        return answer_to_play(view, word_store)

    def random_move(self, state: CrosswordState, seat: Seat, context: Context) -> CrosswordMove:
        return advice.random_move(state, context)


def _move(
    state: CrosswordState,
    move: Play | Place | Exchange | Pass | Challenge | Accept,
    word_store: WordStore,
) -> list[CrosswordEvent]:
    match move:
        case Play() | Place():
            return turns.play(state, move, word_store)
        case Exchange():
            return turns.exchange(state, move)
        case Pass():
            return turns.pass_turn(state)
        case Challenge():
            return turns.challenge(state)
        case Accept():
            return turns.accept(state)


def _resign(state: CrosswordState, seat: Seat, context: Context) -> list[CrosswordEvent]:
    events = endings.depart(state, seat, "resigned")
    # Somebody else's leaving gives the mover no fresh time, unless it ends the wait for an answer.
    if seat != state.mover and not (state.awaits_answer or after(state, events).ending):
        return events
    pressed = clock.press(state, context.now)
    return [pressed, *endings.depart(pressed.apply(state), seat, "resigned")]


def _is_due(state: CrosswordState, context: Context) -> bool:
    due = clock.deadline(state)
    return due is not None and context.now >= due


def _check_playing(state: CrosswordState, seat: Seat) -> None:
    if seat not in state.playing:
        raise IllegalMove("You are no longer in this game.", code="not_playing")
