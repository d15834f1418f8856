"""A bounded number of something that callers hold for a while: streams, or places in a queue."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordhall.refusals import OverLimit
from wordhall.runtime.metrics import REFUSALS


class Limit(NamedTuple):
    """A limit's name and its size, with 0 for no limit."""

    name: str
    size: int


class Quota:
    """Only the event loop may use this."""

    def __init__(self, in_all: Limit, each: Limit, refusal: Callable[[], OverLimit]) -> None:
        self._in_all, self._each, self._refusal = in_all, each, refusal
        self._held: Counter[str] = Counter()
        self._total = 0

    @contextmanager
    def held_by(self, caller: str) -> Iterator[None]:
        for limit, held in ((self._each, self._held[caller]), (self._in_all, self._total)):
            if 0 < limit.size <= held:
                REFUSALS.labels(limit.name).inc()
                raise self._refusal()
        self._held[caller] += 1
        self._total += 1
        try:
            yield
        finally:
            self._total -= 1
            self._held[caller] -= 1
            if not self._held[caller]:
                del self._held[caller]
