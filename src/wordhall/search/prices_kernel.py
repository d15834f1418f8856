"""Tile prices that bound what a hand can be worth.

If no word is worth more than its tiles cost, no set of words is worth more than the whole hand
costs. The lowest such prices are the dual of the packing's linear relaxation, which a small
simplex finds. Floats only guide it: the prices are whole numbers, checked against every word.
"""

from collections.abc import Sequence

import cython


class Stock:
    """A hand's tiles as bit fields of one integer, a key, so that words compare in a few steps.

    Each kind of tile has a field for its count with a guard bit above it. Thirty tiles take at
    most 60 bits, which leaves room for one more field that the search adds.
    """

    def __init__(self) -> None:
        self.tiles = [0] * 32
        self.counts = [0] * 32
        self.shifts = [0] * 32
        self.masks = [0] * 32
        self.prices = [0] * 32
        self.bit_prices = [0] * 66
        self.sums = [0] * 704

    def lay_out(self, hand: bytes) -> None:
        held = [0] * 64
        for tile in hand:
            held[tile] += 1
        self.kinds = self.whole = self.guards = self.bits = 0
        for tile in range(64):
            if held[tile]:
                self.tiles[self.kinds] = tile
                self.add_kind(held[tile])

    def add_kind(self, count: int) -> int:
        """Add a field that holds `count`, and return the key of one of them."""
        kind, unit = self.kinds, 1
        unit <<= self.bits
        self.kinds += 1
        self.counts[kind], self.shifts[kind], self.prices[kind] = count, self.bits, 0
        width = 1
        while count >> width:
            width += 1
        self.masks[kind] = (unit << width) - unit
        self.whole += unit * count
        self.guards += unit << width
        self.bits += width + 1
        self.chunks = (self.bits + 5) // 6
        return unit

    def count(self, key: int, kind: int) -> int:
        return (key & self.masks[kind]) >> self.shifts[kind]

    def tabulate(self) -> None:
        """Prepare `price` after a change to `prices`: one table for each six bits of a key."""
        for kind in range(self.kinds):
            bit = 0
            while self.counts[kind] >> bit:
                self.bit_prices[self.shifts[kind] + bit] = self.prices[kind] << bit
                bit += 1
        for chunk in range(self.chunks):
            base = 64 * chunk
            for bit in range(6):
                for low in range(1 << bit):
                    self.sums[base + (1 << bit) + low] = (
                        self.sums[base + low] + self.bit_prices[6 * chunk + bit]
                    )

    def price(self, key: int) -> int:
        total = 0
        for chunk in range(self.chunks):
            total += self.sums[64 * chunk + (key & 63)]
            key >>= 6
        return total


class Pricer:
    """The revised simplex method, with a row for each kind of tile and a column for each word."""

    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self.inverse = [0.0] * 1024
        self.amounts = [0.0] * 32
        self.duals = [0.0] * 32
        self.column = [0.0] * 32

    def fit(self, keys: Sequence[int], worths: Sequence[int], count: int) -> None:
        """Set the stock's prices so that they cover the first `count` words, longest first."""
        size = self.stock.kinds
        for kind in range(size):
            # Unequal nudges keep the method from stalling on ties.
            self.amounts[kind] = self.stock.counts[kind] + 1e-5 / (kind + 1.7)
            self.duals[kind] = 0
            for other in range(size):
                self.inverse[32 * kind + other] = kind == other
        for _pivot in range(1000):
            kind = self._negative_dual()
            if kind >= 0:
                self._enter(self.stock.masks[kind] & ~(self.stock.masks[kind] << 1), 0)
                continue
            word = self._underpriced(keys, worths, count, 256)
            if word < 0:
                return
            self._enter(keys[word], worths[word])
        # Not converged: looser prices cost time, never exactness.
        self._underpriced(keys, worths, count, count)
        for kind in range(size):
            self.stock.prices[kind] = self.stock.prices[kind] + self.excess
        self.stock.tabulate()

    def _negative_dual(self) -> int:
        for kind in range(self.stock.kinds):
            if self.duals[kind] < -0.5:
                return kind
        return -1

    def _underpriced(
        self, keys: Sequence[int], worths: Sequence[int], count: int, block: int
    ) -> int:
        """Round the duals up to prices; find the worst-covered word of the first block with one."""
        for kind in range(self.stock.kinds):
            dual = min(max(self.duals[kind], 0), 1e13)
            self.stock.prices[kind] = cython.cast(cython.longlong, dual) + 2
        self.stock.tabulate()
        best, self.excess = -1, 0
        for word in range(count):
            excess = worths[word] - self.stock.price(keys[word])
            if excess > self.excess:
                best, self.excess = word, excess
            if word >= block:
                if best >= 0:
                    break
                block *= 2
        return best

    def _enter(self, key: int, worth: int) -> None:
        """Bring a column into the basis. A single tile worth 0 stands for that row's slack."""
        size = self.stock.kinds
        gain: float = worth
        for row in range(size):
            self.column[row] = 0
        for kind in range(size):
            uses = self.stock.count(key, kind)
            if uses:
                gain -= uses * self.duals[kind]
                for row in range(size):
                    self.column[row] += uses * self.inverse[32 * row + kind]
        leaving = -1
        for row in range(size):
            if self.column[row] > 1e-9 and (
                leaving < 0
                or self.amounts[row] * self.column[leaving]
                < self.amounts[leaving] * self.column[row]
            ):
                leaving = row
        if leaving < 0:
            return
        scale = 1 / self.column[leaving]
        self.amounts[leaving] *= scale
        for kind in range(size):
            self.inverse[32 * leaving + kind] *= scale
            self.duals[kind] += gain * self.inverse[32 * leaving + kind]
        for row in range(size):
            scale = self.column[row]
            if row != leaving and scale != 0:
                self.amounts[row] -= scale * self.amounts[leaving]
                for kind in range(size):
                    self.inverse[32 * row + kind] -= scale * self.inverse[32 * leaving + kind]
