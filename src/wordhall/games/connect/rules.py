"""Letter Connect's rules."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import get_args

from wordhall.errors import BadInput
from wordhall.games.connect.board import BOARD_SIZES, KINDS, Ends, Variant, check_line, open_lines
from wordhall.games.connect.model import (
    ConnectDeal,
    ConnectEnded,
    ConnectEvent,
    ConnectMove,
    ConnectOptions,
    ConnectState,
    ConnectView,
    LineDrawn,
    Node,
)
from wordhall.games.context import Context
from wordhall.games.frozen import replace
from wordhall.games.interface import (
    Finished,
    Game,
    NotYourTurn,
    Resign,
    Result,
    Seat,
    Shapes,
    Viewer,
    Waiting,
)
from wordhall.messages import Message

DEFAULT_SIZE = 10

_BOARDS = {
    "classic": Message("a classic board of {size}", code="classic_board"),
    "circle": Message("a circle board of {size}", code="circle_board"),
}


class BadBoard(BadInput):
    code = "bad_board"


class ConnectRules(
    Game[ConnectOptions, ConnectDeal, ConnectState, ConnectMove, ConnectEvent, ConnectView]
):
    kind = "connect"
    shapes = Shapes(ConnectOptions, ConnectDeal, ConnectMove, ConnectEvent, ConnectView)
    rewinds_in_play = True

    def deal(self, options: ConnectOptions, context: Context) -> ConnectDeal:
        if options.variant not in get_args(Variant):
            raise BadBoard(
                "The variant is classic or circle, not {given:quoted}.", given=options.variant
            )
        if options.letters is None:
            size = DEFAULT_SIZE if options.size is None else options.size
            return ConnectDeal(_random_board(size, context.chance), options.variant)
        if options.size is not None:
            raise BadBoard("Choose the letters or a board size, not both.")
        letters = "".join(options.letters.lower().replace(",", " ").split())
        if stray := next((letter for letter in letters if letter not in KINDS), None):
            raise BadBoard("Each letter is A, B or C, not {character:quoted}.", character=stray)
        _check_size(len(letters))
        return ConnectDeal(letters, options.variant)

    def seat_count(self, deal: ConnectDeal) -> int:
        return 2

    def is_practice(self, options: ConnectOptions) -> bool:
        return options.letters is not None

    def initial(self, deal: ConnectDeal) -> ConnectState:
        has_a_move = len(set(deal.letters)) > 1
        return ConnectState(deal, ending=None if has_a_move else ConnectEnded(winner=1))

    def decide(
        self, state: ConnectState, seat: Seat, move: ConnectMove, context: Context
    ) -> Sequence[ConnectEvent]:
        if isinstance(move, Resign):
            return [ConnectEnded(winner=1 - seat, resigned=True)]
        if seat != state.to_move:
            raise NotYourTurn
        letters, variant = state.deal.letters, state.deal.variant
        ends = min(move.ends), max(move.ends)
        check_line(letters, variant, state.lines, ends)
        if open_lines(letters, variant, (*state.lines, ends)):
            return [LineDrawn(ends)]
        return [LineDrawn(ends), ConnectEnded(winner=seat)]

    def is_quick(self, state: ConnectState, move: ConnectMove) -> bool:
        return len(state.deal.letters) <= 16

    def apply(self, state: ConnectState, event: ConnectEvent) -> ConnectState:
        if isinstance(event, ConnectEnded):
            return replace(state, ending=event)
        return replace(state, lines=(*state.lines, event.ends))

    def status(self, state: ConnectState) -> Waiting | Finished:
        if state.ending is None:
            return Waiting((state.to_move,))
        board = _BOARDS[state.deal.variant].with_values({"size": len(state.deal.letters)})
        won = Message("Won on {board}", code="won_on_board", board=board)
        lost = Message("Lost on {board}", code="lost_on_board", board=board)
        resigned = Message("Resigned on {board}", code="resigned_on_board", board=board)
        results = Result("won", won), Result("lost", resigned if state.ending.resigned else lost)
        return Finished(results[::-1] if state.ending.winner else results)

    def view(self, state: ConnectState, viewer: Viewer) -> ConnectView:
        letters, variant, ending = state.deal.letters, state.deal.variant, state.ending
        joined = _neighbours(len(letters), state.lines)
        free = _neighbours(
            len(letters), () if ending else open_lines(letters, variant, state.lines)
        )
        return ConnectView(
            letters=letters,
            variant=variant,
            nodes=tuple(
                Node(number, kind, tuple(joined[number]), tuple(free[number]))
                for number, kind in enumerate(letters, 1)
            ),
            lines=state.lines,
            to_move=state.to_move,
            winner=ending.winner if ending else None,
            resigned=bool(ending and ending.resigned),
        )

    def random_move(self, state: ConnectState, seat: Seat, context: Context) -> ConnectMove:
        return context.chance.choice(self.view(state, seat).legal_moves)


def _random_board(size: int, chance: Random) -> str:
    """Every kind is on it."""
    _check_size(size)
    letters = [*KINDS, *chance.choices(KINDS, k=size - len(KINDS))]
    chance.shuffle(letters)
    return "".join(letters)


def _neighbours(size: int, lines: Iterable[Ends]) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(size + 1)]
    for one, other in lines:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def _check_size(size: int) -> None:
    if size not in BOARD_SIZES:
        raise BadBoard(
            "A board has {low} to {high} letters, not {size}.",
            low=BOARD_SIZES[0],
            high=BOARD_SIZES[-1],
            size=size,
        )
