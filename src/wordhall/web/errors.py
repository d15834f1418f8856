"""Answering every failure with a problem document."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from wordhall.disk import is_full_disk
from wordhall.errors import WordhallError
from wordhall.site.common.validation import complaint_in, invalid
from wordhall.site.http.problems import crash, no_room, problem_for
from wordhall.web.pages import shell, wants_a_page


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(WordhallError)
    async def refused(_: Request, error: WordhallError) -> Response:
        return problem_for(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first, complaint = error.errors()[0], complaint_in(error.errors())
        if first["type"] == "json_invalid" or isinstance(first.get("input"), bytes):
            complaint = "The body must be JSON, sent with Content-Type: application/json."
        where = ".".join(map(str, first["loc"][1:])) or None
        return problem_for(invalid(first, complaint, "bad_request", where))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and wants_a_page(request):
            return shell(404)
        code = HTTPStatus(error.status_code).name.lower()
        refusal = WordhallError(
            "{complaint}.",
            for_player="The site did not understand that. Reload the page.",
            code=code,
            complaint=error.detail,
        )
        return problem_for(refusal, error.status_code, error.headers)

    @app.exception_handler(OSError)
    async def disk_failed(_: Request, error: OSError) -> Response:
        if not is_full_disk(error):
            raise error
        return no_room(error)

    @app.exception_handler(Exception)
    async def crashed(_: Request, error: Exception) -> Response:
        return crash()
