"""Errors as RFC 9457 problem documents."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from wordhall.errors import TooLarge, WordhallError
from wordhall.games.interface import GameOver
from wordhall.hall.metrics import REFUSALS
from wordhall.hall.play.codec import describe_errors, plain_complaint
from wordhall.hall.refusals import (
    Conflict,
    DamagedGame,
    Forbidden,
    NotFound,
    OverLimit,
    TooManyTries,
    Unauthenticated,
    Unavailable,
)
from wordhall.messages import Message
from wordhall.search.best_hand import TooHard
from wordhall.web.pages import shell, wants_a_page

MEDIA_TYPE = "application/problem+json"

_STATUSES: dict[type[WordhallError], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    TooManyTries: 429,
    OverLimit: 429,
    GameOver: 409,
    DamagedGame: 500,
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


def problem(
    status: int,
    code: str,
    detail: str,
    headers: Mapping[str, str] | None = None,
    *,
    field: str | None = None,
    for_player: str | None = None,
) -> JSONResponse:
    title, shown = HTTPStatus(status).phrase, for_player or detail
    data = (shown if isinstance(shown, Message) else Message(shown)).data
    body = Problem(
        title=title,
        status=status,
        code=code,
        detail=detail,
        field=field,
        for_player=for_player,
        template=data.template,
        values=data.values,
    )
    content = body.model_dump(exclude=None if body.for_player else {"for_player"})
    return JSONResponse(content, status, headers or _HEADERS.get(status), MEDIA_TYPE)


def refusal(error: WordhallError) -> JSONResponse:
    status = next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 422)
    headers = {"Retry-After": str(error.retry_after)} if isinstance(error, OverLimit) else None
    if isinstance(error, TooHard):
        REFUSALS.labels("solver_steps").inc()
    return problem(
        status, error.code, error.message, headers, field=error.field, for_player=error.for_player
    )


def crash() -> JSONResponse:
    return problem(500, "server_error", Message("Something went wrong on the server. Try again."))


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI description of a route's refusals."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {each: {"description": HTTPStatus(each).phrase, "content": content} for each in statuses}


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(WordhallError)
    async def refused(_: Request, error: WordhallError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or isinstance(first.get("input"), bytes):
            detail = "The body must be JSON, sent with Content-Type: application/json."
        else:
            detail = describe_errors(error.errors())
        field, plain = ".".join(map(str, first["loc"][1:])) or None, plain_complaint(first)
        return problem(422, "bad_request", detail, field=field, for_player=plain)

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and wants_a_page(request):
            return shell(404)
        code = HTTPStatus(error.status_code).name.lower()
        return problem(error.status_code, code, f"{error.detail}.", error.headers)

    @app.exception_handler(Exception)
    async def crashed(_: Request, error: Exception) -> JSONResponse:
        return crash()
