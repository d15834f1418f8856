"""A stored game at one version, and what a player may see of it."""

from dataclasses import dataclass, replace
from typing import Any

from wordhall.games.context import Instant
from wordhall.games.interface import AnyGame, Finished, Onlooker, Seat, Viewer, Waiting
from wordhall.games.registry import GAMES
from wordhall.store.players import Player
from wordhall.store.records import GameRecord


@dataclass(frozen=True)
class Position:
    record: GameRecord
    version: int
    at: Instant
    deal: Any
    state: Any

    @property
    def game(self) -> AnyGame:
        return GAMES[self.record.header.kind]

    @property
    def status(self) -> Waiting | Finished:
        return self.game.status(self.state)

    @property
    def over(self) -> bool:
        return self.game.is_over(self.state)

    @property
    def turn(self) -> tuple[Seat, ...]:
        status = self.status
        return status.seats if isinstance(status, Waiting) else ()

    @property
    def may_rewind(self) -> bool:
        return self.over or self.game.rewinds_in_play

    def as_latest(self) -> "Position":
        """This position as it stood when it was the newest."""
        return replace(self, record=replace(self.record, version=self.version))

    def seats_of(self, player: Player | None) -> tuple[Seat, ...]:
        seats = enumerate(self.record.seats)
        return tuple(place for place, seat in seats if player and seat.player_id == player.id)

    def seat_of(self, player: Player | None) -> Seat | None:
        """Of the seats that a player holds, the one to act, or else the first."""
        held = self.seats_of(player)
        return next((seat for seat in (*self.turn, *held) if seat in held), None)


@dataclass(frozen=True)
class SeatView:
    name: str | None
    yours: bool
    to_act: bool


@dataclass(frozen=True)
class Snapshot:
    """A game as one caller may see it. `at` is when this version came about."""

    id: str
    kind: str
    version: int
    over: bool
    view: Any
    seats: tuple[SeatView, ...]
    latest_version: int
    at: Instant


def snapshot(position: Position, player: Player | None, hindsight: bool = False) -> Snapshot:
    seat = position.seat_of(player)
    viewer: Viewer = Onlooker.SPECTATOR if seat is None else seat
    record, held, turn = position.record, position.seats_of(player), position.turn
    return Snapshot(
        id=record.header.id,
        kind=record.header.kind,
        version=position.version,
        over=position.over,
        view=position.game.view(position.state, Onlooker.HINDSIGHT if hindsight else viewer),
        seats=tuple(
            SeatView(each.name, place in held, place in turn)
            for place, each in enumerate(record.seats)
        ),
        latest_version=record.version,
        at=position.at,
    )
