"""The two kinds of playout: a few turns valued by the lead, and late ones searched to the end."""

import math
import threading
import time
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from wordhall.search.crossword.endgame.finish_kernel import Finisher
from wordhall.search.crossword.engine import Engine, Found, pack
from wordhall.search.crossword.grid import BLANK, BLANKS, EXCHANGE, RACK_SIZE
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.search.crossword.simulation.bag_orders import BagOrders
from wordhall.search.crossword.winning_kernel import chance_of_winning

# A search that starts afresh takes about as long as so many turns, and as one more for each step.
_TURNS_A_SEARCH = 30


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
    players: int

    @property
    def is_late(self) -> bool:
        """Whether one move could empty the bag, and begin an end game that can be searched."""
        tiles = self.known + self.unseen
        fills_rack = len(tiles) == self.bag + RACK_SIZE and len(self.known) <= RACK_SIZE
        is_sound = fills_rack and (tiles + self.rack).count(BLANK) <= BLANKS
        return self.players == 2 and 0 < self.bag <= RACK_SIZE and is_sound

    def playout(self) -> Playout:
        playout = Playout(self.engine.finder(self.board), self.unseen, self.known)
        playout.consider(self.rack, self.bag, self.scoreless)
        return playout


class Samples(NamedTuple):
    """They took as long as so many `turns`. If `proved`, best play by both gives these wins."""

    wins: Sequence[float]
    spreads: Sequence[float]
    turns: float
    proved: bool = False


class Sampler(Protocol):
    """Threads may share one. Every move meets the same luck in the sample of one number."""

    batch: int
    """How many samples of a move are worth asking for at once."""

    def draws(self, move: Found) -> float:
        """After so many samples, they repeat."""

    def sample(self, move: Found, numbers: range) -> Samples: ...


class TurnSampler:
    batch = 16

    def __init__(self, situation: Situation, plies: int, seed: int) -> None:
        self._situation, self._plies, self._seed = situation, plies, seed
        self._playouts: dict[int, Playout] = {}

    def draws(self, move: Found) -> float:
        return math.inf

    def sample(self, move: Found, numbers: range) -> Samples:
        if (thread := threading.get_ident()) not in self._playouts:
            self._playouts[thread] = self._situation.playout()
        asked = move.start, pack(move.tiles), self._situation.lead, self._plies
        sample = self._playouts[thread].sample
        wins, spreads = sample(*asked, self._seed + numbers.start, len(numbers))
        return Samples(wins, spreads, self._plies * len(numbers))


class LateSampler:
    """Each search takes up to so many `steps`, and none goes far past the time `until`."""

    batch = 2

    def __init__(self, situation: Situation, steps: int, seed: int, until: float) -> None:
        self._situation, self._steps, self._seed, self._until = situation, steps, seed, until
        self._orders = BagOrders(situation.unseen, situation.bag, seed)
        self._finishers: dict[int, Finisher] = {}

    def draws(self, move: Found) -> float:
        if move.start == EXCHANGE:
            return math.inf
        return self._orders.sets if empties_bag(move, self._situation.bag) else len(self._orders)

    def sample(self, move: Found, numbers: range) -> Samples:
        if (thread := threading.get_ident()) not in self._finishers:
            until = self._until
            self._finishers[thread] = Finisher(
                self._situation.playout(), self._steps, lambda _: time.monotonic() > until
            )
        asked = move.start, pack(move.tiles), self._situation.lead
        finish = self._finishers[thread].finish
        finished = [finish(*asked, self._seed + it, self._orders[it]) for it in numbers]
        return Samples(
            [chance_of_winning(lead, 0) for lead, _, _ in finished],
            [lead for lead, _, _ in finished],
            sum(_TURNS_A_SEARCH + steps for _, _, steps in finished),
            empties_bag(move, self._situation.bag) and all(proved for _, proved, _ in finished),
        )


def empties_bag(move: Found, bag: int) -> bool:
    return move.start >= 0 and len(move.tiles) >= bag
