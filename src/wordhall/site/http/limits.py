"""The dependencies by which a route says what it takes of the site's limits."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi import Depends, Request

from wordhall.runtime.limits.limits import Work
from wordhall.site.http.callers import VISITOR, caller_key, network_of, site_of


def costly(work: Work) -> list[Any]:
    async def queue(request: Request) -> AsyncIterator[None]:
        async with site_of(request).limits.queues[work].job(caller_key(request)):
            yield

    # The turn ends with the route's function, so that a slow reader of the answer holds none.
    return [Depends(queue, scope="function")]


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
