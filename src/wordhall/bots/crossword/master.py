"""The strongest bot: it plays its candidates out, and searches the end game."""

import math
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from wordhall.bots.bot import Bot
from wordhall.bots.crossword.simple import Choice
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.search.crossword.ending import search_ending
from wordhall.search.crossword.engine import Found
from wordhall.search.crossword.grid import POINT, RACK_SIZE, SIZE
from wordhall.search.crossword.playout_kernel import Playout

# In each round so many candidates are left, and each is played out so many more times.
_ROUNDS = ((12, 48), (8, 80), (4, 192), (2, 384))
_BATCH = 16
_WORTH_A_LOOK = 25  # points of equity below the best
_ENDING_STEPS = 20_000


class MasterBot(Bot):
    """Its work is fixed, so its choice repeats, unless its `seconds` run out first."""

    def __init__(self, seconds: float = math.inf, threads: int = 1) -> None:
        self._seconds, self._threads = seconds, threads

    def choose(self, view: CrosswordPosition, chance: Random) -> Choice:
        until = time.monotonic() + self._seconds
        if view.bag:
            return view.move_of(self._play_out(view, chance.getrandbits(62), until))
        if not view.is_open_ending:
            return view.best("equity")
        ending = search_ending(
            view.engine,
            view.board.squares,
            (view.rack_codes, view.unseen_codes),
            view.scoreless,
            _ENDING_STEPS,
            until,
        )
        return view.move_of(ending.moves[0])

    def _play_out(self, view: CrosswordPosition, seed: int, until: float) -> Found:
        moves = view.engine.moves(view.board.squares, view.rack_codes, view.bag)
        leaders = moves[: _ROUNDS[0][0]]
        ranks = [
            n for n, move in enumerate(leaders) if move.equity > leaders[0].equity - _WORTH_A_LOOK
        ]
        if len(ranks) < 2:
            return view.engine.top_equity(view.board.squares, view.rack_codes, view.bag)
        sampler, totals, done = _Sampler(view, seed), dict.fromkeys(ranks, 0.0), 0
        with ThreadPoolExecutor(self._threads, "master") as pool:
            for width, samples in _ROUNDS:
                ranks = ranks[:width]
                plays = [moves.order[rank] for rank in ranks]
                batches = [(plays, first, until) for first in range(done, done + samples, _BATCH)]
                # A batch holds every candidate, so one that time cuts short favours none.
                for values in filter(None, pool.map(sampler.batch, *zip(*batches, strict=True))):
                    for rank, value in zip(ranks, values, strict=True):
                        totals[rank] += value
                done += samples
                ranks.sort(key=lambda rank: -totals[rank])
        return leaders[ranks[0]]


class _Sampler:
    """Plays moves out against racks drawn from the unseen tiles. Threads may share it."""

    def __init__(self, view: CrosswordPosition, seed: int) -> None:
        self._view, self._seed = view, seed
        self._idle: list[Playout] = []
        self._lead = view.scores[0] - max(view.scores[1:])
        self._plies = SIZE if view.bag <= RACK_SIZE else 2

    def batch(self, plays: list[int], first: int, until: float) -> list[float] | None:
        if time.monotonic() > until:
            return None
        view = self._view
        try:
            playout = self._idle.pop()
        except IndexError:
            playout = Playout(view.engine.finder(view.board.squares), view.unseen_codes)
        playout.consider(view.rack_codes, view.bag)
        values = [
            sum(map(self._worth, *playout.sample(play, self._plies, self._seed + first, _BATCH)))
            for play in plays
        ]
        self._idle.append(playout)
        return values

    def _worth(self, gain: int, tiles_left: int) -> float:
        """The chance of winning, and a little for each point, so a decided game is played well."""
        lead = self._lead + gain / POINT
        if not tiles_left:
            return (1 + (lead > 0) - (lead < 0)) / 2 + lead / 1000
        # The other player moves next, and the more tiles are left, the less sure the margin.
        spread = 6 * math.sqrt(tiles_left + 8)
        return (1 + math.tanh((lead - 15) / spread / 2)) / 2 + lead / 1000
