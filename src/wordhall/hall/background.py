"""Threads for slow work, which give way to those that serve moves."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress


def background_threads(count: int, name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(count, name, initializer=_give_way)


def _give_way() -> None:
    # Only Linux has a priority for each thread. The threads that this one starts inherit it.
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 10)
