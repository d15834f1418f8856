"""Decks: importing, showing, editing and exporting them."""

import re
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from pydantic import BaseModel, StrictInt

from wordhall.errors import BadInput
from wordhall.refusals import NotFound
from wordhall.runtime.limits.limits import Work
from wordhall.runtime.processes import run_job
from wordhall.site.http.bodies import Search
from wordhall.site.http.callers import Access, Caller, TheSite, Visitor, allow
from wordhall.site.http.files import TAKES_A_FILE, Upload, download, gives
from wordhall.site.http.limits import costly
from wordhall.site.http.progress import reports_progress, with_progress
from wordhall.site.vocabulary.decks import importing, views
from wordhall.site.vocabulary.decks.actions import items, whole
from wordhall.site.vocabulary.decks.actions.items import DeckEdit, ItemRef, MediaKind
from wordhall.site.vocabulary.decks.exports import MEDIA_TYPES, DeckFormat, deck_file
from wordhall.site.vocabulary.decks.importing import DeckPreview
from wordhall.site.vocabulary.decks.queries.decks import stored_media
from wordhall.site.vocabulary.decks.views import AddedPairs, DeckPage
from wordhall.site.vocabulary.routes import NamedUpload, Revision
from wordhall.site.vocabulary.views import Listed
from wordhall.words.decks.editing import Typed
from wordhall.words.decks.media import LARGEST_MEDIA, media_type
from wordhall.words.decks.reader import DeckChoices, Part

router = APIRouter(tags=["decks"])
_RANGE = re.compile(r"bytes=(\d{1,9})-(\d{0,9})")
_MEDIA_HEADERS = {
    "Cache-Control": "private, max-age=31536000, immutable",
    "Content-Security-Policy": "sandbox",
    "Accept-Ranges": "bytes",
}

Choices = Annotated[DeckChoices, Depends()]


class DeckListing(BaseModel):
    decks: list[Listed]


class ChangedRow(BaseModel):
    """A row is named by its `id`, or else by its `index` at the given revision."""

    id: str | None = None
    index: int | None = None
    cue: str
    response: str
    reading: str | None = None
    response_reading: str | None = None

    @property
    def ref(self) -> ItemRef:
        if (ref := self.index if self.id is None else self.id) is None:
            raise BadInput("A changed row needs an id or an index.", field="change")
        return ref


class DeckParts(BaseModel):
    parts: tuple[Part, ...]


class Pasted(BaseModel):
    text: str


class DeckChange(Revision):
    cue_language: str | None = None
    response_language: str | None = None
    change: list[ChangedRow] = []
    add: list[Typed] = []
    remove: list[StrictInt | str] = []


@router.get("/decks")
@allow(Access.ANYONE)
def list_decks(site: TheSite, visitor: Visitor) -> DeckListing:
    """The built-in decks, the published ones, the caller's, and any that they have played."""
    return DeckListing(decks=site.run(views.listing, visitor))


