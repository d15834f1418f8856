"""Who may call a route. One that does not say is refused to everyone."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

from fastapi import Request
from fastapi.security import HTTPBearer

from wordhall.hall.accounts.players import GuestsClosed
from wordhall.hall.refusals import Forbidden
from wordhall.web.callers import has_bearer, identify, known, refuse_other_sites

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


class _Gate(HTTPBearer):
    """An `HTTPBearer`, so that the OpenAPI document shows how to sign a request."""

    async def __call__(self, request: Request) -> None:  # type: ignore[override]
        access = _ALLOWED.get(request.scope["endpoint"])
        if access is None:
            raise Forbidden("This route is open to nobody.")
        visitor, may_play = await identify(request)
        if request.method != "GET" and not has_bearer(request):
            refuse_other_sites(request)
        if access is Access.ANYONE:
            return
        player = known(visitor)
        if access is Access.PLAYER and not may_play:
            raise GuestsClosed
        if access is Access.ACCOUNT and not player.account:
            raise Forbidden("This needs an account.", code="account_needed")
        if access is Access.ADMIN and not player.admin:
            raise Forbidden("This is for administrators.")


enforce_access = _Gate(scheme_name="HTTPBearer", description="The token from POST /api/v1/guests.")
