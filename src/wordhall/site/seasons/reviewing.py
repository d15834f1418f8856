"""Reviewing, in the background, the games of the seasons that someone is looking at."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from wordhall.bots.crossword.figures import SeatFigures, figures_of
from wordhall.errors import BadInput
from wordhall.refusals import Abandoned
from wordhall.runtime.jobs import Job, begin_job
from wordhall.runtime.threads import repeating
from wordhall.site.common import Site
from wordhall.site.play.jobs.searches import Searches
from wordhall.site.play.logs import latest_all
from wordhall.site.play.position import Position
from wordhall.site.seasons import queries
from wordhall.site.seasons.queries import Played

# A page that is open asks again long before so many are done.
_GAMES_FOR_ONE_ASKING = 20
_LOOK_EVERY_SECONDS = 0.5


class Backlog:
    """One game at a time, in a process of low priority. Seasons take turns, a game each."""

    def __init__(self, site: Site) -> None:
        self._site, self._searches = site, Searches(site)
        self._lock, self._wanted = threading.Lock(), dict[object, list[Played]]()

    def want(self, season: object, waiting: Sequence[Played]) -> None:
        """Asking again keeps a season's place in the queue."""
        if waiting:
            with self._lock:
                self._wanted[season] = list(waiting[:_GAMES_FOR_ONE_ASKING])

    def review_next(self) -> bool:
        """False when nothing is wanted."""
        if (played := self._take()) is None:
            self._searches.rest()
            return False
        # Another process may have been asked.
        if not queries.has_figures(self._site.reader, played):
            (position,) = self._site.run(latest_all, [played.game])
            deal = position.row.header.deal if isinstance(position, Position) else None
            self._site.run(queries.keep_figures, played, deal, self._figures(position, played.seat))
        return True

    def _take(self) -> Played | None:
        with self._lock:
            if not self._wanted:
                return None
            played, *rest = self._wanted.pop(season := next(iter(self._wanted)))
            if rest:
                self._wanted[season] = rest
            return played

    def _figures(self, position: Position | Exception, seat: int) -> SeatFigures:
        """A game that cannot be reviewed has none, so that nobody waits for it for ever."""
        if not isinstance(position, Position):
            return SeatFigures()
        try:
            search = partial(figures_of, position.hindsight, seat)
            found: SeatFigures = self._searches.run(search)
        except BadInput:
            return SeatFigures()
        return found


@contextmanager
def reviewing(site: Site) -> Iterator[None]:
    job = Job("", only_for_its_caller=True)

    def work(stop: threading.Event) -> None:
        begin_job(job)
        with suppress(Abandoned):
            while not stop.is_set() and site.shared(Backlog).review_next():
                pass

    with repeating("reviews for seasons", work, _LOOK_EVERY_SECONDS):
        try:
            yield
        finally:
            job.note_caller_left()  # so that the server need not wait for a review to end
