"""The contents of a sheet. The browser lays it out, and prints it."""

from typing import Annotated, Literal

from fastapi import Query

from wordhall.sheets.sheet import SheetKind, SheetOptions
from wordhall.site.http import Access, Router, TheSite, Visitor, Work
from wordhall.site.sheets.views import DeckSheet, deck_sheet

router = Router("decks")


@router.get("/decks/{name}/sheet", Access.ANYONE, work=Work.WORDS)
def show_sheet(
    name: str,
    site: TheSite,
    visitor: Visitor,
    kind: SheetKind = "list",
    part: str | None = None,
    seed: Annotated[int, Query(ge=0, lt=10**9)] = 1,
    words: Annotated[int | None, Query(ge=1)] = None,
    cards: Annotated[int, Query(ge=1, le=200)] = 30,
    direction: Literal["produce", "understand"] = "produce",
) -> DeckSheet:
    """The same words and the same query always give the same sheet."""
    options = SheetOptions(kind, seed, words, cards, direction == "understand")
    return site.run(deck_sheet, visitor, name, part, options)
