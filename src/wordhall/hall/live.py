"""Live updates. A change only wakes its watchers, who then read the game from the store."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import closing, contextmanager, suppress

from wordhall.hall.logs import GameLogs
from wordhall.hall.position import Position, Snapshot, snapshot
from wordhall.hall.refusals import NotFound, Unavailable
from wordhall.store.games import GameStore
from wordhall.store.players import Player

_POLL_SECONDS = 0.5
_RECONNECT_SECONDS = 0.5


class Bell:
    """Wakes the watchers of a game. It may be rung from any thread."""

    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self.closed = False

    def ring(self, game_id: str) -> None:
        if self._loop is not None and game_id in self._watchers:
            self._loop.call_soon_threadsafe(self._wake, game_id)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self.closed = True
        self._ring_all()

    @contextmanager
    def listen(self, game_id: str) -> Iterator[asyncio.Event]:
        self._loop = asyncio.get_running_loop()
        rung = asyncio.Event()
        self._watchers[game_id].add(rung)
        try:
            yield rung
        finally:
            self._watchers[game_id].discard(rung)
            if not self._watchers[game_id]:
                del self._watchers[game_id]

    async def poll(self) -> None:
        """Ring, until cancelled, for the changes that other processes make."""
        await (self._hear() if self._store.notifications.available else self._compare_counts())

    async def _hear(self) -> None:
        stop = threading.Event()
        threading.Thread(target=self._relay, args=[stop], name="listener", daemon=True).start()
        try:
            await asyncio.Future()
        finally:
            stop.set()

    def _relay(self, stop: threading.Event) -> None:
        while not stop.is_set():
            with suppress(Unavailable), closing(self._store.notifications.listen()) as heard:
                next(heard)
                # What was sent while nobody listened is lost, so every watcher looks again.
                self._ring_all()
                while not stop.is_set():
                    for game_id in next(heard):
                        self.ring(game_id)
            stop.wait(_RECONNECT_SECONDS)

    def _ring_all(self) -> None:
        for game_id in list(self._watchers):
            self.ring(game_id)

    async def _compare_counts(self) -> None:
        seen: dict[str, int] = {}
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if watched := list(self._watchers):
                with suppress(Unavailable):
                    current = await asyncio.to_thread(self._store.change_counts, watched)
                    for game_id, _ in current.items() - seen.items():
                        self._wake(game_id)
                    seen = current

    def _wake(self, game_id: str) -> None:
        for rung in self._watchers.get(game_id, ()):
            rung.set()


class Live:
    def __init__(self, logs: GameLogs, bell: Bell) -> None:
        self._logs, self._bell = logs, bell

    async def watch(
        self, game_id: str, player: Player | None, after: int | None = None
    ) -> AsyncIterator[Snapshot]:
        """The game now, then after each change. `after` is the last version seen before a drop."""
        with self._bell.listen(game_id) as rung, suppress(Unavailable, NotFound):
            shown: Position | None = None
            while not self._bell.closed:
                rung.clear()
                latest = await self._logs.latest_in_group(game_id)
                if shown is None or shown.record != latest.record:
                    last_seen = after if shown is None else shown.version
                    if last_seen is not None and last_seen < latest.version - 1:
                        for missed in await asyncio.to_thread(
                            self._missed, latest, shown, last_seen
                        ):
                            yield snapshot(missed, player)
                    yield snapshot(shown := latest, player)
                await rung.wait()

    def _missed(self, latest: Position, shown: Position | None, after: int) -> list[Position]:
        if shown is None:
            # Catching up is a rewind, so a game that allows none jumps to the present.
            if after < 0 or not latest.may_rewind:
                return []
            shown = self._logs.earlier(latest, after)
        between = []
        for version in range(shown.version + 1, latest.version):
            shown = self._logs.advance(shown, version).as_latest()
            between.append(shown)
        return between
