"""Who is calling: a program with a bearer token, or a browser with a cookie."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Network, ip_address
from typing import Annotated

from fastapi import Depends, Request, Response

from wordhall.hall.accounts.players import Identity, Player
from wordhall.hall.hall import Hall
from wordhall.hall.play.changes import Subscriber
from wordhall.hall.refusals import Forbidden, Unauthenticated
from wordhall.web.settings import Settings

_OLD_COOKIE = "wordhall"  # release 0.1 gave every site this one
_VISITOR = "wordhall.visitor"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


async def _hall(request: Request) -> Hall:
    return hall_of(request)


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


TheHall = Annotated[Hall, Depends(_hall)]


async def token_of(request: Request) -> str:
    return bearer_of(request) or _cookie_of(request)


def _cookie_of(request: Request) -> str:
    return request.cookies.get(_cookie_name(request)) or request.cookies.get(_OLD_COOKIE, "")


def _cookie_name(request: Request) -> str:
    """A browser sends a host's cookies to all of its ports, so each site has a name of its own."""
    return f"wordhall-{hall_of(request).site_id}"


Token = Annotated[str, Depends(token_of)]


async def identify(request: Request) -> Identity:
    """A stale cookie makes a stranger, but a program is told that its token is no good."""
    token = await token_of(request)
    identity = await hall_of(request).players.identify(token) if token else Identity(None, False)
    request.scope[_VISITOR] = identity.player
    await count_request(request)
    if identity.player is None and has_bearer(request):
        raise Unauthenticated("That token is not known here.")
    return identity


async def visitor_of(request: Request) -> Player | None:
    """Whom `identify` found, which it does for every route of the API."""
    visitor: Player | None = request.scope[_VISITOR]
    return visitor


Visitor = Annotated[Player | None, Depends(visitor_of)]


async def _subscriber(request: Request, visitor: Visitor, token: Token) -> Subscriber:
    async def identify_again() -> Player | None:
        return (await hall_of(request).players.identify(token)).player

    return Subscriber(visitor, identify_again)


Watcher = Annotated[Subscriber, Depends(_subscriber)]


def known(visitor: Player | None) -> Player:
    if visitor is None:
        raise Unauthenticated(
            "This needs a token: get one from POST /api/v1/guests.",
            for_player="You are no longer signed in. Sign in to carry on.",
        )
    return visitor


async def caller_of(request: Request) -> Player:
    return known(await visitor_of(request))


Caller = Annotated[Player, Depends(caller_of)]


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
    response.set_cookie(_cookie_name(request), token, _COOKIE_SECONDS, secure=secure, httponly=True)


def forget(request: Request, response: Response) -> None:
    response.delete_cookie(_cookie_name(request), httponly=True)


def has_bearer(request: Request) -> bool:
    return bool(bearer_of(request))


def bearer_of(request: Request) -> str:
    """Other schemes are a proxy's, which a browser sends by itself just as it does a cookie."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def network_of(request: Request) -> str:
    return _network(address_of(request))


def caller_key(request: Request) -> str:
    """Whom limits count a request against."""
    visitor: Player | None = request.scope.get(_VISITOR)
    return visitor.id if visitor else network_of(request)


async def count_request(request: Request) -> None:
    rate = "player_rate" if request.scope.get(_VISITOR) else "address_rate"
    hall_of(request).limits.rates.take(rate, caller_key(request))


@lru_cache(maxsize=1024)
def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, IPv4Address):
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
