"""Where work waits for its turn. Waiting takes no thread, and a refusal comes at once."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Executor
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from contextvars import copy_context
from typing import TypeVar
from weakref import WeakValueDictionary

from anyio import to_thread

from wordhall.refusals import OverLimit
from wordhall.runtime.jobs import Job, begin_job, metered
from wordhall.runtime.limits.quota import Limit, Quota
from wordhall.runtime.limits.rates import Rates

Outcome = TypeVar("Outcome")

# About as many requests as one page makes.
_PLACES_EACH = 8
_MOMENT_SECONDS, _MOST_MOMENTS, _QUIET_SHARE = 0.1, 20, 0.3


def busy() -> OverLimit:
    return OverLimit(
        "The site has too much of this work in hand. Try again in a moment.", code="busy", seconds=2
    )


class WorkQueue:
    """For one kind of costly work, which is charged by its processor time.

    Work that nobody waits for `gives_way` to all else that keeps the process busy.
    """

    def __init__(self, running: int, waiting: int, rates: Rates, gives_way: bool = False) -> None:
        self._rates, self._running, self._gives_way = rates, asyncio.Semaphore(running), gives_way
        self._running_each = max(1, running // 2)
        self._own: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._quota = Quota(
            Limit("costly_waiting", running + waiting),
            Limit("costly_waiting", self._running_each + waiting // 4),
            busy,
        )

    async def run(
        self, job: Job, work: Callable[[], Outcome], threads: Executor | None = None
    ) -> Outcome:
        with self.place(job):
            async with self.turn(job):
                if threads is None:
                    return await to_thread.run_sync(metered(work))
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(threads, copy_context().run, metered(work))

    @contextmanager
    def place(self, job: Job) -> Iterator[None]:
        """A place in the queue, or a refusal at once."""
        self._rates.take("costly_rate", job.caller, 0)
        with self._quota.held_by(job.caller):
            yield

    @asynccontextmanager
    async def turn(self, job: Job) -> AsyncIterator[None]:
        """Wait to run. A caller queues behind their own jobs first, so others pass their pile."""
        own = self._own.setdefault(job.caller, asyncio.Semaphore(self._running_each))
        async with own, self._running:
            if self._gives_way:
                await _quiet_moment()
            job.check_wanted()
            begin_job(job)
            try:
                yield
            finally:
                self._rates.charge("costly_rate", job.caller, job.cpu_seconds)
                job.cpu_seconds = 0


async def _quiet_moment() -> None:
    """It waits only so long for one, so that the work is never starved."""
    for _ in range(_MOST_MOMENTS):
        before = time.process_time()
        await asyncio.sleep(_MOMENT_SECONDS)
        if time.process_time() - before < _QUIET_SHARE * _MOMENT_SECONDS:
            return


class RequestQueue:
    """For work that is quick. Only a few run at once, since each slows down all the others.

    One that outlasts `turn_seconds` goes on beside them, so that nothing waits behind it.
    """

    def __init__(self, running: int, turn_seconds: float | None = None) -> None:
        self._running, self._turn_seconds = asyncio.Semaphore(running), turn_seconds
        self._own: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._waiting_since: dict[object, float] = {}

    @property
    def delay(self) -> float:
        """How long the first in the queue has waited."""
        now = time.monotonic()
        return now - next(iter(self._waiting_since.values()), now)

    @asynccontextmanager
    async def turn(self, player_id: str | None) -> AsyncIterator[None]:
        """Others pass a player's pile. Strangers at one address may be a whole school."""
        async with AsyncExitStack() as held:
            if player_id:
                own = self._own.setdefault(player_id, asyncio.Semaphore(_PLACES_EACH))
                await held.enter_async_context(own)
            self._waiting_since[held] = time.monotonic()
            try:
                await self._running.acquire()
            finally:
                del self._waiting_since[held]
            with ExitStack() as running:
                running.callback(self._running.release)
                if self._turn_seconds:
                    loop = asyncio.get_running_loop()
                    held.callback(loop.call_later(self._turn_seconds, running.close).cancel)
                yield
