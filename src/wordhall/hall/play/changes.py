"""Waking the streams that follow a game or a deal. A woken stream reads the store again."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

from wordhall.hall.refusals import Unavailable
from wordhall.store.database import Database
from wordhall.store.listener import listen
from wordhall.store.players import Player

_RECONNECT_SECONDS = 0.5


@dataclass(frozen=True)
class Subscriber:
    """Who opened a stream, and how to ask whom their token stands for now."""

    player: Player | None
    identify: Callable[[], Awaitable[Player | None]]


class ChangeFeed:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closed = False
        database.on_change = self._publish

    async def follow(self, by: Subscriber, *subjects: str) -> AsyncGenerator[Player | None, None]:
        """The subscriber as they are now, and again whenever they or a subject change.

        It ends when their token stops working.
        """
        self._loop, woken, player = asyncio.get_running_loop(), asyncio.Event(), by.player
        ids = {*subjects, player.id} if player else {*subjects}
        for each in ids:
            self._waiting[each].add(woken)
        try:
            while not self._closed:
                woken.clear()
                if player and not (player := await by.identify()):
                    return
                yield player
                await woken.wait()
        finally:
            for each in ids:
                self._waiting[each].discard(woken)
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
            for woken in self._waiting.get(each, ()):
                woken.set()
