"""A piece of costly work: whose it is, the processor time that it has used, and if it is wanted."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec, TypeVar

from wordhall.refusals import Abandoned

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")


@dataclass
class Job:
    """One that is `only_for_its_caller` is stopped if they go. Any other may store something."""

    caller: str
    only_for_its_caller: bool = False
    cpu_seconds: float = 0
    left_at: float | None = None

    def note_caller_left(self) -> None:
        self.left_at = time.monotonic()

    def check_wanted(self, grace_seconds: float = 0) -> None:
        is_left = self.left_at is not None and time.monotonic() >= self.left_at + grace_seconds
        if is_left and self.only_for_its_caller:
            raise Abandoned


_current: ContextVar[Job | None] = ContextVar("job", default=None)
begin_job = _current.set


def current_job() -> Job:
    """Work that no caller has asked for gets one that nobody pays for."""
    return _current.get() or Job("")


def metered(work: Callable[Arguments, Outcome]) -> Callable[Arguments, Outcome]:
    """For a thread: the current job is charged with the time that it spends on the processor."""

    @wraps(work)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Outcome:
        began = time.thread_time()
        try:
            return work(*args, **kwargs)
        finally:
            current_job().cpu_seconds += time.thread_time() - began

    return run
