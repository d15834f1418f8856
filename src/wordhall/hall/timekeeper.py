"""Deadlines, and keeping the time during which no server was up from counting against anyone."""

import math
from collections.abc import Callable

from wordhall.games.context import Context, Instant
from wordhall.games.interface import Deadline, Resumed
from wordhall.hall.logs import GameLogs
from wordhall.hall.position import Position
from wordhall.hall.refusals import Unavailable
from wordhall.store.games import GameStore
from wordhall.store.heartbeat import HeartbeatStore

_BEAT_SECONDS = 0.5
# A longer silence than this is an outage. A running server allows for hiccups under load.
_GAP_AFTER_STOP, _GAP_WHILE_RUNNING = 1.0, 3.0


class Timekeeper:
    def __init__(
        self,
        games: GameStore,
        heartbeat: HeartbeatStore,
        logs: GameLogs,
        context: Callable[[], Context],
    ) -> None:
        self._games, self._heartbeat, self._logs, self._context = games, heartbeat, logs, context

    def beat(self, starting: bool = False) -> None:
        """Note that a server is up, after resuming the games that an outage interrupted.

        With no work due at any time there is nothing to protect, and an idle site writes nothing.
        """
        has_stopped = starting or self._logs.clocks_stopped
        try:
            self._beat(_GAP_AFTER_STOP if has_stopped else _GAP_WHILE_RUNNING)
        except Unavailable:
            self._logs.clocks_stopped = True
            raise
        self._logs.clocks_stopped = False

    def _beat(self, gap: float) -> None:
        now, last = self._context().now, self._heartbeat.last()
        if 0 <= now - last < _BEAT_SECONDS or not self._games.due(math.inf, limit=1):
            return
        if now - last > gap:
            for game_id in self._games.due(math.inf):
                self._resume(self._logs.latest(game_id), last, now - gap)
        self._heartbeat.beat(self._context().now)

    def tell(self, position: Position, cause: Deadline | Resumed) -> bool:
        """Tell a game that time has passed. Returns whether that changed anything."""
        context = self._context()
        events = position.game.tick(position.state, cause, context)
        if events:
            self._logs.append(position, events, context.now)
        return bool(events)

    def _resume(self, position: Position, last_beat: Instant, before: Instant) -> None:
        # A commit proves that a server was up, so a game that was just resumed is left alone.
        since = max(last_beat, position.at)
        if since < before:
            self.tell(position, Resumed(since))
