"""The strongest bot: it plays its candidates out, and solves the end game."""

import math
from random import Random

from wordhall.bots.bot import Bot
from wordhall.bots.crossword.simple import Choice
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.search.crossword.simulation.rounds import Effort, simulate

_WORTH_A_LOOK = 25  # points of equity below the best
_CANDIDATES, _LATE_CANDIDATES, _LATE = 12, 20, 10
# Each limit takes under two seconds of one core.
_ITERATIONS, _TURNS, _ENDING_STEPS = 4000, 70_000, 400_000
_PLIES = 4


class MasterBot(Bot):
    """Its work is fixed, so its choice repeats, unless its `seconds` run out first."""

    def __init__(self, seconds: float = math.inf, threads: int = 1, effort: float = 1) -> None:
        limits = int(_ITERATIONS * effort), _TURNS * effort, _ENDING_STEPS * effort
        self._effort = Effort(*limits, _PLIES, seconds, threads)

    def choose(self, view: CrosswordPosition, chance: Random) -> Choice:
        if view.is_open_ending:
            solver = view.endgame_solver(steps=self._effort.steps, seconds=self._effort.seconds)
            return view.move_of(solver.solve().moves[0])
        moves = view.engine.moves(view.board.squares, view.rack_codes, view.bag)
        # Near the end, equity is a poorer guide and playouts a better one.
        leaders = moves[: _CANDIDATES if view.bag > _LATE else _LATE_CANDIDATES]
        leaders = [each for each in leaders if each.equity > leaders[0].equity - _WORTH_A_LOOK]
        if len(leaders) < 2 or not view.bag:
            return view.best("equity")
        seed = chance.getrandbits(62)
        best, *_ = simulate(view.situation, leaders, self._effort, seed, until_decided=True)
        return view.move_of(best.move)
