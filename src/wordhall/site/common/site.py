"""An open site, the transaction that its actions get, and how a feature declares itself."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from wordhall.db.database import Database
from wordhall.db.ownership import Owned
from wordhall.games.context import Instant
from wordhall.runtime.batches import Batches
from wordhall.runtime.changes import ChangeFeed
from wordhall.runtime.limits.limits import Limits
from wordhall.site.common.memory import RememberingTransaction
from wordhall.site.common.options import SiteOptions
from wordhall.site.common.players import Player

_Given = ParamSpec("_Given")
_Answer = TypeVar("_Answer")
_Asked = TypeVar("_Asked")


class Tx(RememberingTransaction):
    """A transaction that knows its site, and so the time."""

    def __init__(self, site: "Site") -> None:
        super().__init__(site.database, site.clock)
        self.site = site

    def _another(self) -> Self:
        return type(self)(self.site)


class Hook(Generic[_Given, _Answer]):
    """How a feature hears from those above it. Calling it calls every handler, in the same `tx`."""

    def __call__(self, tx: Tx, /, *args: _Given.args, **kwargs: _Given.kwargs) -> list[_Answer]:
        declared = (each for feature in tx.site.features for each in feature.handlers)
        return [handle(tx, *args, **kwargs) for hook, handle in declared if hook is self]

    def handled_by(self, handle: Callable[Concatenate[Tx, _Given], _Answer]) -> "Handler":
        return self, handle


Handler = tuple[Hook[..., Any], Callable[..., Any]]


@dataclass(frozen=True, kw_only=True)
class Feature:
    routers: Sequence[Any] = ()
    owned: Sequence[Owned] = ()
    exports: Mapping[str, Callable[[Tx, Player], Iterable[object]]] = field(default_factory=dict)
    """Writers of the parts of a player's export whose stored form would mean little to a reader."""
    handlers: Sequence[Handler] = ()
    jobs: Sequence[Callable[["Site"], AbstractContextManager[None]]] = ()
    """Each runs in the background while its block lasts."""
    home: Callable[[Tx, Player], Any] | None = None
    """Returns a dataclass, whose fields the home page gains."""


class Site:
    """One process's handle on a site. It holds nothing but caches and workers."""

    def __init__(
        self,
        location: str,
        features: Sequence[Feature] = (),
        options: SiteOptions | None = None,
        clock: Callable[[], Instant] = time.time,
        chance: Random | None = None,
    ) -> None:
        self.location, self.features, self.options = location, features, options or SiteOptions()
        self.clock, self.chance = clock, chance or SystemRandom()
        self.database = Database(location)
        self.limits = Limits(self.options, self.database, clock)
        self.changes = ChangeFeed(self.database)
        self.on_stop = ExitStack()
        self._shared: dict[object, Any] = {}

    @property
    def reader(self) -> Tx:
        """For reading outside an action."""
        return Tx(self)

    @property
    def owned(self) -> list[Owned]:
        return [each for feature in self.features for each in feature.owned]

    def run(
        self,
        action: Callable[Concatenate[Tx, _Given], _Answer],
        /,
        *args: _Given.args,
        **kwargs: _Given.kwargs,
    ) -> _Answer:
        """One action, in one transaction."""
        return Tx(self).run(action, *args, **kwargs)

    async def run_async(
        self,
        action: Callable[Concatenate[Tx, _Given], _Answer],
        /,
        *args: _Given.args,
        **kwargs: _Given.kwargs,
    ) -> _Answer:
        return await asyncio.to_thread(self.run, action, *args, **kwargs)

    async def batch(
        self,
        action: Callable[[Tx, list[_Asked]], Sequence[_Answer | Exception]],
        asked: _Asked,
        gather_seconds: float = 0,
    ) -> _Answer:
        """Run an action once for all who wait for it now, and give this caller's answer."""
        if (key := (action, gather_seconds)) not in self._shared:
            self._shared[key] = Batches[_Asked, _Answer](
                lambda all_asked: self.run(action, all_asked), gather_seconds
            )
        answer: _Answer = await self._shared[key](asked)
        return answer

    def shared(self, make: Callable[["Site"], _Answer]) -> _Answer:
        """This process's one instance of a cache, a pool or a job's state."""
        if make not in self._shared:
            self._shared.setdefault(make, make(self))
        made: _Answer = self._shared[make]
        return made

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the background work while the block lasts."""
        with self.on_stop, self.changes.running(), ExitStack() as jobs:
            jobs.callback(asyncio.create_task(self.limits.rates.keep_sharing()).cancel)
            for feature in self.features:
                for job in feature.jobs:
                    jobs.enter_context(job(self))
            yield

    def close(self) -> None:
        self.on_stop.close()
        self.database.close()


def sole_answer(answers: Sequence[_Answer | Exception]) -> _Answer:
    """The answer of a batch of one."""
    if isinstance(answer := answers[0], Exception):
        raise answer
    return answer
