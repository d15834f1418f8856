"""The decks that the memory game can be played with."""

from fastapi import APIRouter
from pydantic import BaseModel

from wordhall.hall.decks import DeckSummary
from wordhall.web.access import Access, allow
from wordhall.web.callers import TheHall

router = APIRouter(prefix="/decks", tags=["decks"])


class DeckListing(BaseModel):
    decks: list[DeckSummary]


@router.get("")
@allow(Access.ANYONE)
def list_decks(hall: TheHall) -> DeckListing:
    """The built-in decks, then the imported ones. A game's `deck` option takes a `name`."""
    return DeckListing(decks=hall.decks.listing())
