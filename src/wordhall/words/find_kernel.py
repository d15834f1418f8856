"""One walk of a word graph that finds the words which fit a rack, a pattern and a length."""

from array import array
from collections.abc import Sequence

import cython

if not cython.compiled:
    from wordhall.words.graph_kernel import WordGraph, _child, _commonness, _is_last, _tile

ANY_TILE, ANY_RUN = 64, 65
WORD_END = 63
LONGEST_PATTERN = 62


class WordSearch:
    """`held` is how often each tile may be used without a blank, and `wanted` how often it must be.

    A pattern is matched with a bit for each of its places, so that no run makes it backtrack.
    """

    def __init__(
        self,
        graph: WordGraph,
        held: Sequence[int],
        wanted: Sequence[int],
        pattern: Sequence[int],
        lengths: range,
        rarest: int,
    ) -> None:
        if graph is None:
            raise ValueError("needs a graph")
        self.graph, self.rarest = graph, rarest
        self.shortest, self.longest = lengths.start, min(lengths.stop - 1, 64)
        self.held, self.wanted = list(held), list(wanted)
        self.used, self.supply, self.word = [0] * 64, [0] * 64, [0] * 66
        self.fits = [0] * 64
        self.runs, self.whole = 0, 1
        for part in pattern:
            if part == ANY_RUN:
                self.runs |= self.whole
                continue
            for tile in range(64):
                if part in (tile, ANY_TILE):
                    self.fits[tile] |= self.whole
            self.whole <<= 1

    def run(
        self, blanks: int, supply: Sequence[int] | None, spare_blanks: int
    ) -> tuple[bytes, list[float]]:
        """The words, each followed by `WORD_END`; and with a `supply`, the ways to draw each."""
        self.weighs, self.spare_blanks = supply is not None, spare_blanks
        self.supply = list(supply or [0] * 64)
        lacking = sum([self.wanted[tile] for tile in range(64)])
        self.size = self.count = 1 << 12
        while True:
            found, ways = bytearray(self.size), array("d", [0.0]) * self.count
            self.found, self.ways = found, ways
            self.size = self.count = 0
            if self.graph.root and self.longest > 0:
                self._walk(self.graph.root, 1, 1, blanks, lacking)
            if self.size <= len(found) and self.count <= len(ways):
                return bytes(found[: self.size]), ways[: self.count * self.weighs].tolist()

    def _walk(self, index: int, length: int, state: int, blanks: int, lacking: int) -> None:
        while True:
            node = self.graph.nodes[index]
            tile = _tile(node)
            after = (state & self.fits[tile]) << 1 | state & self.runs
            spare = blanks - (self.used[tile] >= self.held[tile])
            # A tile that is held -1 times may not be used, even as a blank.
            if after and spare >= 0 and self.held[tile] >= 0:
                needed = lacking - (self.used[tile] < self.wanted[tile])
                self.word[length - 1] = tile
                self.used[tile] += 1
                level = _commonness(node)
                if 0 < level <= self.rarest and after & self.whole:  # noqa: SIM102
                    if length >= self.shortest and needed == 0:
                        self._keep(length)
                if _child(node) and length < self.longest:
                    self._walk(_child(node), length + 1, after, spare, needed)
                self.used[tile] -= 1
            if _is_last(node):
                return
            index += 1

    def _keep(self, length: int) -> None:
        """Past the end of the arrays it only counts, so that the next walk has room."""
        if self.size + length < len(self.found) and self.count < len(self.ways):
            for place in range(length):
                self.found[self.size + place] = self.word[place]
            self.found[self.size + length] = 63
            if self.weighs:
                self.ways[self.count] = self._ways()
        self.size += length + 1
        self.count += 1

    def _ways(self) -> float:
        """The racks that spell the word with no blank, with one, and with two."""
        none, one, two = 1.0, 0.0, 0.0
        for tile in range(64):
            n, k = self.supply[tile], self.used[tile]
            if k:
                a, b, c = _choose(n, k), _choose(n, k - 1), _choose(n, k - 2)
                none, one, two = none * a, one * a + none * b, two * a + one * b + none * c
        blanks = self.spare_blanks
        return none + blanks * one + blanks * (blanks - 1) / 2 * two


def _choose(n: int, k: int) -> float:
    if k < 0 or k > n:
        return 0
    ways = 1.0
    for step in range(k):
        ways = ways * (n - step) / (step + 1)
    return ways
