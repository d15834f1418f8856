"""Crossword puzzles with one clear answer."""

from fastapi import APIRouter
from pydantic import Field

from wordhall.games.crossword.moves import Place, Play
from wordhall.hall.analysis.puzzles import SetPuzzle
from wordhall.hall.ids import is_id
from wordhall.hall.limits.limits import Work
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Visitor
from wordhall.web.limits import costly
from wordhall.web.schemas import Body

router = APIRouter(prefix="/puzzles", tags=["puzzles"])


class WantedPuzzle(Body):
    words: str | None = Field(None, description="A stored list's name.")
    common: bool = Field(False, description="The answer forms only common words.")
    mistakes: bool = Field(False, description="Instead, a turn that the caller got wrong.")
    name: str | None = Field(
        None, max_length=100, description="The caller's in imported games, if not their account's."
    )
    skip: tuple[str, ...] = Field(
        (), max_length=100, description="The ids of puzzles that were passed over, the latest last."
    )


class PuzzleTry(Body):
    move: Play | Place | None = Field(None, description="With none, the caller gives up.")


@router.post("/daily", dependencies=costly(Work.REVIEWS))
@allow(Access.ANYONE)
async def daily_puzzle(hall: TheHall, visitor: Visitor) -> SetPuzzle:
    return await hall.puzzles.daily(visitor)


@router.post("/next", dependencies=costly(Work.REVIEWS))
@allow(Access.PLAYER)
async def next_puzzle(wanted: WantedPuzzle, hall: TheHall, caller: Caller) -> SetPuzzle:
    skip = [*filter(is_id, wanted.skip)]
    if wanted.mistakes:
        return await hall.puzzles.next_mistake(caller, wanted.name, skip)
    return await hall.puzzles.next(caller, wanted.words, wanted.common, skip)


@router.get("/{puzzle_id}")
@allow(Access.ANYONE)
def show_puzzle(puzzle_id: str, hall: TheHall, visitor: Visitor) -> SetPuzzle:
    return hall.puzzles.show(visitor, puzzle_id)


@router.post("/{puzzle_id}/tries")
@allow(Access.PLAYER)
def try_puzzle(puzzle_id: str, body: PuzzleTry, hall: TheHall, caller: Caller) -> SetPuzzle:
    """Only the first try counts. It shows the answer."""
    return hall.puzzles.attempt(caller, puzzle_id, body.move)
