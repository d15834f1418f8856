"""The *spans* of a board: the runs of squares that a play's main word could cover.

Each gets a bound on the equity of any play there, and goes on a heap of spans with like bounds.
A search for the best play takes the heaps from the top, and stops when none can win. That order
settles ties, and so how a seeded game goes: a tighter bound must not be what picks a span's heap.
"""

import cython

from wordhall.search.crossword.grid import DOWN, NEVER, POINT, SIZE

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.group_kernel import Groups
    from wordhall.search.crossword.rack_kernel import Rack

_CENTRE = 7
# A heap is 16 eighths of a point wide. The first and the last take all that lies beyond them.
_HEAPS, _LOWEST = 256, -512
# More spans at a time overlap more waits for memory, but miss more of the floor's rises.
_BATCH = 16


def _heap_of(bound: int) -> int:
    return min(max(bound - _LOWEST, 0) >> 4, _HEAPS - 1)


def _up_to_lowest(bits: int) -> int:
    """A mask as far as the lowest of the bits, or of everything if there is none."""
    return bits ^ bits - 1


class Spans:
    """A span's shape is `start << 12 | old tiles << 8 | new tiles << 4 | premiums`.

    `premiums` is an index of the groups' `factors`. One list holds them all: each heap's number
    and then its spans, which count from `_HEAPS`.
    """

    def __init__(self, rack: "Rack") -> None:
        self.groups, self.rack = Groups(rack), rack
        self.board = self.rack.board
        self.skipped = 0  # a bit for each line whose plays are known already
        self.next = -1  # where in the list `take` goes on
        if not cython.compiled:
            self.dearest, self.prices, self.dear_tiles = [0] * 8, [0] * 8, [0] * 8
            self.tile_totals, self.key_totals, self.letter_bonuses = ([0] * 512 for _ in range(3))
            self.counted, self.up_to = [0] * 64, [0] * 768
            self.totals, self.changes, self.taken = [0] * 16, [0] * 16, [0] * _BATCH
            self.shapes, self.bounds, self.following = [0] * 4096, [0] * 4096, [0] * 4096
        for line in range(32):
            self._add_up_tiles(line)

    def find(self, both_ways: bool) -> None:
        """The opening's spans need not be found `both_ways`."""
        self.count = _HEAPS
        self._order_tiles()
        self.groups.fill()
        if self.board.is_empty():
            self._scan(_CENTRE, 1 << _CENTRE)
            if both_ways:
                self._scan(DOWN // 16 + _CENTRE, 1 << _CENTRE)
        for line in range(32):
            touching = self.board.filled[line] | self.board.crossed[line]
            if touching and not self.skipped >> line & 1:
                self._scan(line, touching)
        self._heap_up()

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

    def _heap_up(self) -> None:
        top = 0
        for heap in range(_HEAPS):
            self.following[heap] = heap - 1
        for span in range(_HEAPS, self.count):
            heap = _heap_of(self.bounds[span])
            self.following[span] = self.following[heap]
            self.following[heap] = span
            top = max(top, heap)
        self.next = top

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

    def _add_up_tiles(self, line: int) -> None:
        """The shares of a line's totals that no rack changes. They stand until its tiles change.

        `up_to` masks the line as far as each of its empty squares.
        """
        total = key = empties = 0
        for place in range(16):
            square = 16 * line + place
            self.tile_totals[square], self.key_totals[square] = total, key
            code, word = self.board.codes[square], self.board.word_factors[square]
            if_empty = (word == 2) | (word == 3) << 2 | 1 << 4
            total += self.board.values[code] << 16 | 1 << 8 if code else if_empty
            extra = max(self.board.letter_factors[square] - 1, 0)
            self.letter_bonuses[square] = (code == 0) * extra << 16
            key += self.board.index.weights[code]
            self.up_to[24 * line + empties] = (2 << place) - 1
            empties += code == 0
        for at in range(empties, empties + 8):
            self.up_to[24 * line + at] = (2 << SIZE) - 1
        self.counted[2 * line] = self.board.eight_codes(16 * line)
        self.counted[2 * line + 1] = self.board.eight_codes(16 * line + 8)

    def _add_up(self, line: int) -> int:
        """Running totals along a line, so that a span's are one subtraction.

        Each empty square is given the dearest tile that it allows. A total's fields, from the
        lowest, count: double and treble word squares; empty squares; old tiles; the main word's
        points beyond its new tiles' own; and the words across. Returns the squares that allow no
        tile.
        """
        head, tail = self.board.eight_codes(16 * line), self.board.eight_codes(16 * line + 8)
        if head != self.counted[2 * line] or tail != self.counted[2 * line + 1]:
            self._add_up_tiles(line)
        # What a word across a square changes, from the rack's dearest tile lying there alone.
        for place in range(16):
            self.changes[place] = 0
        closed, dearest = 1 << SIZE, self.prices[0]
        waiting = self.board.crossed[line]
        while waiting:
            place = lowest_bit(waiting)
            waiting &= waiting - 1
            square = 16 * line + place
            allowed, too_dear = self.board.allowed[square], 0
            for at in range(self.price_count):
                too_dear += allowed & self.dear_tiles[at] == 0
            richest = self.prices[too_dear]
            across = self.board.cross_points[square] + self.board.letter_factors[square] * richest
            across *= self.board.word_factors[square]
            self.changes[place] = (across << 32) - (dearest - richest) * self.letter_bonuses[square]
            closed |= (allowed & self.playable == 0) << place
        total = 0
        for place in range(16):
            square = 16 * line + place
            self.totals[place] = self.tile_totals[square] + total
            total += self.changes[place] + dearest * self.letter_bonuses[square]
        return closed

    def _scan(self, line: int, touching: int) -> None:
        """`touching` has a bit for each square of which a span must cover at least one."""
        closed = self._add_up(line)
        filled = self.board.filled[line]
        # One tile that makes words both ways is a single play, and is counted across.
        lone = self.board.crossed[line] if line >= DOWN // 16 else 0
        near = touching & ~closed
        near |= near >> 1
        near |= near >> 2
        firsts = (near | near >> 4) & ~(filled << 1 | closed)
        long_runs = filled & filled >> 1 & ~(filled << 1)
        while firsts:
            first, bit = lowest_bit(firsts), firsts & -firsts
            firsts ^= bit
            # A span ends before an empty square or the edge. It has two squares and a new tile.
            empty = 24 * line + (self.totals[first] >> 4 & 15)
            within = self.up_to[empty + self.rack.size] & _up_to_lowest(closed & -bit) & -bit
            too_short = self.up_to[empty + (lone & self.up_to[empty] & -bit != 0)]
            ends = within & ~(filled | too_short | bit << 1 | _up_to_lowest(touching & -bit))
            # One that stops short of any old tile is a word of new tiles alone.
            ends &= bit * self.groups.alone_sizes | ~_up_to_lowest(filled & -bit)
            runs = long_runs & within
            while runs:
                ends &= self._ends_past(16 * line, first, lowest_bit(runs))
                runs &= runs - 1
            self._bound(16 * line + first, ends)

    def _bound(self, start: int, ends: int) -> None:
        before, count = self.totals[start & 15], self.count
        while ends:
            total = self.totals[lowest_bit(ends)] - before
            ends &= ends - 1
            points = self.groups.factors[total & 15] * (total >> 16 & 65535) + (total >> 32)
            reach = self.groups.reach[(total & 0xF00 == 0) << 7 | total & 127]
            self.bounds[count] = POINT * points + reach
            self.shapes[count] = start << 12 | total & 0xFFF
            count += 1
        self.count = count

    def _ends_past(self, line_start: int, first: int, run: int) -> int:
        """Where a word from `first` may end, given the run of tiles that starts at `run`."""
        room = self.board.allowed[line_start + run] >> 8 * min(run - first, 7) & 255
        past = run + lowest_bit(~self.board.filled[line_start >> 4] >> run)
        return (room | (room >> 7) * 0xFF00) << past | (1 << past) - 1
