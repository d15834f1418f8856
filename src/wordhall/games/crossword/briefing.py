"""What a bot is told, and what it does without being asked: both from its seat's view alone."""

from wordhall.games.context import WordStore
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.clock import DAY
from wordhall.games.crossword.history import Clock, turns_on
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.sheet import code_shown, spelling_shown
from wordhall.games.crossword.turns import Accept, Challenge
from wordhall.games.crossword.view import CrosswordView
from wordhall.games.frozen import replace
from wordhall.search.crossword.grid import SIZE


def position_of(
    view: CrosswordView, word_store: WordStore, seconds: float | None = None
) -> CrosswordPosition:
    """`seconds` is a limit on the move that is not the game's own."""
    squares, you = bytearray(SIZE * SIZE), view.you or 0
    for tile in view.board:
        squares[SIZE * tile.row + tile.column] = code_shown(tile, view.tiles)
    in_turn = (*range(you, len(view.seats)), *range(you))
    seats = tuple(seat for seat in in_turn if view.seats[seat].standing == "playing")
    position = CrosswordPosition.for_seat(
        board=Board(view.tiles, bytes(squares)),
        words=word_store.word_list(view.word_list),
        rack=bytes(code_shown(tile, view.tiles) for tile in view.rack),
        scores=tuple(view.seats[seat].score for seat in seats),
        scoreless=view.scoreless,
        bag=view.bag,
        common=view.seats[you].handicap.common,
    )
    days = view.days and view.days + view.seats[you].handicap.days
    limit = min(filter(None, (seconds, days and days * DAY)), default=None)
    clock = Clock(limit, view.seats[you].seconds_left, view.increment)
    return replace(position, seats=seats, history=turns_on(view.sheet, you), clock=clock)


def answer_to_play(view: CrosswordView, word_store: WordStore) -> Challenge | Accept | None:
    """Challenge a phony, and accept a valid play that goes out."""
    if not view.may_challenge:
        return None
    words = word_store.word_list(view.word_list)
    latest = next(line for line in reversed(view.sheet) if line.kind == "play")
    if any(words.commonness(spelling_shown(w.word, view.tiles)) is None for w in latest.words):
        return Challenge()
    return Accept() if view.must_answer else None
