"""Administering letter values, the word list and the site's switches."""

import json
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, StrictInt

from wordhall.hall.limits.limits import Work
from wordhall.hall.refusals import NotFound
from wordhall.hall.vocabulary import list_editor
from wordhall.hall.vocabulary.default_list import WordEdit
from wordhall.hall.vocabulary.list_editor import WordSearch
from wordhall.hall.vocabulary.site_settings import SiteSettings
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.store.settings import WordVersion
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall
from wordhall.web.files import TAKES_A_FILE, Upload, download, gives
from wordhall.web.limits import costly
from wordhall.web.schemas import Body, Search
from wordhall.words.lists.writer import write_word_list

router = APIRouter(prefix="/admin", tags=["administration"])


class Revised(Body):
    """A change, with the revision of the settings that it was made from."""

    revision: StrictInt


class SettingsChange(Revised):
    hand_size: StrictInt | None = None
    values: dict[str, Any] | None = None
    sign_up: bool | None = None
    guest_play: bool | None = None
    open_classes: bool | None = None


class TileChange(Revised):
    counts: dict[str, Any] = {}
    values: dict[str, Any] = {}


class WordChange(Revised):
    add: str = ""
    remove: str = ""


class WordRestore(Revised):
    version: str


class WordVersions(BaseModel):
    versions: list[WordVersion]


@router.get("/settings")
@allow(Access.ADMIN)
def show_settings(hall: TheHall) -> SiteSettings:
    return hall.settings.show()


@router.patch("/settings")
@allow(Access.ADMIN)
def change_settings(change: SettingsChange, hall: TheHall, caller: Caller) -> SiteSettings:
    """All or nothing. It holds from the next game."""
    return hall.settings.change(caller, **change.model_dump())


@router.get("/values", **gives("application/json"))
@allow(Access.ADMIN)
def export_values(hall: TheHall) -> Response:
    text = json.dumps(hall.settings.show().values, indent=2, ensure_ascii=False)
    return download("letter-values.json", "application/json", [f"{text}\n"])


@router.put("/values", openapi_extra=TAKES_A_FILE)
@allow(Access.ADMIN)
def import_values(revision: int, file: Upload, hall: TheHall, caller: Caller) -> SiteSettings:
    return hall.settings.import_values(caller, revision, file)


@router.put("/tile-sets/{name}")
@allow(Access.ADMIN)
def change_tile_set(name: str, change: TileChange, hall: TheHall, caller: Caller) -> SiteSettings:
    """Letters that are not named keep what they have. It holds from the next game."""
    tiles = hall.lists.tile_sets(caller).get(name)
    if tiles is None:
        raise NotFound("There is no such tile set.")
    return hall.settings.change_tiles(caller, tiles, **change.model_dump())


@router.get("/words")
@allow(Access.ADMIN)
def search_words(hall: TheHall, search: Search = "") -> WordSearch:
    """The first hundred words that start with `search`."""
    return list_editor.search_words(hall.shelf.default_list(), search)


@router.post("/words/edits", dependencies=costly(Work.WORDS))
@allow(Access.ADMIN)
def edit_words(change: WordChange, hall: TheHall, caller: Caller) -> WordEdit:
    return hall.default_list.edit(caller, change.revision, change.add, change.remove)


@router.get("/words/file", **gives("text/plain"))
@allow(Access.ADMIN)
def export_words(hall: TheHall) -> Response:
    return download("words.txt", "text/plain", write_word_list(hall.shelf.default_list()))


@router.put("/words/file", openapi_extra=TAKES_A_FILE)
@allow(Access.ADMIN)
def replace_words(revision: int, file: Upload, hall: TheHall, caller: Caller) -> WordEdit:
    return hall.default_list.replace(caller, revision, UploadedFile(Path(file.name)))


@router.get("/words/versions")
@allow(Access.ADMIN)
def list_word_versions(hall: TheHall) -> WordVersions:
    return WordVersions(versions=hall.settings.word_versions())


@router.post("/words/restore", dependencies=costly(Work.WORDS))
@allow(Access.ADMIN)
def restore_words(change: WordRestore, hall: TheHall, caller: Caller) -> SiteSettings:
    return hall.default_list.restore(caller, change.revision, change.version)