@router.post(
    "/decks/preview",
    response_model=DeckPreview,
    responses=reports_progress(200),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def preview_deck(request: Request, choices: Choices, file: NamedUpload) -> Response:
    """What an import would take. Nothing is stored."""
    job = partial(importing.preview_deck, file, choices)
    return await with_progress(request, lambda report: run_job(job, report, file.is_long), 200)


@router.post(
    "/decks",
    status_code=201,
    response_model=Listed,
    responses=reports_progress(201),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def import_deck(
    request: Request,
    site: TheSite,
    caller: Caller,
    choices: Choices,
    file: NamedUpload,
    title: str | None = None,
) -> Response:
    work = partial(site.run, whole.import_deck, caller, file, choices, title)
    return await with_progress(request, work, 201)


@router.get("/decks/{name}")
@allow(Access.ANYONE)
def show_deck(
    name: str,
    site: TheSite,
    visitor: Visitor,
    search: Search = "",
    start: Annotated[int, Query(ge=0)] = 0,
) -> DeckPage:
    """A hundred of the rows that hold `search`. A pupil has only those that were set for them."""
    return site.run(views.deck_page, visitor, name, search, start)


@router.get("/decks/{name}/parts")
@allow(Access.ANYONE)
def list_parts(name: str, site: TheSite, visitor: Visitor) -> DeckParts:
    """Its subdecks and tags."""
    return DeckParts(parts=site.run(views.deck_parts, visitor, name))


@router.patch("/decks/{name}", dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def edit_deck(name: str, body: DeckChange, site: TheSite, caller: Caller) -> DeckPage:
    """All or nothing."""
    change = {
        row.ref: Typed(row.cue, row.response, row.reading, row.response_reading)
        for row in body.change
    }
    edit = DeckEdit(**body.model_dump(exclude={"change", "add"}), change=change, add=body.add)
    return site.run(items.edit_deck, caller, name, edit)


@router.put(
    "/decks/{name}/file",
    response_model=DeckPage,
    responses=reports_progress(200),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def replace_deck(
    name: str, request: Request, site: TheSite, caller: Caller, choices: Choices, file: NamedUpload
) -> Response:
    """Import a newer file over the deck. The items that it still has keep their ids."""
    work = partial(site.run, whole.import_over, caller, name, file, choices)
    return await with_progress(request, work, 200)


@router.post("/decks/{name}/items", dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def add_pairs(name: str, body: Pasted, site: TheSite, caller: Caller) -> AddedPairs:
    """Add the pairs in a text, which is read as a file would be."""
    return site.run(items.add_pasted, caller, name, body.text)


@router.put("/decks/{name}/media", openapi_extra=TAKES_A_FILE)
@allow(Access.PLAYER)
def attach_media(name: str, item: str, site: TheSite, caller: Caller, file: Upload) -> DeckPage:
    """Give the item with this id a sound or a picture, whichever the body is."""
    return site.run(items.attach_media, caller, name, item, file.read(LARGEST_MEDIA + 1))


@router.delete("/decks/{name}/media")
@allow(Access.PLAYER)
def detach_media(name: str, item: str, kind: MediaKind, site: TheSite, caller: Caller) -> DeckPage:
    return site.run(items.detach_media, caller, name, item, kind)


@router.delete("/decks/{name}", status_code=204)
@allow(Access.KNOWN)
def delete_deck(name: str, site: TheSite, caller: Caller) -> None:
    site.run(whole.delete_deck, caller, name)


@router.get("/decks/{name}/file", **gives(*MEDIA_TYPES.values()))
@allow(Access.ANYONE)
def export_deck(
    name: str,
    site: TheSite,
    visitor: Visitor,
    form: Annotated[DeckFormat, Query(alias="format")] = "json",
) -> Response:
    """JSON keeps everything. CSV keeps each item's two sides. Anki's has the caller's history."""
    title, pieces = site.run(deck_file, visitor, name, form)
    return download(f"{title}.{form}", MEDIA_TYPES[form], pieces)


@router.get("/media/{name}", **gives("image/*", "audio/*"))
@allow(Access.ANYONE)
def show_media(
    name: str, site: TheSite, wanted: Annotated[str, Header(alias="range")] = ""
) -> Response:
    """A name is a hash of the content. Safari plays a sound only if it may ask for a range."""
    if (content := site.run(stored_media, name)) is None:
        raise NotFound("There is no such sound or picture.")
    if span := _RANGE.fullmatch(wanted):
        start = int(span[1])
        if part := content[start : int(span[2] or len(content)) + 1]:
            told = {"Content-Range": f"bytes {start}-{start + len(part) - 1}/{len(content)}"}
            return Response(part, 206, _MEDIA_HEADERS | told, media_type(name))
    return Response(content, 200, _MEDIA_HEADERS, media_type(name))
