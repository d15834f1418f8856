"""The routes of seasons."""

from typing import Annotated

from pydantic import Field

from wordhall.bots.crossword.figures import MistakeKind
from wordhall.site.common import Body
from wordhall.site.http import Access, Caller, Router, SearchJob, TheSite, Work
from wordhall.site.learning.word_cards import MadeCards
from wordhall.site.puzzles.routes import Skipped
from wordhall.site.puzzles.views import SetPuzzle
from wordhall.site.seasons import actions, views
from wordhall.site.seasons.views import Season
from wordhall.site.seasons.years import FIRST_YEAR, LAST_YEAR

router = Router("seasons")

Year = Annotated[int, Field(ge=FIRST_YEAR, le=LAST_YEAR)]


class ChosenSeason(Body):
    year: Year


class WantedMistake(ChosenSeason):
    kind: MistakeKind | None = None
    skip: Skipped = ()


@router.get("/players/{player_id}/season", Access.KNOWN)
def show_season(player_id: str, site: TheSite, caller: Caller, year: Year | None = None) -> Season:
    """It answers at once with what is ready. While any games are `waiting`, ask again."""
    return site.run(views.show_season, caller, player_id, year)


@router.post("/me/season/puzzles", Access.PLAYER)
async def next_season_puzzle(
    wanted: WantedMistake, site: TheSite, job: SearchJob, caller: Caller
) -> SetPuzzle:
    """A turn that the caller got wrong, in one of that year's reviewed games."""
    return await actions.next_puzzle(site, job, caller, wanted.year, wanted.kind, wanted.skip)


@router.post("/me/season/cards", Access.PLAYER, 201, work=Work.WORDS)
def make_season_cards(body: ChosenSeason, site: TheSite, caller: Caller) -> MadeCards:
    """Anagram cards of the words that the caller missed. None is made twice."""
    return site.run(actions.make_cards, caller, body.year)
