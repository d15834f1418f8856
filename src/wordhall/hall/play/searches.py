"""Long searches, for bots and reviews. Each worker keeps the site's word lists open."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from typing import Any

from wordhall.cores import usable_cores
from wordhall.games.context import Shelf
from wordhall.hall.vocabulary.offline import open_words
from wordhall.hall.workers.processes import Report, WorkerPool

Search = Callable[[Shelf], Any]

_opened = ExitStack()


class Searches:
    def __init__(self, database: str) -> None:
        self._database = database
        self.at_once = min(max(usable_cores(), 2), 4)
        self._workers = WorkerPool(self.at_once, reuse=True)
        self.close = self._workers.close

    def run(self, search: Search) -> Any:
        return self._workers.run(partial(_search, self._database, search))


def _search(database: str, search: Search, report: Report) -> Any:
    return search(_shelf(database))


@cache
def _shelf(database: str) -> Shelf:
    return _opened.enter_context(open_words(database)).shelf
