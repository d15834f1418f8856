"""A position's best moves, and how a given move compares with them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from wordhall.games.crossword.board import Placement, as_on_rack
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.position import CrosswordPosition, engine_for
from wordhall.games.crossword.racks import less, value_of
from wordhall.games.crossword.sheet import BoardTile, board_tile
from wordhall.search.crossword.ending import search_ending
from wordhall.search.crossword.engine import NO_MOVE, Found, FoundPlays
from wordhall.search.crossword.grid import EXCHANGE, PASS, RACK_SIZE, SIZE
from wordhall.words.commonness import Commonness

BEST_SHOWN = 5
_ENDING_STEPS = 30_000


@dataclass(frozen=True)
class Candidate:
    """`tiles` leave the rack and `leave` stays. `equity` is null where it cannot be told."""

    kind: Literal["play", "exchange", "pass"]
    at: str | None
    word: str | None
    tiles: str
    leave: str
    score: int
    equity: float | None
    squares: tuple[BoardTile, ...]


class Judge:
    """Values a position's moves by equity; or by search, once the other rack is known.

    `asked` is a move to value beside the best. `exact` says that no value is an estimate.
    """

    def __init__(self, position: CrosswordPosition, asked: Found | None = None) -> None:
        self._position = position
        self._ending = None
        if position.is_open_ending:
            self._ending = search_ending(
                position.engine,
                position.board.squares,
                (position.rack_codes, position.unseen_codes),
                position.scoreless,
                _ENDING_STEPS,
                keep=BEST_SHOWN,
                asked=[move for move in (asked, self._top_common) if move],
            )
        self.exact = self._ending is not None and self._ending.exact

    def best(self) -> list[Found]:
        return self._ending.moves if self._ending else self._moves[:BEST_SHOWN] or [self._pass]

    def best_common(self) -> Found | None:
        return self._top_common and self.valued(self._top_common)

    def best_bingo(self) -> Found | None:
        return self._moves.first(lambda move: move.start >= 0 and len(move.tiles) == RACK_SIZE)

    def valued(self, move: Found) -> Found | None:
        """With its equity. None for a move that the engine does not have, such as a phony."""
        if self._ending:
            return self._ending.asked.get(move[:2])
        if move.start == PASS:
            return self._pass
        tiles = sorted if move.start == EXCHANGE else list
        return self._moves.first(
            lambda each: each.start == move.start and tiles(each.tiles) == tiles(move.tiles)
        )

    def with_same_leave(self, move: Found) -> Found | None:
        """A phony that stood, valued as any move that keeps the same tiles is."""
        spent = sorted(as_on_rack(move.tiles))
        if self._ending and spent == sorted(self._position.rack_codes):
            others = value_of(self._position.unseen_codes, self._position.board.tiles)
            return move._replace(equity=move.score + 2 * others)
        like = self._moves.first(lambda each: sorted(as_on_rack(each.tiles)) == spent)
        if like is None or self._ending:
            return None
        return move._replace(equity=like.equity - like.score + move.score)

    @cached_property
    def _moves(self) -> FoundPlays:
        position = self._position
        return position.engine.moves(position.board.squares, position.rack_codes, position.bag)

    @cached_property
    def _top_common(self) -> Found | None:
        position = self._position
        engine = engine_for(position.words, position.board.tiles, Commonness.COMMON)
        top = engine.top_equity(position.board.squares, position.rack_codes, position.bag)
        return None if top.start == PASS else top

    @cached_property
    def _pass(self) -> Found:
        """The table has no leave of seven tiles, so a pass counts as the best exchange of one."""
        position = self._position
        swaps = position.engine.moves(position.board.squares, position.rack_codes, RACK_SIZE)
        one = swaps.first(lambda move: move.start == EXCHANGE and len(move.tiles) == 1)
        equity = one.equity if one else 0
        return NO_MOVE._replace(
            equity=min(equity, self._moves[0].equity) if self._moves else equity
        )


def describe(position: CrosswordPosition, move: Found, is_valued: bool = True) -> Candidate:
    board, tiles = position.board, position.board.tiles
    spent = as_on_rack(move.tiles)
    left = less(position.rack_codes, spent)
    at, word = None, None
    squares: tuple[BoardTile, ...] = ()
    if move.start >= 0:
        placement = Placement(move.start, move.tiles)
        scored, places = board.score(placement), board.new_squares(placement)
        at, word = scored.at, scored.word
        squares = tuple(
            board_tile(SIZE * row + column, code, tiles)
            for (row, column), code in zip(places, move.tiles, strict=True)
        )
    return Candidate(
        kind="play" if move.start >= 0 else "exchange" if move.start == EXCHANGE else "pass",
        at=at,
        word=word,
        tiles=write_tiles(spent, tiles),
        leave=write_tiles(sorted(left), tiles),
        score=move.score,
        equity=round(move.equity, 1) if is_valued else None,
        squares=squares,
    )
