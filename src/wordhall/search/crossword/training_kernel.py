"""Learning leave values from self-play.

On each board of a game, many racks are drawn from the tiles that are off the board. A leave's
value is how far the best equity of the racks that hold it lies above their board's mean.
"""

from array import array

import cython

from wordhall.search.crossword.grid import RACK_SIZE

if not cython.compiled:
    from wordhall.search.crossword.bag_kernel import Bag
    from wordhall.search.crossword.playout_kernel import Playout

RACKS_A_BOARD = 64
# The guess that a leave's smaller leaves give counts for as much as this many racks.
_TRUST = 60


class LeaveSampler:
    """`tallies` holds two numbers for each leave: a sum of equities, and how many went into it."""

    def __init__(self, playout: "Playout") -> None:
        self.playout = playout
        if self.playout is None or not self.playout.ready:
            raise ValueError("needs a playout")
        self.finder = self.playout.finder
        self.rack = self.finder.rack
        self.pool, self.bag = Bag(), Bag()
        self.tallies = array("q", [0]) * (2 * self.rack.leaves.size)
        self.racks, self.equities = [0] * 64, [0] * 64

    def sample_game(self, seed: int) -> int:
        """Returns how many racks it tried."""
        if self.pool is None:
            raise ValueError("the sampler has not been set up")
        count = 0
        with cython.nogil:
            self.playout.deal(seed)
            self.bag.shake(seed, 1 << 30)  # a turn that no game reaches
            while not self.playout.over and self.playout.bag.size >= RACK_SIZE:
                self.playout.take_turn(True)
                self._sample_board()
                count += RACKS_A_BOARD
        return count

    def _sample_board(self) -> None:
        self.pool.copy(self.playout.bag)
        self.pool.put_back(self.playout.racks[0])
        self.pool.put_back(self.playout.racks[1])
        total = 0
        for at in range(RACKS_A_BOARD):
            self.bag.copy(self.pool)
            self.racks[at] = self.bag.draw(0, RACK_SIZE)
            self.finder.search(self.racks[at], 0, RACK_SIZE, True)
            self.equities[at] = self.finder.plays[self.finder.best + 3]
            total += self.equities[at]
        for at in range(RACKS_A_BOARD):
            # Measured against the mean of the other racks.
            above = RACKS_A_BOARD * self.equities[at] - total
            self.rack.load(self.racks[at])
            for part in range(1, self.rack.part_count - 1):
                place = 2 * self.rack.places[part]
                self.tallies[place] += above * self.rack.ways[part]
                self.tallies[place + 1] += self.rack.ways[part]

    def absorb(self, other: "LeaveSampler") -> None:
        """Add another thread's tallies. They are whole numbers, so the order does not matter."""
        if (
            other is None
            or None in (self.pool, other.pool)
            or len(other.tallies) != len(self.tallies)
        ):
            raise ValueError("not a sampler of the same leaves")
        for at in range(len(self.tallies)):
            self.tallies[at] += other.tallies[at]


class LeaveFitter:
    """Turns tallies into values. A leave that was seldom seen leans on the leaves inside it."""

    def __init__(self, sampler: LeaveSampler) -> None:
        self.sampler = sampler
        if self.sampler is None or self.sampler.pool is None:
            raise ValueError("needs a sampler")
        self.table, self.tallies = self.sampler.rack.leaves, self.sampler.tallies
        self.values = array("d", [0]) * self.table.size
        self.kinds = [0] * 8

    def fit(self) -> bytes:
        """The data of a `LeaveTable`, to the nearest quarter of a point."""
        if self.table is None:
            raise ValueError("the fitter has not been set up")
        for size in range(1, RACK_SIZE):
            self._fit_all(size, 0, 0)
        return array(
            "h", [2 * round(min(max(value / 2, -8000), 8000)) for value in self.values]
        ).tobytes()

    def _fit_all(self, size: int, held: int, least: int) -> None:
        if held == size:
            self._fit(size)
            return
        for kind in range(least, self.table.kind_count):
            self.kinds[held] = kind
            self._fit_all(size, held + 1, kind)

    def _fit(self, size: int) -> None:
        # For each pair of tiles: the leave without one, plus without the other, less without both.
        guess = 0.0
        for one in range(size):
            guess += 2 * self.values[self._place(size, one, one)] / size
            for other in range(one):
                guess -= 2 * self.values[self._place(size, one, other)] / (size * (size - 1))
        place = self._place(size, -1, -1)
        guess = _TRUST * guess + self.tallies[2 * place] / (RACKS_A_BOARD - 1.0)
        self.values[place] = guess / (_TRUST + self.tallies[2 * place + 1])

    def _place(self, size: int, one: int, other: int) -> int:
        """Of the leave in `kinds`, without its tiles at these two places."""
        place = held = 0
        for at in range(size):
            if at != one and at != other:
                place += self.table.steps[64 * held + self.kinds[at]]
                held += 1
        return place
