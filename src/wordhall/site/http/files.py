"""Files that come in and go out."""

from asyncio import wrap_future
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, BinaryIO
from urllib.parse import quote

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Work
from wordhall.runtime.metrics import REFUSALS
from wordhall.runtime.threads import background_threads
from wordhall.site.http.callers import site_of
from wordhall.site.http.limits import TheJob, watching_caller
from wordhall.words.files.csv_text import as_csv as as_csv
from wordhall.words.files.streams import MEGABYTE, too_large

_BINARY = {"schema": {"type": "string", "format": "binary"}}
TAKES_A_FILE: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": _BINARY}}}
# A file of fewer bytes does not wait behind large imports.
_SMALL = 128 * 1024
_DOWNLOADERS = background_threads(2, "download")


@asynccontextmanager
async def received(request: Request, job: Job, largest: int) -> AsyncIterator[BinaryIO]:
    """The body, read only once the caller has been let in, and kept on disk.

    Its turn at costly work begins when it has all come, so that a slow sender holds up nobody.
    """
    _check_size(size := int(request.headers.get("content-length", 0)), largest)
    queue = site_of(request).limits.queues[Work.WORDS if 0 < size < _SMALL else Work.IMPORTS]
    with (
        queue.place(job),
        TemporaryDirectory(prefix="wordhall-") as folder,
        Path(folder, "sent").open("w+b") as file,
    ):
        async for piece in request.stream():
            file.write(piece)
            _check_size(file.tell(), largest)
        file.seek(0)
        with watching_caller(request, job):
            async with queue.turn(job):
                yield file


async def _upload(request: Request, job: TheJob) -> AsyncIterator[BinaryIO]:
    async with received(request, job, site_of(request).options.upload_mb * MEGABYTE) as file:
        yield file


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        REFUSALS.labels("upload_mb").inc()
        raise too_large(largest)


Upload = Annotated[Any, Depends(_upload)]


def gives(*media_types: str) -> dict[str, Any]:
    """The arguments of a route that answers with `download`."""
    content: dict[str, Any] = {media_type: {} for media_type in media_types}
    return {"response_class": StreamingResponse, "responses": {200: {"content": content}}}


def download(name: str, media_type: str, pieces: Iterable[str | bytes]) -> StreamingResponse:
    encoded = quote(name.replace("/", "-"), safe="", errors="replace")
    naming = f'filename="{name}"' if encoded == name else f"filename*=UTF-8''{encoded}"
    headers = {"Content-Disposition": f"attachment; {naming}"}
    return StreamingResponse(_aside(iter(pieces)), headers=headers, media_type=media_type)


async def _aside(pieces: Iterator[str | bytes]) -> AsyncIterator[str | bytes]:
    """Make the pieces on threads of their own, so that large exports leave the routes' free."""
    while (piece := await wrap_future(_DOWNLOADERS.submit(next, pieces, None))) is not None:
        yield piece
