"""The caller's opponents, and set phrases."""

from fastapi import APIRouter
from pydantic import BaseModel

from wordhall.site.http.bodies import Body
from wordhall.site.http.callers import Access, Caller, TheSite, allow
from wordhall.site.play.actions.people import SetPhrase, say, set_blocked
from wordhall.site.play.views.people import Opponent, known_people

router = APIRouter(tags=["people"])


class KnownPeople(BaseModel):
    people: list[Opponent]


class Blocking(Body):
    blocked: bool


class Saying(Body):
    phrase: SetPhrase


@router.get("/me/people")
@allow(Access.KNOWN)
def list_people(site: TheSite, caller: Caller) -> KnownPeople:
    """Past opponents with the score between you, and for a pupil their class."""
    return KnownPeople(people=site.run(known_people, caller))


@router.put("/me/people/{player_id}", status_code=204)
@allow(Access.KNOWN)
def refuse_challenges(player_id: str, body: Blocking, site: TheSite, caller: Caller) -> None:
    site.run(set_blocked, caller, player_id, body.blocked)


@router.post("/games/{game_id}/phrases", status_code=204)
@allow(Access.PLAYER)
def say_phrase(game_id: str, body: Saying, site: TheSite, caller: Caller) -> None:
    site.run(say, caller, game_id, body.phrase)
