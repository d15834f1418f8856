"""Playing moves out against racks drawn from the unseen tiles."""

import math
import time
from array import array
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from operator import mul, sub
from typing import NamedTuple

from wordhall.search.crossword.engine import Engine, Found, FoundPlays
from wordhall.search.crossword.grid import EXCHANGE, PASS, POINT
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.search.crossword.winning import chance_of_winning

_BATCH, _FIRST_ROUND, _GROWTH = 16, 48, 1.5
# A candidate is dropped once it trails the leader by this many standard errors.
_BEATEN = 2.5
# A little of a win for each point, so that a game that is decided is still played well.
POINT_AS_WIN = 0.0002


class Situation(NamedTuple):
    """What the player to move knows. `lead` is over the best of the others.

    The next player is `known` to hold some tiles. The `unseen` are those that could be anywhere.
    """

    engine: Engine
    board: bytes
    rack: bytes
    known: bytes
    unseen: bytes
    bag: int
    lead: int
    scoreless: int


@dataclass(frozen=True)
class Outlook:
    """Where a move leads: the chance of winning and the lead, each with its standard error."""

    move: Found
    win: float
    win_error: float
    spread: float
    spread_error: float
    playouts: int

    @property
    def merit(self) -> float:
        return self.win + POINT_AS_WIN * self.spread


@dataclass
class _Candidate:
    move: Found
    place: int
    wins: "array[float]" = field(default_factory=lambda: array("d"))
    spreads: "array[float]" = field(default_factory=lambda: array("d"))
    merits: "array[float]" = field(default_factory=lambda: array("d"))


def simulate(
    situation: Situation,
    moves: Sequence[Found],
    *,
    plies: int,
    iterations: int,
    seed: int,
    threads: int = 1,
    seconds: float = math.inf,
    until_decided: bool = False,
) -> list[Outlook]:
    """Best first. A seed gives the same with any number of threads, unless time runs out.

    With `until_decided`, it ends when one candidate is left.
    """
    sampler = _Sampler(situation, plies, seed, time.monotonic() + seconds)
    running = everyone = [_Candidate(move, sampler.place_of(move)) for move in moves]
    done = 0
    with ThreadPoolExecutor(threads, "simulation") as pool:
        while done < iterations:
            goal = min(max(_FIRST_ROUND, _BATCH * math.ceil(done * _GROWTH / _BATCH)), iterations)
            seeds = [range(first, min(first + _BATCH, goal)) for first in range(done, goal, _BATCH)]
            # A batch holds every candidate, so one that time cuts short favours none.
            for batch in filter(None, pool.map(partial(sampler.batch, running), seeds)):
                for candidate, (wins, spreads) in zip(running, batch, strict=True):
                    candidate.wins.extend(wins)
                    candidate.spreads.extend(spreads)
                    candidate.merits.extend(
                        [win + POINT_AS_WIN * lead for win, lead in zip(wins, spreads, strict=True)]
                    )
            leader = max(running, key=lambda each: sum(each.merits))
            running, done = [each for each in running if not _is_beaten(each, leader)], goal
            if len(leader.wins) < done or (until_decided and len(running) == 1):
                break
    return sorted((_outlook(each, leader) for each in everyone), key=lambda each: -each.merit)


class _Sampler:
    """Threads may share it."""

    def __init__(self, situation: Situation, plies: int, seed: int, until: float) -> None:
        self._situation, self._plies, self._seed, self._until = situation, plies, seed, until
        playout, self._moves = self._new_playout()
        self._idle = [playout]

    def place_of(self, move: Found) -> int:
        """A pass has -1."""
        if move.start == PASS:
            return -1
        tiles = sorted if move.start == EXCHANGE else list
        pairs = zip(self._moves.order, self._moves, strict=True)
        return next(
            at
            for at, it in pairs
            if it.start == move.start and tiles(it.tiles) == tiles(move.tiles)
        )

    def batch(
        self, candidates: list[_Candidate], seeds: range
    ) -> list[tuple[list[float], list[float]]] | None:
        if seeds.start and time.monotonic() > self._until:
            return None
        try:
            playout = self._idle.pop()
        except IndexError:
            playout, _ = self._new_playout()
        first, count = self._seed + seeds.start, len(seeds)
        played = [playout.sample(each.place, self._plies, first, count) for each in candidates]
        self._idle.append(playout)
        return [self._valued(*each) for each in played]

    def _new_playout(self) -> tuple[Playout, FoundPlays]:
        engine, board, rack, known, unseen, bag, *_ = self._situation
        playout = Playout(engine.finder(board), unseen, known)
        return playout, FoundPlays(playout.consider(rack, bag))

    def _valued(self, gains: Sequence[int], left: Sequence[int]) -> tuple[list[float], list[float]]:
        spreads = [self._situation.lead + gain / POINT for gain in gains]
        if self._plies % 2:
            return list(map(chance_of_winning, spreads, left)), spreads
        return [1 - chance_of_winning(-it, n) for it, n in zip(spreads, left, strict=True)], spreads


def _is_beaten(candidate: _Candidate, leader: _Candidate) -> bool:
    gap, error = _mean(list(map(sub, leader.merits, candidate.merits)))
    return gap > _BEATEN * error and candidate is not leader


def _outlook(candidate: _Candidate, leader: _Candidate) -> Outlook:
    """One that was dropped is measured against the leader, on the draws that both met."""

    def measure(own: Sequence[float], leaders: Sequence[float]) -> tuple[float, float]:
        return _mean(leaders)[0] - _mean(list(map(sub, leaders, own)))[0], _mean(own)[1]

    win, win_error = measure(candidate.wins, leader.wins)
    spread = measure(candidate.spreads, leader.spreads)
    return Outlook(candidate.move, min(max(win, 0), 1), win_error, *spread, len(candidate.wins))


def _mean(values: Sequence[float]) -> tuple[float, float]:
    """And its standard error."""
    count = len(values)
    mean = sum(values) / count
    variance = max(sum(map(mul, values, values)) - count * mean**2, 0) / max(count - 1, 1)
    return mean, math.sqrt(variance / count)
