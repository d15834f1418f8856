"""Random legal play of any game. `python -m tests.games.playthrough KIND` records one as a log."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

from pydantic_core import to_jsonable_python

from tests.games.kits import KITS
from tests.support import FakeClock, table
from wordhall.games.interface import Onlooker
from wordhall.games.protocols import Crowd
from wordhall.games.registry import GAMES

LOGS = Path(__file__).with_name("logs")
_MOST_MOVES = 5000


@dataclass(frozen=True)
class Step:
    state: object
    events_so_far: int


def joiners(played):
    """How many join a crowd game that is open to them."""
    return 3 if isinstance(played.game, Crowd) and played.game.join_code(played.deal) else 0


def play_randomly(kind, options, seed):
    """The finished table, and the live state before each move and after the last."""
    game, kit, clock = GAMES[kind], KITS[kind], FakeClock()
    played = table(game, options, seed=seed, clock=clock)
    for _ in range(joiners(played)):
        played.join()
    steps, seat = [Step(played.state, len(played.log))], None
    while not played.over:
        assert len(steps) < _MOST_MOVES, "the game does not end"
        context = played.context()
        seats = game.status(played.state).seats
        seat = context.chance.choice([it for it in seats if not (kit.takes_turns and it == seat)])
        played.play(game.random_move(played.state, seat, context), seat)
        if kit.seconds_a_move:
            clock.now += kit.seconds_a_move
            played.keep_time()
        steps.append(Step(played.state, len(played.log)))
    return played, steps


def record(kind):
    played, _ = play_randomly(kind, KITS[kind].options[-1], seed=1)
    log = {
        "kind": kind,
        "deal": played.deal,
        "events": played.log,
        "view": played.view(Onlooker.HINDSIGHT),
    }
    # A recorded log stands for what users have stored, so it is never overwritten.
    number = len(list(LOGS.glob(f"{kind}-*"))) + 1
    (LOGS / f"{kind}-{number}.json").write_text(json.dumps(to_jsonable_python(log)) + "\n")


if __name__ == "__main__":
    record(sys.argv[1])
