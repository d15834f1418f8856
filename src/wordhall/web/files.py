"""Files that come in and go out."""

import csv
import io
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import Annotated, Any, BinaryIO, cast

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from wordhall.words.files import MEGABYTE, too_large
from wordhall.words.list_file import LARGEST_FILE

_BINARY = {"schema": {"type": "string", "format": "binary"}}
TAKES_A_FILE: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": _BINARY}}}


async def _upload(request: Request) -> AsyncIterator[BinaryIO]:
    """The body, read only once the caller has been let in, and kept on disk if it is large."""
    if int(request.headers.get("content-length", 0)) > LARGEST_FILE:
        raise too_large(LARGEST_FILE)
    with SpooledTemporaryFile(MEGABYTE) as file:
        async for piece in request.stream():
            file.write(piece)
            if file.tell() > LARGEST_FILE:
                raise too_large(LARGEST_FILE)
        file.seek(0)
        yield cast(BinaryIO, file)


Upload = Annotated[Any, Depends(_upload)]


def gives(media_type: str) -> dict[str, Any]:
    """The arguments of a route that answers with `download`."""
    return {"response_class": StreamingResponse, "responses": {200: {"content": {media_type: {}}}}}


def download(name: str, media_type: str, pieces: Iterable[str | bytes]) -> StreamingResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(pieces, headers=headers, media_type=media_type)


def as_lines(words: Iterator[str]) -> Iterator[str]:
    while batch := list(islice(words, 10_000)):
        yield "\n".join(batch) + "\n"


def as_csv(rows: Iterator[Sequence[object]]) -> Iterator[str]:
    yield "\ufeff"  # without which Excel takes UTF-8 for a legacy encoding
    while batch := list(islice(rows, 500)):
        text = io.StringIO()
        csv.writer(text).writerows([map(_inert, row) for row in batch])
        yield text.getvalue()


def _inert(cell: object) -> object:
    """Text never starts a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith((*"=+-@\t\r",)) else cell
