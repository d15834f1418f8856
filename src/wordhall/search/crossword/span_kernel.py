"""The *spans* of a board: the runs of squares that a play's main word could cover.

Each gets a bound on the equity of any play there, and goes on a heap of spans with like bounds.
A search for the best play takes the heaps from the top, and stops when none can win.
"""

import cython

from wordhall.search.crossword.grid import BINGO_BONUS, BLANK, DOWN, POINT, RACK_SIZE, SIZE

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.rack_kernel import Rack

_CENTRE = 7
_NEVER = -(1 << 28)
# A heap is 16 eighths of a point wide. The first and the last take all that lies beyond them.
_HEAPS, _LOWEST = 256, -512


class Spans:
    """A span's shape is `start | length << 9 | new tiles << 13`; its key is its old tiles'."""

    def __init__(self, rack: "Rack") -> None:
        self.rack = rack
        if self.rack is None or self.rack.part_count == 0:
            raise ValueError("needs a rack")
        self.board = self.rack.board
        self.skipped = 0  # a bit for each line whose plays are known already
        # By the count of double word squares, plus four times that of treble ones.
        self.factors = [2 ** (premiums & 3) * 3 ** (premiums >> 2) for premiums in range(16)]
        if not cython.compiled:
            self.groups, self.shortfalls, self.group_sizes = [0] * 576, [0] * 576, [0] * 16
            self.group_keys, self.plain_sizes = [0] * 576, [0] * 16
            self.reach, self.heaps, self.following = [0] * 256, [0] * _HEAPS, [0] * 4096
            self.shapes, self.bounds, self.keys = [0] * 4096, [0] * 4096, [0] * 4096
            self.totals, self.key_totals, self.empty_places = [0] * 16, [0] * 16, [0] * 24
            self.richest, self.dearest = [0] * 16, [0] * 8

    def find(self, floor: int, both_ways: bool) -> None:
        """The spans whose bound is above `floor`. The opening's need not be found `both_ways`."""
        self.floor, self.count = floor, 0
        self._order_tiles()
        self._list_parts()
        for group in range(1, 16):
            self._measure_group(group)
        if self.board.is_empty():
            self._scan(_CENTRE, 1 << _CENTRE)
            if both_ways:
                self._scan(DOWN // 16 + _CENTRE, 1 << _CENTRE)
        for line in range(32):
            touching = self.board.filled[line] | self.board.crossed[line]
            if touching and not self.skipped >> line & 1:
                self._scan(line, touching)
        self._heap_up()

    def _heap_up(self) -> None:
        self.top_heap = 0
        for heap in range(_HEAPS):
            self.heaps[heap] = 0
        for span in range(1, self.count + 1):
            heap = min(max(self.bounds[span] - _LOWEST, 0) >> 4, _HEAPS - 1)
            self.following[span] = self.heaps[heap]
            self.heaps[heap] = span
            self.top_heap = max(self.top_heap, heap)

    def _order_tiles(self) -> None:
        self.held = 0
        self.has_blank = False
        one = 1
        for size in range(self.rack.size):
            code = self.rack.codes[size]
            self.has_blank |= code == BLANK
            self.held |= one << (code & 63)
            at = size
            while at and self.board.values[self.dearest[at - 1]] < self.board.values[code]:
                self.dearest[at] = self.dearest[at - 1]
                at -= 1
            self.dearest[at] = code
        self.held &= ~one

    def _list_parts(self) -> None:
        """Group the parts by size; and again, from size 8 on, those that may be words alone."""
        for group in range(16):
            self.group_sizes[group] = self.plain_sizes[group] = 0
        # The blank is the last kind of tile, so the parts that hold one come last.
        for part in range(1, self.rack.part_count):
            is_plain = self.rack.blanks[part] == 0
            size = self.rack.sizes[part]
            self._join(size, part, is_plain, True)
            self._join(
                size + 8,
                part,
                is_plain,
                not is_plain or self.board.index.may_spell(self.rack.keys[part]),
            )

    def _join(self, group: int, part: int, is_plain: bool, counts: bool) -> None:
        at = 36 * group + self.group_sizes[group]
        self.groups[at] = part
        self.group_keys[at] = self.rack.keys[part]
        self.group_sizes[group] += counts
        self.plain_sizes[group] += counts & is_plain

    def _measure_group(self, group: int) -> None:
        """Its `reach`: the most that a part of it scores and leaves, under each set of premiums.

        A part's `shortfall` is the least by which it misses that.
        """
        once = twice = thrice = _NEVER
        most = 0
        for at in range(36 * group, 36 * group + self.group_sizes[group]):
            points, kept = (
                POINT * self.rack.points[self.groups[at]],
                self.rack.kept[self.groups[at]],
            )
            once = max(once, kept + points)
            twice = max(twice, kept + 2 * points)
            thrice = max(thrice, kept + 3 * points)
            most = max(most, points)
        for at in range(36 * group, 36 * group + self.group_sizes[group]):
            points, kept = (
                POINT * self.rack.points[self.groups[at]],
                self.rack.kept[self.groups[at]],
            )
            self.shortfalls[at] = min(once - points, twice - 2 * points, thrice - 3 * points) - kept
        bonus = POINT * BINGO_BONUS * (group & 7 == RACK_SIZE)
        for at in range(16):
            self.reach[16 * group + at] = bonus + thrice + (self.factors[at] - 3) * most
        self.reach[16 * group] = bonus + once
        self.reach[16 * group + 1] = bonus + twice

    def _add_up(self, line: int) -> int:
        """Running totals along a line, so that a span's are one subtraction.

        Each empty square is given the dearest tile that it allows. A total's fields, from the
        lowest, count: empty squares; double and treble word squares; the main word's points
        beyond its new tiles' own; and the words across. Returns the squares that allow no tile.
        """
        closed = 1 << SIZE
        crossed = self.board.crossed[line]
        for place in range(SIZE):
            self.richest[place] = self.board.values[self.dearest[0]]
        waiting = crossed
        while waiting:
            place = lowest_bit(waiting)
            waiting &= waiting - 1
            allowed = self.board.allowed[16 * line + place]
            held = allowed & self.held
            at = 0
            while held and not held >> (self.dearest[at] & 63) & 1:
                at += 1
            self.richest[place] = self.board.values[self.dearest[at]] if held else 0
            closed |= (not (held or (allowed and self.has_blank))) << place
        empties = 0
        for place in range(SIZE):
            square = 16 * line + place
            code = self.board.codes[square]
            letter, word = self.board.letter_factors[square], self.board.word_factors[square]
            points, richest = self.board.values[code], self.richest[place]
            across = (
                (crossed >> place & 1) * word * (self.board.cross_points[square] + letter * richest)
            )
            if_empty = (
                1
                | (word == 2) << 4
                | (word == 3) << 6
                | (letter - 1) * richest << 16
                | across << 32
            )
            self.totals[place + 1] = self.totals[place] + (points << 16 if code else if_empty)
            self.key_totals[place + 1] = self.key_totals[place] + self.board.index.weights[code]
            self.empty_places[empties] = place
            empties += code == 0
        for at in range(empties, empties + RACK_SIZE + 1):
            self.empty_places[at] = SIZE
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
        count = self.count
        while firsts:
            first = lowest_bit(firsts)
            firsts &= firsts - 1
            before = self.totals[first]
            # A span ends before an empty square or the edge. It has two squares and a new tile.
            shortest = max(lowest_bit(touching >> first), 1) + first + 1
            empty = self.empty_places[before & 15]
            longest = min(
                self.empty_places[(before & 15) + self.rack.size],
                lowest_bit(closed >> first) + first,
            )
            shortest = max(
                shortest,
                empty + 1,
                self.empty_places[(before & 15) + 1] + 1 if lone >> empty & 1 else 0,
            )
            ends = ~filled & (2 << longest) - 1 & -(1 << shortest)
            runs = long_runs >> first << first & (1 << longest) - 1
            while runs:
                ends &= self._ends_past(16 * line, first, lowest_bit(runs))
                runs &= runs - 1
            while ends:
                end = lowest_bit(ends)
                ends &= ends - 1
                total = self.totals[end] - before
                key = self.key_totals[end] - self.key_totals[first]
                used, premiums = total & 15, total >> 4 & 15
                bound = POINT * (self.factors[premiums] * (total >> 16 & 65535) + (total >> 32))
                count += 1
                self.bounds[count] = bound + self.reach[(key == 0) << 7 | used << 4 | premiums]
                self.shapes[count] = 16 * line + first | end - first << 9 | used << 13
                self.keys[count] = key
                count -= self.bounds[count] <= self.floor
        self.count = count

    def _ends_past(self, line_start: int, first: int, run: int) -> int:
        """Where a word from `first` may end, given the run of tiles that starts at `run`."""
        room = self.board.allowed[line_start + run] >> 8 * min(run - first, 7) & 255
        past = run + lowest_bit(~self.board.filled[line_start >> 4] >> run)
        return (room | (room >> 7) * 0xFF00) << past | (1 << past) - 1

    def ceiling(self, heap: int) -> int:
        """No span on this heap, or on a lower one, has a higher bound."""
        return -_NEVER if heap == _HEAPS - 1 else _LOWEST + 16 * heap + 15
