"""Long searches, for bots and reviews. Each worker keeps the site's word lists open."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from wordhall.cores import usable_cores
from wordhall.games.context import WordStore
from wordhall.runtime.processes import Reporter, WorkerPool
from wordhall.site.common import Site
from wordhall.site.vocabulary.source import SiteWordStore


class Searches:
    def __init__(self, site: Site) -> None:
        self._site, self.at_once = site, min(max(usable_cores(), 2), 4)
        self._workers = WorkerPool(
            self.at_once, reuse=True, most_seconds=site.options.search_seconds
        )
        site.on_stop.callback(self._workers.close)

    def run(self, search: Callable[[WordStore], Any]) -> Any:
        return self._workers.run(partial(_search, self._site.location, search))

    def rest(self) -> None:
        """Give back the memory of the workers that are idle."""
        self._workers.close()


def _search(location: str, search: Callable[[WordStore], Any], report: Reporter) -> Any:
    return search(SiteWordStore(_opened(location).reader))


_opened = cache(Site)
