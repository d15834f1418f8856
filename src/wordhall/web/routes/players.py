"""Guests, and who the caller is."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from wordhall.hall.players import Player
from wordhall.web.callers import TheHall, Visitor, refuse_other_sites, remember
from wordhall.web.problems import problems

router = APIRouter(tags=["players"])


class Credentials(BaseModel):
    token: str
    player: Player


class Me(BaseModel):
    player: Player | None


@router.post("/guests", status_code=201, responses=problems(403))
def add_guest(hall: TheHall, request: Request, response: Response) -> Credentials:
    """Become a player at once. Programs keep the token; browsers get it as a cookie."""
    refuse_other_sites(request)
    player, token = hall.players.add_guest()
    remember(request, response, token)
    return Credentials(token=token, player=player)


@router.get("/me", responses=problems(401))
def show_me(visitor: Visitor) -> Me:
    """The caller, or null for a stranger."""
    return Me(player=visitor)
