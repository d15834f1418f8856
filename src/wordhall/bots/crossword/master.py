"""The strongest bot: it plays its candidates out, and solves the end game."""

import math
from random import Random

from wordhall.bots.bot import Bot
from wordhall.bots.crossword.prospects import Effort, look_ahead
from wordhall.bots.crossword.simple import Choice
from wordhall.games.crossword.position import CrosswordPosition

_WORTH_A_LOOK = 25  # points of equity below the best
_CANDIDATES, _LATE_CANDIDATES, _LATE = 12, 24, 10
_ITERATIONS, _ENDING_STEPS = 1200, 100_000


class MasterBot(Bot):
    """Its work is fixed, so its choice repeats, unless its `seconds` run out first."""

    def __init__(self, seconds: float = math.inf, threads: int = 1, effort: float = 1) -> None:
        self._effort = Effort(
            int(_ITERATIONS * effort), int(_ENDING_STEPS * effort), seconds, threads
        )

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
        return view.move_of(look_ahead(view, leaders, self._effort, chance.getrandbits(62))[0].move)
