"""Bots against each other."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import fields
from random import Random
from typing import Any

from wordhall.bots.bot import Bot, take_turn
from wordhall.bots.registry import BOTS, QUICK_GAMES, bot_named
from wordhall.errors import BadInput, WordhallError, quote
from wordhall.games.context import Shelf
from wordhall.games.interface import AnyGame, Finished
from wordhall.games.registry import GAMES
from wordhall.games.table import Table
from wordhall.library.match_result import GameResult, MatchResult, Tally
from wordhall.library.sources import ValueSource, WordSource, shelf_of

__all__ = ["MatchResult", "play_match"]

MOST_GAMES = 10_000_000


def play_match(
    kind: str,
    one: Bot | str,
    other: Bot | str,
    *,
    games: int = 100,
    seed: int | None = None,
    words: WordSource = None,
    values: ValueSource = None,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
    **options: Any,
) -> MatchResult:
    """Play two bots, or built-in ones by name. Each deal is played from both seats.

    A `seed` gives the same result with any number of `workers`. `progress` hears of games played.
    """
    if kind not in BOTS:
        raise BadInput(f"Bots play {', '.join(BOTS)}, not {quote(kind)}.")
    if games < 1:
        raise BadInput(f"A match has at least one game, not {games}.")
    if games > MOST_GAMES:
        raise BadInput(f"A match has at most {MOST_GAMES:,} games.")
    game, started = GAMES[kind], time.perf_counter()
    bots = [
        bot_named(kind, bot, timed=False) if isinstance(bot, str) else bot for bot in (one, other)
    ]
    try:
        chosen = game.shapes.options(**options)
    except TypeError:
        known = ", ".join(field.name for field in fields(game.shapes.options))
        raise BadInput(f"The options of {kind} are {known}.") from None
    match = _Match(game, chosen, shelf_of(words, values), bots, Random(seed).getrandbits(64))
    tally = Tally()
    for result in _play_all(match, games, workers):
        tally.add(result)
        if progress:
            progress(tally.games)
    return tally.result(time.perf_counter() - started)


class _Match:
    def __init__(
        self, game: AnyGame, options: Any, shelf: Shelf, bots: Sequence[Bot], seed: int
    ) -> None:
        self._game, self._options, self._shelf = game, options, shelf
        self._bots, self._seed = bots, seed
        if game.seat_count(self._table(Random(0)).deal) != 2:
            raise BadInput("A match is for two players.")
        quick = QUICK_GAMES.get(game.kind)
        self._quick = quick(bots, options, shelf) if quick else None
        self.batch = 64 if self._quick else 1

    def play(self, number: int) -> GameResult:
        """A game depends only on the seed and its number."""
        turned = slice(None, None, -1 if number % 2 else 1)
        seated, dealing = self._bots[turned], Random(self._seed + number // 2)
        if self._quick:
            scores = list(self._quick(seated, dealing))[turned]
            return GameResult((scores[0] > scores[1], scores[1] > scores[0]), tuple(scores))
        table, chance = self._table(dealing), Random(f"{self._seed} {number}")
        while not isinstance(status := self._game.status(table.state), Finished):
            take_turn(table, status.seats[0], seated[status.seats[0]], chance)
        results = status.results[turned]
        won = tuple(result.outcome == "won" for result in results)
        return GameResult(won, tuple(result.score or 0 for result in results))

    def _table(self, dealing: Random) -> Table[Any, Any, Any, Any, Any, Any]:
        return Table(self._game, self._options, self._shelf, dealing, time.time)


def _play_all(match: _Match, games: int, workers: int) -> Iterator[GameResult]:
    """Workers are forked, so that they share the word index, and a bot need not pickle."""
    workers = min(workers, -(-games // match.batch))
    if workers < 2 or "fork" not in multiprocessing.get_all_start_methods():
        yield from map(match.play, range(games))
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _adopt, (match,))
    try:
        yield from pool.map(_play_adopted, range(games), chunksize=max(match.batch, games // 4096))
    except BrokenProcessPool:
        raise WordhallError("A worker died: a bot crashed it, or memory ran out.") from None
    finally:
        pool.shutdown(cancel_futures=True)


_adopted: list[_Match] = []


def _adopt(match: _Match) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker with no traceback
    _adopted.append(match)


def _play_adopted(number: int) -> GameResult:
    return _adopted[0].play(number)
