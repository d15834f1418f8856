"""Decks: importing, showing, editing and exporting them."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, StrictInt

from wordhall.errors import BadInput
from wordhall.hall.learning.handouts import Handout
from wordhall.hall.limits.limits import Work
from wordhall.hall.vocabulary.decks.decks import AddedPairs, DeckEdit, ItemRef, MediaKind
from wordhall.hall.vocabulary.decks.exports import MEDIA_TYPES, DeckFormat, deck_file
from wordhall.hall.vocabulary.decks.imports import DeckPreview
from wordhall.hall.vocabulary.decks.shelf import DeckPage
from wordhall.hall.vocabulary.ownership import Listed
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Visitor
from wordhall.web.files import TAKES_A_FILE, NamedUpload, Upload, download, gives
from wordhall.web.limits import costly
from wordhall.web.progress import reports_progress, with_progress
from wordhall.web.schemas import EntryChange, Search
from wordhall.words.decks.editing import Typed
from wordhall.words.decks.media import LARGEST_MEDIA
from wordhall.words.decks.reader import DeckChoices, Part

router = APIRouter(prefix="/decks", tags=["decks"])

Choices = Annotated[DeckChoices, Depends()]


def _handout(name: str, hall: TheHall, visitor: Visitor) -> Handout:
    return hall.handouts.open(visitor, name)


Given = Annotated[Handout, Depends(_handout)]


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


class DeckChange(EntryChange):
    cue_language: str | None = None
    response_language: str | None = None
    change: list[ChangedRow] = []
    add: list[Typed] = []
    remove: list[StrictInt | str] = []


@router.get("")
@allow(Access.ANYONE)
def list_decks(hall: TheHall, visitor: Visitor) -> DeckListing:
    """The built-in decks, the published ones, the caller's, and any that they have played."""
    return DeckListing(decks=hall.handouts.listing(visitor))


@router.post(
    "/preview",
    response_model=DeckPreview,
    responses=reports_progress(200),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def preview_deck(
    request: Request, hall: TheHall, choices: Choices, file: NamedUpload
) -> Response:
    """What an import would take. Nothing is stored."""
    return await with_progress(request, partial(hall.decks.preview, file, choices), 200)


@router.post(
    "",
    status_code=201,
    response_model=Listed,
    responses=reports_progress(201),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def import_deck(
    request: Request,
    hall: TheHall,
    caller: Caller,
    choices: Choices,
    file: NamedUpload,
    title: str | None = None,
) -> Response:
    work = partial(hall.decks.add_own, caller, file, choices, title)
    return await with_progress(request, work, 201)


@router.get("/{name}")
@allow(Access.ANYONE)
def show_deck(
    deck: Given,
    hall: TheHall,
    visitor: Visitor,
    search: Search = "",
    start: Annotated[int, Query(ge=0)] = 0,
) -> DeckPage:
    """A hundred of the rows that hold `search`. A pupil has only those that were set for them."""
    return replace(hall.decks.page(visitor, deck.name, search, start, deck.only), name=deck.address)


@router.get("/{name}/parts")
@allow(Access.ANYONE)
def list_parts(deck: Given, hall: TheHall) -> DeckParts:
    """Its subdecks and tags."""
    return DeckParts(parts=hall.decks.parts(deck.name, deck.only))


@router.patch("/{name}", dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def edit_deck(name: str, body: DeckChange, hall: TheHall, caller: Caller) -> DeckPage:
    """All or nothing."""
    change = {
        row.ref: Typed(row.cue, row.response, row.reading, row.response_reading)
        for row in body.change
    }
    edit = DeckEdit(**body.model_dump(exclude={"change", "add"}), change=change, add=body.add)
    return hall.decks.edit(caller, name, edit)


@router.put(
    "/{name}/file",
    response_model=DeckPage,
    responses=reports_progress(200),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def replace_deck(
    name: str, request: Request, hall: TheHall, caller: Caller, choices: Choices, file: NamedUpload
) -> Response:
    """Import a newer file over the deck. The items that it still has keep their ids."""
    work = partial(hall.decks.replace_file, caller, name, file, choices)
    return await with_progress(request, work, 200)


@router.post("/{name}/items", dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def add_pairs(name: str, body: Pasted, hall: TheHall, caller: Caller) -> AddedPairs:
    """Add the pairs in a text, which is read as a file would be."""
    return hall.decks.add_pasted(caller, name, body.text)


@router.put("/{name}/media", openapi_extra=TAKES_A_FILE)
@allow(Access.PLAYER)
def attach_media(name: str, item: str, hall: TheHall, caller: Caller, file: Upload) -> DeckPage:
    """Give the item with this id a sound or a picture, whichever the body is."""
    return hall.decks.attach(caller, name, item, file.read(LARGEST_MEDIA + 1))


@router.delete("/{name}/media")
@allow(Access.PLAYER)
def detach_media(name: str, item: str, kind: MediaKind, hall: TheHall, caller: Caller) -> DeckPage:
    return hall.decks.detach(caller, name, item, kind)


@router.delete("/{name}", status_code=204)
@allow(Access.KNOWN)
def delete_deck(name: str, hall: TheHall, caller: Caller) -> None:
    hall.decks.remove(caller, name)


@router.get("/{name}/file", **gives(*MEDIA_TYPES.values()))
@allow(Access.ANYONE)
def export_deck(
    deck: Given,
    hall: TheHall,
    visitor: Visitor,
    form: Annotated[DeckFormat, Query(alias="format")] = "json",
) -> Response:
    """JSON keeps everything. CSV keeps each item's two sides. Anki's has the caller's history."""
    title, has_history = hall.decks.page(None, deck.name).title, form == "apkg"
    histories = hall.transfers.histories(visitor, deck.address) if visitor and has_history else {}
    pieces = deck_file(hall.decks, deck.name, form, histories, hall.clock(), deck.only)
    return download(f"{title}.{form}", MEDIA_TYPES[form], pieces)
