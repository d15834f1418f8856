"""Removing, in the background, what would otherwise pile up. Any number of processes may do it."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any

from wordhall.db.leftovers import Leftovers, sweep
from wordhall.runtime.threads import repeating
from wordhall.site.bin.actions import erase_expired
from wordhall.site.common import Site
from wordhall.site.common.options import Retention
from wordhall.site.upkeep.queries import leftovers

logger = logging.getLogger(__name__)

_DAY = 24 * 3600
_FIRST_AFTER_SECONDS, _EVERY_SECONDS, _PAUSE_SECONDS = 600, 6 * 3600, 0.05


def clean_up(
    site: Site, kept: Retention, should_stop: Callable[[], bool] = lambda: False
) -> Counter[str]:
    """Go through everything once, asking `should_stop` between steps. Counts what went."""
    removed: Counter[str] = Counter()
    sweeps = ((name, sweep(site.reader, found)) for name, found in _leftovers(site, kept))
    for name, steps in (*sweeps, ("bin", erase_expired(site.reader))):
        for count in steps:
            removed[name] += count
            if should_stop():
                return +removed
    return +removed


def cleaning(site: Site) -> AbstractContextManager[None]:
    def clean_gently(stop: threading.Event) -> float:
        if removed := clean_up(site, site.options, lambda: stop.wait(_PAUSE_SECONDS)):
            logger.info("Cleaned up: %s", dict(removed))
        return _EVERY_SECONDS

    return repeating("clean-up", clean_gently, _FIRST_AFTER_SECONDS)


def _leftovers(site: Site, kept: Retention) -> Iterator[tuple[str, Leftovers]]:
    """In this order, as each may leave the later ones more to take."""
    yield "unfinished_erasures", leftovers.unfinished_erasures(site.owned)
    rules: Sequence[tuple[Any, ...]] = (
        (kept.unplayed_game_days, leftovers.unplayed_games),
        (kept.absent_guest_days, leftovers.absent_guests, site.owned),
        (kept.absent_guest_days, leftovers.ownerless_games),
        (kept.unplayed_deal_days, leftovers.unplayed_deals),
        (kept.empty_guest_days, leftovers.empty_guests, site.owned),
        (kept.sign_in_days, leftovers.old_sign_ins),
        (kept.unused_words_days, leftovers.unused_word_lists),
        (kept.unused_words_days, leftovers.unused_definitions),
        (kept.unused_words_days, leftovers.puzzles_of_deleted_lists),
        (kept.unused_words_days, leftovers.unfinished_histories),
        (kept.unused_words_days, leftovers.unclaimed_media),
        (kept.unused_words_days, leftovers.unfinished_imports),
        (kept.unused_words_days, leftovers.unfinished_volumes),
    )
    for days, find, *more in rules:
        if days:
            yield find.__name__, find(site.clock() - days * _DAY, *more)
    yield "old_stamps", leftovers.old_stamps(site.clock())
