"""How much of the site one caller may take, and when it takes on no more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto

from pydantic import BaseModel, Field

from wordhall.db.database import Database
from wordhall.games.context import Instant
from wordhall.refusals import OverLimit
from wordhall.runtime.limits.queues import RequestQueue, WorkQueue, busy
from wordhall.runtime.limits.quota import Limit, Quota
from wordhall.runtime.limits.rates import Rates
from wordhall.runtime.metrics import REFUSALS, STREAMS

# Those who are studying come before those who would begin.
_ANSWERS_SHARE_OF_PATIENCE = 0.1


class Allowances(BaseModel):
    """Rates are for a minute. See docs/operating.md."""

    player_rate: int = Field(default=30_000, ge=0)
    address_rate: int = Field(default=60_000, ge=0)
    newcomer_rate: int = Field(default=6_000, ge=0)
    guess_rate: int = Field(default=30, ge=0)
    costly_rate: float = Field(default=60, ge=0, allow_inf_nan=False)
    # Four kinds of work run on the routes' forty threads, and must leave some free.
    costly_running: int = Field(default=4, ge=1, le=8)
    costly_waiting: int = Field(default=400, ge=0)
    requests_waiting: int = Field(default=4_000, ge=0)
    waiting_seconds: float = Field(default=10, gt=0)
    search_seconds: float = Field(default=120, gt=0)
    streams: int = Field(default=20_000, ge=0)
    caller_streams: int = Field(default=2_000, ge=0)
    quota_mb: int = Field(default=500, ge=0)
    solver_steps: int = Field(default=500_000_000, ge=0, lt=2**62)
    push_services: str = ""


class Work(Enum):
    """Each kind has its own queue, so that what is quick never waits behind what is not."""

    DEALS = auto()
    SLOW_MOVES = auto()
    QUICK_SEARCHES = auto()
    LONG_SEARCHES = auto()
    WORDS = auto()
    IMPORTS = auto()
    PASSWORDS = auto()
    RESERVES = auto()


class Limits:
    def __init__(
        self, allowed: Allowances, database: Database, clock: Callable[[], Instant]
    ) -> None:
        rates = {name: size for name, size in allowed if name.endswith("_rate")}
        self.rates, self._patience = Rates(rates, database, clock), allowed.waiting_seconds
        self.queues = {
            work: WorkQueue(allowed.costly_running, allowed.costly_waiting, self.rates)
            for work in Work
        }
        # A whole school's browsers ask at once, in the background.
        self.queues[Work.RESERVES] = WorkQueue(
            1, allowed.requests_waiting // 2, self.rates, gives_way=True
        )
        # A second request fills the time in which one waits for PostgreSQL. SQLite leaves none.
        self.requests = RequestQueue(running=1 if database.is_sqlite else 2, turn_seconds=0.03)
        # Answers share a batch, but for those whose sitting has to be read again.
        self.answers, self.lone_answers = RequestQueue(32), RequestQueue(1, turn_seconds=0.03)
        self._in_hand = Quota(
            Limit("requests_waiting", allowed.requests_waiting),
            Limit("requests_waiting", (allowed.requests_waiting + 1) // 2),
            busy,
        )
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
    def new_work(self, caller: str) -> Iterator[None]:
        """Any request but those of a game in play, and answers to cards."""
        self._check_delay(max(self.requests.delay, self.answers.delay / _ANSWERS_SHARE_OF_PATIENCE))
        with self._in_hand.held_by(caller):
            yield

    @contextmanager
    def answer(self, caller: str) -> Iterator[None]:
        self._check_delay(max(self.answers.delay, self.lone_answers.delay))
        with self._in_hand.held_by(caller):
            yield

    @contextmanager
    def stream(self, caller: str) -> Iterator[None]:
        with self._streams.held_by(caller), STREAMS.track_inprogress():
            yield

    def _check_delay(self, seconds: float) -> None:
        if seconds > self._patience:
            REFUSALS.labels("waiting_seconds").inc()
            raise busy()
