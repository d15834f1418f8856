"""The caller's own account and data."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from wordhall.hall.accounts.players import ApiToken, Player
from wordhall.hall.home import Home
from wordhall.hall.limits.limits import Work
from wordhall.hall.play.history import GameFilter, HistoryPage, Progress
from wordhall.web.access import Access, allow
from wordhall.web.addresses import shared_address
from wordhall.web.callers import (
    Caller,
    TheHall,
    Token,
    Visitor,
    address_of,
    forget,
    has_bearer,
    remember,
    settings_of,
)
from wordhall.web.files import download, gives
from wordhall.web.limits import costly
from wordhall.web.schemas import Body

router = APIRouter(prefix="/me", tags=["players"])


class Me(BaseModel):
    """`address` is the site's for other devices, or null where none can reach it."""

    player: Player | None
    sign_up: bool
    guest_play: bool
    address: str | None


class NewName(Body):
    name: str


class NewPassword(Body):
    current_password: str
    password: str


class Deletion(Body):
    password: str = ""


class TokenListing(BaseModel):
    tokens: list[ApiToken]


class NewApiToken(BaseModel):
    id: str
    token: str


@router.get("")
@allow(Access.ANYONE)
def show_me(
    hall: TheHall, visitor: Visitor, token: Token, request: Request, response: Response
) -> Me:
    """The caller, or null for a stranger, and whether the site is open to newcomers."""
    if visitor:
        hall.players.stay_signed_in(token)
        if not has_bearer(request):
            remember(request, response, token)
    settings = hall.shelf.settings()
    url = request.url
    address = shared_address(settings_of(request), url.scheme, url.hostname or "", url.port)
    return Me(
        player=visitor, sign_up=settings.sign_up, guest_play=settings.guest_play, address=address
    )


@router.patch("")
@allow(Access.ACCOUNT)
def rename(body: NewName, hall: TheHall, caller: Caller) -> Player:
    return hall.players.rename(caller, body.name)


@router.put("/password", status_code=204, dependencies=costly(Work.PASSWORDS))
@allow(Access.ACCOUNT)
def change_password(
    body: NewPassword, hall: TheHall, caller: Caller, token: Token, request: Request
) -> None:
    """Also signs the caller out everywhere else."""
    address = address_of(request)
    hall.players.change_password(caller, body.current_password, body.password, token, address)


@router.get("/tokens")
@allow(Access.ACCOUNT)
def list_tokens(hall: TheHall, caller: Caller) -> TokenListing:
    return TokenListing(tokens=hall.players.api_tokens(caller))


@router.post("/tokens", status_code=201)
@allow(Access.ACCOUNT)
def add_token(body: NewName, hall: TheHall, caller: Caller) -> NewApiToken:
    """The token is shown this once."""
    token_id, token = hall.players.add_api_token(caller, body.name)
    return NewApiToken(id=token_id, token=token)


@router.delete("/tokens/{token_id}", status_code=204)
@allow(Access.ACCOUNT)
def revoke_token(token_id: str, hall: TheHall, caller: Caller) -> None:
    hall.players.revoke_api_token(caller, token_id)


@router.put("/bot")
@allow(Access.ACCOUNT)
def become_a_bot(hall: TheHall, caller: Caller) -> Player:
    """From now on, this account shows as one that a program plays."""
    hall.players.mark_automatic(caller)
    return caller


@router.get("/home")
@allow(Access.KNOWN)
def show_home(hall: TheHall, caller: Caller) -> Home:
    return hall.homes.of(caller)


@router.get("/turns")
@allow(Access.KNOWN)
def list_turns(hall: TheHall, caller: Caller) -> HistoryPage:
    """The twenty newest games for several in which it is the caller's turn."""
    return hall.history.page(caller, GameFilter(caller.id, to_move=True), None, 20)


@router.get("/progress")
@allow(Access.KNOWN)
def show_progress(hall: TheHall, caller: Caller) -> Progress:
    return hall.history.progress(caller)


@router.get("/export", **gives("application/json"))
@allow(Access.KNOWN)
def export_my_data(hall: TheHall, caller: Caller) -> Response:
    return download("wordhall-data.json", "application/json", hall.exports.of(caller))


@router.post("/deletion", status_code=204, dependencies=costly(Work.PASSWORDS))
@allow(Access.KNOWN)
def delete_me(
    body: Deletion, hall: TheHall, caller: Caller, request: Request, response: Response
) -> None:
    """Delete the caller and their games. Games played with others stay, without the name."""
    hall.players.erase(caller, body.password, address_of(request))
    forget(request, response)
