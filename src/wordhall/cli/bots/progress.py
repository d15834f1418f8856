"""Showing how far a long command has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR = 30


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[[int], None]]:
    """A terminal gets a bar that redraws itself; a log gets a line every ten seconds."""
    live = sys.stderr.isatty()
    started = shown = time.monotonic()

    def show(done: int) -> None:
        nonlocal shown
        if (now := time.monotonic()) - shown < (0.2 if live else 10):
            return
        shown = now
        line = f"{done:,} of {total:,} {unit}, {(now - started) * (total - done) / done:.0f} s left"
        bar = ("#" * (_BAR * done // total)).ljust(_BAR, ".")
        print(f"\r\x1b[K{bar} {line}" if live else f"{line}\n", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
