"""Searches that a caller waits for. Quick ones have a queue and workers of their own."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Work
from wordhall.site.common import Site
from wordhall.site.play.jobs.searches import Searches


class _Workers:
    def __init__(self, site: Site) -> None:
        self.searches = Searches(site)
        # Threads of their own, so that a queue of searches holds up nobody's moves.
        self.threads = ThreadPoolExecutor(max(self.searches.at_once - 1, 2), "search")


async def run_search(
    site: Site, job: Job, kind: Work, search: Callable[..., Any], *arguments: object
) -> Any:
    """In a worker process, which adds the site's words as the last argument."""
    workers = site.shared(_workers)[kind]
    work = partial(workers.searches.run, partial(search, *arguments))
    return await site.limits.queues[kind].run(job, work, workers.threads)


def _workers(site: Site) -> dict[Work, _Workers]:
    return {kind: _Workers(site) for kind in (Work.QUICK_SEARCHES, Work.LONG_SEARCHES)}
