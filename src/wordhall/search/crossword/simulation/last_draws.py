"""One or two tiles in the bag: many moves, each with every draw, and the leaders proved."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace

from wordhall.search.crossword.engine import Found
from wordhall.search.crossword.simulation.rounds import Effort, Outlook, simulate
from wordhall.search.crossword.simulation.samplers import Situation, empties_bag

_AT_ONCE, _LEADERS = 16, 5
# A move's work at its first try. Each later try at a proof gets many times the last.
_FIRST_TURNS, _GROWTH, _MOST_TURNS = 2000, 8, 2000 * 8**5


def solve_last_draws(
    situation: Situation, moves: Sequence[Found], seconds: float, threads: int
) -> list[Outlook]:
    """Best first. Moves are taken in order, and those that time does not reach are left out."""
    until = time.monotonic() + seconds
    effort = Effort(math.perm(len(situation.unseen), situation.bag), threads=threads)
    found: dict[Found, Outlook] = {}
    given: dict[Found, int] = {}

    def attempt(tried: Sequence[Found], turns: int) -> None:
        allowed = replace(effort, turns=turns * len(tried), seconds=until - time.monotonic())
        outlooks = simulate(situation, tried, allowed, seed=1)
        if not found or time.monotonic() < until:
            found.update({each.move: each for each in outlooks})
            given.update(dict.fromkeys(tried, turns))

    def ranked() -> list[Outlook]:
        return sorted(found.values(), key=lambda each: -each.merit)

    def unproved(outlooks: list[Outlook]) -> list[Found]:
        provable = (it.move for it in outlooks if empties_bag(it.move, situation.bag))
        return [it for it in provable if not found[it].exact and given[it] < _MOST_TURNS]

    proving = trying = 0.0
    while not found or time.monotonic() < until:
        waiting, started = moves[len(found) : len(found) + _AT_ONCE], time.monotonic()
        doubtful = unproved(ranked()[: _LEADERS if waiting else None])
        # Proofs can take any time, so they get only a share of it while moves are waiting.
        if doubtful and not (waiting and 2 * proving > trying):
            move = min(doubtful, key=given.__getitem__)
            attempt([move], _GROWTH * given[move])
            proving += time.monotonic() - started
        elif waiting:
            attempt(waiting, _FIRST_TURNS)
            trying += time.monotonic() - started
        else:
            break
    return ranked()
