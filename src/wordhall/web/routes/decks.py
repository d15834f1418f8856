"""Decks: importing, showing, editing and exporting them."""

from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, StrictInt

from wordhall.hall.decks import DeckEdit, DeckPage, DeckPreview, NumberedRow
from wordhall.hall.limits import Work
from wordhall.hall.ownership import Listed
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Visitor
from wordhall.web.files import TAKES_A_FILE, Sent, download, gives
from wordhall.web.limits import costly
from wordhall.web.progress import reports_progress, with_progress
from wordhall.web.schemas import EntryChange, Search
from wordhall.words.decks.reading import DeckChoices
from wordhall.words.decks.writing import Row, deck_csv

router = APIRouter(prefix="/decks", tags=["decks"])

Choices = Annotated[DeckChoices, Depends()]


class DeckListing(BaseModel):
    decks: list[Listed]


class NewRow(BaseModel):
    cue: str
    response: str
    reading: str | None = None


class DeckChange(EntryChange):
    cue_language: str | None = None
    response_language: str | None = None
    change: list[NumberedRow] = []
    add: list[NewRow] = []
    remove: list[StrictInt] = []


@router.get("")
@allow(Access.ANYONE)
def list_decks(hall: TheHall, visitor: Visitor) -> DeckListing:
    """The built-in decks, the published ones and the caller's. A `deck` option takes a `name`."""
    return DeckListing(decks=hall.decks.listing(visitor))


@router.post(
    "/preview",
    response_model=DeckPreview,
    responses=reports_progress(200),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def preview_deck(request: Request, hall: TheHall, choices: Choices, file: Sent) -> Response:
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
    file: Sent,
    title: str | None = None,
) -> Response:
    work = partial(hall.decks.add_own, caller, file, choices, title)
    return await with_progress(request, work, 201)


@router.get("/{name}")
@allow(Access.ANYONE)
def show_deck(
    name: str,
    hall: TheHall,
    visitor: Visitor,
    search: Search = "",
    start: Annotated[int, Query(ge=0)] = 0,
) -> DeckPage:
    """A hundred of the rows that hold `search`."""
    return hall.decks.page(visitor, name, search, start)


@router.patch("/{name}", dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def edit_deck(name: str, body: DeckChange, hall: TheHall, caller: Caller) -> DeckPage:
    """All or nothing. Rows are named by their `index` at the given revision."""
    edit = DeckEdit(
        **body.model_dump(exclude={"change", "add"}),
        change={row.index: _row(row) for row in body.change},
        add=list(map(_row, body.add)),
    )
    return hall.decks.edit(caller, name, edit)


@router.delete("/{name}", status_code=204)
@allow(Access.KNOWN)
def delete_deck(name: str, hall: TheHall, caller: Caller) -> None:
    hall.decks.remove(caller, name)


@router.get("/{name}/file", **gives("application/json", "text/csv"))
@allow(Access.ANYONE)
def export_deck(
    name: str,
    hall: TheHall,
    form: Annotated[Literal["json", "csv"], Query(alias="format")] = "json",
) -> Response:
    """JSON keeps everything. CSV keeps each item's two sides and their readings."""
    source, deck = hall.decks.source(name), hall.decks.get(name)
    if form == "csv":
        return download(f"{deck.title}.csv", "text/csv", deck_csv(deck))
    return download(f"{deck.title}.json", "application/json", [source])


def _row(row: NewRow | NumberedRow) -> Row:
    return Row(cue=row.cue, reading=row.reading, response=row.response)
