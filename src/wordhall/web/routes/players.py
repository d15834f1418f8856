"""Guests, accounts, and signing in and out."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from wordhall.hall.accounts.players import Player
from wordhall.hall.limits.limits import Work
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Token, Visitor, address_of, forget, remember
from wordhall.web.limits import NEWCOMER, costly
from wordhall.web.schemas import Body

router = APIRouter(tags=["players"])


class Credentials(BaseModel):
    token: str
    player: Player


class SignIn(Body):
    name: str
    password: str


class CardSignIn(Body):
    login_code: str


class SignUp(SignIn):
    setup_token: str | None = None


def _welcome(request: Request, response: Response, player: Player, token: str) -> Credentials:
    remember(request, response, token)
    return Credentials(token=token, player=player)


@router.post("/guests", status_code=201, dependencies=NEWCOMER)
@allow(Access.ANYONE)
async def add_guest(hall: TheHall, request: Request, response: Response) -> Credentials:
    """Become a player at once. Programs keep the token; browsers get it as a cookie."""
    return _welcome(request, response, *await hall.players.add_guest_in_group(None))


@router.post("/accounts", status_code=201, dependencies=NEWCOMER + costly(Work.PASSWORDS))
@allow(Access.ANYONE)
def sign_up(
    body: SignUp, hall: TheHall, visitor: Visitor, request: Request, response: Response
) -> Credentials:
    """Make an account. A guest keeps their games, and gets a new token."""
    made = hall.players.sign_up(visitor, body.name, body.password, body.setup_token)
    return _welcome(request, response, *made)


@router.post("/sessions", status_code=201, dependencies=costly(Work.PASSWORDS))
@allow(Access.ANYONE)
def sign_in(
    body: SignIn | CardSignIn, hall: TheHall, request: Request, response: Response
) -> Credentials:
    """With a name and a password, or with the code on a pupil's login card."""
    if isinstance(body, CardSignIn):
        return _welcome(request, response, *hall.classes.sign_in(body.login_code))
    signed_in = hall.players.sign_in(body.name, body.password, address_of(request))
    return _welcome(request, response, *signed_in)


@router.delete("/sessions/current", status_code=204)
@allow(Access.KNOWN)
def sign_out(
    hall: TheHall, caller: Caller, token: Token, request: Request, response: Response
) -> None:
    hall.players.sign_out(caller, token)
    forget(request, response)
