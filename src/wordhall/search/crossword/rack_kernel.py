"""A rack's *parts*, the different sets of tiles that a move can take from it, and what each leaves.

Racks and parts are packed as codes, one a byte, from the lowest byte up.
"""

from math import comb

import cython

from wordhall.search.crossword.grid import BLANK, BLANKS, POINT, RACK_SIZE

if not cython.compiled:
    from wordhall.search.crossword.board_kernel import BoardKernel


def count_leaves(kind_count: int) -> int:
    return comb(kind_count + RACK_SIZE - 1, RACK_SIZE - 1)


class LeaveTable:
    """The value of every leave of up to six tiles, as 16-bit numbers. Empty `data` is all zeros.

    `kinds` gives each tile's kind, and then the blank's; tiles of one kind count as alike. A
    leave's place is the sum of a step for each of its tiles, taken in order of kind. That numbers
    the leaves with no gaps, the short ones first.
    """

    def __init__(self, kinds: bytes, data: bytes = b"") -> None:
        if not 1 < len(kinds) <= 64 or not max(kinds[: len(kinds) - 1]) < max(kinds) <= 40:
            raise ValueError("not the kinds of a tile set")
        size = count_leaves(max(kinds) + 1)
        if type(kinds) is not bytes or type(data) is not bytes or len(data) not in (0, 2 * size):
            raise ValueError("not a table of leaves for these tiles")
        self.kind_count, self.size = max(kinds) + 1, size
        self.kinds, self.data = kinds, data or bytes(2 * size)
        self.values = memoryview(self.data).cast("h")
        *letters, blank = kinds
        self.kind_of = [0, *letters, *[blank] * (127 - len(letters))]
        self.steps = [
            comb(self.kind_count + held - 1, held) + comb(kind + held, held + 1)
            if kind <= 40
            else 0
            for held in range(8)
            for kind in range(64)
        ]

    def single_tiles(self) -> list[float]:
        """The points that each tile is worth when it is kept alone, and then the blank."""
        return [memoryview(self.data).cast("h")[1 + kind] / POINT for kind in self.kinds]


class Rack:
    """Part 0 is empty and the last is whole; the n-th from the end is what the n-th leaves.

    A part's key leaves out its blanks. `ways` counts how many picks of tiles give it, `places` is
    its place among the leaves, and `kept` is the worth of what it leaves behind. It is made
    of two earlier parts: one of `parents`, and the one tile of one of `singles`.
    """

    def __init__(self, board: "BoardKernel", leaves: LeaveTable) -> None:
        self.part_count = 0
        self.board, self.leaves = board, leaves
        if self.board is None or self.board.index is None or not (self.leaves and self.leaves.size):
            raise ValueError("needs a board and a table of leaves")
        if not cython.compiled:
            self.codes, self.keys, self.tiles = [0] * 8, [0] * 128, [0] * 128
            self.sizes, self.points, self.blanks = [0] * 128, [0] * 128, [0] * 128
            self.places, self.ways, self.kept = [0] * 128, [0] * 128, [0] * 128
            self.parents, self.singles = [0] * 128, [0] * 128
        self.ways[0] = 1
        self.load(0)

    def pack(self, codes: bytes) -> int:
        """The one way in for a rack from Python."""
        if codes is None or len(codes) > RACK_SIZE or codes.count(BLANK) > BLANKS:
            raise ValueError("not a rack")
        packed = 0
        for code in codes:
            if code != BLANK and not 0 < code <= self.board.index.tile_count:
                raise ValueError("not a tile")
            packed = packed << 8 | code
        return packed

    def load(self, tiles: int) -> None:
        self.size = 0
        while tiles and self.size < RACK_SIZE:
            code = tiles & 127
            rank = self._rank(code)
            at = self.size
            while at and self._rank(self.codes[at - 1]) > rank:
                self.codes[at] = self.codes[at - 1]
                at -= 1
            self.codes[at] = code
            self.size += 1
            tiles >>= 8
        self.part_count = 1
        at = 0
        while at < self.size:
            code = self.codes[at]
            run = 1
            while at + run < self.size and self.codes[at + run] == code:
                run += 1
            # Each part so far gains one copy of this tile, then two, and so on.
            before = self.part_count
            weight = 0 if code == BLANK else self.board.index.weights[code]
            value, kind = self.board.values[code], self.leaves.kind_of[code]
            for copies in range(1, run + 1):
                for part in range((copies - 1) * before, copies * before):
                    new = part + before
                    self.parents[new], self.singles[new] = part, before
                    self.keys[new] = self.keys[part] + weight
                    self.tiles[new] = self.tiles[part] << 8 | code
                    self.sizes[new] = self.sizes[part] + 1
                    self.points[new] = self.points[part] + value
                    self.blanks[new] = self.blanks[part] + (code == BLANK)
                    self.ways[new] = (
                        self.ways[part]
                        if run == 1
                        else self.ways[part] * (run - copies + 1) // copies
                    )
                    step = self.leaves.steps[64 * self.sizes[part] + kind]
                    self.places[new] = self.places[part] + step
            self.part_count = before * (run + 1)
            at += run

    def _rank(self, code: int) -> int:
        return self.leaves.kind_of[code] << 8 | code
