"""A line's *layout*: all that its own tiles settle about its spans, whatever the rack.

A line's empty squares are its *gaps*, counted from 0. The sixteenth square is the last. A span
fills some gaps in a row, and takes in the tiles beside them. A set of a line's spans is two
numbers, with bit `8 * first gap + gaps filled` for each.
"""

import cython

from wordhall.search.crossword.grid import EACH_BYTE, MAIN, RACK_SIZE

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.board_kernel import BoardKernel


def _spans_filling(gap: int) -> tuple[int, int]:
    """A byte for each first gap, with the bits of the sizes that reach this one."""
    spans = bytes(-2 << gap - first & 255 if first <= gap else 0 for first in range(16))
    return int.from_bytes(spans[:8], "little"), int.from_bytes(spans[8:], "little")


_FILLING = [half for gap in range(16) for half in _spans_filling(gap)]


class Layouts:
    """Each line keeps its last two, since searches go back and forth between like boards.

    They are in the slots `line` and `line + 32`. A slot has 16 places in each of these:

    - `openings` and `closings`, by gap. A span's *total* is the closing of the gap after it, less
      the opening of its first gap. That gives its shape, and at `MAIN` its old tiles' points.
    - `letter_bonuses`, by gap: how many more times a tile there counts, at `MAIN`.
    - `gaps` and `key_totals`, by square: the count of gaps and the key of the tiles before it.

    A slot's set `through` has the spans with old tiles that a word may fit, and `alone` those with
    no old tiles. `filling` has the set of spans that fill each gap.
    """

    def __init__(self, board: "BoardKernel") -> None:
        self.board = board
        if self.board is None or self.board.index is None:
            raise ValueError("needs a board")
        self.filling, self.slots = _FILLING, list(range(32))
        self.codes = [255] * 128  # no line's
        if not cython.compiled:
            self.openings, self.closings, self.letter_bonuses = ([0] * 1024 for _ in range(3))
            self.gaps, self.key_totals = [0] * 1024, [0] * 1024
            self.through, self.alone, self.edges = [0] * 128, [0] * 128, [0] * 17

    def slot_of(self, line: int) -> int:
        """Of the line as it is now."""
        head, tail = self.board.eight_codes(16 * line), self.board.eight_codes(16 * line + 8)
        slot = self.slots[line]
        if self.codes[2 * slot] != head or self.codes[2 * slot + 1] != tail:
            self.slots[line] = slot = slot ^ 32
            if self.codes[2 * slot] != head or self.codes[2 * slot + 1] != tail:
                self.codes[2 * slot], self.codes[2 * slot + 1] = head, tail
                self._list_spans(slot, self._add_up(slot))
        return slot

    def _add_up(self, slot: int) -> int:
        """Returns the last gap. `edges` gets the square at which each gap's spans start."""
        total = key = gap = edge = opening = 0
        for place in range(16):
            square = 16 * (slot & 31) + place
            self.gaps[16 * slot + place], self.key_totals[16 * slot + place] = gap, key
            if code := self.board.codes[square]:
                value = self.board.values[code]
                total += value << MAIN | 1 << 8
                key += self.board.index.weights[code]
                continue
            at, word = 16 * slot + gap, self.board.word_factors[square]
            self.openings[at], self.closings[at] = opening - (16 * slot + edge << 12), total
            self.letter_bonuses[at] = max(self.board.letter_factors[square] - 1, 0) << MAIN
            opening = total = total + ((word == 2) | (word == 3) << 2 | 1 << 4)
            self.edges[gap] = edge
            gap, edge = gap + 1, place + 1
        self.edges[gap] = edge
        return gap - 1

    def _list_spans(self, slot: int, last: int) -> None:
        for half in range(2):
            self.through[2 * slot + half] = 0
        filled = self.board.filled[slot & 31]
        runs = filled & ~(filled << 1)
        while runs:
            gap = self.gaps[16 * slot + lowest_bit(runs)]
            runs &= runs - 1
            for half in range(2):
                beside = self.filling[2 * gap + half] | self.filling[2 * max(gap - 1, 0) + half]
                self.through[2 * slot + half] |= beside
        for half in range(2):
            on_board = ~self.filling[2 * last + half]
            self.alone[2 * slot + half] = on_board & ~self.through[2 * slot + half]
            self.through[2 * slot + half] &= on_board
        runs = filled & filled >> 1 & ~(filled << 1)
        while runs:
            self._fit_around(slot, lowest_bit(runs), last)
            runs &= runs - 1

    def _fit_around(self, slot: int, run: int, last: int) -> None:
        """Drop the spans in which no word has the run of tiles that starts at square `run`."""
        room, gap = self.board.allowed[16 * (slot & 31) + run], self.gaps[16 * slot + run]
        # The room counts squares on either side of the run. First those after it become gaps.
        fits = 0
        for after in range(min(last - gap, RACK_SIZE) + 1):
            squares = self.edges[gap + after + 1] - self.edges[gap + 1]
            fits |= (room >> min(squares, 7) & EACH_BYTE) << after
        for before in range(min(gap, RACK_SIZE) + 1):
            first = gap - before
            misfits = ~fits >> 8 * min(run - self.edges[first], 7) << before & 255
            self.through[2 * slot + (first >> 3)] &= ~(misfits << 8 * (first & 7))
