"""Turning whatever goes wrong in someone's bot into one line that says what and where."""

import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from wordhall.bots.bot import move_for
from wordhall.errors import WordhallError, printable

MOVE_SECONDS = 30
_OWN_FOLDER = Path(__file__).parents[2]


class Forfeit(WordhallError):
    code = "forfeit"


class _TimeUp(BaseException):
    """Not an `Exception`, which a bot might catch."""


@contextmanager
def refereed(name: str, seconds: float | None) -> Iterator[None]:
    """Raises `Forfeit` if the block fails, or outlasts `seconds`."""
    started = time.monotonic()
    try:
        with _alarm(seconds):
            yield
        # The alarm may have been caught, or could not be set.
        if seconds and time.monotonic() - started > seconds:
            raise _TimeUp
    except _TimeUp:
        raise too_slow(name, seconds or 0) from None
    except (Exception, SystemExit) as error:
        is_a_ruling = isinstance(error, WordhallError) and str(error).startswith(name)
        raise Forfeit(
            printable(str(error)) if is_a_ruling else f"{name} failed: {described(error)}"
        ) from None


def too_slow(name: str, seconds: float) -> Forfeit:
    return Forfeit(f"{name} took more than {seconds:g} s over a move.")


def how_it_ended(status: int) -> str:
    """Of a process. A negative status is a signal."""
    if -status in signal.valid_signals():
        return f"crashed ({signal.strsignal(-status)})"
    return f"ended its process, with status {status}"


def described(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    paths = [(Path(frame.filename), frame.lineno) for frame in frames]
    theirs = [
        f" ({path.name}, line {line})"
        for path, line in paths
        if path.is_relative_to(Path.cwd()) and not path.is_relative_to(_OWN_FOLDER)
    ]
    return printable(f"{type(error).__name__}: {error}{''.join(theirs[-1:])}")


@contextmanager
def _alarm(seconds: float | None) -> Iterator[None]:
    """Only a main thread can be interrupted, and not on Windows."""
    is_main = threading.current_thread() is threading.main_thread()
    if not (seconds and is_main and hasattr(signal, "setitimer")):
        yield
        return

    def stop_at_a_line(frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            raise _TimeUp
        return stop_at_a_line

    def ring(_: int, frame: FrameType | None) -> None:
        """A bare `except:` would catch one error, so the bot's next line raises another."""
        frames = [each for each, _ in traceback.walk_stack(frame)]
        codes = [each.f_code for each in frames]
        if move_for.__code__ in codes:
            for each in frames[: codes.index(move_for.__code__)]:
                each.f_trace, each.f_trace_lines = stop_at_a_line, True
            sys.settrace(lambda *_: None)
            raise _TimeUp

    handler, tracer = signal.signal(signal.SIGALRM, ring), sys.gettrace()
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
        signal.setitimer(signal.ITIMER_REAL, *timer)
        if sys.gettrace() is not tracer:
            sys.settrace(tracer)
