"""A stored game at one version, and what a player may see of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wordhall.games.context import Instant
from wordhall.games.frozen import replace
from wordhall.games.interface import AnyGame, Finished, Onlooker, Seat, Viewer, Waiting
from wordhall.games.registry import GAMES
from wordhall.store.players import Player
from wordhall.store.records import GameRecord, Standing

# Long enough to see one's own move land before the reply.
_BOT_PAUSE_SECONDS = 0.4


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

    @cached_property
    def status(self) -> Waiting | Finished:
        return self.game.status(self.state)

    @property
    def over(self) -> bool:
        return isinstance(self.status, Finished)

    @property
    def turn(self) -> tuple[Seat, ...]:
        status = self.status
        return status.seats if isinstance(status, Waiting) else ()

    @property
    def may_rewind(self) -> bool:
        return self.over or self.game.rewinds_in_play

    @property
    def has_empty_seat(self) -> bool:
        return any(seat.is_empty for seat in self.record.seats)

    @property
    def awaits_player(self) -> bool:
        """Whether the turn is with a seat that an invited friend has yet to take."""
        is_invited = self.record.header.invitation is not None
        return is_invited and any(self.record.seats[seat].is_empty for seat in self.turn)

    @property
    def bot_to_act(self) -> tuple[Seat, str] | None:
        return next(
            ((seat, bot) for seat in self.turn if (bot := self.record.seats[seat].bot)), None
        )

    @property
    def standing(self) -> Standing:
        status = self.status
        times = [self.at + _BOT_PAUSE_SECONDS] if self.bot_to_act else []
        if isinstance(status, Waiting) and status.deadline is not None:
            times.append(status.deadline)
        turn = self.turn[0] if self.turn and len(self.record.seats) > 1 else None
        return Standing(status, min(times, default=None), turn)

    def as_latest(self) -> "Position":
        """This position as it stood when it was the newest."""
        record = replace(self.record, version=self.version)
        return Position(record, self.version, self.at, self.deal, self.state)

    def seats_of(self, player: Player | None) -> tuple[Seat, ...]:
        seats = enumerate(self.record.seats)
        return tuple(place for place, seat in seats if player and seat.player_id == player.id)

    def seat_of(self, player: Player | None) -> Seat | None:
        """Of the seats that a player holds, the one to act, or else the first."""
        held = self.seats_of(player)
        return next((seat for seat in (*self.turn, *held) if seat in held), None)


@dataclass(frozen=True)
class SeatView:
    """`name` is null for an empty seat."""

    name: str | None
    bot: str | None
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
    invitation: str | None
    rematch: str | None
    practice: bool
    shared_deal: str | None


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
            SeatView(
                f"{each.bot.title()} bot" if each.bot else each.name,
                each.bot,
                place in held,
                place in turn,
            )
            for place, each in enumerate(record.seats)
        ),
        latest_version=record.version,
        at=position.at,
        invitation=record.header.invitation if held and position.has_empty_seat else None,
        rematch=record.rematch,
        practice=record.header.practice,
        shared_deal=record.header.shared_deal,
    )
