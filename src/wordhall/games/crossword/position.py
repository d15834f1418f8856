"""A crossword position: what analysts build, and what a bot is shown."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import Self

from wordhall.errors import BadInput
from wordhall.games.crossword.lookahead import (
    Endgame,
    EndgameTurn,
    Simulation,
    check_limits,
    check_moves,
    effort_for,
)
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.plain_position import MoveSource, PlainPosition
from wordhall.games.crossword.racks import less, value_of
from wordhall.search.crossword.endgame.solver import EndgameSolver, Ending
from wordhall.search.crossword.engine import NO_MOVE, Found
from wordhall.search.crossword.grid import SCORELESS_ROUNDS
from wordhall.search.crossword.simulation.last_draws import solve_last_draws
from wordhall.search.crossword.simulation.rounds import EVERY_DRAW, simulate
from wordhall.search.crossword.simulation.samplers import Situation


class CrosswordPosition(PlainPosition):
    """A position that can look ahead. See `crossword_position`."""

    def solve_endgame(self, seconds: float = 30, *, threads: int = 1) -> Endgame:
        """Best play by both, once the bag is empty. If time runs out, the best found so far."""
        check_limits(seconds, threads=threads)
        if self.scoreless >= SCORELESS_ROUNDS * len(self.scores):
            raise BadInput("In this position the game is already over.")
        started = time.perf_counter()
        ending = self.endgame_solver(seconds=seconds, threads=threads, with_bounds=True).solve()
        return self.endgame_of(ending, time.perf_counter() - started)

    def simulate(
        self,
        top: int = 10,
        *,
        moves: Iterable[MoveSource] | None = None,
        plies: int = 2,
        iterations: int | None = None,
        seed: int | None = None,
        threads: int = 1,
        seconds: float | None = None,
    ) -> Simulation:
        """Play these `moves`, or the `top` by equity, out for `plies` more turns, many times.

        Late in a game for two they are played to the end. One that is clearly beaten stops early.
        A `seed` gives the same result again.
        """
        effort = effort_for(self.situation, plies, iterations, threads, seconds)
        check_limits(None, top=top)
        if not (self.rack_codes and self.unseen_codes):
            raise BadInput("A simulation needs the mover's rack, and some unseen tiles.")
        if not self.bag:
            raise BadInput("The bag is empty, so there is nothing to draw. Solve the end game.")
        started = time.perf_counter()
        tried = self._candidates(top, moves)
        found = simulate(self.situation, tried, effort, Random(seed).getrandbits(62))
        return Simulation.of(found, self.move_of, len(tried), time.perf_counter() - started)

    def solve_last_draws(
        self,
        seconds: float = 30,
        *,
        moves: Iterable[MoveSource] | None = None,
        threads: int = 1,
    ) -> Simulation:
        """With one or two tiles in the bag, try every draw after these `moves`, or after all.

        They are taken by equity, and those that time does not reach are left out.
        """
        check_limits(seconds, threads=threads)
        if not 0 < self.bag <= EVERY_DRAW:
            raise BadInput(
                "Trying every draw needs one or two tiles in the bag, not {bag}.", bag=self.bag
            )
        if not (self.rack_codes and self.situation.is_late):
            raise BadInput(
                "Trying every draw needs two players, the mover's rack, and a full rack unseen."
            )
        started = time.perf_counter()
        tried = sorted(self._candidates(None, moves), key=_by_equity)
        found = solve_last_draws(self.situation, tried, seconds, threads)
        return Simulation.of(found, self.move_of, len(tried), time.perf_counter() - started)

    # The search's side of a position, for the built-in bots and reviews.

    @property
    def situation(self) -> Situation:
        lead = self.scores[0] - max(self.scores[1:])
        # A tile that the set has no more of cannot be on their rack.
        known = bytes((Counter(self.racks[1]) & Counter(self.unseen_codes)).elements())
        tiles = self.rack_codes, known, less(self.unseen_codes, b"".join(self.racks[1:]))
        counts = self.bag, lead, self.scoreless, len(self.scores)
        return Situation(self.engine, self.board.squares, *tiles, *counts)

    def endgame_solver(
        self,
        *,
        steps: float = math.inf,
        seconds: float = math.inf,
        threads: int = 1,
        with_bounds: bool = False,
    ) -> EndgameSolver:
        """The other rack is as given, or else all the unseen tiles."""
        if self.bag:
            raise BadInput("An end game has an empty bag, but this one holds {bag}.", bag=self.bag)
        if len(self.scores) != 2:
            raise BadInput("An end game is for two players, not {count}.", count=len(self.scores))
        if not (self.rack_codes and any(self.board.squares)):
            raise BadInput("An end game needs the mover's rack, and tiles on the board.")
        if not (self.racks[1] or self.is_open_ending):
            raise BadInput("The other rack is not given, and the unseen tiles do not make one.")
        racks = self.rack_codes, self.racks[1] or self.unseen_codes
        return EndgameSolver(
            self.engine,
            self.board.squares,
            racks,
            self.scoreless,
            steps=steps,
            seconds=seconds,
            threads=threads,
            lead=self.situation.lead if with_bounds else None,
        )

    def endgame_of(self, ending: Ending, seconds: float = 0) -> Endgame:
        turns, tiles = list[EndgameTurn](), self.board.tiles
        for number, (position, found) in enumerate(self.along(ending.line)):
            after = position.after(move := position.move_of(found))
            order = 1 if number % 2 else -1
            (mine, theirs), left = after.scores[::order], write_tiles(after.racks[1], tiles)
            turns.append(EndgameTurn(order < 0, move, found.score, left, (mine, theirs)))
        own, other = (value_of(rack, tiles) for rack in after.racks[::order])
        if all(after.racks):
            final = mine - own, theirs - other
        else:
            final = mine + 2 * other, theirs + 2 * own
        return Endgame.of(ending, self.situation.lead, tuple(turns), final, seconds)

    def along(self, line: Iterable[Found]) -> Iterator[tuple[Self, Found]]:
        """Each move of an end game, with the position in which it is made."""
        position = replace(self, racks=(self.rack_codes, self.racks[1] or self.unseen_codes))
        for move in line:
            yield position, move
            position = position.after(position.move_of(move))

    def _candidates(self, top: int | None, given: Iterable[MoveSource] | None) -> list[Found]:
        moves = self.engine.moves(*self._for_equity)
        if given is None:
            return [*moves[:top], NO_MOVE] if top is None else moves[:top] or [NO_MOVE]
        asked = [self.found_of(move) for move in check_moves(given)]
        return list(dict.fromkeys(moves.like(move) or NO_MOVE for move in asked))


def _by_equity(move: Found) -> float:
    return math.inf if move == NO_MOVE else -move.equity
