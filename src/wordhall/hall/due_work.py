"""Bots' turns. They are rows with a due time, so they outlive a restart.

Any process may take one; if two do, the version check lets only one move through.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from wordhall.bots.registry import bot_named
from wordhall.games.context import Context, Instant
from wordhall.hall.logs import GameLogs
from wordhall.hall.refusals import Unavailable
from wordhall.store.games import GameStore

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 0.2
_RETRY_SECONDS = 10
_THINKERS = 4


class DueWork:
    def __init__(self, store: GameStore, logs: GameLogs, context: Callable[[], Context]) -> None:
        self._store, self._logs, self._context = store, logs, context
        # The games to leave alone until a time: for ever while a thread has them.
        self._resting: dict[str, Instant] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        stop, thinkers = threading.Event(), ThreadPoolExecutor(_THINKERS, "bot")

        def keep_looking() -> None:
            while not stop.wait(_LOOK_EVERY_SECONDS):
                with suppress(Unavailable):
                    self.start_due(thinkers.submit)

        looker = threading.Thread(target=keep_looking, name="due-work", daemon=True)
        looker.start()
        try:
            yield
        finally:
            stop.set()
            looker.join()
            thinkers.shutdown(cancel_futures=True)

    def start_due(self, run: Callable[[Callable[[str], None], str], object]) -> None:
        """Hand each piece of work that is due to `run`."""
        now = self._context().now
        for game_id in self._store.due(now):
            if self._resting.get(game_id, now) <= now:
                self._resting[game_id] = float("inf")
                run(self._attempt, game_id)

    def _attempt(self, game_id: str) -> None:
        try:
            self._take_turn(game_id)
        except Exception:
            logger.exception("Due work failed, and will be tried again.")
            self._resting[game_id] = self._context().now + _RETRY_SECONDS
        else:
            del self._resting[game_id]

    def _take_turn(self, game_id: str) -> None:
        position = self._logs.latest(game_id)
        if position.bot_to_act is None:
            return
        (seat, name), game = position.bot_to_act, position.game
        view = game.view(position.state, seat)
        move = bot_named(game.kind, name).choose(view, self._context().chance)
        context = self._context()
        self._logs.append(position, game.play(position.state, seat, move, context), context.now)
