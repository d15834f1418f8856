"""Late playouts: turns by top equity until the bag is empty, and then a search for who wins."""

from array import array
from collections.abc import Callable

import cython

from wordhall.search.crossword.endgame.search_kernel import NO_LIMIT
from wordhall.search.crossword.endgame.table_kernel import BOUNDLESS, WORDS_AN_ENTRY
from wordhall.search.crossword.grid import BLANK, RACK_SIZE

if not cython.compiled:
    from wordhall.search.crossword.endgame.lines_kernel import Lines
    from wordhall.search.crossword.endgame.moves_kernel import Moves
    from wordhall.search.crossword.endgame.search_kernel import EndgameSearch
    from wordhall.search.crossword.endgame.table_kernel import TranspositionTable
    from wordhall.search.crossword.playout_kernel import Playout

_LINES, _MOST_ENTRIES = 1 << 14, 1 << 18
# Past this budget, and this share of the steps, a try at a proof does more than a wider guess.
_WIDE, _GUESSING_SHARE = 4, 16
_MARGIN_SHARE = 4  # of the steps again, for the size of the lead


class Finisher:
    """Each search takes up to so many `steps`, and fewer once `should_stop` says so.

    It starts from an empty table, so that no result depends on those before it.
    """

    def __init__(self, playout: "Playout", steps: int, should_stop: Callable[[int], bool]) -> None:
        self.playout, self.steps = playout, steps
        if self.playout is None or not self.playout.ready or self.steps < 0:
            raise ValueError("needs a playout, and a number of steps")
        entries = array("Q", [0]) * (WORDS_AN_ENTRY * min(steps + 2, _MOST_ENTRIES))
        moves = Moves(Lines(self.playout.finder, _LINES))
        self.search = EndgameSearch(moves, TranspositionTable(entries), should_stop)

    def finish(
        self, start: int, tiles: int, lead: int, seed: int, order: int
    ) -> tuple[int, bool, int]:
        """Make a move that was considered, with the bag's tiles in this `order`, and play on.

        Returns the mover's final lead, whether its sign is proved, and the steps that it took.
        """
        if self.search is None or abs(lead) > BOUNDLESS // 4:
            raise ValueError("needs a search, and a lead that a game could have")
        move, before = self.playout.place_of(start, tiles), self.search.steps
        self._check_unseen(order)
        with cython.nogil:
            self.playout.begin(move, seed, order)
            while self.playout.bag.size and not self.playout.over:
                self.playout.take_turn(True)
            lead += self.playout.scores[0] - self.playout.scores[1]
            self.proved = True
            if not self.playout.over:
                side = 1 - 2 * self.playout.mover
                lead = side * self._final_lead(side * lead)
        if self.search.moves.overflowed or self.search.lines.overflowed:
            raise MemoryError
        return lead, self.proved, self.search.steps - before

    def _check_unseen(self, order: int) -> None:
        codes = int(order).to_bytes(RACK_SIZE, "little").rstrip(b"\0")
        for code in codes:
            if not (0 < code <= BLANK and codes.count(code) <= self.playout.full_bag.counts[code]):
                raise ValueError("not tiles that are unseen")

    def _final_lead(self, lead: int) -> int:
        """Of the player to move. Who wins is searched for widely, and by how much only narrowly."""
        mover = self.playout.mover
        self.search.table.clear()
        self.search.set_position(
            self.playout.racks[mover], self.playout.racks[1 - mover], self.playout.scoreless
        )
        self._allow(self.steps)
        budget, proof_from = 0, self.search.steps + self.steps // _GUESSING_SHARE
        while self._decide(budget, lead) and not self.proved and budget < NO_LIMIT:
            budget = budget + 1 if budget < _WIDE or self.search.steps < proof_from else NO_LIMIT
        self._allow(self.steps // _MARGIN_SHARE)
        self.value = self.high if self.low == -BOUNDLESS else self.low
        budget = 0
        while self._close_in(budget) and budget < NO_LIMIT:
            budget = budget + 1 if budget < 2 * _WIDE else NO_LIMIT
        return lead + self.value

    def _allow(self, steps: int) -> None:
        self.search.last_step = self.search.steps + steps
        self.search.next_asking = self.search.steps + min(steps, 1024)

    def _decide(self, budget: int, lead: int) -> bool:
        """Put the value from `low` to `high`, which agree on who wins. False if it was stopped."""
        low, high = self.search.test_position(budget, 1 - lead), BOUNDLESS
        proved = self.search.proved
        if low <= -lead:
            low, high = -BOUNDLESS, low
        if high == -lead and not self.search.stopped:
            value = self.search.test_position(budget, -lead)
            proved &= self.search.proved
            low, high = (high, high) if value >= high else (low, value)
        if self.search.stopped:
            return False
        self.low, self.high, self.proved = low, high, proved
        return True

    def _close_in(self, budget: int) -> bool:
        """Step out from the last `value`, then halve what is left. True if more could be learnt."""
        low, high, beta, step, proved = self.low, self.high, self.value, 1, True
        while low < high:
            beta = min(max(beta, low + 1), high)
            value = self.search.test_position(budget, beta)
            if self.search.stopped:
                return False
            low, high = (min(value, high), high) if value >= beta else (low, max(value, low))
            beta = low + step if value >= beta else high + 1 - step
            beta = beta if high - low > 2 * step else low + (high - low + 1) // 2
            step, proved = 2 * step, proved and self.search.proved
        self.value = low
        return not proved
