"""Two-player games with no Python between the turns: whole ones, and samples of the next few turns.

A test holds this loop equal to the rules in `games/crossword`, turn for turn.
"""

from array import array

import cython

from wordhall.search.crossword.board_kernel import SLOTS
from wordhall.search.crossword.grid import (
    EVERYTHING,
    EXCHANGE,
    PASS,
    POINT,
    RACK_SIZE,
    SCORELESS_ROUNDS,
)

if not cython.compiled:
    from wordhall.search.crossword.bag_kernel import Bag, count_tiles, without
    from wordhall.search.crossword.play_kernel import PlayFinder
    from wordhall.search.crossword.winning_kernel import chance_of_winning

# An end game's search takes the slots from 0 up, but never in the middle of a `sample`.
_START, _AFTER_MOVE = SLOTS - 1, 0


class Playout:
    """It takes over the finder's board, and starts from what that holds when it is made.

    `kept` is the worth of each player's last leave. In a sample, the other rack holds the `known`
    tiles, which are not among the `unseen`.
    """

    def __init__(self, finder: "PlayFinder", unseen: bytes, known: bytes = b"") -> None:
        self.ready = False
        self.considered = array("q", [PASS, 0, 0, 0])
        self.finder = finder
        if self.finder is None or self.finder.lookups is None:
            raise ValueError("needs a finder")
        self.board = self.finder.board
        self.bag, self.full_bag = Bag(), Bag()
        self.racks, self.scores, self.kept = [0, 0], [0, 0], [0, 0]
        self.full_bag.fill(unseen)
        # The highest codes are the ones that could fail to make a rack.
        self.finder.rack.pack(bytes(sorted(unseen + known, reverse=True)[:RACK_SIZE]))
        self.known = self.finder.rack.pack(known)
        self.board.save(_START)
        self.ready = True

    def check_ready(self) -> None:
        if not self.ready:
            raise ValueError("the playout has not been set up")

    def deal(self, seed: int) -> None:
        """Turn numbers seed the draws, and the first two go to the opening racks."""
        self.board.restore(_START)
        self._reset(seed)
        for seat in range(2):
            self.bag.shake(seed, seat)
            self.racks[seat] = self.bag.draw(0, RACK_SIZE)

    def _reset(self, seed: int) -> None:
        self.bag.copy(self.full_bag)
        self.seed, self.turn, self.over = seed, 2, False
        self.mover = self.scoreless = 0
        for seat in range(2):
            self.scores[seat] = self.kept[seat] = 0

    def take_turn(self, by_equity: bool) -> None:
        self._make_best(by_equity)
        self._lay(self.last_start, self.last_tiles)

    def _lay(self, start: int, tiles: int) -> None:
        if start >= 0:
            self.board.place(start, tiles)

    def _make_best(self, by_equity: bool) -> None:
        self.finder.search(self.racks[self.mover], 0, self.bag.size, by_equity)
        if not self.finder.count:
            self._make(PASS, 0, 0)
            return
        at = self.finder.best
        self.kept[self.mover] = self.finder.plays[at + 3] - POINT * self.finder.plays[at + 2]
        self._make(self.finder.plays[at], self.finder.plays[at + 1], self.finder.plays[at + 2])

    def _make(self, start: int, tiles: int, score: int) -> None:
        """All of a move but laying its tiles, which only a later search needs."""
        self.last_start, self.last_tiles, self.last_score = start, tiles, score
        self.bag.shake(self.seed, self.turn)
        rack = self.bag.draw(without(self.racks[self.mover], tiles), count_tiles(tiles))
        self.racks[self.mover] = rack
        self.scores[self.mover] += score
        self.scoreless = 0 if start >= 0 else self.scoreless + 1
        if start == EXCHANGE:
            self.bag.put_back(tiles)
        if not rack:
            self.scores[self.mover] += 2 * self.board.points(self.racks[1 - self.mover])
            self.over = True
        elif self.scoreless >= 2 * SCORELESS_ROUNDS:
            for seat in range(2):
                self.scores[seat] -= self.board.points(self.racks[seat])
            self.over = True
        self.mover = 1 - self.mover
        self.turn += 1

    def play_game(
        self, seed: int, first_by_equity: bool, second_by_equity: bool
    ) -> tuple[int, int]:
        """The final scores. A player who does not go by equity takes the top score."""
        self.check_ready()
        with cython.nogil:
            self.deal(seed)
            while not self.over:
                self.take_turn(second_by_equity if self.mover else first_by_equity)
        return self.scores[0], self.scores[1]

    def trace_game(
        self,
        seed: int,
        by_equity: tuple[bool, bool],
        tables: list[tuple[int, int, int, int]] | None = None,
    ) -> list[tuple[int, int, int]]:
        """The start, the tiles and the score of each turn of `play_game`.

        `tables` gains both racks and both scores, as they are before each turn and at the end.
        """
        self.check_ready()
        first, second = by_equity
        self.deal(seed)
        turns: list[tuple[int, int, int]] = []
        while True:
            if tables is not None:
                tables.append((self.racks[0], self.racks[1], self.scores[0], self.scores[1]))
            if self.over:
                return turns
            self.take_turn(second if self.mover else first)
            turns.append((self.last_start, self.last_tiles, self.last_score))

    def consider(self, rack: bytes, bag: int, scoreless: int) -> None:
        """Find the moves of the rack whose turn it is. A sample begins with one of them."""
        self.check_ready()
        held = self.finder.rack.pack(rack)
        self.board.restore(_START)
        self.finder.find(rack, EVERYTHING, max(bag, 1), True)
        self.considered = self.finder.found() + array("q", [PASS, 0, 0, 0])
        self.held, self.scoreless_before = held, scoreless

    def place_of(self, start: int, tiles: int) -> int:
        self.check_ready()
        for at in range(0, len(self.considered), 4):
            if self.considered[at] == start and self.considered[at + 1] == tiles:
                return at
        raise ValueError("not a move that was considered")

    def begin(self, move: int, seed: int, order: int) -> None:
        """Deal the other rack, and make the move. Unseen tiles in `order` are the bag's, if any."""
        self._lay_considered(move)
        self._make_considered(move, seed, order)

    def _lay_considered(self, move: int) -> None:
        self.board.restore(_START)
        self._lay(self.considered[move], self.considered[move + 1])

    def _make_considered(self, move: int, seed: int, order: int) -> None:
        self._reset(seed)
        self.bag.order = order
        self.bag.draw(0, count_tiles(order))
        self.bag.shake(seed, 0)
        self.racks[0] = self.held
        self.racks[1] = self.bag.draw(self.known, RACK_SIZE - count_tiles(self.known))
        self.bag.put_back(order)
        self.bag.order, self.scoreless = order, self.scoreless_before
        self.kept[0] = self.considered[move + 3] - POINT * self.considered[move + 2]
        self._make(self.considered[move], self.considered[move + 1], self.considered[move + 2])

    def sample(
        self, start: int, tiles: int, lead: float, plies: int, first_seed: int, count: int
    ) -> tuple["array[float]", "array[float]"]:
        """Make a move that was considered, then `plies` more turns against unseen tiles.

        Returns, for each sample, the mover's chance of winning, and their lead with the leaves
        counted. A sample's seed settles its draws, so rival moves meet the same luck.
        """
        move = self.place_of(start, tiles)
        if not 0 < count < 1 << 24:
            raise ValueError("too much to sample")
        sampled = array("d", [0]) * count, array("d", [0]) * count
        wins, spreads = sampled
        with cython.nogil:
            self._lay_considered(move)
            self.board.save(_AFTER_MOVE)
            for at in range(count):
                self.board.restore(_AFTER_MOVE)
                self._make_considered(move, first_seed + at, 0)
                for ply in range(plies):
                    if self.over:
                        break
                    if ply:
                        self._lay(self.last_start, self.last_tiles)
                    self._make_best(True)
                spread, left = lead + self.scores[0] - self.scores[1], 0
                if not self.over:
                    spread += 1.0 * (self.kept[0] - self.kept[1]) / POINT if self.bag.size else 0
                    left = self.bag.size + count_tiles(self.racks[0]) + count_tiles(self.racks[1])
                chance = chance_of_winning(-spread if self.mover else spread, left)
                wins[at], spreads[at] = 1 - chance if self.mover else chance, spread
        return sampled
