"""Timing and logging each request, by its route's template: a path may hold a game's id."""

from collections.abc import Callable
from functools import cache
from logging import INFO
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordhall.runtime.metrics import REQUESTS
from wordhall.web.logs import access_log

API = "/api/v1"


class RequestTimer:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, answered = perf_counter(), False

        async def send_and_note(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                answered = True
                _note(scope, message["status"], perf_counter() - began)
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        except Exception:
            if scope["type"] == "http" and not answered:
                _note(scope, 500, perf_counter() - began)
            raise


def _note(scope: Scope, status: int, seconds: float) -> None:
    method, route = scope["method"], _template(scope)
    _timer(method, route, status)(seconds)
    if access_log.isEnabledFor(INFO):
        address, _ = scope.get("client") or ("", 0)
        fields = {"method": method, "route": route, "status": status}
        fields |= {"ms": round(seconds * 1000, 1), "address": address}
        access_log.info("request", extra={"fields": fields})


def _template(scope: Scope) -> str:
    if (route := scope.get("route")) is None:
        return "other"
    # A route does not know the prefix that its router was included under.
    return f"{API if scope['path'].startswith(API) else ''}{route.path}"


@cache
def _timer(method: str, route: str, status: int) -> Callable[[float], None]:
    return REQUESTS.labels(method, route, status).observe
