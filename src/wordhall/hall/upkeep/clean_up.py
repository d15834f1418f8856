"""Removing, in the background, what would otherwise pile up. Any number of processes may do it."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager

from pydantic import BaseModel, Field

from wordhall.games.context import Instant
from wordhall.hall.workers.threads import repeating
from wordhall.store import leftovers
from wordhall.store.database import Database

logger = logging.getLogger(__name__)

_DAY = 24 * 3600
_FIRST_AFTER_SECONDS, _EVERY_SECONDS, _PAUSE_SECONDS = 600, 6 * 3600, 0.05
_MOST_DAYS = 36_500


class Ages(BaseModel):
    """How many days each kind of leftover is kept. 0 keeps it for ever."""

    unplayed_game_days: int = Field(default=30, ge=0, le=_MOST_DAYS)
    unplayed_deal_days: int = Field(default=90, ge=0, le=_MOST_DAYS)
    empty_guest_days: int = Field(default=30, ge=0, le=_MOST_DAYS)
    unused_words_days: int = Field(default=1, ge=0, le=_MOST_DAYS)
    # These two are as long as a browser keeps its cookie.
    absent_guest_days: int = Field(default=400, ge=0, le=_MOST_DAYS)
    sign_in_days: int = Field(default=400, ge=0, le=_MOST_DAYS)


class CleanUp:
    def __init__(self, database: Database, clock: Callable[[], Instant], ages: Ages) -> None:
        self._database, self._clock, self._ages = database, clock, ages

    def sweep(self, ages: Ages, should_stop: Callable[[], bool] = lambda: False) -> Counter[str]:
        """Go through everything once, asking `should_stop` between steps. Counts what went."""
        removed: Counter[str] = Counter()
        # In this order, as each may leave the later ones more to take.
        for find, days in (
            (leftovers.unplayed_games, ages.unplayed_game_days),
            (leftovers.absent_guests, ages.absent_guest_days),
            (leftovers.ownerless_games, ages.absent_guest_days),
            (leftovers.unplayed_deals, ages.unplayed_deal_days),
            (leftovers.empty_guests, ages.empty_guest_days),
            (leftovers.old_sign_ins, ages.sign_in_days),
            (leftovers.unused_word_lists, ages.unused_words_days),
            (leftovers.puzzles_of_deleted_lists, ages.unused_words_days),
            (leftovers.notebooks_of_deleted_decks, ages.unused_words_days),
            (leftovers.unfinished_imports, ages.unused_words_days),
        ):
            if not days:
                continue
            for count in leftovers.sweep(self._database, find(self._clock() - days * _DAY)):
                removed[find.__name__] += count
                if should_stop():
                    return +removed
        return +removed

    def running(self) -> AbstractContextManager[None]:
        return repeating("clean-up", self._sweep_gently, _FIRST_AFTER_SECONDS)

    def _sweep_gently(self, stop: threading.Event) -> float:
        if removed := self.sweep(self._ages, lambda: stop.wait(_PAUSE_SECONDS)):
            logger.info("Cleaned up: %s", dict(removed))
        return _EVERY_SECONDS
