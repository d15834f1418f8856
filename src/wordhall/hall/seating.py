"""Starting games, and who sits where: players, invited friends and bots."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any

from wordhall.bots.registry import bot_named
from wordhall.errors import BadInput, quote
from wordhall.games.context import Context
from wordhall.games.interface import AnyGame, GameOver
from wordhall.games.registry import GAMES
from wordhall.hall.codec import codec_for
from wordhall.hall.ids import digest, new_id
from wordhall.hall.logs import GameLogs
from wordhall.hall.position import Position, Snapshot, snapshot
from wordhall.hall.refusals import Conflict, Forbidden
from wordhall.hall.spoilers import Spoilers
from wordhall.store.players import Player
from wordhall.store.records import SeatRecord

YOU, FRIEND = "you", "friend"

Plan = Sequence[str]
"""For each seat: "you", "friend" (whoever accepts the invitation), or a bot's name."""


class Seating:
    def __init__(self, logs: GameLogs, spoilers: Spoilers, context: Callable[[], Context]) -> None:
        self._logs, self._spoilers, self._context = logs, spoilers, context

    def start(
        self, player: Player, kind: str, options: object = None, plan: Plan | None = None
    ) -> Snapshot:
        if kind not in GAMES:
            raise BadInput(f"There is no game {quote(kind)}; try {', '.join(GAMES)}.")
        game = GAMES[kind]
        codec = codec_for(game.shapes)
        chosen = codec.read_options(options)
        deal = game.deal(chosen, self._context())
        if plan is None:
            plan = [YOU, *[FRIEND] * (game.seat_count(deal) - 1)]
        seats = _seats(plan, player, game, deal)
        encoded = codec.options.dump_json(chosen).decode()
        return self._show(self._create(game, encoded, deal, seats), player)

    def start_again(self, player: Player, game_id: str, plan: Plan | None = None) -> Snapshot:
        """A new game with an earlier game's deal."""
        source = self._logs.latest(game_id)
        game, options = source.game, source.record.header.options
        self._spoilers.check_finished(source, player)
        may_restart = game.repeats_in_play and (player.admin or source.seats_of(player))
        if not (source.over or may_restart):
            raise Forbidden("That deal can be played again once its game ends.", code="in_play")
        deal = game.deal_again(source.deal, self._context())
        seats = _seats(_plan_like(source, player) if plan is None else plan, player, game, deal)
        shared = source.record.header.shared_deal
        again = self._create(game, options, deal, seats, replay_of=game_id, shared_deal=shared)
        return self._show(again, player)

    def accept(self, player: Player, game_id: str, invitation: str) -> Snapshot:
        """The first to accept takes the seat."""
        position = self._logs.latest(game_id)
        real = position.record.header.invitation
        if real is None or not secrets.compare_digest(digest(real), digest(invitation)):
            raise Forbidden("That invitation is not for this game.", code="bad_invitation")
        if not position.seats_of(player):
            if position.over and position.has_empty_seat:
                raise GameOver
            if not self._logs.take_seat(position.record, player.id):
                raise Conflict("Someone else has taken the seat.", code="seat_taken")
        return self._show(game_id, player)

    def rematch(self, player: Player, game_id: str) -> Snapshot:
        """A new deal with the same options and players, in which the next seat begins."""
        source = self._logs.latest(game_id)
        if not source.seats_of(player):
            raise Forbidden("Only its players can ask for a rematch.", code="not_your_seat")
        if not source.over:
            raise Forbidden("A rematch can start once this game ends.", code="in_play")
        game, record = source.game, source.record
        if len(record.seats) == 1:
            raise BadInput("A game for one has no rematch.")
        while record.rematch is None:
            chosen = codec_for(game.shapes).options.validate_json(record.header.options)
            deal = game.deal(chosen, self._context())
            turned = [*record.seats[1:], record.seats[0]]
            self._create(game, record.header.options, deal, turned, rematch_of=record)
            record = self._logs.latest(game_id).record
        return self._show(record.rematch, player)

    def _create(
        self, game: AnyGame, options: str, deal: Any, seats: list[SeatRecord], **origin: Any
    ) -> str:
        if len(seats) != game.seat_count(deal):
            raise BadInput("This game's seats do not fit a new deal.", code="bad_seats")
        is_solitary = game.solitary(codec_for(game.shapes).options.validate_json(options))
        if is_solitary and sum(seat.bot is None for seat in seats) > 1:
            raise BadInput("Those options are only for a game against bots.", code="bad_options")
        invitation = new_id() if any(seat.is_empty for seat in seats) else None
        now = self._context().now
        return self._logs.create(game, options, deal, seats, now, invitation=invitation, **origin)

    def _show(self, game_id: str, player: Player) -> Snapshot:
        return snapshot(self._logs.latest(game_id), player)


def _seats(plan: Plan, player: Player, game: AnyGame, deal: Any) -> list[SeatRecord]:
    count = game.seat_count(deal)
    if len(plan) != count or YOU not in plan:
        raise BadInput(f'Name this game\'s seats, {count} in all, one "{YOU}".', code="bad_seats")
    people = {YOU: SeatRecord(player.id), FRIEND: SeatRecord()}
    for name in set(plan) - people.keys():
        bot_named(game.kind, name)
    return [people.get(name, SeatRecord(bot=name)) for name in plan]


def _plan_like(source: Position, player: Player) -> Plan:
    """The same bots in the same seats. Someone who only watched takes the first person's."""
    seats = source.record.seats
    yours = source.seats_of(player) or [[seat.bot for seat in seats].index(None)]
    return [YOU if place in yours else seat.bot or FRIEND for place, seat in enumerate(seats)]
