"""What English words mean."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from wordhall.web.access import Access, allow
from wordhall.words.meanings import CREDIT, Meaning, meanings_of

router = APIRouter(prefix="/meanings", tags=["meanings"])


class WordMeanings(BaseModel):
    meanings: list[Meaning]
    credit: str


@router.get("/{word}")
@allow(Access.ANYONE)
def show_meanings(word: Annotated[str, Path(max_length=64)]) -> WordMeanings:
    """The commonest first; none for an unknown word. Show `credit` beside them."""
    return WordMeanings(meanings=meanings_of(word), credit=CREDIT)
