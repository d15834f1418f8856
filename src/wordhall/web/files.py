"""Files that come in and go out."""

from collections.abc import AsyncIterator, Iterable, Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, BinaryIO
from urllib.parse import quote

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from wordhall.hall.uploads import SentFile
from wordhall.words.csv_text import as_csv as as_csv
from wordhall.words.files import too_large
from wordhall.words.list_file import LARGEST_FILE

_BINARY = {"schema": {"type": "string", "format": "binary"}}
TAKES_A_FILE: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": _BINARY}}}


async def _upload(request: Request) -> AsyncIterator[BinaryIO]:
    """The body, read only once the caller has been let in, and kept on disk."""
    if int(request.headers.get("content-length", 0)) > LARGEST_FILE:
        raise too_large(LARGEST_FILE)
    with TemporaryDirectory(prefix="wordhall-") as folder, Path(folder, "sent").open("w+b") as file:
        async for piece in request.stream():
            file.write(piece)
            if file.tell() > LARGEST_FILE:
                raise too_large(LARGEST_FILE)
        file.seek(0)
        yield file


Upload = Annotated[Any, Depends(_upload)]


async def _sent(file: Upload, file_name: str = "") -> SentFile:
    return SentFile(Path(file.name), file_name)


Sent = Annotated[SentFile, Depends(_sent)]


def gives(*media_types: str) -> dict[str, Any]:
    """The arguments of a route that answers with `download`."""
    content: dict[str, Any] = {media_type: {} for media_type in media_types}
    return {"response_class": StreamingResponse, "responses": {200: {"content": content}}}


def download(name: str, media_type: str, pieces: Iterable[str | bytes]) -> StreamingResponse:
    encoded = quote(name.replace("/", "-"), safe="", errors="replace")
    naming = f'filename="{name}"' if encoded == name else f"filename*=UTF-8''{encoded}"
    headers = {"Content-Disposition": f"attachment; {naming}"}
    return StreamingResponse(pieces, headers=headers, media_type=media_type)


def as_lines(words: Iterator[str]) -> Iterator[str]:
    while batch := list(islice(words, 10_000)):
        yield "\n".join(batch) + "\n"
