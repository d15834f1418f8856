"""A shorter way in for well-formed moves and answers, which are most of a busy site's requests.

FastAPI's routing and argument handling cost more than a small move does. This skips them and
calls the same gate and the same route function; any other request takes the usual way.
"""

import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from fastapi import Request, Response
from pydantic import BaseModel, ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from wordhall.errors import WordhallError
from wordhall.site.http import Router
from wordhall.site.http.problems import problem_for
from wordhall.site.learning import routes as study
from wordhall.site.play.routes import games
from wordhall.site.play.routes.bodies import NewMove
from wordhall.web.gate import enforce_access
from wordhall.web.middleware.guard import BODY


class _Route:
    """Its function takes the path's parameter, the body, the request, the key, and a `query`."""

    def __init__(
        self,
        router: Router,
        endpoint: Callable[..., Awaitable[Response]],
        body: type[BaseModel],
        longest_key: int,
        *query: str,
    ) -> None:
        routes: list[Any] = router.api.routes
        self.route = next(each for each in routes if each.endpoint is endpoint)
        self._path = re.compile("/api/v1" + re.sub("{.*}", "([^/]+)", self.route.path))
        self._body, self._longest_key, self._query = body, longest_key, query

    def call_for(self, request: Request) -> Callable[[], Awaitable[Response]] | None:
        if not (path := self._path.fullmatch(request.scope["path"])):
            return None
        key, kind = map(request.headers.get, ("idempotency-key", "content-type"))
        if len(key or "") > self._longest_key or kind != "application/json":
            return None
        try:
            body = self._body.model_validate_json(request.scope[BODY])
        except ValidationError:
            return None
        query = (request.query_params.get(name) for name in self._query)
        return partial(self.route.endpoint, path[1], body, request, key, *query)


_ROUTES = (
    _Route(games.router, games.make_move, NewMove, games.LONGEST_KEY),
    _Route(study.router, study.answer_card, study.StudyAnswer, study.LONGEST_KEY, "assignment"),
)


class FastPath:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for each in _ROUTES if scope.get("method") == "POST" else ():
            if call := each.call_for(request := Request(scope)):
                scope["endpoint"], scope["route"] = each.route.endpoint, each.route
                try:
                    await enforce_access(request)
                    answer = await call()
                except WordhallError as error:
                    answer = problem_for(error)
                await answer(scope, receive, send)
                return
        await self._app(scope, receive, send)
