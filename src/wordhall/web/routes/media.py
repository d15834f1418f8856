"""Decks' sounds and pictures."""

import re
from typing import Annotated

from fastapi import APIRouter, Header, Response

from wordhall.hall.refusals import NotFound
from wordhall.web.access import Access, allow
from wordhall.web.callers import TheHall
from wordhall.web.files import gives
from wordhall.words.decks.media import media_type

router = APIRouter(tags=["decks"])

_RANGE = re.compile(r"bytes=(\d{1,9})-(\d{0,9})")
_HEADERS = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "sandbox",
    "Accept-Ranges": "bytes",
}


@router.get("/media/{name}", **gives("image/*", "audio/*"))
@allow(Access.ANYONE)
def show_media(
    name: str, hall: TheHall, wanted: Annotated[str, Header(alias="range")] = ""
) -> Response:
    """A name is a hash of the content. Safari plays a sound only if it may ask for a range."""
    if (content := hall.decks.media(name)) is None:
        raise NotFound("There is no such sound or picture.")
    if span := _RANGE.fullmatch(wanted):
        start = int(span[1])
        if part := content[start : int(span[2] or len(content)) + 1]:
            told = {"Content-Range": f"bytes {start}-{start + len(part) - 1}/{len(content)}"}
            return Response(part, 206, _HEADERS | told, media_type(name))
    return Response(content, 200, _HEADERS, media_type(name))
