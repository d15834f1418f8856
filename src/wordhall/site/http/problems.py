"""Refusals as RFC 9457 problem documents."""

import logging
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from wordhall.errors import TooLarge, WordhallError
from wordhall.games.interface import GameOver
from wordhall.refusals import (
    Abandoned,
    Conflict,
    Forbidden,
    NotFound,
    OverLimit,
    ServerFault,
    TooManyTries,
    Unauthenticated,
    Unavailable,
)
from wordhall.runtime.metrics import REFUSALS
from wordhall.search.best_hand import TooHard

logger = logging.getLogger(__name__)

_MEDIA_TYPE = "application/problem+json"
_STATUSES: dict[type[WordhallError], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    Abandoned: 408,
    Conflict: 409,
    TooLarge: 413,
    TooManyTries: 429,
    OverLimit: 429,
    GameOver: 409,
    ServerFault: 500,
    Unavailable: 503,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "300"},
    503: {"Retry-After": "2"},
}


class Problem(BaseModel):
    """`code` is stable, for programs; `detail` is fit to show a player."""

    type: str = "about:blank"
    title: str
    status: int
    code: str
    detail: str
    field: str | None = None
    for_player: str | None = Field(None, description="To show in place of a technical `detail`.")
    template: str = Field(description="What to tell a player, with a gap for each of the `values`.")
    values: dict[str, Any]


def problem_for(
    error: WordhallError, status: int = 0, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    status = status or next((it for kind, it in _STATUSES.items() if isinstance(error, kind)), 422)
    if isinstance(error, OverLimit):
        headers = {"Retry-After": str(error.seconds)}
    if isinstance(error, TooHard):
        REFUSALS.labels("solver_steps").inc()
    body = Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        code=error.code,
        detail=str(error),
        field=error.field,
        for_player=error.for_player,
        template=error.shown.data.template,
        values=error.shown.data.values,
    )
    content = body.model_dump(exclude=None if body.for_player else {"for_player"})
    return JSONResponse(content, status, headers or _HEADERS.get(status), _MEDIA_TYPE)


def crash() -> JSONResponse:
    return problem_for(ServerFault("Something went wrong on the server. Try again."))


def no_room(error: Exception) -> JSONResponse:
    """For a full disk that is met outside the database: while keeping an upload, say."""
    logger.error("The disk is full: %s", error)
    return problem_for(Unavailable("The site has no room on its disk just now. Try again."))


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI description of a route's refusals."""
    content = {_MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {each: {"description": HTTPStatus(each).phrase, "content": content} for each in statuses}
