"""What the tiles that a move keeps are worth. Each `of_…` method fills in the rack's `kept`.

It goes only by what the player can see. Its constants were tuned in games against the top score.
"""

import cython

from wordhall.search.crossword.grid import BLANK, POINT

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import prefetch
    from wordhall.search.crossword.rack_kernel import Rack

# The unseen tiles weigh on later draws too, not only on the next one.
_PULL = 1.5
# Points for not going out now, and for being able to next turn.
_STUCK, _GOING_OUT = -14, 8


class Worth:
    """`bag` holds all of the game's tiles.

    `alone` is each tile's value as a leave, and `together` what two add to the sum of theirs.
    """

    def __init__(self, rack: "Rack", bag: bytes) -> None:
        self.rack = rack
        if self.rack is None or self.rack.part_count == 0:
            raise ValueError("needs a rack")
        self.board, self.leaves = self.rack.board, self.rack.leaves
        if not cython.compiled:
            self.off_rack, self.unseen, self.top_scores = [0] * 65, [0] * 65, [0] * 128
            self.alone, self.together = [0.0] * 64, [0.0] * 65 * 64
            self.surplus, self.pulls = [0.0] * 64, [0.0] * 128
        self.code_count, self.tile_count = self.board.index.tile_count + 1, len(bag)
        self.codes = [*range(1, self.code_count), *[BLANK] * (65 - self.code_count)]
        self.counts = [bag.count(code) for code in range(BLANK + 1)]
        for at in range(self.code_count):
            self.alone[at] = self.leaves.values[1 + self.leaves.kind_of[self.codes[at]]]
        for at in range(self.code_count):
            for to in range(self.code_count):
                pair = self._pair(self.codes[at], self.codes[to])
                self.together[64 * self.codes[at] + to] = pair - self.alone[at] - self.alone[to]

    def _pair(self, first: int, second: int) -> int:
        one, other = self.leaves.kind_of[first], self.leaves.kind_of[second]
        return self.leaves.values[
            self.leaves.steps[min(one, other)] + self.leaves.steps[64 + max(one, other)]
        ]

    def of_nothing(self) -> None:
        for part in range(self.rack.part_count):
            self.rack.kept[part] = 0

    def number_parts(self) -> None:
        """Not a worth: it makes each play's equity tell its part, for filling in `top_scores`."""
        for part in range(self.rack.part_count):
            self.rack.kept[part] = part
            self.top_scores[part] = -1

    def _count_unseen(self) -> int:
        """`off_rack` counts the game's other tiles, and `unseen` those not on the board either."""
        for code in range(BLANK + 1):
            self.off_rack[code] = self.counts[code]
        for at in range(self.rack.size):
            self.off_rack[self.rack.codes[at]] -= 1
        total = 0
        for code in range(BLANK + 1):
            self.unseen[code] = max(self.off_rack[code] - self.board.laid[code], 0)
            total += self.unseen[code]
        return total

    def of_leaves(self, bag: int) -> None:
        """The table's value, moved by how the unseen tiles differ from a fresh bag's."""
        for part in range(self.rack.part_count - 1):
            prefetch(cython.address(self.leaves.values[self.rack.places[part]]))
        total, usual = max(self._count_unseen(), 1), max(self.tile_count - self.rack.size, 1)
        drawn = 0.0
        for at in range(self.code_count):
            code = self.codes[at]
            before = self.off_rack[code]
            self.surplus[at] = 1.0 * self.unseen[code] / total - 1.0 * max(before, 0) / usual
            drawn += self.surplus[at] * self.alone[at]
        # A part's pull is what one drawn tile adds to it, beyond what a usual one would.
        self.pulls[0] = drawn
        for part in range(1, self.rack.part_count):
            before = self.rack.parents[part]
            if before:
                self.pulls[part] = self.pulls[before] + self.pulls[self.rack.singles[part]] - drawn
                continue
            pull = drawn
            for at in range(self.code_count):
                pull += self.surplus[at] * self.together[64 * self.rack.tiles[part] + at]
            self.pulls[part] = pull
        for part in range(1, self.rack.part_count):
            left = self.rack.part_count - 1 - part
            pull = _PULL * min(bag, self.rack.sizes[part]) * self.pulls[left]
            self.rack.kept[part] = self.leaves.values[self.rack.places[left]] + cython.cast(
                cython.int, pull
            )

    def of_last_tiles(self) -> None:
        """With the bag empty, kept tiles count against their holder unless they can go out."""
        others, points = self._count_unseen(), 0
        for at in range(self.code_count):
            points += self.unseen[self.codes[at]] * self.board.values[self.codes[at]]
        # The more tiles the others hold, the likelier is another turn.
        again = min(1.0, 0.1 + 0.12 * others)
        whole = self.rack.part_count - 1
        for part in range(whole):
            left = whole - part
            worth = -0.5 * self.rack.points[left]
            if self.top_scores[left] >= 0:
                worth = self.top_scores[left] + _GOING_OUT
            worth = again * worth - (1 - again) * 2 * self.rack.points[left] + _STUCK
            self.rack.kept[part] = cython.cast(cython.int, POINT * worth)
        self.rack.kept[whole] = POINT * 2 * points
