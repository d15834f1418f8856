"""The dependencies by which a route says what it takes of the site's limits."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import Depends, Request

from wordhall.refusals import Abandoned
from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Work
from wordhall.site.http.callers import VISITOR, caller_key, network_of, site_of


async def _job(request: Request) -> Job:
    return Job(caller_key(request))


TheJob = Annotated[Job, Depends(_job)]


@contextmanager
def watching_caller(request: Request, job: Job) -> Iterator[None]:
    """Tells the job if they go. The request's body must have been read."""

    async def wait() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        job.note_caller_left()

    waiting = asyncio.create_task(wait())
    try:
        yield
    finally:
        waiting.cancel()


async def _only_for_its_caller(job: TheJob) -> None:
    job.only_for_its_caller = True


async def _search(request: Request, job: TheJob) -> AsyncIterator[Job]:
    job.only_for_its_caller = True
    with watching_caller(request, job):
        yield job


ONLY_FOR_ITS_CALLER = [Depends(_only_for_its_caller)]
SearchJob = Annotated[Job, Depends(_search, scope="function")]
"""For a route that may have to search, and stores nothing until it has."""


def admission(work: Work | None, is_threaded: bool) -> Any:
    """A request's wait for its turn, which ends with its function: a slow reader holds none."""

    async def admit(request: Request) -> AsyncIterator[None]:
        limits, caller = site_of(request).limits, caller_key(request)
        with limits.new_work(caller):
            if work:
                job = Job(caller, only_for_its_caller=request.method == "GET")
                with watching_caller(request, job), limits.queues[work].place(job):
                    async with limits.queues[work].turn(job):
                        yield
            elif is_threaded:
                is_late, is_player = limits.requests.delay > 1, request.scope[VISITOR] is not None
                async with limits.requests.turn(caller if is_player else None):
                    if is_late and request.method == "GET" and await request.is_disconnected():
                        raise Abandoned
                    yield
            else:
                yield

    return Depends(admit, scope="function")


async def _stream(request: Request) -> AsyncIterator[None]:
    with site_of(request).limits.stream(caller_key(request)):
        yield


async def _newcomer(request: Request) -> None:
    """By address even for a player, or each new guest's allowance would buy the next guest."""
    site_of(request).limits.rates.take("newcomer_rate", network_of(request))


STREAM = [Depends(_stream)]
NEWCOMER = [Depends(_newcomer)]


async def count_request(request: Request) -> None:
    rate = "player_rate" if request.scope.get(VISITOR) else "address_rate"
    site_of(request).limits.rates.take(rate, caller_key(request))
