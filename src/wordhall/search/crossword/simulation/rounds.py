"""Rounds of playouts, after each of which the moves that are clearly beaten drop out."""

import math
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from operator import mul, sub

from wordhall.search.crossword.engine import Found
from wordhall.search.crossword.simulation.samplers import (
    LateSampler,
    Sampler,
    Samples,
    Situation,
    TurnSampler,
)

_FIRST_ROUND, _FIRST_LATE_ROUND, _GROWTH = 48, 16, 1.5
# A candidate is dropped once it trails the leader by this many standard errors.
_BEATEN = 2.5
# A little of a win for each point, so that a game that is decided is still played well.
POINT_AS_WIN = 0.0002
EVERY_DRAW = 2
"""With up to so many tiles in the bag, every move meets every draw."""
_LEAST_STEPS, _MOST_STEPS = 60, 1_000_000  # of one playout's search


@dataclass(frozen=True)
class Effort:
    """At most so many playouts of each move, and about so many `turns` in them all.

    An end game gets so many `steps`. A result that these limit repeats, unlike one that
    `seconds` limit.
    """

    iterations: int
    turns: float = math.inf
    steps: float = math.inf
    plies: int = 2
    seconds: float = math.inf
    threads: int = 1


@dataclass(frozen=True)
class Outlook:
    """Where a move leads: the chance of winning and the lead, each with its standard error.

    If `exact`, every draw was tried and its winner was proved.
    """

    move: Found
    win: float
    win_error: float
    spread: float
    spread_error: float
    playouts: int
    exact: bool = False

    @property
    def merit(self) -> float:
        return self.win + POINT_AS_WIN * self.spread


@dataclass
class _Candidate:
    """Once it has met all its `draws`, its results come round again, to pair with the others'."""

    move: Found
    draws: float
    wins: list[float] = field(default_factory=list)
    spreads: list[float] = field(default_factory=list)
    merits: list[float] = field(default_factory=list)
    turns: float = 0
    proved: bool = True

    @property
    def playouts(self) -> int:
        return int(min(len(self.wins), self.draws))

    @property
    def is_complete(self) -> bool:
        return len(self.wins) >= self.draws

    def add(self, samples: Samples | None, numbers: range) -> None:
        if samples:
            self.wins += samples.wins
            self.spreads += samples.spreads
            pairs = zip(samples.wins, samples.spreads, strict=True)
            self.merits += [win + POINT_AS_WIN * lead for win, lead in pairs]
            self.turns += samples.turns
            self.proved &= samples.proved
        for number in range(len(self.wins), numbers.stop):
            for values in (self.wins, self.spreads, self.merits):
                values.append(values[number - self.playouts])

    def mean(self, values: list[float]) -> float:
        return sum(values[: self.playouts]) / self.playouts

    def error(self, values: list[float]) -> float:
        """Draws are not met twice, so it shrinks to nothing as they run out."""
        return _mean(values)[1] * math.sqrt(1 - self.playouts / self.draws)


def simulate(
    situation: Situation,
    moves: Sequence[Found],
    effort: Effort,
    seed: int,
    until_decided: bool = False,
) -> list[Outlook]:
    """Best first. A seed gives the same with any number of threads, unless time runs out.

    With `until_decided`, it ends when one candidate is left.
    """
    until, is_late = time.monotonic() + effort.seconds, situation.is_late
    sampler, goal = _sampler_for(situation, len(moves), effort, seed, until)
    running = everyone = [_Candidate(move, sampler.draws(move)) for move in moves]
    done = 0
    with ThreadPoolExecutor(effort.threads, "simulation") as pool:
        spread_out = pool.map if effort.threads > 1 else map
        while (goal := min(goal, effort.iterations)) > done:
            starts = range(done, goal, sampler.batch)
            batches = [range(first, min(first + sampler.batch, goal)) for first in starts]
            sampled = spread_out(partial(_sample, sampler, running, until), batches)
            for batch, numbers in zip(takewhile(bool, sampled), batches, strict=False):
                for candidate, samples in zip(running, batch, strict=True):
                    candidate.add(samples, numbers)
            leader = max(running, key=lambda each: each.mean(each.merits))
            done, spent = goal, sum(each.turns for each in everyone)
            if done >= _FIRST_ROUND or spent > effort.turns / 3:
                running = [each for each in running if not _is_beaten(each, leader, is_late)]
            unfinished = [each for each in running if not each.is_complete]
            if len(leader.wins) < done or not unfinished or (until_decided and len(running) == 1):
                break
            cost = max(sum(each.turns for each in unfinished) / done, 1)
            goal = sampler.batch * math.ceil(done * _GROWTH / sampler.batch)
            goal = int(min(goal, done + (effort.turns - spent) / cost))
    outlooks = (_outlook(each, leader, is_late) for each in everyone)
    return sorted(outlooks, key=lambda each: -each.merit)


def _sampler_for(
    situation: Situation, moves: int, effort: Effort, seed: int, until: float
) -> tuple[Sampler, int]:
    """And the playouts of its first round."""
    if not situation.is_late:
        return TurnSampler(situation, effort.plies, seed), _FIRST_ROUND
    if situation.bag > EVERY_DRAW:
        return LateSampler(situation, _LEAST_STEPS, seed, until), _FIRST_LATE_ROUND
    draws = math.perm(len(situation.unseen), situation.bag)
    steps = min(max(effort.turns / (draws * moves), _LEAST_STEPS), _MOST_STEPS)
    return LateSampler(situation, int(steps), seed, until), draws


def _sample(
    sampler: Sampler, candidates: list[_Candidate], until: float, numbers: range
) -> list[Samples | None]:
    """A batch holds every candidate, so one that time cuts off favours none."""
    if numbers.start and time.monotonic() > until:
        return []
    wanted = (range(numbers.start, int(min(numbers.stop, it.draws))) for it in candidates)
    return [
        sampler.sample(each.move, unmet) if unmet else None
        for each, unmet in zip(candidates, wanted, strict=True)
    ]


def _is_beaten(candidate: _Candidate, leader: _Candidate, is_late: bool) -> bool:
    gap, error = _mean(list(map(sub, leader.merits, candidate.merits)))
    if is_late:
        # Playouts that are won or lost can all agree, and the next still differ.
        error = math.hypot(error, 0.5 / len(candidate.merits))
    return gap > _BEATEN * error and candidate is not leader


def _outlook(candidate: _Candidate, leader: _Candidate, is_late: bool) -> Outlook:
    """One that was dropped is measured against the leader, on the draws that both met."""

    def measure(own: list[float], leaders: list[float]) -> float:
        if candidate.is_complete or candidate is leader:
            return candidate.mean(own)
        return leader.mean(leaders) - _mean(list(map(sub, leaders, own)))[0]

    return Outlook(
        candidate.move,
        min(max(measure(candidate.wins, leader.wins), 0), 1),
        candidate.error(candidate.wins + [0.0, 1.0] * is_late),
        measure(candidate.spreads, leader.spreads),
        candidate.error(candidate.spreads),
        candidate.playouts,
        candidate.is_complete and candidate.proved,
    )


def _mean(values: Sequence[float]) -> tuple[float, float]:
    """And its standard error."""
    count = len(values)
    mean = sum(values) / count
    variance = max(sum(map(mul, values, values)) - count * mean**2, 0) / max(count - 1, 1)
    return mean, math.sqrt(variance / count)
