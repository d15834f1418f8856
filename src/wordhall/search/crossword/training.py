"""Training a table of leave values, in rounds of self-play."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random
from threading import Event
from typing import Protocol

from wordhall.search.crossword.grid import SIZE
from wordhall.search.crossword.leaves import kinds_of, zeros
from wordhall.search.crossword.play_kernel import PlayFinder
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.search.crossword.rack_kernel import LeaveTable
from wordhall.search.crossword.training_kernel import LeaveFitter, LeaveSampler
from wordhall.words.tiles import TileSet

# Each round's share of the games. The early ones need only point the way.
_ROUNDS = (0.02, 0.04, 0.08, 0.16, 0.70)


class Searcher(Protocol):
    """What training needs of an engine, which in turn may call for training."""

    tiles: TileSet
    bag: bytes

    def finder(self, board: bytes, leaves: LeaveTable) -> PlayFinder: ...


def train_leaves(
    engine: Searcher, rounds: Sequence[int], seed: int, threads: int, played: Callable[[], None]
) -> LeaveTable:
    """`rounds` has the games of each. A seed gives the same with any number of threads."""
    table, chance = zeros(kinds_of(engine.tiles)), Random(seed)
    for round_games in rounds:
        first = chance.getrandbits(62)
        table = _train_round(engine, table, range(first, first + round_games), threads, played)
    return table


def games_by_round(games: int) -> list[int]:
    return [max(1, round(games * share)) for share in _ROUNDS]


def _train_round(
    engine: Searcher, table: LeaveTable, seeds: range, threads: int, played: Callable[[], None]
) -> LeaveTable:
    taken, stopped = count(), Event()

    def sample(_thread: int) -> LeaveSampler:
        finder = engine.finder(bytes(SIZE * SIZE), table)
        sampler = LeaveSampler(Playout(finder, engine.bag))
        while (number := next(taken)) < len(seeds) and not stopped.is_set():
            sampler.sample_game(seeds[number])
            played()
        return sampler

    with ThreadPoolExecutor(threads) as pool:
        try:
            total, *others = pool.map(sample, range(threads))
        finally:
            stopped.set()  # so that Ctrl-C does not wait for the round
    for other in others:
        total.absorb(other)
    return LeaveTable(table.kinds, LeaveFitter(total).fit())
