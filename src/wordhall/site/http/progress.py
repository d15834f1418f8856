"""Answering a long request with its progress, for callers who ask for that."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Any

from anyio import CancelScope
from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel
from pydantic_core import to_json

from wordhall.disk import is_full_disk
from wordhall.errors import WordhallError
from wordhall.runtime.jobs import metered
from wordhall.runtime.processes import Progress, Reporter, ignore_progress
from wordhall.site.http.files import TAKES_A_FILE
from wordhall.site.http.problems import crash, no_room, problem_for

LINES = "application/x-ndjson"


def imports(
    model: type, status: int = 200, or_json: type[BaseModel] | None = None
) -> dict[str, Any]:
    """The arguments of a route that takes a file, and answers through `with_progress`."""
    takes = TAKES_A_FILE["requestBody"]["content"]
    if or_json:
        takes = takes | {"application/json": {"schema": or_json.model_json_schema()}}
    about = {} if status == 200 else {"description": "Progress, then the result or a problem."}
    responses = {200: {**about, "content": {LINES: {}}}}
    extra = {"requestBody": {"content": takes}}
    return {"response_model": model, "responses": responses, "openapi_extra": extra}


async def with_progress(
    request: Request, work: Callable[[Reporter], object], status: int
) -> Response:
    work = metered(work)
    if LINES in request.headers.get("accept", ""):
        return StreamingResponse(_lines(work), media_type=LINES)
    outcome = await run_in_threadpool(work, ignore_progress)
    return Response(to_json(outcome), status, media_type="application/json")


async def _lines(work: Callable[[Reporter], object]) -> AsyncIterator[bytes]:
    loop, heard = asyncio.get_running_loop(), asyncio.Queue[Progress | None]()

    def report(progress: Progress) -> None:
        loop.call_soon_threadsafe(heard.put_nowait, progress)

    report(Progress("reading", 0))
    working = asyncio.ensure_future(run_in_threadpool(work, report))
    working.add_done_callback(lambda _: heard.put_nowait(None))
    try:
        while progress := await heard.get():
            yield to_json({"progress": progress}) + b"\n"
    finally:
        # A caller who hangs up keeps their turn at costly work until the work really ends.
        with CancelScope(shield=True):
            await asyncio.gather(working, return_exceptions=True)
    try:
        yield to_json({"result": working.result()}) + b"\n"
    except WordhallError as error:
        yield _as_line(problem_for(error))
    except Exception as error:
        if not is_full_disk(error):
            yield _as_line(crash())
            raise
        yield _as_line(no_room(error))


def _as_line(problem: Response) -> bytes:
    return b'{"problem":%s}\n' % bytes(problem.body)
