"""Shared deals, and the deal of the day."""

from collections.abc import AsyncIterable
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.sse import EventSourceResponse

from wordhall.hall.limits import Work
from wordhall.hall.shared_deals import SharedDeal
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Visitor
from wordhall.web.limits import STREAM, costly
from wordhall.web.routes.games import answer
from wordhall.web.schemas import AnyOptions, Body, Game, Kind

router = APIRouter(tags=["shared deals"])


class NewDeal(Body):
    kind: Kind
    options: AnyOptions | None = None
    accounts_only: bool = False


@router.post("/deals", status_code=201, dependencies=costly(Work.DEALS))
@allow(Access.PLAYER)
def share_deal(new: NewDeal, hall: TheHall, caller: Caller) -> SharedDeal:
    """Deal once, for everyone who has the id."""
    return hall.shared_deals.share(caller, new.kind, new.options, new.accounts_only)


@router.post("/daily/{kind}", dependencies=costly(Work.DEALS))
@allow(Access.ANYONE)
def daily_deal(kind: Kind, hall: TheHall, visitor: Visitor) -> SharedDeal:
    """Today's deal, which the first to ask causes to be dealt."""
    return hall.shared_deals.daily(kind, visitor)


@router.get("/deals/{deal_id}")
@allow(Access.ANYONE)
def show_deal(deal_id: str, hall: TheHall, visitor: Visitor) -> SharedDeal:
    return hall.shared_deals.show(deal_id, visitor)


@router.post("/deals/{deal_id}/games", response_model=Game)
@allow(Access.PLAYER)
def attempt_deal(deal_id: str, hall: TheHall, caller: Caller) -> Response:
    """The caller's one game of this deal, begun now if they have none."""
    return answer(hall.shared_deals.attempt(deal_id, caller))


@router.get("/deals/{deal_id}/live", response_class=EventSourceResponse, dependencies=STREAM)
@allow(Access.ANYONE)
async def watch_deal(
    deal: Annotated[SharedDeal, Depends(show_deal)], hall: TheHall, visitor: Visitor
) -> AsyncIterable[SharedDeal]:
    """Server-sent events: the deal now, and whenever its results change."""
    async for shown in hall.shared_deals.watch(deal.id, visitor):
        yield shown
