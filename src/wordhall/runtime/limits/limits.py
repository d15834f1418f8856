"""How much of the site one caller may take, and how much costly work runs at once."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from enum import Enum, auto
from weakref import WeakValueDictionary

from pydantic import BaseModel, Field

from wordhall.db.database import Database
from wordhall.games.context import Instant
from wordhall.refusals import OverLimit
from wordhall.runtime.limits.quota import Limit, Quota
from wordhall.runtime.limits.rates import Rates
from wordhall.runtime.metrics import STREAMS


class Allowances(BaseModel):
    """Rates are for a minute. See docs/operating.md."""

    player_rate: int = Field(default=30_000, ge=0)
    address_rate: int = Field(default=60_000, ge=0)
    newcomer_rate: int = Field(default=6_000, ge=0)
    guess_rate: int = Field(default=30, ge=0)
    costly_rate: float = Field(default=60, ge=0, allow_inf_nan=False)
    # Three kinds of work run on the routes' forty threads, and must leave plenty free.
    costly_running: int = Field(default=4, ge=1, le=8)
    costly_waiting: int = Field(default=400, ge=0)
    streams: int = Field(default=20_000, ge=0)
    caller_streams: int = Field(default=2_000, ge=0)
    quota_mb: int = Field(default=500, ge=0)
    solver_steps: int = Field(default=500_000_000, ge=0, lt=2**62)
    push_services: str = ""


class Work(Enum):
    """Each kind has its own queue, so that nobody's import holds up a deal or a sign-in."""

    DEALS = auto()
    SLOW_MOVES = auto()
    REVIEWS = auto()
    WORDS = auto()
    PASSWORDS = auto()


class WorkQueue:
    """The queue for one kind of costly work. Those who wait in it hold no thread."""

    def __init__(self, running: int, waiting: int, rates: Rates) -> None:
        self._rates, self._running = rates, asyncio.Semaphore(running)
        self._running_each = max(1, running // 2)
        self._own: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._quota = Quota(
            Limit("costly_waiting", running + waiting),
            Limit("costly_waiting", self._running_each + waiting // 4),
            lambda: OverLimit(
                "The site has too much of this work in hand. Try again in a moment.",
                code="busy",
                seconds=2,
            ),
        )

    @asynccontextmanager
    async def job(self, caller: str) -> AsyncIterator[None]:
        with self.place(caller):
            async with self.turn(caller):
                yield

    @contextmanager
    def place(self, caller: str) -> Iterator[None]:
        """A place in the queue, or a refusal at once."""
        self._rates.take("costly_rate", caller, 0)
        with self._quota.held_by(caller):
            yield

    @asynccontextmanager
    async def turn(self, caller: str) -> AsyncIterator[None]:
        """Wait to run. A caller queues behind their own jobs first, so others pass their pile."""
        own = self._own.setdefault(caller, asyncio.Semaphore(self._running_each))
        async with own, self._running:
            began = time.perf_counter()
            try:
                yield
            finally:
                self._rates.charge("costly_rate", caller, time.perf_counter() - began)


class Limits:
    def __init__(
        self, allowed: Allowances, database: Database, clock: Callable[[], Instant]
    ) -> None:
        rates = {name: size for name, size in allowed if name.endswith("_rate")}
        self.rates = Rates(rates, database, clock)
        self.queues = {
            work: WorkQueue(allowed.costly_running, allowed.costly_waiting, self.rates)
            for work in Work
        }
        self._streams = Quota(
            Limit("streams", allowed.streams),
            Limit("caller_streams", allowed.caller_streams),
            lambda: OverLimit(
                "Too many live streams are open. Close one, or try again soon.",
                code="too_many_streams",
                seconds=5,
            ),
        )

    @contextmanager
    def stream(self, caller: str) -> Iterator[None]:
        with self._streams.held_by(caller), STREAMS.track_inprogress():
            yield
