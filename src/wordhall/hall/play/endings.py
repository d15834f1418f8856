"""What follows a game's end. Each follower hears of each game exactly once, even across a crash.

The last move leaves its game with a due time. The followers' writes are made in the transaction
that clears it, so they happen together with that or not at all.
"""

import logging
from collections.abc import Callable, Iterable

from wordhall.games.context import Instant
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import Unavailable
from wordhall.store.database import Write
from wordhall.store.games import GameStore

logger = logging.getLogger(__name__)

Follower = Callable[[Position], Write | None]
"""It must be quick, and change nothing itself: it may be asked again, or by two processes."""

_GAMES_AT_ONCE = 500
_RETRY_SECONDS = 60


class Endings:
    def __init__(self, store: GameStore, logs: GameLogs, followers: Iterable[Follower]) -> None:
        self._store, self._logs, self.followers = store, logs, list(followers)

    def settle_due(self, now: Instant) -> None:
        ended = self._store.due(now, _GAMES_AT_ONCE, finished=True)
        if not ended:
            return
        unfollowed = []
        for game_id, position in zip(ended, self._logs.latest_all(ended), strict=True):
            if isinstance(position, Exception):
                continue  # it was set aside, or is gone
            try:
                if writes := [write for follow in self.followers if (write := follow(position))]:
                    self._store.settle([game_id], writes)
                else:
                    unfollowed.append(game_id)
            except Unavailable:
                raise
            except Exception:
                logger.exception("What follows a game's end failed, and will be tried again.")
                self._store.put_off(game_id, None, now + _RETRY_SECONDS, if_due_by=now)
        if unfollowed:
            self._store.settle(unfollowed)
