"""What each of the mover's moves causes."""

from dataclasses import dataclass
from typing import Literal

from wordhall.errors import IllegalMove
from wordhall.games.context import WordStore
from wordhall.games.crossword.board import (
    Board,
    Placement,
    Scored,
    check_common,
    check_words,
    phonies,
    read_exchange,
    take_from_rack,
)
from wordhall.games.crossword.dealing import CHALLENGE_BONUSES
from wordhall.games.crossword.endings import end_if_stalled, go_out
from wordhall.games.crossword.events import (
    Adjusted,
    ChallengeFailed,
    CrosswordEvent,
    Exchanged,
    Passed,
    Played,
    Withdrawn,
    after,
)
from wordhall.games.crossword.moves import Exchange, Pass, Place, Play
from wordhall.games.crossword.sheet import WordPoints
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.interface import Resign, Seat
from wordhall.search.crossword.bag_kernel import draw_tiles
from wordhall.search.crossword.grid import RACK_SIZE, SIZE


@dataclass(frozen=True)
class Challenge:
    """Have the latest play's words looked up."""

    type: Literal["challenge"] = "challenge"


@dataclass(frozen=True)
class Accept:
    """Let a play that goes out stand, which ends the game."""

    type: Literal["accept"] = "accept"


@dataclass(frozen=True)
class Hint:
    """Ask for a good move. It costs no turn."""

    type: Literal["hint"] = "hint"


CrosswordMove = Play | Place | Exchange | Pass | Challenge | Accept | Hint | Resign


@dataclass(frozen=True)
class CrosswordPreview:
    """`valid` is true under the `void` rule, and null where only a challenge can tell."""

    at: str
    word: str
    words: tuple[WordPoints, ...]
    points: int
    valid: bool | None


def preview_play(
    state: CrosswordState, seat: Seat, move: Play | Place, word_store: WordStore
) -> CrosswordPreview:
    _, scored = _judge(state, state.board, seat, move, word_store)
    valid = True if state.deal.challenge == "void" else None
    return CrosswordPreview(scored.at, scored.word, word_points(scored), scored.score, valid)


def play(state: CrosswordState, move: Play | Place, word_store: WordStore) -> list[CrosswordEvent]:
    seat, rack, board = state.mover, state.players[state.mover].rack, state.board
    placement, scored = _judge(state, board, seat, move, word_store)
    kept = len(rack) - len(placement.tiles)
    drawn = _draw(state, RACK_SIZE - kept)
    played = Played(
        seat=seat,
        rack=tuple(rack),
        at=scored.at,
        word=scored.word,
        squares=squares_of(board, placement),
        tiles=tuple(placement.tiles),
        words=word_points(scored),
        points=scored.score,
        phonies=phonies(scored, word_store.word_list(state.deal.word_list)),
        drawn=drawn,
        goes_out=not kept and not drawn,
    )
    if played.goes_out and state.deal.challenge == "void":
        return [played, *go_out(played.apply(state), seat)]
    return [played]


def exchange(state: CrosswordState, move: Exchange) -> list[CrosswordEvent]:
    rack = state.players[state.mover].rack
    codes = read_exchange(move, state.bag_count, state.deal.tiles)
    take_from_rack(rack, codes, state.deal.tiles)
    drawn = _draw(state, len(codes))
    return _scoreless(state, Exchanged(state.mover, tuple(rack), len(codes), tuple(codes), drawn))


def pass_turn(state: CrosswordState, forced: bool = False) -> list[CrosswordEvent]:
    return _scoreless(state, Passed(state.mover, tuple(state.players[state.mover].rack), forced))


def challenge(state: CrosswordState) -> list[CrosswordEvent]:
    if (challenged := state.challengeable) is None:
        raise IllegalMove("There is no play to challenge.", code="nothing_to_challenge")
    entry, rule = state.sheet[challenged.line], state.deal.challenge
    if entry.phonies:
        return _scoreless(state, Withdrawn(challenged.seat, -entry.public.points))
    events: list[CrosswordEvent] = [ChallengeFailed(state.mover)]
    if bonus := CHALLENGE_BONUSES.get(rule):
        events.append(Adjusted(challenged.seat, "challenge_bonus", bonus))
    if challenged.goes_out:
        return events + go_out(after(state, events), challenged.seat)
    return events + (pass_turn(after(state, events), forced=True) if rule == "double" else [])


def accept(state: CrosswordState) -> list[CrosswordEvent]:
    if state.open_play is None or not state.awaits_answer:
        raise IllegalMove(
            "Only a play that goes out waits to be accepted.", code="nothing_to_accept"
        )
    return go_out(state, state.open_play.seat)


def word_points(scored: Scored) -> tuple[WordPoints, ...]:
    return tuple(WordPoints(word.text, word.points) for word in scored.words)


def squares_of(board: Board, placement: Placement) -> tuple[int, ...]:
    return tuple(SIZE * row + column for row, column in board.new_squares(placement))


def _judge(
    state: CrosswordState, board: Board, seat: Seat, move: Play | Place, word_store: WordStore
) -> tuple[Placement, Scored]:
    placement = board.read(move)
    take_from_rack(state.players[seat].rack, placement.tiles, state.deal.tiles)
    scored = board.score(placement)
    if state.deal.challenge == "void":
        check_words(scored, word_store.word_list(state.deal.word_list))
    if state.deal.handicap(seat).common:
        check_common(scored, word_store.word_list(state.deal.word_list))
    return placement, scored


def _draw(state: CrosswordState, count: int) -> tuple[int, ...]:
    # The opening racks took the first turn numbers.
    return tuple(draw_tiles(state.bag, count, state.deal.seed, len(state.players) + state.turns))


def _scoreless(state: CrosswordState, event: CrosswordEvent) -> list[CrosswordEvent]:
    return [event, *end_if_stalled(event.apply(state))]
