"""Drawing tiles. The rules and the compiled game loop both draw here, and so agree."""

import cython

from wordhall.search.crossword.grid import BLANK, RACK_SIZE

# The constants of the SplitMix64 generator.
_STEP, _FIRST_MIX, _SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_ALL_BITS = (1 << 64) - 1


class Bag:
    """What comes out depends on what is in it, and on the last `shake`.

    Packed tiles in `order` come first, from the lowest byte up. They must be in the bag.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.counts = [0] * 65
        self.size = self.state = self.order = 0

    def fill(self, codes: bytes) -> None:
        if codes is None or len(codes) > 1 << 16:
            raise ValueError("not a bag of tiles")
        for code in range(BLANK + 1):
            self.counts[code] = 0
        self.size = 0
        for code in codes:
            if not 0 < code <= BLANK:
                raise ValueError("not a tile")
            self.counts[code] += 1
            self.size += 1

    def copy(self, other: "Bag") -> None:
        for code in range(65):
            self.counts[code] = other.counts[code]
        self.size, self.order = other.size, 0

    def shake(self, seed: int, turn: int) -> None:
        self.state = seed
        self.state = self._random() + turn & _ALL_BITS
        self.state = self._random()

    def _random(self) -> int:
        self.state = self.state + _STEP & _ALL_BITS
        mixed = (self.state ^ self.state >> 30) * _FIRST_MIX & _ALL_BITS
        mixed = (mixed ^ mixed >> 27) * _SECOND_MIX & _ALL_BITS
        return mixed ^ mixed >> 31

    def draw(self, rack: int, count: int) -> int:
        """The packed rack with `count` more tiles, or with as many as there are."""
        for _ in range(min(count, self.size)):
            code = self.order & 255 if self.order else self._pick()
            self.order >>= 8
            self.counts[code] -= 1
            self.size -= 1
            rack = rack << 8 | code
        return rack

    def _pick(self) -> int:
        pick = (self._random() >> 32) * self.size >> 32
        code = BLANK if pick < self.counts[BLANK] else 0
        pick -= self.counts[BLANK]
        while pick >= 0:
            code += 1
            pick -= self.counts[code]
        return code

    def put_back(self, tiles: int) -> None:
        self.order = 0
        while tiles:
            self.counts[tiles & 255] += 1
            self.size += 1
            tiles >>= 8


def count_tiles(tiles: int) -> int:
    return 1 + count_tiles(tiles >> 8) if tiles else 0


def without(rack: int, tiles: int) -> int:
    """The packed rack, less the tiles of a move."""
    while tiles:
        code = BLANK if tiles & BLANK else tiles & 255
        rest, left = rack, 0
        while rest:
            if rest & 255 == code:
                code = 0
            else:
                left = left << 8 | rest & 255
            rest >>= 8
        rack = left
        tiles >>= 8
    return rack


def draw_tiles(codes: bytes, count: int, seed: int, turn: int) -> bytes:
    """Up to a rack's worth of the bag's tiles: always the same for one seed and turn."""
    if not 0 <= count <= RACK_SIZE:
        raise ValueError("not a number of tiles to draw")
    bag = Bag()
    bag.fill(codes)
    bag.shake(seed, turn)
    drawn = bag.draw(0, count)
    return int(drawn).to_bytes(count_tiles(drawn))
