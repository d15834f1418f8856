"""Playing pairings' games on several cores, with the results in a fixed order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection, Pipe, wait
from multiprocessing.util import Finalize
from typing import NamedTuple, cast

from wordhall.errors import WordhallError
from wordhall.library.matches.pairing import Pairing
from wordhall.library.matches.program import Program
from wordhall.library.matches.result import GameResult

# For each worker: enough to keep it busy past a slow game, and little to waste if a pairing ends.
_TASKS_AHEAD = 8


class Task(NamedTuple):
    """The games with these `numbers`, of the pairing at this place."""

    pairing: int
    numbers: range


Played = tuple[Task, list[GameResult]]


def tasks_of(pairing: int, games: int, batch: int) -> Iterator[Task]:
    return (Task(pairing, range(games)[at : at + batch]) for at in range(0, games, batch))


def play_all(
    pairings: Sequence[Pairing], tasks: Iterable[Task], workers: int
) -> Generator[Played, None, None]:
    """`tasks` are drawn only a little ahead. Closing this ends every game and every bot."""
    try:
        if workers < 2 or "fork" not in multiprocessing.get_all_start_methods():
            yield from (_play(pairings, task) for task in tasks)
        else:
            yield from _play_apart(pairings, tasks, workers)
    finally:
        _stop_players(pairings)


def _play(pairings: Sequence[Pairing], task: Task) -> Played:
    return task, list(map(pairings[task.pairing].play, task.numbers))


def _stop_players(pairings: Sequence[Pairing]) -> None:
    """Programs go last: a forked bot may hold their input open, so they would not see it end."""
    players = {player for pairing in pairings for player in pairing.players}
    for player in sorted(players, key=lambda player: isinstance(player, Program)):
        player.stop()


def _play_apart(
    pairings: Sequence[Pairing], tasks: Iterable[Task], workers: int
) -> Iterator[Played]:
    """Workers are forked, so that they share the word index, and a bot need not pickle."""
    bell, rope = Pipe(duplex=False)
    forking, running = multiprocessing.get_context("fork"), deque[Future[Played]]()
    pool = ProcessPoolExecutor(workers, forking, _begin_work, (pairings, bell))
    with bell, rope:
        try:
            for task in tasks:
                running.append(pool.submit(_work, task))
                if len(running) >= workers * _TASKS_AHEAD:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenProcessPool:
            raise WordhallError("A worker died. Memory may have run out.") from None
        finally:
            rope.send(None)
            pool.shutdown(cancel_futures=True)


class _Worker:
    """It can be interrupted only in a game. In the middle of a result, it would hang the pool."""

    def __init__(self, pairings: Sequence[Pairing], bell: Connection) -> None:
        self._pairings, self._bell, self._is_playing = pairings, bell, False
        signal.signal(signal.SIGINT, self._interrupt)
        Finalize(None, _stop_players, [pairings], exitpriority=0)
        threading.Thread(target=self._watch, daemon=True).start()

    def work(self, task: Task) -> Played:
        try:
            self._is_playing = True
            if self._bell.poll():
                raise KeyboardInterrupt
            return _play(self._pairings, task)
        finally:
            self._is_playing = False

    def _interrupt(self, *_: object) -> None:
        if self._is_playing:
            self._is_playing = False
            raise KeyboardInterrupt

    def _watch(self) -> None:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        parent = cast(multiprocessing.Process, multiprocessing.parent_process())
        wait([self._bell, parent.sentinel])
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
        # The pool would wait for ever for a parent that was killed.
        parent.join()
        os._exit(1)


_worker: list[_Worker] = []


def _begin_work(pairings: Sequence[Pairing], bell: Connection) -> None:
    _worker.append(_Worker(pairings, bell))


def _work(task: Task) -> Played:
    return _worker[0].work(task)
