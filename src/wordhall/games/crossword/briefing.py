"""What a bot is told, and what it does without being asked: both from its seat's view alone."""

from wordhall.games.context import WordStore
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.sheet import code_shown, spelling_shown
from wordhall.games.crossword.turns import Accept, Challenge
from wordhall.games.crossword.view import CrosswordView
from wordhall.search.crossword.grid import SIZE


def position_of(view: CrosswordView, word_store: WordStore) -> CrosswordPosition:
    squares, you = bytearray(SIZE * SIZE), view.you or 0
    for tile in view.board:
        squares[SIZE * tile.row + tile.column] = code_shown(tile, view.tiles)
    in_turn = view.seats[you:] + view.seats[:you]
    return CrosswordPosition.for_seat(
        board=Board(view.tiles, bytes(squares)),
        words=word_store.word_list(view.word_list),
        rack=bytes(code_shown(tile, view.tiles) for tile in view.rack),
        scores=tuple(seat.score for seat in in_turn if seat.standing == "playing"),
        scoreless=view.scoreless,
        bag=view.bag,
        common=view.seats[you].handicap.common,
    )


def answer_to_play(view: CrosswordView, word_store: WordStore) -> Challenge | Accept | None:
    """Challenge a phony, and accept a valid play that goes out."""
    if not view.may_challenge:
        return None
    words = word_store.word_list(view.word_list)
    latest = next(line for line in reversed(view.sheet) if line.kind == "play")
    if any(words.commonness(spelling_shown(w.word, view.tiles)) is None for w in latest.words):
        return Challenge()
    return Accept() if view.must_answer else None
