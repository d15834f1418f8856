"""Shared deals, and the deal of the day."""

from collections.abc import AsyncIterable
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel, Field, TypeAdapter

from wordhall.hall.limits.limits import Work
from wordhall.hall.names import clean_name
from wordhall.hall.play.attempts import Entry
from wordhall.hall.play.standings import SharedDeal
from wordhall.store.shared_deals import MadeDeal
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Visitor, Watcher
from wordhall.web.limits import STREAM, costly
from wordhall.web.routes.games import answer
from wordhall.web.schemas import AnyOptions, Body, Game, Kind

router = APIRouter(tags=["shared deals"])


class NewDeal(Body):
    kind: Kind
    options: AnyOptions | None = None
    accounts_only: bool = False


class Entrant(Body):
    name: str | None = Field(None, description="What a guest is called in the results.")
    again: bool = Field(False, description="They have played this deal before, as someone else.")


class MadeDeals(BaseModel):
    deals: list[MadeDeal]


async def _shown(deal_id: str, hall: TheHall, visitor: Visitor) -> SharedDeal:
    return await hall.shared_deals.show_in_group(deal_id, visitor)


Shown = Annotated[SharedDeal, Depends(_shown)]
_WRITER = TypeAdapter(SharedDeal)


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


@router.get("/deals")
@allow(Access.KNOWN)
def list_deals(hall: TheHall, caller: Caller) -> MadeDeals:
    """The caller's fifty newest links."""
    return MadeDeals(deals=hall.shared_deals.made_by(caller))


@router.get("/deals/{deal_id}", response_model=SharedDeal)
@allow(Access.ANYONE)
async def show_deal(deal: Shown) -> Response:
    return Response(_WRITER.dump_json(deal), media_type="application/json")


@router.post("/deals/{deal_id}/games", response_model=Game)
@allow(Access.PLAYER)
async def attempt_deal(
    deal_id: str, hall: TheHall, caller: Caller, body: Entrant | None = None
) -> Response:
    """The caller's one game of this deal, begun now if they have none."""
    name = clean_name(body.name) if body and body.name and not caller.account else None
    entry = Entry(deal_id, caller, name, bool(body and body.again))
    return answer(await hall.shared_deals.attempt_in_group(entry))


@router.get("/deals/{deal_id}/live", response_class=EventSourceResponse, dependencies=STREAM)
@allow(Access.ANYONE)
async def watch_deal(
    deal: Shown, hall: TheHall, watcher: Watcher
) -> AsyncIterable[ServerSentEvent]:
    """Server-sent events: the deal now, and whenever its results change."""
    async for shown in hall.shared_deals.watch(deal.id, watcher):
        yield ServerSentEvent(raw_data=_WRITER.dump_json(shown).decode())
