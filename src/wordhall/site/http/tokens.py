"""How a token travels: as a program's bearer token, or in a browser's cookie."""

from typing import Annotated

from fastapi import Depends, Request, Response

# A guest's games are reached only by their token, and the first release kept it under this name.
_OLD_COOKIE = "wordhall"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


async def token_of(request: Request) -> str:
    return (
        bearer_of(request)
        or request.cookies.get(_cookie_name(request))
        or request.cookies.get(_OLD_COOKIE, "")
    )


Token = Annotated[str, Depends(token_of)]


def bearer_of(request: Request) -> str:
    """Other schemes are a proxy's, which a browser sends by itself just as it does a cookie."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def set_cookie(request: Request, response: Response, token: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(_cookie_name(request), token, _COOKIE_SECONDS, secure=secure, httponly=True)


def clear_cookie(request: Request, response: Response) -> None:
    response.delete_cookie(_cookie_name(request), httponly=True)


def _cookie_name(request: Request) -> str:
    """A browser sends a host's cookies to all of its ports, so each site has a name of its own."""
    return f"wordhall-{request.app.state.site_id}"
