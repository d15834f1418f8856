"""Deadlines, bots' turns and endings. They are rows with a due time, so they outlive a restart.

Any process may take one, and the version check lets it happen once. So that only one process
thinks, it first leases the turn by putting off the due time, and renews the lease while it lives.
"""

import logging
import math
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from wordhall.bots.bot import move_for
from wordhall.bots.registry import SLOW_BOTS, bot_named
from wordhall.games.context import Instant, WordStore
from wordhall.games.interface import Deadline, Seat
from wordhall.games.registry import GAMES
from wordhall.refusals import NotFound, Unavailable
from wordhall.runtime.threads import repeating
from wordhall.site.common import Site, Tx
from wordhall.site.play.context import context_of
from wordhall.site.play.jobs.endings import settle_endings
from wordhall.site.play.jobs.searches import Searches
from wordhall.site.play.jobs.timekeeper import Timekeeper, pass_time
from wordhall.site.play.logs import append, latest
from wordhall.site.play.position import Position
from wordhall.site.play.queries.due import due_games, put_off
from wordhall.site.play.refusals import DamagedGame

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 0.2
_RETRY_SECONDS = 10
_LEASE_SECONDS = 4
# Searches release the GIL, so with threads to spare a quick bot never queues behind slow ones.
_BOT_THREADS = 16


@dataclass
class _Lease:
    until: Instant


class DueWork:
    def __init__(self, site: Site) -> None:
        self._site, self._timekeeper = site, site.shared(Timekeeper)
        # Bots have workers of their own, so that no analysis holds up a game.
        self._searches = Searches(site)
        # The games to leave alone until a time: for ever while a thread has them.
        self._resting: dict[str, Instant] = {}
        # The turns being thought about, by game and version.
        self._leases: dict[tuple[str, int], _Lease] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        threads = ThreadPoolExecutor(_BOT_THREADS, "bot")

        def look(stop: threading.Event) -> None:
            self._timekeeper.beat()
            self.start_due(threads.submit)

        self._timekeeper.beat(starting=True)
        try:
            with repeating("search for due work", look, _LOOK_EVERY_SECONDS):
                yield
        finally:
            threads.shutdown(cancel_futures=True)

    def start_due(self, run: Callable[[Callable[[str], None], str], object]) -> None:
        """Settle the deadlines that have come, and hand the bots' turns, being slow, to `run`."""
        now = self._site.clock()
        self._renew_leases(now)
        for game_id in due_games(self._site.reader, now):
            if self._resting.get(game_id, now) > now:
                continue
            with self._retrying_later(game_id):
                self._resting.pop(game_id, None)
                if not self._site.run(pass_time, latest(self._site.reader, game_id), Deadline()):
                    self._resting[game_id] = math.inf
                    run(self._think, game_id)
        settle_endings(self._site)

    def _renew_leases(self, now: Instant) -> None:
        for turn, lease in list(self._leases.items()):
            if lease.until - now <= _LEASE_SECONDS / 2:
                self._site.run(put_off, *turn, now + _LEASE_SECONDS, if_due_by=math.inf)
                lease.until = now + _LEASE_SECONDS

    def _think(self, game_id: str) -> None:
        with self._retrying_later(game_id):
            position, now = latest(self._site.reader, game_id), self._site.clock()
            turn, lease = (game_id, position.version), _Lease(now + _LEASE_SECONDS)
            if position.bot_to_act and self._site.run(put_off, *turn, lease.until, if_due_by=now):
                self._leases[turn] = lease
                try:
                    self._site.run(self._take_turn, position, *position.bot_to_act)
                finally:
                    del self._leases[turn]
            del self._resting[game_id]

    @contextmanager
    def _retrying_later(self, game_id: str) -> Iterator[None]:
        try:
            yield
        except (Unavailable, DamagedGame, NotFound):
            self._resting.pop(game_id, None)
        except Exception:
            logger.exception("Due work failed, and will be tried again.")
            self._resting[game_id] = self._site.clock() + _RETRY_SECONDS

    def _take_turn(self, tx: Tx, position: Position, seat: Seat, name: str) -> None:
        game = position.game
        view, context = game.view(position.state, seat), context_of(tx)
        choose = partial(_choose, game.kind, name, view, context.chance.getrandbits(64))
        is_slow = (game.kind, name) in SLOW_BOTS
        move = self._searches.run(choose) if is_slow else choose(context.word_store)
        # Thinking took time.
        context = context_of(tx)
        append(tx, position, game.play(position.state, seat, move, context), context.now)


def _choose(kind: str, name: str, view: Any, seed: int, word_store: WordStore) -> Any:
    return move_for(bot_named(kind, name), GAMES[kind], view, word_store, Random(seed))
