"""The caller's opponents, challenges, set phrases and notifications."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from wordhall.hall.play.people import Phrase
from wordhall.hall.play.pushing import Subscription
from wordhall.store.people import Opponent
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall
from wordhall.web.schemas import Body

router = APIRouter(tags=["people"])

Short = Annotated[str, Field(max_length=200)]


class KnownPeople(BaseModel):
    people: list[Opponent]


class Blocking(Body):
    blocked: bool


class Saying(Body):
    phrase: Phrase


class PushState(BaseModel):
    key: str
    endpoints: list[str]


class Browser(Body):
    """From the browser's push subscription. `turn` and `challenge` are the titles to show.

    One that `replaces` another, named by its endpoint, keeps that one's titles.
    """

    endpoint: str
    p256dh: Short
    auth: Short
    turn: Short = "Your turn"
    challenge: Short = "A challenge"
    replaces: str | None = None


@router.get("/me/people")
@allow(Access.KNOWN)
def list_people(hall: TheHall, caller: Caller) -> KnownPeople:
    """Past opponents with the score between you, and for a pupil their class."""
    return KnownPeople(people=hall.people.known_to(caller))


@router.put("/me/people/{player_id}", status_code=204)
@allow(Access.KNOWN)
def refuse_challenges(player_id: str, body: Blocking, hall: TheHall, caller: Caller) -> None:
    hall.people.set_blocked(caller, player_id, body.blocked)


@router.delete("/games/{game_id}/seats", status_code=204)
@allow(Access.KNOWN)
def decline_challenge(game_id: str, hall: TheHall, caller: Caller) -> None:
    hall.seating.decline(caller, game_id)


@router.post("/games/{game_id}/phrases", status_code=204)
@allow(Access.PLAYER)
def say_phrase(game_id: str, body: Saying, hall: TheHall, caller: Caller) -> None:
    hall.people.say(caller, game_id, body.phrase)


@router.get("/me/push")
@allow(Access.KNOWN)
def show_push(hall: TheHall, caller: Caller) -> PushState:
    """The site's public key, with which a browser subscribes, and the caller's subscriptions."""
    return PushState(key=hall.pushing.public_key(), endpoints=hall.pushing.endpoints(caller))


@router.put("/me/push", status_code=204)
@allow(Access.KNOWN)
def subscribe(body: Browser, hall: TheHall, caller: Caller, request: Request) -> None:
    site = request.url.hostname or "localhost"
    browser = Subscription(**body.model_dump(exclude={"replaces"}), site=site)
    hall.pushing.subscribe(caller, browser, body.replaces)


@router.delete("/me/push", status_code=204)
@allow(Access.KNOWN)
def unsubscribe(endpoint: str, hall: TheHall, caller: Caller) -> None:
    hall.pushing.unsubscribe(caller, endpoint)
