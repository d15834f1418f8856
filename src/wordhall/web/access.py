"""Who may call a route. One that does not say is refused to everyone."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from wordhall.hall.refusals import Forbidden
from wordhall.web.callers import TheHall, Visitor, has_bearer, known, refuse_other_sites

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])


class Access(Enum):
    ANYONE = auto()
    KNOWN = auto()  # a guest or an account
    PLAYER = auto()  # the same, but a guest only while guest play is open
    ACCOUNT = auto()
    ADMIN = auto()


_ALLOWED: dict[Callable[..., Any], Access] = {}


def allow(access: Access) -> Callable[[Endpoint], Endpoint]:
    def mark(endpoint: Endpoint) -> Endpoint:
        _ALLOWED[endpoint] = access
        return endpoint

    return mark


async def enforce_access(request: Request, hall: TheHall, visitor: Visitor) -> None:
    access = _ALLOWED.get(request.scope["endpoint"])
    if access is None:
        raise Forbidden("This route is open to nobody.")
    if request.method != "GET" and not has_bearer(request):
        refuse_other_sites(request)
    if access is Access.ANYONE:
        return
    player = known(visitor)
    if access is Access.PLAYER and not player.account:
        await run_in_threadpool(hall.players.require_guest_play)
    if access is Access.ACCOUNT and not player.account:
        raise Forbidden("This needs an account.", code="account_needed")
    if access is Access.ADMIN and not player.admin:
        raise Forbidden("This is for administrators.")
