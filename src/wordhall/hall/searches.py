"""Long searches, in processes of low priority: in the server's own they would hold up moves."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from typing import Any

from wordhall.cores import usable_cores
from wordhall.games.context import Shelf
from wordhall.hall.offline import open_words
from wordhall.hall.refusals import Unavailable

Search = Callable[[Shelf], Any]
"""It and what it returns must pickle."""


class Searches:
    """The processes start when they are first needed, and end with the server."""

    def __init__(self, database: str) -> None:
        self._database, self._lock = database, threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def run(self, search: Search) -> Any:
        with self._lock:
            pool = self._pool = self._pool or ProcessPoolExecutor(
                min(max(usable_cores(), 2), 4), multiprocessing.get_context("spawn"), _start
            )
        try:
            return pool.submit(_search, self._database, search).result()
        except BrokenProcessPool:
            with self._lock:
                self._pool = None if self._pool is pool else self._pool
            raise Unavailable("The search was cut short. Try again.") from None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)


# What follows runs in those processes.

_opened = ExitStack()
_shelves: dict[str, Shelf] = {}


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _search(database: str, search: Search) -> Any:
    if database not in _shelves:
        _shelves[database] = _opened.enter_context(open_words(database)).shelf
        # Only once it has started up, and not so low that a busy site's searches never finish.
        if hasattr(os, "nice"):
            os.nice(10)
    return search(_shelves[database])
