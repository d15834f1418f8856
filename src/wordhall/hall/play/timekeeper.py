"""Deadlines, and keeping any time in which the site could take no move from counting."""

import math
from collections.abc import Callable
from contextlib import suppress

from wordhall.games.context import Context, Instant
from wordhall.games.interface import Deadline, Resumed, Waiting
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import DamagedGame, NotFound, Unavailable
from wordhall.store.games import GameStore
from wordhall.store.heartbeat import HeartbeatStore

_BEAT_SECONDS = 0.5
# A longer silence, or a slower write, is an outage. A running server allows for hiccups under load.
_STALL_SECONDS, _HICCUP_SECONDS = 1.0, 3.0


class Timekeeper:
    def __init__(
        self,
        games: GameStore,
        heartbeat: HeartbeatStore,
        logs: GameLogs,
        context: Callable[[], Context],
    ) -> None:
        self._games, self._heartbeat, self._logs, self._context = games, heartbeat, logs, context
        # From an outage until the games have had their time back.
        self._stopped = False
        # An outage that began after this instant would not be known yet.
        self._checked: Instant = math.inf

    def beat(self, starting: bool = False) -> None:
        """Note that the site can store moves, after resuming the games that an outage held up."""
        try:
            while not self._beat(_STALL_SECONDS if starting or self._stopped else _HICCUP_SECONDS):
                self._stopped = True
        except Unavailable:
            self._stopped = True
            raise
        self._stopped, self._checked = False, self._context().now

    def check_clock(self, position: Position, now: Instant) -> None:
        """Refuse to judge a move by a clock that may have run during an outage."""
        status = position.status
        if not isinstance(status, Waiting) or status.deadline is None:
            return
        if self._stopped or self._checked < status.deadline <= now:
            raise Unavailable("The clocks are stopped while the site recovers. Try again.")

    def tell(self, position: Position, cause: Deadline | Resumed) -> bool:
        """Tell a game that time has passed. Returns whether that changed anything."""
        context = self._context()
        events = position.game.tick(position.state, cause, context)
        if events:
            self._logs.append(position, events, context.now)
        return bool(events)

    def _beat(self, gap: float) -> bool:
        """False if the store stalled meanwhile, which is one more outage to make good."""
        now, last = self._context().now, self._heartbeat.last()
        # With no work due at any time there is nothing to protect, and an idle site writes nothing.
        if not (0 <= now - last < _BEAT_SECONDS) and self._games.due(math.inf, limit=1):
            before = now - gap
            for game_id in self._games.due(math.inf) if last < before else ():
                self._resume(game_id, last, before)
                if self._has_stalled(now):
                    return False
                now = self._context().now
            self._heartbeat.beat(now)
        return not self._has_stalled(now)

    def _has_stalled(self, since: Instant) -> bool:
        return self._context().now - since > _STALL_SECONDS

    def _resume(self, game_id: str, last_beat: Instant, before: Instant) -> None:
        with suppress(DamagedGame, NotFound):
            position = self._logs.latest(game_id)
            # A commit proves that the site was up, so a game that was just resumed is left alone.
            since = max(last_beat, position.at)
            if since < before:
                self.tell(position, Resumed(since))
