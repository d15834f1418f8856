"""A rack's parts in *groups*, by the spans that they could fill, with the most that each can make.

Groups 1 to 7 hold the parts of that size. Groups 9 to 15 hold again those that may be words alone.
"""

import cython

from wordhall.search.crossword.grid import BINGO_BONUS, NEVER, POINT, RACK_SIZE

if not cython.compiled:
    from wordhall.search.crossword.rack_kernel import Rack


class Groups:
    """A group has 36 places in `parts`, `keys` and `shortfalls`. Parts with no blank come first.

    `alone_sizes` has a bit for each size at which a part may be a word alone.
    """

    def __init__(self, rack: "Rack") -> None:
        self.rack = rack
        if self.rack is None or self.rack.part_count == 0:
            raise ValueError("needs a rack")
        # By the count of double word squares, plus four times that of treble ones.
        self.factors = [2 ** (premiums & 3) * 3 ** (premiums >> 2) for premiums in range(16)]
        if not cython.compiled:
            self.parts, self.keys, self.shortfalls = [0] * 576, [0] * 576, [0] * 576
            self.sizes, self.plain_sizes, self.reach = [0] * 16, [0] * 16, [0] * 256
            self.spells, self.alone = [False] * 128, [0] * 128

    def fill(self) -> None:
        """From the rack as it is loaded and valued now."""
        self._list_parts()
        for group in range(1, 16):
            self._measure(group)

    def rule_out(self, part: int, rise: int) -> None:
        """Raise the floor for one part alone."""
        for group in range(self.rack.sizes[part], 16, 8):
            for at in range(36 * group, 36 * group + self.sizes[group]):
                self.shortfalls[at] += rise * (self.parts[at] == part)

    def _list_parts(self) -> None:
        for group in range(16):
            self.sizes[group] = self.plain_sizes[group] = 0
        count = self.alone_sizes = 0
        for part in range(1, self.rack.part_count):
            self.spells[part] = self.rack.board.index.may_spell(self.rack.keys[part])
        # The blank is the last kind of tile, so the parts that hold one come last.
        for part in range(1, self.rack.part_count):
            self._join(self.rack.sizes[part], part)
            self.alone[count] = part
            count += self.spells[part] | (self.rack.blanks[part] > 0)
        for at in range(count):
            part = self.alone[at]
            self._join(self.rack.sizes[part] + 8, part)
            self.alone_sizes |= 1 << self.rack.sizes[part]

    def _join(self, group: int, part: int) -> None:
        at = 36 * group + self.sizes[group]
        self.parts[at] = part
        self.keys[at] = self.rack.keys[part]
        self.sizes[group] += 1
        self.plain_sizes[group] += self.rack.blanks[part] == 0

    def _measure(self, group: int) -> None:
        """Its `reach`: the most that a part of it scores and leaves, under each set of premiums.

        A part's `shortfall` is the least by which it misses that.
        """
        once = twice = thrice = NEVER
        most = 0
        for at in range(36 * group, 36 * group + self.sizes[group]):
            part = self.parts[at]
            points, kept = POINT * self.rack.points[part], self.rack.kept[part]
            once = max(once, kept + points)
            twice = max(twice, kept + 2 * points)
            thrice = max(thrice, kept + 3 * points)
            most = max(most, points)
        for at in range(36 * group, 36 * group + self.sizes[group]):
            part = self.parts[at]
            points, kept = POINT * self.rack.points[part], self.rack.kept[part]
            self.shortfalls[at] = min(once - points, twice - 2 * points, thrice - 3 * points) - kept
        bonus = POINT * BINGO_BONUS * (group & 7 == RACK_SIZE)
        for at in range(16):
            self.reach[16 * group + at] = bonus + thrice + (self.factors[at] - 3) * most
        self.reach[16 * group] = bonus + once
        self.reach[16 * group + 1] = bonus + twice
