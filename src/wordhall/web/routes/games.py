"""Starting, showing, playing and watching any kind of game."""

from collections.abc import AsyncIterable
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.sse import EventSourceResponse, ServerSentEvent

from wordhall.hall.limits.limits import Work
from wordhall.hall.play.history import GameFilter, HistoryPage, Outcome
from wordhall.hall.play.position import Snapshot
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall, Visitor, Watcher, caller_of, hall_of
from wordhall.web.limits import STREAM, costly
from wordhall.web.schemas import (
    Acceptance,
    Game,
    Kind,
    NewGame,
    NewMove,
    Preview,
    TriedMove,
    game_json,
)

router = APIRouter(prefix="/games", tags=["games"])

LONGEST_KEY = 255
_RECONNECT_MILLISECONDS = 1000


async def _wanted(
    player: str | None = None, kind: Kind | None = None, outcome: Outcome | None = None
) -> GameFilter:
    return GameFilter(player, kind, outcome)


Wanted = Annotated[GameFilter, Depends(_wanted)]
PageSize = Annotated[int, Query(ge=1, le=100)]


def answer(game: Snapshot, status: int = 200) -> Response:
    return Response(game_json(game), status, media_type="application/json")


@router.post("", status_code=201, response_model=Game, dependencies=costly(Work.DEALS))
@allow(Access.PLAYER)
def start_game(new: NewGame, hall: TheHall, caller: Caller) -> Response:
    """Deal a game, or an earlier game's deal again."""
    if new.replay_of is not None:
        return answer(hall.seating.start_again(caller, new.replay_of, new.seats), 201)
    return answer(hall.seating.start(caller, str(new.kind), new.options, new.seats), 201)


@router.get("")
@allow(Access.KNOWN)
def list_games(
    hall: TheHall, caller: Caller, wanted: Wanted, cursor: str | None = None, limit: PageSize = 20
) -> HistoryPage:
    """The caller's games, newest first. Only an administrator may name another `player`."""
    wanted = replace(wanted, player_id=wanted.player_id or caller.id)
    return hall.history.page(caller, wanted, cursor, limit)


@router.get("/{game_id}", response_model=Game)
@allow(Access.ANYONE)
def show_game(game_id: str, hall: TheHall, visitor: Visitor, at: int | None = None) -> Response:
    """The game as the caller may see it, now or `at` an earlier version."""
    return answer(hall.host.show(game_id, visitor, at))


@router.post("/{game_id}/moves", response_model=Game)
@allow(Access.PLAYER)
async def make_move(
    game_id: str,
    new: NewMove,
    request: Request,
    idempotency_key: Annotated[str | None, Header(max_length=LONGEST_KEY)] = None,
) -> Response:
    """Make a move. A request repeated with its `Idempotency-Key` gets the first answer."""
    # It has no dependencies, so that `MoveFastPath` can call it too.
    host, caller = hall_of(request).host, await caller_of(request)
    return answer(await host.move(game_id, caller, new.version, new.move, idempotency_key or None))


@router.post("/{game_id}/seats", response_model=Game)
@allow(Access.PLAYER)
def accept_invitation(game_id: str, body: Acceptance, hall: TheHall, caller: Caller) -> Response:
    """Take the first empty seat, or one's own in a rematch. A player who has one keeps it."""
    return answer(hall.seating.accept(caller, game_id, body.invitation))


@router.post("/{game_id}/rematch", response_model=Game, dependencies=costly(Work.DEALS))
@allow(Access.PLAYER)
def rematch(game_id: str, hall: TheHall, caller: Caller) -> Response:
    """The next game of the same players, with the seats turned. All who ask get the same one."""
    return answer(hall.seating.rematch(caller, game_id))


@router.post("/{game_id}/preview", response_model=Preview)
@allow(Access.PLAYER)
def preview_move(game_id: str, tried: TriedMove, hall: TheHall, caller: Caller) -> object:
    """What a move would score, or why it would be refused. It works out of turn too."""
    return hall.host.preview(game_id, caller, tried.move)


def _watchable(game_id: str, hall: TheHall, visitor: Visitor) -> str:
    """Refuse while a status code can still be sent."""
    return hall.host.show(game_id, visitor).id


@router.get("/{game_id}/live", response_class=EventSourceResponse, dependencies=STREAM)
@allow(Access.ANYONE)
async def watch_game(
    watched: Annotated[str, Depends(_watchable)],
    hall: TheHall,
    watcher: Watcher,
    last_event_id: Annotated[int | None, Header()] = None,
) -> AsyncIterable[ServerSentEvent]:
    """Server-sent events: the game now and after each change, with its version as the event id."""
    async for game in hall.live.watch(watched, watcher, last_event_id):
        yield ServerSentEvent(
            raw_data=game_json(game).decode(), id=str(game.version), retry=_RECONNECT_MILLISECONDS
        )
