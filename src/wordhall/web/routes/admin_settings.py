"""Administering letter values, the word list and the site's switches."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, StrictInt

from wordhall.hall.house import SiteSettings
from wordhall.hall.word_editor import WordEdit, WordSearch, WordVersion
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall
from wordhall.web.files import TAKES_A_FILE, Upload, as_lines, download, gives
from wordhall.web.schemas import Body

router = APIRouter(prefix="/admin", tags=["administration"])


class Revised(Body):
    """A change, with the revision of the settings that it was made from."""

    revision: StrictInt


class SettingsChange(Revised):
    hand_size: StrictInt | None = None
    values: dict[str, Any] | None = None
    sign_up: bool | None = None
    guest_play: bool | None = None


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
    return hall.house.show()


@router.patch("/settings")
@allow(Access.ADMIN)
def change_settings(change: SettingsChange, hall: TheHall, caller: Caller) -> SiteSettings:
    """All or nothing. It holds from the next game."""
    return hall.house.change(caller, **change.model_dump())


@router.get("/values", **gives("application/json"))
@allow(Access.ADMIN)
def export_values(hall: TheHall) -> Response:
    text = json.dumps(hall.house.show().values, indent=2, ensure_ascii=False)
    return download("letter-values.json", "application/json", [f"{text}\n"])


@router.put("/values", openapi_extra=TAKES_A_FILE)
@allow(Access.ADMIN)
def import_values(revision: int, file: Upload, hall: TheHall, caller: Caller) -> SiteSettings:
    return hall.house.import_values(caller, revision, file)


@router.get("/words")
@allow(Access.ADMIN)
def search_words(hall: TheHall, search: Annotated[str, Query(max_length=200)] = "") -> WordSearch:
    """The first hundred words that start with `search`."""
    return hall.word_editor.search(search)


@router.post("/words/edits")
@allow(Access.ADMIN)
def edit_words(change: WordChange, hall: TheHall, caller: Caller) -> WordEdit:
    return hall.word_editor.edit(caller, change.revision, change.add, change.remove)


@router.get("/words/file", **gives("text/plain"))
@allow(Access.ADMIN)
def export_words(hall: TheHall) -> Response:
    return download("words.txt", "text/plain", as_lines(hall.word_editor.export()))


@router.put("/words/file", openapi_extra=TAKES_A_FILE)
@allow(Access.ADMIN)
def replace_words(revision: int, file: Upload, hall: TheHall, caller: Caller) -> WordEdit:
    return hall.word_editor.replace(caller, revision, file)


@router.get("/words/versions")
@allow(Access.ADMIN)
def list_word_versions(hall: TheHall) -> WordVersions:
    return WordVersions(versions=hall.word_editor.versions())


@router.post("/words/restore")
@allow(Access.ADMIN)
def restore_words(change: WordRestore, hall: TheHall, caller: Caller) -> SiteSettings:
    return hall.word_editor.restore(caller, change.revision, change.version)
