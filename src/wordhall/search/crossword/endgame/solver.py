"""The best moves of an end game, searched more widely until their values are proved."""

import math
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from operator import attrgetter
from threading import Event
from typing import NamedTuple

from wordhall.search.crossword.endgame.lines_kernel import Lines
from wordhall.search.crossword.endgame.moves_kernel import Moves
from wordhall.search.crossword.endgame.search_kernel import NO_LIMIT, EndgameSearch
from wordhall.search.crossword.endgame.table_kernel import (
    BOUNDLESS,
    WORDS_AN_ENTRY,
    TranspositionTable,
)
from wordhall.search.crossword.engine import NO_MOVE, Engine, Found, unpack
from wordhall.search.crossword.grid import PASS, SCORELESS_ROUNDS
from wordhall.search.crossword.huge_pages import zeros

# From the sixth on, each round is followed by a try at a proof, with a few times its work.
_BUDGETS = (0, 1, 2, 3, 4, 5, *(each for budget in range(6, 30) for each in (budget, NO_LIMIT)))
# Each of these tries gets a few times the work of the last, so a search cannot use them all up.
_BUDGETS += (NO_LIMIT,) * 20
_PROOF_SHARE, _LEAST_FOR_A_PROOF = 6, 5000
_FEWEST_ENTRIES, _MOST_ENTRIES, _MOST_LINES = 1 << 14, 1 << 22, 1 << 18
_FLOOR_SLACKS = 0, 4, 16, 64  # the further below a value, the sooner a floor is proved
_FLOOR_FROM = 4  # the budget from which a floor is sought, since the first full try may come late
_QUICK_MOVES = 3
_STEPS_FOR_A_SURE_LINE = 20_000
_STEPS_A_SECOND = 300_000  # only for sizing the tables
_floor = attrgetter("floor")


@dataclass(frozen=True)
class Ending:
    """The best moves, in order. An `equity` is what the mover gains from here to the game's end.

    `asked` has the other moves that the caller wanted valued, by their start and tiles. `exact`
    says that all these values are proved. `line` is the best move, and what follows it. The best
    value is proved to lie from `floor` to `ceiling`, which may be `BOUNDLESS`.
    """

    moves: list[Found]
    asked: dict[tuple[int, bytes], Found]
    exact: bool
    line: list[Found]
    floor: int
    ceiling: int


@dataclass
class _Move:
    """The last search put its value from `low` to `high`; `floor` and `ceiling` are proved."""

    place: int
    found: Found
    is_asked: bool
    value: int = -BOUNDLESS
    low: int = -BOUNDLESS
    high: int = BOUNDLESS
    floor: int = -BOUNDLESS
    ceiling: int = BOUNDLESS

    def forget_guesses(self) -> None:
        self.low, self.high = self.floor, self.ceiling

    def test(self, search: EndgameSearch, budget: int, beta: int) -> None:
        value = search.test(self.place, budget, beta)
        if search.stopped:
            raise _Stopped
        if value >= beta:
            self.low, self.floor = value, max(self.floor, value if search.proved else -BOUNDLESS)
        else:
            self.high = value
            self.ceiling = min(self.ceiling, value if search.proved else BOUNDLESS)

    def close_in(self, search: EndgameSearch, budget: int) -> None:
        """Step out from the last value, then halve what is left."""
        beta, step = self.value if self.value > -BOUNDLESS else self.found.score, 1
        while self.low < self.high:
            beta = min(max(beta, self.low + 1), self.high)
            self.test(search, budget, beta)
            beta = self.low + step if self.low >= beta else self.high + 1 - step
            beta = beta if self.high - self.low > 2 * step else (self.low + self.high + 1) // 2
            step *= 2
        self.value = min(self.low, self.ceiling)


class _Line(NamedTuple):
    first: _Move
    moves: list[Found]
    gain: int


class _Stopped(Exception):
    pass


