"""The other player's best replies, and which of them a move leaves standing."""

import cython

from wordhall.search.crossword.grid import SIZE

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.board_kernel import BoardKernel, turned


class Threats:
    """The few plays of highest `values`, best first, no two on the same squares.

    A play *touches* its squares and those just beyond each word that it forms. A move that fills
    none of them leaves it legal, and its score the same.
    """

    def __init__(self, board: "BoardKernel", most: int) -> None:
        self.board, self.most = board, most
        if self.board is None or not 0 < most <= 16:
            raise ValueError("needs a board, and room for up to 16")
        self.count = self.traced = 0
        if not cython.compiled:
            self.places, self.values, self.touched = [0] * 17, [0] * 17, [0] * 512

    def clear(self) -> None:
        self.count = self.traced = 0

    def offer(self, place: int, value: int) -> None:
        if self.count == self.most and value <= self.values[self.count - 1]:
            return
        squares, at = place & 0x1FFFFFF, 0
        while at < self.count and self.places[at] != squares:
            at += 1
        if at < self.count and value <= self.values[at]:
            return
        self.count += at == self.count and self.count < self.most
        while at and self.values[at - 1] < value:
            self.places[at], self.values[at] = self.places[at - 1], self.values[at - 1]
            at -= 1
        self.places[at], self.values[at] = squares, value

    def first_standing(self, line: int, filled: int) -> int:
        """The best that outlasts a move which fills these squares of a line; else `count`."""
        for at in range(self.count):
            if at == self.traced:
                self._trace(at)
            if not self.touched[32 * at + line] & filled:
                return at
        return self.count

    def _trace(self, at: int) -> None:
        self.traced += 1
        for line in range(32):
            self.touched[32 * at + line] = 0
        start, filled = self.places[at] & 511, self.places[at] >> 9
        first = square = (start & ~15) + lowest_bit(filled)
        while filled:
            square = (start & ~15) + lowest_bit(filled)
            filled &= filled - 1
            self._touch(at, square)
            self._touch_ends(at, turned(square), turned(square))
        self._touch_ends(at, first, square)

    def _touch_ends(self, at: int, first: int, last: int) -> None:
        while first & 15 and self.board.codes[first - 1]:
            first -= 1
        while self.board.codes[last + 1]:
            last += 1
        if first & 15:
            self._touch(at, first - 1)
        if last & 15 < SIZE - 1:
            self._touch(at, last + 1)

    def _touch(self, at: int, square: int) -> None:
        for _ in range(2):
            self.touched[32 * at + (square >> 4)] |= 1 << (square & 15)
            square = turned(square)
