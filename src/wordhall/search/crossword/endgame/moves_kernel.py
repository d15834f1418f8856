"""A position's moves in the order to try them, less those that a bound shows cannot matter."""

from array import array

import cython

from wordhall.search.crossword.endgame.table_kernel import BOUNDLESS

if not cython.compiled:
    from wordhall.search.crossword.bag_kernel import count_tiles
    from wordhall.search.crossword.endgame.lines_kernel import Lines
    from wordhall.search.crossword.endgame.threats_kernel import Threats

_LEAVE, _ODD, _ALL_BITS = (1 << 56) - 1, 0x9E3779B97F4A7C15, (1 << 64) - 1
# In points, for ordering moves. They were tuned for the fewest positions searched in self-play.
_GOING_OUT, _A_TILE_KEPT, _BLOCKING, _PASSING, _HINTED = 12, 2, 4, 30, 4000
# While the other player is stuck with a tile, each of the mover's can have a turn to itself.
_A_TILE_IN_HAND = 7
# A move this far above the value in question will do; then the sooner the end, the better.
_AMPLE, _A_TILE_PLAYED = 20, 12


class Moves:
    """A stack of lists of moves. Each is four numbers: a key, and a play as `Lines` has it.

    A pass has no tiles. A key's high half is the move's promise, and its low half says where the
    move is; the keys of one list form a heap.
    """

    def __init__(self, lines: "Lines") -> None:
        self.lines = lines
        if self.lines is None or self.lines.board is None:
            raise ValueError("needs lines")
        self.board = self.lines.board
        self.outs, self.replies = Threats(self.board, 12), Threats(self.board, 6)
        self.stack, self.size, self.overflowed = array("Q", [0]) * 4096, 0, False
        if not cython.compiled:
            self.tops, self.top_places = [0] * 256, [0] * 256

    def best_out(self, own: int) -> int:
        """Where in `lines.plays` the best play of all the mover's tiles is, or -1."""
        self.lines.look()
        self.lines.gather(own, 0)
        return self._note_tops(0)

    def _note_tops(self, side: int) -> int:
        """`tops` gets the best score of each part of the side's rack."""
        for part in range(128):
            self.tops[128 * side + part] = -1
        out = -1
        for line in range(32 * side, 32 * side + 32):
            for at in range(self.lines.firsts[line], self.lines.ends[line], 3):
                place = self.lines.plays[at]
                part = 128 * side + (place >> 45 & 127)
                if score_of(place) > self.tops[part]:
                    self.tops[part], self.top_places[part] = score_of(place), place
                    out = out if self.lines.plays[at + 2] else at
        return out

    def push(self, own: int, other: int, beta: int, hinted: int, pass_ends: bool) -> int:
        """After `best_out`, list the moves that keep tiles and may be worth `beta`.

        Returns the most that any move left out can be worth. The move `hinted` comes first.
        `pass_ends` says that a pass would end the game, so that nobody goes out after it.
        """
        self._note_threats(own, other)
        first, most, theirs = self.size, -BOUNDLESS, self.board.points(other)
        for line in range(32):
            if self.size + 2 * (self.lines.ends[line] - self.lines.firsts[line]) + 4 > len(
                self.stack
            ) and not self._grow(line):
                return most
            for at in range(self.lines.firsts[line], self.lines.ends[line], 3):
                place, leave = self.lines.plays[at], self.lines.plays[at + 2]
                if not leave:
                    continue
                bound = self._bound(place)
                if bound < beta:
                    most = max(most, bound)
                    continue
                tiles = self.lines.plays[at + 1]
                promise = score_of(place) + self._worth(0, place, leave, theirs)
                if self.is_stuck:
                    promise = score_of(place) + _A_TILE_IN_HAND * count_tiles(leave & _LEAVE)
                promise = min(promise - self._reply(place), bound)
                if promise > beta + _AMPLE:
                    promise -= (promise - beta - _AMPLE) * 3 // 4
                    promise += _A_TILE_PLAYED * count_tiles(tiles)
                promise += _HINTED * (name_of(place, tiles) == hinted)
                self._add(promise, place, tiles, leave & _LEAVE)
        place = mine = self.board.points(own)
        bound = theirs - mine if pass_ends else self._bound(place << 52)
        if bound < beta:
            most = max(most, bound)
        else:
            self._add(min(-self._reply(0) - _PASSING, bound) + _HINTED * (hinted == 1), 0, 0, own)
        for at in range((self.size - first) // 8 - 1, -1, -1):
            self._sink(first, at, (self.size - first) // 4)
        return most

    def _note_threats(self, own: int, other: int) -> None:
        self.lines.gather(other, 1)
        self._note_tops(1)
        self.outs.clear()
        self.replies.clear()
        mine, always_kept = self.board.points(own), _kinds(other)
        for line in range(32, 64):
            for at in range(self.lines.firsts[line], self.lines.ends[line], 3):
                place, leave = self.lines.plays[at], self.lines.plays[at + 2]
                if always_kept:
                    always_kept &= _kinds(leave & _LEAVE)
                if leave:
                    self.replies.offer(
                        place, score_of(place) + self._worth(1, place, leave, mine // 2)
                    )
                else:
                    self.outs.offer(place, score_of(place))
        self.is_stuck = always_kept != 0

    def _bound(self, place: int) -> int:
        """The most that a move is worth, if it lets the other player go out."""
        at = self.outs.first_standing(place >> 4 & 31, place >> 9 & 65535)
        if at == self.outs.count:
            return BOUNDLESS
        kept = place >> 52
        return score_of(place) - self.outs.values[at] - 2 * kept

    def _reply(self, place: int) -> int:
        if not self.replies.count:
            return 0
        at = self.replies.first_standing(place >> 4 & 31, place >> 9 & 65535)
        return self.replies.values[min(at, self.replies.count - 1)] - _BLOCKING * (
            at == self.replies.count
        )

    def _worth(self, side: int, place: int, leave: int, others: int) -> int:
        """A guess at what kept tiles will bring. It only orders moves."""
        again, kept = self.tops[128 * side + (leave >> 56)], place >> 52
        if again >= 0:
            spot = self.top_places[128 * side + (leave >> 56)]
            if (spot ^ place) & 496 == 0 and (spot & place) >> 9 & 65535:
                again = again // 8  # the move takes that place
            return again + others * 3 // 4 + _GOING_OUT
        return -(kept // 2) - _A_TILE_KEPT * count_tiles(leave & _LEAVE)

    def _add(self, promise: int, place: int, tiles: int, leave: int) -> None:
        key = promise + (1 << 24)
        self.stack[self.size] = key << 32 | self.size
        self.stack[self.size + 1] = place
        self.stack[self.size + 2] = tiles
        self.stack[self.size + 3] = leave
        self.size += 4

    def pop(self, first: int, count: int) -> int:
        """Where the most promising is, of the `count` not yet tried in the list at `first`."""
        key = self.stack[first]
        self.stack[first] = self.stack[first + 4 * (count - 1)]
        self._sink(first, 0, count - 1)
        return key & 0x7FFFFFFF

    def _sink(self, first: int, at: int, count: int) -> None:
        key = self.stack[first + 4 * at]
        while 2 * at + 1 < count:
            child = 2 * at + 1
            if child + 1 < count:
                child += self.stack[first + 4 * child + 4] > self.stack[first + 4 * child]
            if self.stack[first + 4 * child] <= key:
                break
            self.stack[first + 4 * at] = self.stack[first + 4 * child]
            at = child
        self.stack[first + 4 * at] = key

    def _grow(self, line: int) -> bool:
        was, self.overflowed = self.overflowed, True
        more = len(self.stack) + 2 * (self.lines.ends[line] - self.lines.firsts[line])
        self.stack = array("Q", bytes(self.stack) + bytes(8 * more))
        self.overflowed = was
        return True


def _kinds(tiles: int) -> int:
    """A bit for each code."""
    one = 1
    return one << (tiles & 63) | _kinds(tiles >> 8) if tiles else 0


def score_of(place: int) -> int:
    return place >> 25 & 0xFFFFF


def name_of(place: int, tiles: int) -> int:
    """An odd number of 24 bits, for remembering a move by. A pass's is 1."""
    return ((tiles << 9 ^ tiles >> 40 ^ place & 511) * _ODD & _ALL_BITS) >> 40 | 1
