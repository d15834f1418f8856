"""A position's best moves, and how a given move compares with them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Literal

from wordhall.games.crossword.board import Placement, as_on_rack
from wordhall.games.crossword.lookahead import Endgame
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.plain_position import engine_for
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.racks import less, value_of
from wordhall.games.crossword.sheet import BoardTile, board_tile
from wordhall.search.crossword.engine import NO_MOVE, Found, FoundPlays
from wordhall.search.crossword.grid import EXCHANGE, PASS, RACK_SIZE, SIZE
from wordhall.search.crossword.simulation.rounds import Effort, Outlook, simulate
from wordhall.search.crossword.winning_kernel import chance_of_winning
from wordhall.words.commonness import Commonness

BEST_SHOWN = 5
QUICK = Effort(iterations=160, turns=30_000, steps=20_000)
# A second place for a word may open the board less, and so is played out too.
_PLACES_TRIED, _MOVES_TRIED = 2, 7


@dataclass(frozen=True)
class Candidate:
    """`tiles` leave the rack and `leave` stays. `equity` is null where it cannot be told.

    `win` is the chance of winning after it, from 0 to 1, where it has been looked at so closely.
    """

    kind: Literal["play", "exchange", "pass"]
    at: str | None
    word: str | None
    tiles: str
    leave: str
    score: int
    equity: float | None
    squares: tuple[BoardTile, ...]
    win: float | None = None
    win_error: float | None = None
    spread: float | None = None


class Judge:
    """Values a position's moves by equity and playouts; or by search, once the other rack is known.

    `asked` is a move to value beside the best. `exact` says that no value is an estimate.
    `with_bounds`, it tries to prove a floor and the winner of an end game that it cannot solve.
    """

    def __init__(
        self,
        position: CrosswordPosition,
        asked: Found | None = None,
        effort: Effort = QUICK,
        with_bounds: bool = False,
    ) -> None:
        self._position, self._asked, self._effort = position, asked, effort
        self._ending = None
        if position.is_open_ending and any(position.board.squares):
            solver = position.endgame_solver(
                steps=effort.steps, seconds=effort.seconds, with_bounds=with_bounds
            )
            wanted = [move for move in (asked, self._top_common) if move]
            self._ending = solver.solve(BEST_SHOWN, wanted)
        self.exact = self._ending is not None and self._ending.exact

    def best(self) -> list[Found]:
        """No two are the same idea."""
        looked_at = [each.move for each in self._outlooks.values()]
        return list(islice(ideas(self._position, looked_at or self._leaders, 1), BEST_SHOWN))

    def top_equity(self) -> float:
        return self._leaders[0].equity

    def line(self) -> list[Candidate]:
        """Best play by both, in an end game."""
        moves = self._position.along(self._ending.line) if self._ending else ()
        return [describe(position, move, is_valued=False) for position, move in moves]

    def endgame(self) -> Endgame | None:
        return self._position.endgame_of(self._ending) if self._ending else None

    def outlook(self, move: Found) -> Outlook | None:
        """Of a move that `best` or `valued` gave."""
        if not self._ending:
            return self._outlooks.get(move[:2])
        lead = self._position.situation.lead + move.equity
        return Outlook(move, chance_of_winning(lead, 0), 0, lead, 0, 0)

    def describe(self, move: Found) -> Candidate:
        shown, outlook = describe(self._position, move), self.outlook(move)
        if outlook is None:
            return shown
        win, error = round(outlook.win, 4), round(outlook.win_error, 4)
        return replace(shown, win=win, win_error=error, spread=round(outlook.spread, 1))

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
        return self._moves.like(move)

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
    def _leaders(self) -> list[Found]:
        if self._ending:
            return self._ending.moves
        tried = islice(ideas(self._position, self._moves, _PLACES_TRIED), _MOVES_TRIED)
        return list(tried) or [self._pass]

    @cached_property
    def _outlooks(self) -> dict[tuple[int, bytes], Outlook]:
        """Best first."""
        position = self._position
        if not (position.bag and position.unseen_codes and self._effort.iterations):
            return {}
        asked = self._asked and self.valued(self._asked)
        moves = list(dict.fromkeys([*self._leaders, *([asked] if asked else [])]))
        situation = position.situation
        # A late playout is won or lost, so a clear leader's own chance still needs many.
        found = simulate(situation, moves, self._effort, 1, until_decided=not situation.is_late)
        return {each.move[:2]: each for each in found}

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


def idea_of(position: CrosswordPosition, move: Found) -> tuple[str, int, bytes]:
    """One word with one score and leave is one idea, wherever it is put."""
    placement = Placement(move.start, move.tiles)
    word = position.board.main_word(placement).upper() if move.start >= 0 else ""
    return word, move.score, bytes(sorted(as_on_rack(move.tiles)))


def ideas(position: CrosswordPosition, moves: Iterable[Found], most: int) -> Iterator[Found]:
    """The moves, with no more than `most` of any one idea."""
    seen = Counter[object]()
    for move in moves:
        seen[idea := idea_of(position, move)] += 1
        if seen[idea] <= most:
            yield move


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
