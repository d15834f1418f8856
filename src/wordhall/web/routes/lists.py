"""Named word lists: importing, showing, editing and exporting them; and their tile sets."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel

from wordhall.hall.limits.limits import Work
from wordhall.hall.vocabulary.list_import import ListChoices, ListPreview
from wordhall.hall.vocabulary.lists import ListEdit, ListEdited, ListedList, ListPage
from wordhall.hall.vocabulary.tile_sets import NamedTiles
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Visitor
from wordhall.web.files import TAKES_A_FILE, NamedUpload, download, gives
from wordhall.web.limits import costly
from wordhall.web.progress import reports_progress, with_progress
from wordhall.web.schemas import EntryChange, Search
from wordhall.words.lists.writer import write_word_list

router = APIRouter(tags=["word lists"])


async def _choices(
    tiles: str | None = None,
    encoding: str | None = None,
    column: Annotated[int | None, Query(ge=0)] = None,
    sheet: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
) -> ListChoices:
    return ListChoices(
        tiles, column, encoding=encoding, sheet=sheet, separator=separator, header=header
    )


Choices = Annotated[ListChoices, Depends(_choices)]


class ListListing(BaseModel):
    lists: list[ListedList]


class TileSets(BaseModel):
    tile_sets: list[NamedTiles]


class ListChange(EntryChange):
    add: str = ""
    remove: str = ""


@router.get("/lists")
@allow(Access.ANYONE)
def list_word_lists(hall: TheHall, visitor: Visitor) -> ListListing:
    """The published lists and the caller's. A game's `words` option takes a `name`."""
    return ListListing(lists=hall.lists.listing(visitor))


@router.post(
    "/lists/preview",
    response_model=ListPreview,
    responses=reports_progress(200),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def preview_list(
    request: Request, hall: TheHall, caller: Caller, choices: Choices, file: NamedUpload
) -> Response:
    """What an import would take. Nothing is stored."""
    return await with_progress(request, partial(hall.lists.preview, caller, file, choices), 200)


@router.post(
    "/lists",
    status_code=201,
    response_model=ListedList,
    responses=reports_progress(201),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def import_list(
    request: Request,
    hall: TheHall,
    caller: Caller,
    choices: Choices,
    file: NamedUpload,
    title: str | None = None,
) -> Response:
    work = partial(hall.lists.add_own, caller, file, choices, title)
    return await with_progress(request, work, 201)


@router.get("/lists/{name}")
@allow(Access.ANYONE)
def show_list(name: str, hall: TheHall, visitor: Visitor, search: Search = "") -> ListPage:
    """The first hundred words that start with `search`."""
    return hall.lists.page(visitor, name, search)


@router.patch("/lists/{name}", dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def edit_list(name: str, body: ListChange, hall: TheHall, caller: Caller) -> ListEdited:
    """Games that have begun keep the words that they began with."""
    return hall.lists.edit(caller, name, ListEdit(**body.model_dump()))


@router.delete("/lists/{name}", status_code=204)
@allow(Access.KNOWN)
def delete_list(name: str, hall: TheHall, caller: Caller) -> None:
    hall.lists.remove(caller, name)


@router.get("/lists/{name}/file", **gives("text/plain"))
@allow(Access.ANYONE)
def export_list(name: str, hall: TheHall) -> Response:
    title = hall.lists.page(None, name).title
    return download(f"{title}.txt", "text/plain", write_word_list(hall.lists.get(name)))


@router.get("/tile-sets")
@allow(Access.ANYONE)
def list_tile_sets(hall: TheHall, visitor: Visitor) -> TileSets:
    """The built-in sets, then those that were derived for the lists that the caller is shown."""
    sets = hall.lists.tile_sets(visitor).values()
    return TileSets(tile_sets=list(map(hall.lists.name_tiles, sets)))
