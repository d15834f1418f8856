"""Deadlines, and keeping any time in which the site could take no move from counting."""

import math
import threading
from contextlib import suppress

from wordhall.games.context import Instant
from wordhall.games.interface import Deadline, Resumed, Waiting
from wordhall.refusals import NotFound, Unavailable
from wordhall.site.common import Site, Tx
from wordhall.site.play.context import context_of
from wordhall.site.play.logs import append, latest
from wordhall.site.play.position import Position
from wordhall.site.play.queries.due import due_games, last_beat, note_beat
from wordhall.site.play.refusals import DamagedGame

_BEAT_SECONDS = 0.5
# A longer silence, or a slower write, is an outage. A running server allows for hiccups under load.
_STALL_SECONDS, _HICCUP_SECONDS = 1.0, 3.0


class ClockUnchecked(Unavailable):
    """A move has to wait for `check_clocks`, which tells an outage from a busy moment."""

    def __init__(self) -> None:
        super().__init__("The site cannot reach its storage just now. Try again.")


class Timekeeper:
    def __init__(self, site: Site) -> None:
        self._site, self._beating = site, threading.Lock()
        # From an outage until the games have had their time back.
        self._stopped = False
        # An outage that began after this instant would not be known yet.
        self._checked: Instant = math.inf

    def beat(self, starting: bool = False) -> None:
        """Note that the site can store moves, after resuming the games that an outage held up."""
        with self._beating:
            try:
                while not self._beat(
                    _STALL_SECONDS if starting or self._stopped else _HICCUP_SECONDS
                ):
                    self._stopped = True
            except Unavailable:
                self._stopped = True
                raise
            self._stopped, self._checked = False, self._site.clock()

    def check_clock(self, position: Position, now: Instant) -> None:
        """No move is judged by a clock that may have run during an outage."""
        status = position.status
        if not isinstance(status, Waiting) or status.deadline is None:
            return
        if self._stopped or self._checked < status.deadline <= now:
            raise ClockUnchecked

    def _beat(self, gap: float) -> bool:
        """False if the database stalled meanwhile, which is one more outage to make good."""
        now, last = self._site.clock(), last_beat(self._site.reader)
        # With no work due at any time there is nothing to protect, and an idle site writes nothing.
        if not (0 <= now - last < _BEAT_SECONDS) and due_games(self._site.reader, math.inf, 1):
            before = now - gap
            for game_id in due_games(self._site.reader, math.inf) if last < before else ():
                self._resume(game_id, last, before)
                if self._has_stalled(now):
                    return False
                now = self._site.clock()
            self._site.run(note_beat, now)
        return not self._has_stalled(now)

    def _has_stalled(self, since: Instant) -> bool:
        return self._site.clock() - since > _STALL_SECONDS

    def _resume(self, game_id: str, last: Instant, before: Instant) -> None:
        with suppress(DamagedGame, NotFound):
            position = latest(self._site.reader, game_id)
            # A commit proves that the site was up, so a game that was just resumed is left alone.
            since = max(last, position.at)
            if since < before:
                self._site.run(pass_time, position, Resumed(since))


def check_clocks(tx: Tx, asked: list[None]) -> list[None]:
    """Once for all the moves that wait. It fails only if the database really is away."""
    tx.site.shared(Timekeeper).beat()
    return asked


def pass_time(tx: Tx, position: Position, cause: Deadline | Resumed) -> bool:
    """Tell a game that time has passed. Returns whether that changed anything."""
    context = context_of(tx)
    if events := position.game.tick(position.state, cause, context):
        append(tx, position, events, context.now)
    return bool(events)
