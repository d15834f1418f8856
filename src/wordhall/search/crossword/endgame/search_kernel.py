"""Testing whether a move is worth some value: alpha-beta with a window of one point.

A value is what the mover gains on the other player from here to the end. Every line is played to
the end. A *budget* limits how far it strays from the most promising moves: the first is free, the
second costs 1, the next two 2, the next four 3. What no budget cut short is proved.
"""

from collections.abc import Callable

import cython

from wordhall.search.crossword.endgame.table_kernel import BOUNDLESS
from wordhall.search.crossword.grid import DOWN, PASS, SCORELESS_ROUNDS

if not cython.compiled:
    from wordhall.search.crossword.anagram_kernel import lowest_bit
    from wordhall.search.crossword.board_kernel import turned
    from wordhall.search.crossword.endgame.moves_kernel import Moves, name_of, score_of
    from wordhall.search.crossword.endgame.table_kernel import TranspositionTable, mix

NO_LIMIT = 255
_NO_LIMIT = NO_LIMIT  # as a C number


class EndgameSearch:
    """Serves one thread, from the board that its finder holds. Moves go by their place in `root`.

    Now and then it asks `should_stop`, giving its `steps`. If `stopped`, a test means nothing.
    """

    def __init__(
        self, moves: "Moves", table: "TranspositionTable", should_stop: Callable[[int], bool]
    ) -> None:
        self.root: list[tuple[int, int, int]] = []
        self.moves, self.table, self.should_stop = moves, table, should_stop
        if self.moves is None or self.moves.board is None or self.table is None:
            raise ValueError("needs moves and a table")
        if not self.table.pairs:
            raise ValueError("needs room in its table")
        self.board, self.lines = self.moves.board, self.moves.lines
        self.steps = self.next_asking = 0
        self.last_step = 1 << 62
        self.stopped = self.proved = False
        if not cython.compiled:
            self.keys = [0] * 16

    def start(self, racks: tuple[bytes, bytes], scoreless: int) -> list[tuple[int, int, int]]:
        """Returns the start, the tiles and the score of each first move, likeliest first."""
        if self.lines is None:
            raise ValueError("the search has not been set up")
        own, other = (self.lines.rack.pack(tiles) for tiles in racks)
        if not own or not other or self.board.is_empty():
            raise ValueError("needs tiles on the board and on both racks")
        self.set_position(own, other, scoreless)
        self.root = self._list_root()
        return [_described(place, tiles) for place, tiles, _ in self.root]

    def set_position(self, own: int, other: int, scoreless: int) -> None:
        self.own, self.other = self._in_order(own), self._in_order(other)
        # A first pass need not be the mover's choice, so they get any turn that the rules give.
        self.passes = max(-1, min(scoreless + 2 - 2 * SCORELESS_ROUNDS, 1))
        self.keys[0] = self.shown = self.hinted = 0
        self.board.save(0)

    def _in_order(self, tiles: int) -> int:
        """The order that leaves have, so that one rack has one key."""
        self.lines.rack.load(tiles)
        return self.lines.rack.tiles[self.lines.rack.part_count - 1]

    def _list_root(self) -> list[tuple[int, int, int]]:
        self.moves.size = 0
        self.moves.best_out(self.own)
        plays = [
            (self.lines.plays[at], self.lines.plays[at + 1], 0)
            for line in range(32)
            for at in range(self.lines.firsts[line], self.lines.ends[line], 3)
            if not self.lines.plays[at + 2]
        ]
        outs = sorted(plays, key=_points, reverse=True)
        self.moves.push(self.own, self.other, -BOUNDLESS, 0, self.passes == 1)
        rest = []
        for count in range(self.moves.size // 4, 0, -1):
            at = self.moves.pop(0, count)
            rest.append(
                (self.moves.stack[at + 1], self.moves.stack[at + 2], self.moves.stack[at + 3])
            )
        self.moves.size = 0
        return outs[:1] + rest + outs[1:]

    def test(self, move: int, budget: int, beta: int) -> int:
        """From `beta` up a lower bound on a move's value, else an upper. It may be `proved`."""
        if not (self.root and 0 <= move < len(self.root) and 0 <= budget <= _NO_LIMIT):
            raise ValueError("no such move, or no such budget")
        place, tiles, leave = self.root[move]
        beta = _within_reach(beta)
        self.stopped = False
        with cython.nogil:
            value = self._after(place, tiles, leave, self.other, self.passes, 0, budget, beta)
        if self.moves.overflowed or self.lines.overflowed:
            raise MemoryError
        return value

    def test_position(self, budget: int, beta: int) -> int:
        """The same for the value of the best move, whichever that is."""
        self.stopped = False
        self._show(0)
        value = self._try_moves(self.own, self.other, self.passes, 0, budget, beta, self.hinted)
        if value >= beta and not self.stopped:
            self.hinted = name_of(self.place, self.tiles)
        return value

    def line(
        self, move: int, value: int, budget: int, floor: int, ceiling: int
    ) -> tuple[list[tuple[int, int, int]], int]:
        """The moves from this one on, by which it is worth `value`, and what they really gain.

        A player with a proved bound on it, one that is not `BOUNDLESS`, keeps to that instead.
        """
        value = _within_reach(value)
        self.test(move, 0, value)
        budget = max(0, min(budget, _NO_LIMIT))
        place, tiles, own = self.root[move]
        other, passes, laid, gain = self.other, self.passes, 0, 0
        line = [_described(place, tiles)]
        while own and (tiles or passes < 1):
            score, passes = score_of(place), 0 if tiles else passes + 1
            # From here on, all is seen from the other side.
            value, gain = score - value, -score - gain
            floor, ceiling = score - ceiling, score - floor
            if tiles:
                self.keys[laid + 1] = self._key_after(laid, place, tiles)
                self._lay(laid, place, tiles)
                laid += 1
                self.board.save(laid)
            if floor == _within_reach(floor):
                self._choose(other, own, passes, laid, _NO_LIMIT, floor)
            else:
                value = self._choose(other, own, passes, laid, budget, value)
            place, tiles, own, other = self.place, self.tiles, self.leave, own
            line.append(_described(place, tiles))
        gain += self._after(place, tiles, own, other, passes, laid, 0, 0)
        return line, gain if len(line) % 2 else -gain

    def _choose(self, own: int, other: int, passes: int, laid: int, budget: int, value: int) -> int:
        """Find a move that is worth `value`, or failing that the most below it."""
        while True:
            self._show(laid)
            self.table.read(_key_of(self.keys[laid], own, other, passes))
            found = self._try_moves(own, other, passes, laid, budget, value, self.table.move)
            if self.stopped:
                self.stopped, budget = False, 0
            elif found >= value:
                return value
            else:
                value = found

    def _after(
        self,
        place: int,
        tiles: int,
        leave: int,
        other: int,
        passes: int,
        laid: int,
        budget: int,
        beta: int,
    ) -> int:
        """`laid` plays have been made. Passing back repeats a position, so it ends the game."""
        score = score_of(place)
        self.proved = True
        if not leave:
            return score + 2 * self.board.points(other)
        if not tiles and passes == 1:
            return self.board.points(other) - self.board.points(leave)
        passes, beta = 0 if tiles else passes + 1, score - beta + 1
        board_key = self._key_after(laid, place, tiles)
        key = _key_of(board_key, other, leave, passes)
        self.table.read(key)
        if self.table.lower >= beta or self.table.upper < beta:
            return score - (self.table.lower if self.table.lower >= beta else self.table.upper)
        if self.table.budget >= budget and not self.table.low_guess < beta <= self.table.high_guess:
            self.proved = False
            is_high = self.table.low_guess >= beta
            return score - (self.table.low_guess if is_high else self.table.high_guess)
        self.steps += 1
        if budget and self.steps > self.next_asking:
            self._ask_whether_to_stop()
        if self.stopped:
            return 0
        self._show(laid)
        if tiles:
            self._lay(laid, place, tiles)
            laid += 1
            self.keys[laid] = board_key
        steps = self.steps
        value = self._try_moves(other, leave, passes, laid, budget, beta, self.table.move)
        if not self.stopped:
            name = name_of(self.place, self.tiles) if value >= beta else 0
            self.table.write(key, value, name, self.proved, budget, self.steps - steps + 1)
        return score - value

    def _try_moves(
        self, own: int, other: int, passes: int, laid: int, budget: int, beta: int, hinted: int
    ) -> int:
        """A move that reaches `beta` is left in `place`, `tiles` and `leave`."""
        best, at = -BOUNDLESS, self.moves.best_out(own)
        self.proved = is_proved = True
        if at >= 0:
            self.place, self.tiles, self.leave = self.lines.plays[at], self.lines.plays[at + 1], 0
            best = score_of(self.place) + 2 * self.board.points(other)
            if best >= beta:
                return best
        first = self.moves.size
        best = max(best, self.moves.push(own, other, beta, hinted, passes == 1))
        count, cost = (self.moves.size - first) // 4, 0
        if count:
            self.board.save(laid)
        for rank in range(count):
            cost += budget < _NO_LIMIT and rank == 1 << cost
            if cost > budget:
                is_proved = False
                break
            at = self.moves.pop(first, count - rank)
            place, tiles = self.moves.stack[at + 1], self.moves.stack[at + 2]
            leave = self.moves.stack[at + 3]
            value = self._after(place, tiles, leave, other, passes, laid, budget - cost, beta)
            if cost and value >= beta and not (self.proved or self.stopped):
                # It may only have left the other player too little budget to answer it.
                value = self._after(place, tiles, leave, other, passes, laid, budget, beta)
            best = max(best, value)
            if best >= beta or self.stopped:
                self.place, self.tiles, self.leave = place, tiles, leave
                is_proved = self.proved
                break
            is_proved &= self.proved
        self.moves.size, self.proved = first, is_proved
        return best

    def _key_after(self, laid: int, place: int, tiles: int) -> int:
        key, filled = self.keys[laid], place >> 9 & 65535
        while tiles:
            square = (place & 496) + lowest_bit(filled)
            key ^= mix((turned(square) if square & DOWN else square) << 8 | tiles & 255)
            filled &= filled - 1
            tiles >>= 8
        return key

    def _show(self, laid: int) -> None:
        """Take the board back to where it was after so many plays."""
        if self.shown != laid:
            self.board.restore(laid)
            self.shown = laid

    def _lay(self, laid: int, place: int, tiles: int) -> None:
        self._show(laid)
        self.board.place(place & 511, tiles)
        self.shown = laid + 1

    def _ask_whether_to_stop(self) -> None:
        self.next_asking = min(self.steps + 256, self.last_step)
        self.stopped = self.steps > self.last_step or self.should_stop(self.steps)


def _key_of(board_key: int, own: int, other: int, passes: int) -> int:
    return mix(mix(board_key ^ own) ^ other << 1 ^ passes)


def _within_reach(value: int) -> int:
    return max(-BOUNDLESS // 2, min(value, BOUNDLESS // 2))


def _described(place: int, tiles: int) -> tuple[int, int, int]:
    return place & 511 if tiles else PASS, tiles, score_of(place)


def _points(play: tuple[int, int, int]) -> int:
    return score_of(play[0])
