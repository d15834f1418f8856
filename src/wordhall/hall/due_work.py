"""Deadlines and bots' turns. They are rows with a due time, so they outlive a restart.

Any process may take one; if two do, the version check lets only one through.
"""

import logging
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wordhall.bots.bot import move_for
from wordhall.bots.registry import bot_named
from wordhall.games.context import Context, Instant
from wordhall.games.interface import Deadline
from wordhall.hall.background import background_threads
from wordhall.hall.logs import GameLogs
from wordhall.hall.refusals import Unavailable
from wordhall.hall.timekeeper import Timekeeper
from wordhall.store.games import GameStore

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 0.2
_RETRY_SECONDS = 10
# Searches release the GIL, so with threads to spare a quick bot never queues behind slow ones.
_THINKERS = 16


class DueWork:
    def __init__(
        self,
        store: GameStore,
        logs: GameLogs,
        timekeeper: Timekeeper,
        context: Callable[[], Context],
    ) -> None:
        self._store, self._logs, self._context = store, logs, context
        self._timekeeper = timekeeper
        # The games to leave alone until a time: for ever while a thread has them.
        self._resting: dict[str, Instant] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        stop, thinkers = threading.Event(), background_threads(_THINKERS, "bot")

        def keep_looking() -> None:
            while not stop.wait(_LOOK_EVERY_SECONDS):
                try:
                    self._timekeeper.beat()
                    self.start_due(thinkers.submit)
                except Unavailable:
                    continue
                except Exception:
                    logger.exception("Looking for due work failed.")

        self._timekeeper.beat(starting=True)
        looker = threading.Thread(target=keep_looking, name="due-work", daemon=True)
        looker.start()
        try:
            yield
        finally:
            stop.set()
            looker.join()
            thinkers.shutdown(cancel_futures=True)

    def start_due(self, run: Callable[[Callable[[str], None], str], object]) -> None:
        """Settle the deadlines that have come, and hand the bots' turns, being slow, to `run`."""
        now = self._context().now
        for game_id in self._store.due(now):
            if self._resting.get(game_id, now) > now:
                continue
            with self._retrying_later(game_id):
                self._resting.pop(game_id, None)
                if not self._timekeeper.tell(self._logs.latest(game_id), Deadline()):
                    self._resting[game_id] = math.inf
                    run(self._think, game_id)

    def _think(self, game_id: str) -> None:
        with self._retrying_later(game_id):
            self._take_turn(game_id)
            del self._resting[game_id]

    @contextmanager
    def _retrying_later(self, game_id: str) -> Iterator[None]:
        try:
            yield
        except Exception:
            logger.exception("Due work failed, and will be tried again.")
            self._resting[game_id] = self._context().now + _RETRY_SECONDS

    def _take_turn(self, game_id: str) -> None:
        position = self._logs.latest(game_id)
        if position.bot_to_act is None:
            return
        (seat, name), game = position.bot_to_act, position.game
        view, context = game.view(position.state, seat), self._context()
        move = move_for(bot_named(game.kind, name), game, view, context.shelf, context.chance)
        # Thinking took time.
        context = self._context()
        self._logs.append(position, game.play(position.state, seat, move, context), context.now)
