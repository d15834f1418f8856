"""Starting games, and who sits where: players, invited friends and bots."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordhall.bots.registry import bot_named
from wordhall.errors import BadInput, quote
from wordhall.games.context import Context, Shelf
from wordhall.games.interface import AnyGame, GameOver, Resign, Seat
from wordhall.games.registry import GAMES
from wordhall.hall.ids import digest, new_id
from wordhall.hall.learning.dealing import Needs
from wordhall.hall.play.codec import codec_for
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.people import BY_ID, BY_NAME, People
from wordhall.hall.play.position import Position, Snapshot, snapshot
from wordhall.hall.play.visibility import Visibility
from wordhall.hall.refusals import Conflict, Forbidden, no_seat
from wordhall.store.game_rows import SeatRow
from wordhall.store.players import Player

YOU, FRIEND = "you", "friend"

Plan = Sequence[str]
"""For each seat: "you", "friend" (whoever accepts the invitation), a bot's name, or someone to
challenge, as "@name" or "#id"."""


class Seating:
    def __init__(
        self,
        logs: GameLogs,
        visibility: Visibility,
        context: Callable[[], Context],
        shelf_of: Callable[[Player], Shelf],
        needs_of: Callable[[Player], Needs],
        people: People,
    ) -> None:
        self._shelf_of, self._needs_of, self._people = shelf_of, needs_of, people
        self._logs, self._visibility, self._context = logs, visibility, context

    def start(
        self,
        player: Player,
        kind: str,
        options: object = None,
        plan: Plan | None = None,
        assignment: str | None = None,
        shelf: Shelf | None = None,
    ) -> Snapshot:
        """It is dealt from the decks as the player may see them, unless a `shelf` is given."""
        if kind not in GAMES:
            raise BadInput(f"There is no game {quote(kind)}; try {', '.join(GAMES)}.")
        game = GAMES[kind]
        codec = codec_for(game.shapes)
        chosen = codec.read_options(options)
        needs = self._needs_of(player)
        context = replace(self._context(), shelf=shelf or self._shelf_of(player))
        deal = game.deal(chosen, replace(context, needs=needs))
        while (code := game.join_code(deal)) and self._logs.with_code(code):
            deal = game.deal(chosen, context)
        if plan is None:
            plan = [YOU, *[FRIEND] * (game.seat_count(deal) - 1)]
        seats = self._seats(plan, player, game, deal)
        encoded = codec.options.dump_json(chosen).decode()
        game_id = self._create(game, encoded, deal, seats, assignment=assignment)
        needs.save()
        return self._show(game_id, player)

    def check_can_deal(self, kind: str, options: object, shelf: Shelf) -> None:
        game = GAMES[kind]
        game.deal(
            codec_for(game.shapes).read_options(options), replace(self._context(), shelf=shelf)
        )

    def start_again(self, player: Player, game_id: str, plan: Plan | None = None) -> Snapshot:
        """A new game with an earlier game's deal."""
        source = self._logs.latest(game_id)
        game, options = source.game, source.row.header.options
        self._visibility.check_may_practise(source, player)
        may_restart = game.repeats_in_play and (player.admin or source.seats_of(player))
        if not (source.over or may_restart):
            raise Forbidden("That deal can be played again once its game ends.", code="in_play")
        deal = game.deal_again(source.deal, self._context())
        plan = self._plan_like(source, player) if plan is None else plan
        seats = self._seats(plan, player, game, deal)
        shared = source.row.header.shared_deal
        again = self._create(game, options, deal, seats, replay_of=game_id, shared_deal=shared)
        return self._show(again, player)

    def accept(self, player: Player, game_id: str, invitation: str) -> Snapshot:
        """The first to accept takes the seat."""
        position = self._logs.latest(game_id)
        real = position.row.header.invitation
        is_invited = real is not None and secrets.compare_digest(digest(real), digest(invitation))
        if not (is_invited or (not invitation and position.seats_of(player))):
            raise Forbidden("That invitation is not for this game.", code="bad_invitation")
        for other in _others(position.row.seats, player):
            self._people.check_may_meet(player, other)
        return self._sit_down(player, position)

    def decline(self, player: Player, game_id: str) -> None:
        """It calls a game for two off. One for more goes on without the player."""
        while (position := self._logs.latest(game_id)).reserved_for(player) and not position.over:
            seat, context = position.reserved_for(player)[0], self._context()
            events = position.game.play(position.state, seat, Resign(), context)
            after = self._logs.append(position, events, context.now)
            while (
                after
                and not after.over
                and not self._logs.take_seats(after, [seat], player, context.now)
            ):
                after = self._logs.latest(game_id)
        if not position.seats_of(player):
            raise no_seat()

    def rematch(self, player: Player, game_id: str) -> Snapshot:
        """A new deal with the same options and players, in which the next seat begins."""
        source = self._logs.latest(game_id)
        if not source.seats_of(player):
            raise Forbidden("Only its players can ask for a rematch.", code="not_your_seat")
        if not source.over:
            raise Forbidden("A rematch can start once this game ends.", code="in_play")
        game, row = source.game, source.row
        if len(row.seats) == 1 or source.is_crowd:
            raise BadInput("A game for one, or for a crowd, has no rematch.")
        while row.rematch is None:
            for other in _others(row.seats, player):
                self._people.check_may_challenge(player, other)
            chosen = codec_for(game.shapes).options.validate_json(row.header.options)
            deal = game.deal(chosen, self._context())
            turned = [_kept_seat(seat, player) for seat in (*row.seats[1:], row.seats[0])]
            self._create(game, row.header.options, deal, turned, rematch_of=row)
            row = self._logs.latest(game_id).row
        return self._sit_down(player, self._logs.latest(row.rematch))

    def _sit_down(self, player: Player, position: Position) -> Snapshot:
        """Take the seats that are kept for the player or, having none, the first empty one."""
        while places := _open_seats(position, player):
            self._logs.take_seats(position, places, player, self._context().now)
            position = self._logs.latest(position.row.header.id)
        return snapshot(position, player)

    def _create(
        self, game: AnyGame, options: str, deal: Any, seats: list[SeatRow], **origin: Any
    ) -> str:
        if len(seats) != game.seat_count(deal):
            raise BadInput("This game's seats do not fit a new deal.", code="bad_seats")
        is_solitary = game.solitary(codec_for(game.shapes).options.validate_json(options))
        if is_solitary and sum(seat.bot is None for seat in seats) > 1:
            raise BadInput("Those options are only for a game against bots.", code="bad_options")
        invitation = new_id() if any(seat.is_empty for seat in seats) else None
        if invitation and game.is_over(game.initial(deal)):
            raise BadInput("That game would be over before your friend joined.", code="bad_options")
        now = self._context().now
        return self._logs.create(game, options, deal, seats, now, invitation=invitation, **origin)

    def _plan_like(self, source: Position, player: Player) -> Plan:
        """The same bots and opponents in the same seats.

        Someone who only watched takes the first person's, and challenges nobody.
        """
        seats, held = source.row.seats, source.seats_of(player)
        yours = held or [[seat.bot for seat in seats].index(None)]
        opponents = {}
        for other in _others(seats, player) if held else ():
            with suppress(BadInput, Forbidden):  # they have left, or take no challenges
                self._people.challenged(player, BY_ID + other)
                opponents[other] = BY_ID + other
        return [
            YOU if place in yours else seat.bot or opponents.get(seat.player_id or "", FRIEND)
            for place, seat in enumerate(seats)
        ]

    def _show(self, game_id: str, player: Player) -> Snapshot:
        return snapshot(self._logs.latest(game_id), player)

    def _seats(self, plan: Plan, player: Player, game: AnyGame, deal: Any) -> list[SeatRow]:
        count = game.seat_count(deal)
        if len(plan) != count or YOU not in plan:
            raise BadInput(
                f'Name this game\'s seats, {count} in all, one "{YOU}".', code="bad_seats"
            )
        seats = {YOU: SeatRow(player.id), FRIEND: SeatRow()}
        for name in set(plan) - seats.keys():
            if name.startswith((BY_NAME, BY_ID)):
                challenged = self._people.challenged(player, name)
                for other in _others([*seats.values()], player) - {challenged.id}:
                    self._people.check_may_meet(challenged, other)
                seats[name] = SeatRow(challenged.id, reserved=True)
            else:
                bot_named(game.kind, name)
                seats[name] = SeatRow(bot=name)
        return [seats[name] for name in plan]


def _others(seats: Sequence[SeatRow], player: Player) -> set[str]:
    return {seat.player_id for seat in seats if seat.player_id} - {player.id}


def _kept_seat(seat: SeatRow, asker: Player) -> SeatRow:
    """In a rematch, the others' seats wait for them."""
    return replace(seat, reserved=seat.player_id not in (None, asker.id))


def _open_seats(position: Position, player: Player) -> list[Seat]:
    if position.seats_of(player):
        return [] if position.over else position.reserved_for(player)
    empty = [place for place, seat in enumerate(position.row.seats) if seat.is_empty]
    if not empty:
        raise Conflict("Someone else has taken the seat.", code="seat_taken")
    if position.over:
        raise GameOver
    return empty[:1]
