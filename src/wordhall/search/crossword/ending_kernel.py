"""Searching a two-player game's end, when the bag is empty and so both racks are known.

A value is what the mover gains on the other player from here to the end, in points.
"""

from array import array
from typing import Any

import cython

from wordhall.search.crossword.grid import EVERYTHING, PASS, SCORELESS_ROUNDS

if not cython.compiled:
    from wordhall.search.crossword.bag_kernel import without
    from wordhall.search.crossword.play_kernel import PlayFinder

DEEPEST, WIDEST = 22, 512
_WIDEST = WIDEST  # as a C number


class EndingSearch:
    """Alpha-beta over the likeliest moves. Past its depth, both sides play by equity to the end.

    `root` holds the mover's plays. `estimated` is set once a line has been guessed at or left out.
    Each position costs one of `steps_left`; when they run out, values mean nothing.
    """

    def __init__(self, finder: "PlayFinder", own: bytes, other: bytes, scoreless: int) -> None:
        self.root: Any = None
        self.finder = finder
        if self.finder is None or self.finder.lookups is None or not own or not other:
            raise ValueError("needs a finder, and tiles on both racks")
        self.board = self.finder.board
        self.own, self.other = self.finder.rack.pack(own), self.finder.rack.pack(other)
        self.scoreless = min(max(0, scoreless), 2 * SCORELESS_ROUNDS)
        self.steps_left, self.estimated, self.width = 0, False, 1
        self.moves = array("q", [0]) * (4 * (_WIDEST + 1) * (DEEPEST + 2))
        self.finder.find(own, EVERYTHING, 0, True)
        self.board.save(0)
        self.root = bytes(self.finder.found())

    def value(self, play: int, depth: int, width: int, alpha: int) -> int:
        """Of one of `root`'s plays, or for -1 of a pass. At or below `alpha` it is only a bound."""
        plays = memoryview(self.root).cast("q")
        if not (-1 <= play < len(plays) // 4 and 0 <= depth < DEEPEST and 0 < width <= _WIDEST):
            raise ValueError("no such play, or too large a search")
        start, tiles, score = (PASS, 0, 0) if play < 0 else plays[4 * play : 4 * play + 3].tolist()
        self.width = width
        alpha = min(max(alpha, -EVERYTHING), EVERYTHING)
        with cython.nogil:
            self.board.restore(0)
            return self._after(
                start,
                tiles,
                score,
                self.own,
                self.other,
                self.scoreless,
                1,
                depth,
                alpha,
                EVERYTHING,
            )

    def _after(
        self,
        start: int,
        tiles: int,
        score: int,
        own: int,
        other: int,
        scoreless: int,
        level: int,
        depth: int,
        alpha: int,
        beta: int,
    ) -> int:
        if start == PASS:
            if scoreless + 1 >= 2 * SCORELESS_ROUNDS:
                return self.board.points(other) - self.board.points(own)
            # Passing back repeats the position, so it may as well end the game; but a pass at the
            # root need not be the mover's choice, and so they get another turn.
            scoreless = scoreless + 1 if level == 1 else 2 * SCORELESS_ROUNDS - 1
            return -self._best(other, own, scoreless, level, depth, -beta, -alpha)
        left = without(own, tiles)
        if not left:
            return score + 2 * self.board.points(other)
        self.board.place(start, tiles)
        return score - self._best(other, left, 0, level, depth, score - beta, score - alpha)

    def _best(
        self, own: int, other: int, scoreless: int, level: int, depth: int, alpha: int, beta: int
    ) -> int:
        self.steps_left -= 1
        if self.steps_left < 0:
            return 0
        self.finder.search(own, EVERYTHING if depth else 0, 0, True)
        if depth == 0 and self.finder.count:
            self.estimated = True
            at = self.finder.best
            return self._after(
                self.finder.plays[at],
                self.finder.plays[at + 1],
                self.finder.plays[at + 2],
                own,
                other,
                scoreless,
                level,
                0,
                alpha,
                beta,
            )
        if depth == 0:
            return self._after(PASS, 0, 0, own, other, scoreless, level, 0, alpha, beta)
        count = self._list_moves(level, self.width)
        is_cut_short = count <= self.finder.count
        self.board.save(level)
        best = -EVERYTHING
        for at in range(4 * (_WIDEST + 1) * level, 4 * ((_WIDEST + 1) * level + count), 4):
            value = self._after(
                self.moves[at],
                self.moves[at + 1],
                self.moves[at + 2],
                own,
                other,
                scoreless,
                level + 1,
                depth - 1,
                max(alpha, best),
                beta,
            )
            best = max(best, value)
            if best >= beta:
                return best
            self.board.restore(level)
        self.estimated |= is_cut_short
        return best

    def _list_moves(self, level: int, width: int) -> int:
        """Copy the plays of highest equity, best first, and then the pass. Returns how many."""
        base = 4 * (_WIDEST + 1) * level
        count = 0
        for play in range(0, 4 * self.finder.count, 4):
            equity = self.finder.plays[play + 3]
            at = base + 4 * count
            while at > base and self.moves[at - 1] < equity:
                for part in range(4):
                    self.moves[at + part] = self.moves[at - 4 + part]
                at -= 4
            for part in range(4):
                self.moves[at + part] = self.finder.plays[play + part]
            count = min(count + 1, width)
        self.moves[base + 4 * count] = PASS
        return count + 1
