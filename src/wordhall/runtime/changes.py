"""Waking the streams that follow a game or a deal. A woken stream reads the database again."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress

from wordhall.db.database import Database
from wordhall.db.listener import listen
from wordhall.refusals import Unavailable

_RECONNECT_SECONDS = 0.5


class _Follower:
    def __init__(self, ids: Iterable[str]) -> None:
        self.woken, self.changed = asyncio.Event(), set(ids)


class ChangeFeed:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: defaultdict[str, set[_Follower]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closed = False
        database.on_change = self._publish

    async def follow(self, *ids: str) -> AsyncGenerator[set[str], None]:
        """Yields them all at once, and then any that have changed."""
        self._loop, follower = asyncio.get_running_loop(), _Follower(ids)
        for each in ids:
            self._waiting[each].add(follower)
        try:
            while not self._closed:
                follower.woken.clear()
                changed, follower.changed = follower.changed, set()
                yield changed
                await follower.woken.wait()
        finally:
            for each in ids:
                self._waiting[each].discard(follower)
                if not self._waiting[each]:
                    del self._waiting[each]

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self._closed = True
        self._publish(list(self._waiting))

    @contextmanager
    def running(self) -> Iterator[None]:
        """Hear of other processes' changes while the block lasts."""
        stop = threading.Event()
        threading.Thread(target=self._relay, args=[stop], name="listener", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _relay(self, stop: threading.Event) -> None:
        while not stop.is_set():
            with suppress(Unavailable, StopIteration), closing(listen(self._database)) as heard:
                next(heard)
                # What was sent while nobody listened is lost, so every stream looks again.
                self._publish(list(self._waiting))
                while not stop.is_set():
                    self._publish(next(heard))
            stop.wait(_RECONNECT_SECONDS)

    def _publish(self, ids: Iterable[str]) -> None:
        """From any thread."""
        if self._loop and (followed := [each for each in ids if each in self._waiting]):
            self._loop.call_soon_threadsafe(self._wake, followed)

    def _wake(self, ids: list[str]) -> None:
        for each in ids:
            for follower in self._waiting.get(each, ()):
                follower.changed.add(each)
                follower.woken.set()
