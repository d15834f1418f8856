"""Where moves lead while there are tiles in the bag, by the method that suits their number."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wordhall.games.crossword.position import CrosswordPosition
from wordhall.search.crossword.endgame.last_draw import solve_last_draw
from wordhall.search.crossword.engine import Found
from wordhall.search.crossword.grid import BLANK, BLANKS, RACK_SIZE, SIZE
from wordhall.search.crossword.simulation import Outlook, simulate


@dataclass(frozen=True)
class Effort:
    """At most so many playouts of each move, and so many positions of an end game."""

    iterations: int
    steps: int
    seconds: float = math.inf
    threads: int = 1


def look_ahead(
    position: CrosswordPosition, moves: Sequence[Found], effort: Effort, seed: int
) -> list[Outlook]:
    """Best first."""
    situation, unseen = position.situation, position.unseen_codes
    is_last_draw = position.bag == 1 and len(position.scores) == 2
    are_racks = len(unseen) == RACK_SIZE + 1 and unseen.count(BLANK) <= BLANKS
    if is_last_draw and are_racks and all(move.start >= 0 for move in moves):
        steps = effort.steps // (RACK_SIZE * len(moves))
        return solve_last_draw(situation, moves, position.board_after, steps, effort.seconds)
    return simulate(
        situation,
        moves,
        plies=SIZE if position.bag <= RACK_SIZE else 2,
        iterations=effort.iterations,
        seed=seed,
        threads=effort.threads,
        seconds=effort.seconds,
        until_decided=True,
    )
