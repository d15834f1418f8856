"""Long work in a process of its own, so that it holds up no moves and gives its memory back."""

import multiprocessing
import signal
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Literal, TypeVar

from wordhall.errors import TooLarge, WordhallError
from wordhall.words.files import is_full_disk

Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Progress:
    stage: Literal["reading", "building"]
    fraction: float | None = None


Report = Callable[[Progress], None]

_AT_ONCE = threading.BoundedSemaphore(2)


def quietly(progress: Progress) -> None:
    """The `Report` of those who do not follow progress."""


def run_apart(job: Callable[[Report], Outcome], report: Report, is_long: bool) -> Outcome:
    """A long job and its outcome must pickle. A short one is not worth a process."""
    if not is_long:
        return job(report)
    spawning = multiprocessing.get_context("spawn")
    with _AT_ONCE:
        hearing, telling = spawning.Pipe(duplex=False)
        worker = spawning.Process(target=_work, args=(job, telling), daemon=True)
        with hearing:
            with telling:
                worker.start()
            try:
                while isinstance(heard := hearing.recv(), Progress):
                    report(heard)
            except EOFError:
                raise TooLarge("The server ran out of room for this file.") from None
            finally:
                worker.kill()
                worker.join()
    if isinstance(heard, Exception):
        raise heard
    outcome: Outcome = heard
    return outcome


def _work(job: Callable[[Report], object], telling: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    try:
        telling.send(job(telling.send))
    except Exception as error:
        if not (isinstance(error, WordhallError) or is_full_disk(error)):
            telling.send(RuntimeError(f"Work apart failed: {error!r}"))
            raise
        telling.send(error)
