"""The *spans* of a board: the runs of squares that a play's main word could cover.

Each gets a bound on the equity of any play there, and goes on a heap of spans with like bounds.
A search for the best play takes the heaps from the top, and stops when none can win. That order
settles ties, and so how a seeded game goes: a tighter bound must not be what picks a span's heap.
"""

import cython

from wordhall.search.crossword.grid import ACROSS, DOWN, EACH_BYTE, MAIN, NEVER, POINT

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.group_kernel import Groups
    from wordhall.search.crossword.layout_kernel import Layouts
    from wordhall.search.crossword.rack_kernel import Rack

_CENTRE = 7
# A heap is 16 eighths of a point wide. The first and the last take all that lies beyond them.
_HEAPS, _LOWEST = 256, -512
# More spans at a time overlap more waits for memory, but miss more of the floor's rises.
_BATCH = 16


def _heap_of(bound: int) -> int:
    return min(max(bound - _LOWEST, 0) >> 4, _HEAPS - 1)


class Spans:
    """A span's shape is `start << 12 | old tiles << 8 | new tiles << 4 | premiums`.

    Its start is counted in the slots of the `layouts`, so it may be 512 more than on the board.
    `premiums` is an index of the groups' `factors`. One list holds all the spans: each heap's
    number and then its spans, which count from `_HEAPS`.
    """

    def __init__(self, rack: "Rack") -> None:
        self.groups, self.rack = Groups(rack), rack
        self.board = self.rack.board
        self.layouts = Layouts(self.board)
        self.skipped = 0  # a bit for each line whose plays are known already
        self.next = -1  # where in the list `take` goes on
        if not cython.compiled:
            self.dearest, self.prices, self.dear_tiles = [0] * 8, [0] * 8, [0] * 8
            self.changes, self.gains = [0] * 16, [0] * 16
            self.touching, self.blocked, self.taken = [0] * 2, [0] * 2, [0] * _BATCH
            self.shapes, self.bounds, self.following = [0] * 4096, [0] * 4096, [0] * 4096

    def find(self, both_ways: bool) -> None:
        """The opening's spans need not be found `both_ways`."""
        self.count, self.next = _HEAPS, 0
        for heap in range(_HEAPS):
            self.following[heap] = heap - 1
        self._order_tiles()
        self.groups.fill()
        if self.board.is_empty():
            self._scan(_CENTRE, True)
            if both_ways:
                self._scan(DOWN // 16 + _CENTRE, True)
        for line in range(32):
            if self.board.filled[line] | self.board.crossed[line] and not self.skipped >> line & 1:
                self._scan(line, False)

    def take(self, floor: int) -> int:
        """Put the next few spans whose bound is above `floor` in `taken`, and count them."""
        at, count, last_heap = self.next, 0, _heap_of(floor + 1)
        while at >= last_heap and count < _BATCH:
            self.taken[count] = at
            count += (at >= _HEAPS) & (self.bounds[at] > floor)
            at = self.following[at]
        self.next = at
        return count

    def ceiling(self, span: int) -> int:
        """No span on this one's heap, or on a lower one, has a higher bound."""
        heap = _heap_of(self.bounds[span])
        return -NEVER if heap == _HEAPS - 1 else _LOWEST + 16 * heap + 15

    def _order_tiles(self) -> None:
        """The rack's `prices`, highest first, each with a bit for its tiles and all dearer ones."""
        for size in range(self.rack.size):
            code = self.rack.codes[size]
            at = size
            while at and self.board.values[self.dearest[at - 1]] < self.board.values[code]:
                self.dearest[at] = self.dearest[at - 1]
                at -= 1
            self.dearest[at] = code
        one, held, count = 1, 0, 0
        for at in range(self.rack.size):
            code = self.dearest[at]
            held |= one << (code & 63)
            count += count == 0 or self.board.values[code] != self.prices[count - 1]
            self.prices[count - 1], self.dear_tiles[count - 1] = self.board.values[code], held
        self.prices[count], self.price_count = 0, count
        self.playable = self.board.index.alphabet if held & 1 else held

    def _scan(self, line: int, is_opening: bool) -> None:
        slot = self.layouts.slot_of(line)
        for half in range(2):
            self.touching[half] = self.layouts.filling[2 * _CENTRE + half] if is_opening else 0
            self.blocked[half] = 0
        self._weigh_gaps(line, slot)
        sizes = EACH_BYTE * ((2 << self.rack.size) - 1)
        # A word has two tiles or more.
        alone_sizes = EACH_BYTE * (self.groups.alone_sizes & ~2)
        for half in range(2):
            spans = self.layouts.alone[2 * slot + half] & self.touching[half] & alone_sizes
            spans |= self.layouts.through[2 * slot + half] & sizes
            self._bound(slot, 8 * half, spans & ~self.blocked[half])

    def _weigh_gaps(self, line: int, slot: int) -> None:
        """Give each gap the dearest tile that it allows. `gains` is a running total of the points.

        The spans that fill a gap with a word across it are `touching`, and perhaps `blocked`.
        """
        for gap in range(16):
            self.changes[gap] = 0
        # One tile that makes words both ways is a single play, and is counted across.
        lone = 2 * EACH_BYTE if line >= DOWN // 16 else 0
        crossed, dearest = self.board.crossed[line], self.prices[0]
        while crossed:
            place = lowest_bit(crossed)
            crossed &= crossed - 1
            square, gap = 16 * line + place, self.layouts.gaps[16 * slot + place]
            allowed, too_dear = self.board.allowed[square], 0
            for at in range(self.price_count):
                too_dear += allowed & self.dear_tiles[at] == 0
            richest = self.prices[too_dear]
            across = self.board.cross_points[square] + self.board.letter_factors[square] * richest
            across *= self.board.word_factors[square]
            loss = (dearest - richest) * self.layouts.letter_bonuses[16 * slot + gap]
            self.changes[gap] = (across << ACROSS) - loss
            is_closed = allowed & self.playable == 0
            for half in range(2):
                self.touching[half] |= self.layouts.filling[2 * gap + half]
                self.blocked[half] |= self.layouts.filling[2 * gap + half] & (lone | -is_closed)
        total = 0
        for gap in range(16):
            self.gains[gap] = total
            total += self.changes[gap] + dearest * self.layouts.letter_bonuses[16 * slot + gap]

    def _bound(self, slot: int, first_gap: int, spans: int) -> None:
        """Put half a set of spans on their heaps."""
        span, top = self.count, self.next
        while spans:
            bit = lowest_bit(spans)
            spans &= spans - 1
            first = first_gap + (bit >> 3)
            after = first + (bit & 7)
            total = self.layouts.closings[16 * slot + after] + self.gains[after]
            total -= self.layouts.openings[16 * slot + first] + self.gains[first]
            points = self.groups.factors[total & 15] * (total >> MAIN & 0xFFFFF) + (total >> ACROSS)
            bound = POINT * points + self.groups.reach[(total & 0xF00 == 0) << 7 | total & 127]
            heap = _heap_of(bound)
            self.bounds[span], self.shapes[span] = bound, total & 0xFFFFFF
            self.following[span], self.following[heap] = self.following[heap], span
            top = max(top, heap)
            span += 1
        self.count, self.next = span, top
