"""Plays, remembered by the line that they lie in.

A move changes few lines, and a search meets the same lines and racks again and again. So only the
lines that it has not seen with a rack are searched.
"""

from array import array

import cython

from wordhall.search.crossword.grid import POINT
from wordhall.search.crossword.huge_pages import zeros

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.endgame.table_kernel import mix
    from wordhall.search.crossword.play_kernel import PlayFinder

_BITS, _HALF = (1 << 64) - 1, (1 << 32) - 1
_SIZES = [1 << bits for bits in range(21)]


class Lines:
    """After `gather`, a side's plays in a line are in `plays`, from its `firsts` to its `ends`.

    A play is three numbers: its place, its new tiles, and its leave. A *place* is its start, then
    from bit 9 a bit for each square of the line that it fills, from 25 its score, from 45 the
    number of the rack's part that it plays, and from 52 its leave's points. A leave is packed as
    a rack is, with the number of that part in its top byte.
    """

    def __init__(self, finder: "PlayFinder", slots: int) -> None:
        self.finder = finder
        if self.finder is None or self.finder.lookups is None or slots not in _SIZES:
            raise ValueError("needs a finder, and a power of two")
        self.rack = self.finder.rack
        self.slots, self.mask = zeros("Q", 2 * slots), slots - 1
        self.plays = zeros("Q", 24 * slots)
        self.used, self.era, self.overflowed = 0, 1, False
        self.board = self.finder.board
        if not cython.compiled:
            self.signatures, self.firsts, self.ends = [0] * 32, [0] * 64, [0] * 64

    def look(self) -> None:
        """Take note of the board as it is now. This may forget what was gathered before."""
        if self.used > 18 * self.mask:
            self.used, self.era = 0, self.era + 1
        for line in range(32):
            self.signatures[line] = 0
            if self.board.filled[line] | self.board.crossed[line]:
                self.signatures[line] = self._signature(line) | 1

    def _signature(self, line: int) -> int:
        """A hash of all that a line's plays depend on."""
        filled, crossed = self.board.filled[line], self.board.crossed[line]
        signature = mix((self.era << 5 | line) << 32 | filled << 16 | crossed)
        while filled:
            signature = signature * 131 + self.board.codes[16 * line + lowest_bit(filled)] & _BITS
            filled &= filled - 1
        while crossed:
            square = 16 * line + lowest_bit(crossed)
            signature = mix(signature ^ self.board.allowed[square])
            signature = signature + self.board.cross_points[square] & _BITS
            crossed &= crossed - 1
        return mix(signature)

    def gather(self, tiles: int, side: int) -> None:
        name, unknown, one = mix(tiles), 0, 1
        for line in range(32):
            at, key = 32 * side + line, self.signatures[line] ^ name
            self.firsts[at] = self.ends[at] = 0
            if not self.signatures[line]:
                continue
            slot = 2 * (key >> 8 & self.mask)
            if self.slots[slot] == key:
                self.firsts[at] = self.slots[slot + 1] >> 32
                self.ends[at] = self.slots[slot + 1] & _HALF
            else:
                unknown |= one << line
        if unknown:
            self._find(tiles, unknown)
            self._file(32 * side, unknown, name)

    def _find(self, tiles: int, lines: int) -> None:
        self.finder.spans.skipped = ~lines
        self.finder.search_by_part(tiles)
        self.finder.spans.skipped = 0
        self.overflowed |= self.finder.overflowed or self.finder.lookups.overflowed
        if self.used + 3 * self.finder.count > len(self.plays) and not self._grow():
            self.finder.count = 0

    def _file(self, base: int, lines: int, name: int) -> None:
        """Sort the finder's plays into their lines."""
        for play in range(0, 4 * self.finder.count, 4):
            self.ends[base + (self.finder.plays[play] >> 4)] += 3
        while lines:
            line = lowest_bit(lines)
            lines &= lines - 1
            key, first = self.signatures[line] ^ name, self.used
            self.used += self.ends[base + line]
            self.firsts[base + line] = self.ends[base + line] = first
            slot = 2 * (key >> 8 & self.mask)
            self.slots[slot], self.slots[slot + 1] = key, first << 32 | self.used
        for play in range(0, 4 * self.finder.count, 4):
            start, score = self.finder.plays[play], self.finder.plays[play + 2]
            part = self.finder.plays[play + 3] - POINT * score
            left = self.rack.part_count - 1 - part
            empty = ~self.board.filled[start >> 4] >> (start & 15) << (start & 15) & 32767
            rest = empty
            for _ in range(self.rack.sizes[part]):
                rest &= rest - 1
            points, at = self.rack.points[left], self.ends[base + (start >> 4)]
            self.plays[at] = (
                ((points << 7 | part) << 20 | score) << 16 | empty ^ rest
            ) << 9 | start
            self.plays[at + 1] = self.finder.plays[play + 1]
            self.plays[at + 2] = left << 56 | self.rack.tiles[left]
            self.ends[base + (start >> 4)] += 3

    def _grow(self) -> bool:
        was, self.overflowed = self.overflowed, True
        self.plays = array("Q", bytes(self.plays) * 2 + bytes(24 * self.finder.count))
        self.overflowed = was
        return True
