"""Who is calling: a program with a bearer token, or a browser with a cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from wordhall.hall.hall import Hall
from wordhall.hall.players import Player
from wordhall.hall.refusals import Forbidden, Unauthenticated

_COOKIE = "wordhall"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow

_bearer = HTTPBearer(auto_error=False, description="The token from POST /api/v1/guests.")


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _token(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str:
    return bearer.credentials if bearer else request.cookies.get(_COOKIE, "")


Token = Annotated[str, Depends(_token)]


def _visitor(request: Request, hall: TheHall, token: Token) -> Player | None:
    """A stale cookie makes a stranger, but a program is told that its token is no good."""
    player = hall.players.identify(token) if token else None
    if player is None and has_bearer(request):
        raise Unauthenticated("That token is not known here.")
    return player


Visitor = Annotated[Player | None, Depends(_visitor)]


def known(visitor: Player | None) -> Player:
    if visitor is None:
        raise Unauthenticated("This needs a token: get one from POST /api/v1/guests.")
    return visitor


async def _caller(visitor: Visitor) -> Player:
    return known(visitor)


Caller = Annotated[Player, Depends(_caller)]


def refuse_other_sites(request: Request) -> None:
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


def remember(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, secure=secure, httponly=True)


def forget(response: Response) -> None:
    response.delete_cookie(_COOKIE, httponly=True)


def has_bearer(request: Request) -> bool:
    """Other schemes are a proxy's, which a browser sends by itself just as it does a cookie."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and bool(token.strip())


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""
