"""Administering players and their games, and the log."""

from datetime import UTC, datetime
from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Query, Response

from wordhall.hall.accounts.administration import ListedPlayer, LogPage, PlayerPage
from wordhall.hall.play.history import GameSummary, HistoryPage
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall
from wordhall.web.files import as_csv, download, gives
from wordhall.web.routes.games import PageSize, Wanted
from wordhall.web.schemas import Body

router = APIRouter(prefix="/admin", tags=["administration"])

Cursor = Annotated[int | None, Query(ge=0, lt=2**31)]

_COLUMNS = ("id", "game", "started", "players", "practice", "outcome", "score", "target", "summary")


class NewAccount(Body):
    name: str
    password: str


class PlayerChange(Body):
    admin: bool | None = None
    disabled: bool | None = None
    password: str | None = None


@router.get("/games")
@allow(Access.ADMIN)
def list_all_games(
    hall: TheHall, caller: Caller, wanted: Wanted, cursor: str | None = None, limit: PageSize = 20
) -> HistoryPage:
    return hall.history.page(caller, wanted, cursor, limit)


@router.get("/games.csv", **gives("text/csv"))
@allow(Access.ADMIN)
def export_games(hall: TheHall, caller: Caller, wanted: Wanted) -> Response:
    rows = chain([_COLUMNS], map(_row, hall.history.everything(caller, wanted)))
    return download("wordhall-games.csv", "text/csv", as_csv(rows))


@router.get("/players")
@allow(Access.ADMIN)
def list_players(hall: TheHall, search: str = "", cursor: Cursor = None) -> PlayerPage:
    return hall.player_admin.search(search, cursor or 0)


@router.post("/players", status_code=201)
@allow(Access.ADMIN)
def add_account(new: NewAccount, hall: TheHall, caller: Caller) -> ListedPlayer:
    """It works while sign-up is closed too."""
    return hall.player_admin.add_account(caller, new.name, new.password)


@router.patch("/players/{player_id}")
@allow(Access.ADMIN)
def change_player(
    player_id: str, change: PlayerChange, hall: TheHall, caller: Caller
) -> ListedPlayer:
    """Promote, demote, disable or enable a player, or reset their password."""
    return hall.player_admin.change(caller, player_id, **change.model_dump())


@router.get("/log")
@allow(Access.ADMIN)
def show_log(hall: TheHall, cursor: Cursor = None) -> LogPage:
    return hall.player_admin.log(cursor)


def _row(game: GameSummary) -> tuple[object, ...]:
    started = datetime.fromtimestamp(game.created_at, UTC).isoformat(timespec="seconds")
    result = game.result
    ending = (result.outcome, result.score, result.target, result.summary) if result else None
    facts = game.id, game.kind, started, ", ".join(game.players), game.practice
    return (*facts, *(ending or ("playing", None, None, None)))
