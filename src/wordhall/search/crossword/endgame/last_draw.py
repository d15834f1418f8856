"""One tile in the bag: each play is valued by solving the end game after each possible draw."""

import math
import time
from collections import Counter
from collections.abc import Callable, Sequence

from wordhall.search.crossword.endgame.solver import EndgameSolver
from wordhall.search.crossword.engine import Found
from wordhall.search.crossword.grid import BLANK
from wordhall.search.crossword.simulation import Outlook, Situation
from wordhall.search.crossword.winning import chance_of_winning


def solve_last_draw(
    situation: Situation,
    plays: Sequence[Found],
    board_after: Callable[[Found], bytes],
    steps: int,
    seconds: float = math.inf,
) -> list[Outlook]:
    """Best first. Each end game gets so many `steps`; plays that time leaves out are not listed."""
    until, outlooks = time.monotonic() + seconds, list[Outlook]()
    for play in plays:
        if outlooks and time.monotonic() > until:
            break
        board, win, spread = board_after(play), 0.0, 0.0
        kept = Counter(situation.rack) - Counter(min(code, BLANK) for code in play.tiles)
        for drawn, copies in Counter(situation.unseen).items():
            racks = (
                situation.known + situation.unseen.replace(bytes([drawn]), b"", 1),
                bytes([*kept.elements(), drawn]),
            )
            reply = EndgameSolver(situation.engine, board, racks, 0, steps=steps).solve().moves[0]
            lead, share = situation.lead + play.score - reply.equity, copies / len(situation.unseen)
            win, spread = win + share * chance_of_winning(lead, 0), spread + share * lead
        outlooks.append(Outlook(play, min(win, 1), 0, spread, 0, len(set(situation.unseen))))
    return sorted(outlooks, key=lambda each: -each.merit)
