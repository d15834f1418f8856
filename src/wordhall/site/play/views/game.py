"""A game as one caller may see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from wordhall.games.context import Instant
from wordhall.games.interface import Finished, Onlooker, Seat, Viewer
from wordhall.messages import MessageData
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.play.access import check_over, visible_game
from wordhall.site.play.logs import earlier
from wordhall.site.play.position import Position


@dataclass(frozen=True)
class SeatView:
    """`name` is null for an empty seat. `awaited` is true until a seat's player has sat down.

    A program plays an `automatic` account. `phrase` is the last thing that its player said.
    """

    name: str | None
    bot: str | None
    yours: bool
    to_act: bool
    awaited: bool
    number: Seat
    automatic: bool
    phrase: str | None


@dataclass(frozen=True)
class Snapshot:
    id: str
    kind: str
    version: Annotated[int, Field(description="Counts the game's commits from 0.")]
    over: bool
    view: Any
    seats: tuple[SeatView, ...]
    latest_version: int
    at: Annotated[
        Instant, Field(description="When this version came about, in seconds since the epoch.")
    ]
    invitation: Annotated[
        str | None, Field(description="Shown to those seated while a seat is empty.")
    ]
    rematch: Annotated[str | None, Field(description="The id of the game that follows this one.")]
    practice: Annotated[bool, Field(description="Whether its deal was chosen or repeated.")]
    shared_deal: str | None
    homework: Annotated[bool, Field(description="Whether a pupil plays it for a class.")]
    assignment: Annotated[str | None, Field(description="The id of that homework.")]
    tournament: Annotated[str | None, Field(description="The id of one that it is a game of.")]
    called_off: Annotated[
        bool, Field(description="Whether it ended before any opponent had sat down.")
    ]
    outcome: Annotated[
        str | None, Field(description="How it ended for the caller, if they had a seat.")
    ]
    summary: str | None
    message: Annotated[MessageData | None, Field(description="The `summary`, to translate.")]


def show_game(tx: Tx, game_id: str, player: Player | None, version: int | None = None) -> Snapshot:
    newest = visible_game(tx, game_id, player)
    if version is None:
        return snapshot(newest, player)
    if not 0 <= version <= newest.version:
        raise NotFound(
            "This game has versions 0 to {last}.", code="no_such_version", last=newest.version
        )
    check_over(newest, unless=version == newest.version or newest.may_rewind)
    return snapshot(earlier(tx, newest, version), player, hindsight=newest.over)


def snapshot(position: Position, player: Player | None, hindsight: bool = False) -> Snapshot:
    seat = position.seat_of(player)
    viewer: Viewer = Onlooker.SPECTATOR if seat is None else seat
    row, held, turn = position.row, position.seats_of(player), position.turn
    awaited, status = position.awaited, position.status
    result = status.results[seat] if isinstance(status, Finished) and seat is not None else None
    shown: Sequence[Seat] = range(len(row.seats))
    if position.is_crowd:
        # Only the host knows who is there, and not even they who has yet to answer.
        shown, turn = shown if seat == 0 else (0, *held), held if seat in turn else ()
    return Snapshot(
        id=row.header.id,
        kind=row.header.kind,
        version=position.version,
        over=position.over,
        view=position.game.view(position.state, Onlooker.HINDSIGHT if hindsight else viewer),
        seats=tuple(
            SeatView(
                f"{each.bot.title()} bot" if each.bot else each.alias or each.name,
                each.bot,
                place in held,
                place in turn,
                place in awaited,
                place,
                bool(each.automatic),
                each.phrase,
            )
            for place, each in ((place, row.seats[place]) for place in shown)
        ),
        latest_version=row.version,
        at=position.at,
        invitation=row.header.invitation if held and awaited and position.has_empty_seat else None,
        rematch=row.rematch,
        practice=row.header.practice,
        shared_deal=row.header.shared_deal,
        homework=row.header.assignment is not None,
        assignment=row.header.assignment,
        tournament=row.header.tournament,
        called_off=position.called_off,
        outcome=result.outcome if result else None,
        summary=result.summary if result else None,
        message=result.message if result else None,
    )
