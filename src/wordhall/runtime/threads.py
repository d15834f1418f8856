"""Threads for slow work and for work that repeats."""

import logging
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from wordhall.refusals import Unavailable

logger = logging.getLogger(__name__)


@contextmanager
def repeating(
    name: str, work: Callable[[threading.Event], float | None], seconds: float
) -> Iterator[None]:
    """While the block lasts, do `work` after each pause of `seconds`, or of those it returns.

    It gets an event that is set when it should stop.
    """
    stop = threading.Event()

    def repeat() -> None:
        pause = None
        while not stop.wait(pause or seconds):
            pause = None
            try:
                with suppress(Unavailable):
                    pause = work(stop)
            except Exception:
                logger.exception("The %s failed, and will be tried again.", name)

    thread = threading.Thread(target=repeat, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def background_threads(count: int, name: str) -> ThreadPoolExecutor:
    """They give way to those that serve moves."""
    return ThreadPoolExecutor(count, name, initializer=_give_way)


def _give_way() -> None:
    # Only Linux has a priority for each thread. The threads that this one starts inherit it.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
