"""Finding out who is calling, and letting in only those whom a route allows."""

from fastapi import Request
from fastapi.security import HTTPBearer

from wordhall.refusals import Forbidden, Unauthenticated
from wordhall.site.accounts.access import GuestsClosed, Identity, identify
from wordhall.site.http import Access, limits, tokens
from wordhall.site.http.callers import VISITOR, known, site_of
from wordhall.site.http.routing import ALLOWED, GATHERING

_GATHER_SECONDS = 0.04


class _Gate(HTTPBearer):
    """An `HTTPBearer`, so that the OpenAPI document shows how to sign a request."""

    async def __call__(self, request: Request) -> None:  # type: ignore[override]
        access = ALLOWED.get(request.scope["endpoint"])
        if access is None:
            raise Forbidden("This route is open to nobody.")
        if access is Access.BY_ADDRESS:
            return
        visitor, may_play = await _identify(request)
        if request.method != "GET" and not tokens.bearer_of(request):
            _refuse_other_sites(request)
        if access is Access.ANYONE:
            return
        player = known(visitor)
        if access is Access.PLAYER and not may_play:
            raise GuestsClosed
        if access is Access.ACCOUNT and not player.has_account:
            raise Forbidden("This needs an account.", code="account_needed")
        if access is Access.ADMIN and not player.admin:
            raise Forbidden("This is for administrators.")


enforce_access = _Gate(scheme_name="HTTPBearer", description="The token from POST /api/v1/guests.")


async def _identify(request: Request) -> Identity:
    """A stale cookie makes a stranger, but a program is told that its token is no good."""
    token = await tokens.token_of(request)
    gather = _GATHER_SECONDS if request.scope["endpoint"] in GATHERING else 0
    identity = (
        await site_of(request).batch(identify, token, gather) if token else Identity(None, False)
    )
    request.scope[VISITOR] = identity.player
    await limits.count_request(request)
    if identity.player is None and tokens.bearer_of(request):
        raise Unauthenticated("That token is not known here.")
    return identity


def _refuse_other_sites(request: Request) -> None:
    """Stop another site's page from using, or replacing, a browser's cookie."""
    # Browsers send Sec-Fetch-Site only to HTTPS and localhost; a home network gets Origin alone.
    if site := request.headers.get("sec-fetch-site"):
        ours = site in ("same-origin", "none")
    elif origin := request.headers.get("origin"):
        ours = origin.partition("://")[2] == request.headers.get("host")
    else:
        ours = True
    if not ours:
        raise Forbidden("This request came from another site's page.", code="cross_site")
