"""A shorter way in for well-formed moves, which are most of a busy site's requests.

FastAPI's routing and argument handling cost more than a small move does. This skips them and
calls the same gate and the same route function; any other request takes the usual way.
"""

import re

from fastapi import Request
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from wordhall.errors import WordhallError
from wordhall.site.http.problems import problem_for
from wordhall.site.play.routes.bodies import NewMove
from wordhall.site.play.routes.games import LONGEST_KEY, make_move, router
from wordhall.web.gate import enforce_access
from wordhall.web.middleware.guard import BODY

_MOVE = re.compile(r"/api/v1/games/(\w+)/moves")
_ROUTE = next(each for each in router.api.routes if getattr(each, "endpoint", None) is make_move)


class MoveFastPath:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _MOVE.fullmatch(scope["path"])
        if not path or not (read := _read(request := Request(scope))):
            await self._app(scope, receive, send)
            return
        scope["endpoint"], scope["route"] = make_move, _ROUTE
        try:
            await enforce_access(request)
            answer = await make_move(path[1], read[0], request, read[1])
        except WordhallError as error:
            answer = problem_for(error)
        await answer(scope, receive, send)


def _read(request: Request) -> tuple[NewMove, str] | None:
    key = request.headers.get("idempotency-key", "")
    if len(key) > LONGEST_KEY or request.headers.get("content-type") != "application/json":
        return None
    try:
        return NewMove.model_validate_json(request.scope[BODY]), key
    except ValidationError:
        return None