class EndgameSolver:
    """With one thread and no limit on time, its work and its answers repeat.

    Given the mover's `lead`, it also works to prove a floor and the winner.
    """

    def __init__(
        self,
        engine: Engine,
        board: bytes,
        racks: tuple[bytes, bytes],
        scoreless: int,
        *,
        steps: float = math.inf,
        seconds: float = math.inf,
        threads: int = 1,
        lead: int | None = None,
    ) -> None:
        self._steps, self._until = steps / threads, time.monotonic() + seconds
        self._scoreless, self._lead, self._left = scoreless, lead, Event()
        self._proof_steps = self._pause_at = math.inf
        self._line: _Line | None = None
        size = (
            1
            << int(
                min(max(min(steps, seconds * _STEPS_A_SECOND), _FEWEST_ENTRIES), 1 << 30)
            ).bit_length()
        )
        entries = zeros("Q", WORDS_AN_ENTRY * min(size, _MOST_ENTRIES))
        self._searches = [
            EndgameSearch(
                Moves(Lines(engine.finder(board), min(size // 2, _MOST_LINES))),
                TranspositionTable(entries),
                self._should_stop,
            )
            for _ in range(threads)
        ]
        for search in self._searches:
            self._first_moves = search.start(racks, scoreless)

    def solve(self, keep: int = 1, asked: Sequence[Found] = ()) -> Ending:
        *_, last = self.deepen(keep, asked)
        return last

    def deepen(self, keep: int = 1, asked: Sequence[Found] = ()) -> Iterator[Ending]:
        """Ever better answers. The first has no budget, is quick, and comes whatever the limits."""
        wanted = {each[:2] for each in asked}
        found = map(_found, self._first_moves)
        moves = [_Move(place, it, it[:2] in wanted) for place, it in enumerate(found)]
        with ThreadPoolExecutor(len(self._searches), "endgame") as pool:
            try:
                for budget in _BUDGETS:
                    before = self._most_steps()
                    is_whole = self._search_round(pool, moves, keep, budget)
                    done = self._most_steps()
                    has_failed = budget == NO_LIMIT and not is_whole
                    lacks_floor = budget >= _FLOOR_FROM and max(map(_floor, moves)) == -BOUNDLESS
                    if self._lead is not None and (has_failed or lacks_floor):
                        self._prove_bounds(moves, self._lead)
                    self._pause_at = math.inf
                    yield (ending := self._ending(moves, keep, budget, is_whole))
                    if ending.exact or self._should_stop(self._most_steps()):
                        return
                    self._proof_steps = max(_PROOF_SHARE * (done - before), _LEAST_FOR_A_PROOF)
            finally:
                self._left.set()

    def _most_steps(self) -> int:
        return max(each.steps for each in self._searches)

    def _search_round(
        self, pool: ThreadPoolExecutor, moves: list[_Move], keep: int, budget: int
    ) -> bool:
        """Put the best `keep` first. False if the search was stopped."""
        if budget == NO_LIMIT:
            self._pause_at = self._most_steps() + self._proof_steps
        for move in moves:
            move.forget_guesses()
        leaders = moves[:keep]
        # Moves far down the list get less of the budget, as they do further on.
        shares = [
            budget - (max(rank - keep + 1, 0) // 4).bit_length() for rank in range(len(moves))
        ]
        shares = [NO_LIMIT] * len(moves) if budget == NO_LIMIT else shares

        def bar() -> int:
            return min(each.value for each in leaders)

        def work(search: EndgameSearch, ranks: Iterator[int]) -> None:
            for rank in ranks:
                if budget and self._should_stop(search.steps):
                    raise _Stopped
                move, share = moves[rank], shares[rank]
                if rank >= keep and not move.is_asked:
                    move.value = bar()
                    if move.high > move.value:
                        move.test(search, share, move.value + 1)
                    if move.low > move.value and share < budget:
                        move.forget_guesses()
                        move.test(search, budget, move.value + 1)
                    if move.high <= move.value:
                        continue
                move.close_in(search, budget)
                rivals = [*(each for each in leaders if each is not move), move]
                leaders[:] = sorted(rivals, key=lambda each: -each.value)[:keep]

        waiting = [n for n, move in enumerate(moves) if shares[n] >= 0 or move.is_asked]
        try:
            while waiting:
                ranks = iter(waiting)
                jobs = [pool.submit(work, search, ranks) for search in self._searches]
                # Even if one is stopped: a search must be idle before anything else uses it.
                wait(jobs)
                for job in jobs:
                    job.result()
                # With several threads, the bar that a move fell short of may have dropped since.
                waiting = [n for n in waiting if moves[n].low < moves[n].high > bar()]
        except _Stopped:
            return False
        finally:
            led = {each.place for each in leaders}
            moves[:] = [*leaders, *(each for each in moves if each.place not in led)]
        return True

    def _prove_bounds(self, moves: list[_Move], lead: int) -> None:
        """With a share of the work that a try at a full proof gets."""
        best, search = moves[0], self._searches[0]

        def prove(tried: list[_Move], beta: int, share: float) -> None:
            self._pause_at = search.steps + share * self._proof_steps
            with suppress(_Stopped):
                for move in tried:
                    if max(it.floor for it in moves) < beta <= move.ceiling:
                        move.test(search, NO_LIMIT, beta)

        if lead + best.value <= 0:
            prove(moves, max(best.value + 1, -lead), 1 / 4)
        # The best move may be a slow one, while those that came first end the game soonest.
        quick = sorted(moves, key=lambda each: each.place)[:_QUICK_MOVES]
        floors = {best.value - slack for slack in _FLOOR_SLACKS} | {min(best.value, 1 - lead)}
        for beta, move in product(sorted(floors, reverse=True), [best, *quick]):
            prove([move], beta, 1 / 32)
        best.value = max(best.value, best.floor)
        if max(map(_floor, moves)) > best.value:
            _put_surest_first(moves)

    def _ending(self, moves: list[_Move], keep: int, budget: int, is_whole: bool) -> Ending:
        bar = moves[:keep][-1].value
        exact = (
            is_whole
            and all(each.floor == each.ceiling for each in _valued(moves, keep))
            and all(each.ceiling <= bar for each in moves[keep:])
        )
        if exact:
            # Its line must be the true one, and nearly all of that is in the table.
            self._until = self._steps = math.inf
        if is_whole or not self._line or self._line.first is not moves[0]:
            self._line = self._line_of(moves[0], budget if is_whole else 0)
        floor, ceiling = max(map(_floor, moves)), max(each.ceiling for each in moves)
        if self._lead is not None and not floor <= self._line.gain <= ceiling:
            self._line = self._sure_line(moves[0])
            if self._line.gain < floor:
                _put_surest_first(moves)
                self._line = self._sure_line(moves[0])
        valued = _valued(moves, keep)
        found = {each.place: each.found._replace(equity=each.value) for each in valued}
        return Ending(
            [found[each.place] for each in moves[:keep]],
            {each.found[:2]: found[each.place] for each in valued if each.is_asked},
            exact,
            _with_last_passes(self._line.moves, self._scoreless),
            floor,
            ceiling,
        )

    def _line_of(
        self, move: _Move, budget: int, floor: int = -BOUNDLESS, ceiling: int = BOUNDLESS
    ) -> _Line:
        line, gain = self._searches[0].line(move.place, move.value, budget, floor, ceiling)
        return _Line(move, list(map(_found, line)), gain)

    def _sure_line(self, move: _Move) -> _Line:
        """One that bears out what is proved, which may take a little work beyond the limits."""
        limits = self._steps, self._until
        self._steps, self._until = self._searches[0].steps + _STEPS_FOR_A_SURE_LINE, math.inf
        line = self._line_of(move, 1, move.floor, move.ceiling)
        self._steps, self._until = limits
        return line

    def _should_stop(self, steps: int) -> bool:
        is_spent = steps > min(self._steps, self._pause_at) or time.monotonic() > self._until
        return is_spent or self._left.is_set()


def _valued(moves: list[_Move], keep: int) -> list[_Move]:
    return [each for rank, each in enumerate(moves) if rank < keep or each.is_asked]


def _put_surest_first(moves: list[_Move]) -> None:
    if (move := max(moves, key=_floor)) is not moves[0]:
        move.value = move.floor
        moves.sort(key=lambda each: each is not move)


def _found(move: tuple[int, int, int]) -> Found:
    start, tiles, score = move
    return Found(start, unpack(tiles), score, score)


def _with_last_passes(line: list[Found], scoreless: int) -> list[Found]:
    """The search ends a game at the second pass, and the rules only after three rounds."""
    for move in line:
        scoreless = scoreless + 1 if move.start == PASS else 0
    return line + [NO_MOVE] * (2 * SCORELESS_ROUNDS - scoreless if scoreless else 0)
