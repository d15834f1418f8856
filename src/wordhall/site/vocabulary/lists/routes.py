"""Named word lists: importing, showing, editing and exporting them; and their tile sets."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel

from wordhall.runtime.limits.limits import Work
from wordhall.site.http.bodies import Search
from wordhall.site.http.callers import Access, Caller, TheSite, Visitor, allow
from wordhall.site.http.files import TAKES_A_FILE, download, gives
from wordhall.site.http.limits import costly
from wordhall.site.http.progress import reports_progress, with_progress
from wordhall.site.vocabulary.lists import actions, views
from wordhall.site.vocabulary.lists.actions import ListEdit
from wordhall.site.vocabulary.lists.importing import ListChoices, ListPreview
from wordhall.site.vocabulary.lists.source import as_imported, saved_list
from wordhall.site.vocabulary.lists.views import ListEdited, ListedList, ListPage, NamedTiles
from wordhall.site.vocabulary.routes import NamedUpload, Revision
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


class ListChange(Revision):
    add: str = ""
    remove: str = ""


@router.get("/lists")
@allow(Access.ANYONE)
def list_word_lists(site: TheSite, visitor: Visitor) -> ListListing:
    """The published lists and the caller's. A game's `words` option takes a `name`."""
    return ListListing(lists=site.run(views.listing, visitor))


@router.post(
    "/lists/preview",
    response_model=ListPreview,
    responses=reports_progress(200),
    openapi_extra=TAKES_A_FILE,
)
@allow(Access.PLAYER)
async def preview_list(
    request: Request, site: TheSite, caller: Caller, choices: Choices, file: NamedUpload
) -> Response:
    """What an import would take. Nothing is stored."""
    return await with_progress(
        request, lambda report: site.run(actions.preview, caller, file, choices, report), 200
    )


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
    site: TheSite,
    caller: Caller,
    choices: Choices,
    file: NamedUpload,
    title: str | None = None,
) -> Response:
    work = partial(site.run, actions.import_list, caller, file, choices, title)
    return await with_progress(request, work, 201)


@router.get("/lists/{name}")
@allow(Access.ANYONE)
def show_list(name: str, site: TheSite, visitor: Visitor, search: Search = "") -> ListPage:
    """The first hundred words that start with `search`."""
    return site.run(views.list_page, visitor, name, search)


@router.patch("/lists/{name}", dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def edit_list(name: str, body: ListChange, site: TheSite, caller: Caller) -> ListEdited:
    """Games that have begun keep the words that they began with."""
    return site.run(actions.edit_list, caller, name, ListEdit(**body.model_dump()))


@router.delete("/lists/{name}", status_code=204)
@allow(Access.KNOWN)
def delete_list(name: str, site: TheSite, caller: Caller) -> None:
    site.run(actions.delete_list, caller, name)


@router.get("/lists/{name}/file", **gives("text/plain"))
@allow(Access.ANYONE)
def export_list(name: str, site: TheSite) -> Response:
    words = as_imported(site.reader, saved := saved_list(site.reader, name))
    return download(f"{saved.title}.txt", "text/plain", write_word_list(words))


@router.get("/tile-sets")
@allow(Access.ANYONE)
def list_tile_sets(site: TheSite, visitor: Visitor) -> TileSets:
    """The built-in sets, then those that were derived for the lists that the caller is shown."""
    return TileSets(tile_sets=site.run(views.tile_sets, visitor))
