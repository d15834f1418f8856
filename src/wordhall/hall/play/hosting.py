"""Hosting any game: showing it, and taking its moves."""

import json
from asyncio import to_thread, wrap_future
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.context import Context, Shelf
from wordhall.games.interface import GameOver, Resign, Seat
from wordhall.hall.ids import digest
from wordhall.hall.limits.limits import Limits, Work
from wordhall.hall.metrics import count_move
from wordhall.hall.play.codec import codec_for
from wordhall.hall.play.crowds import Crowds, Moving
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position, Snapshot, snapshot
from wordhall.hall.play.timekeeper import Timekeeper
from wordhall.hall.play.visibility import Visibility
from wordhall.hall.refusals import Forbidden, NotFound, key_reused, no_seat, stale_version
from wordhall.hall.vocabulary.list_cache import NotCached
from wordhall.hall.workers.threads import background_threads
from wordhall.store.players import Player

_in_order = json.JSONEncoder(sort_keys=True).encode


class _Request(NamedTuple):
    """What tells a repeat of a request, and whether it asks for the same."""

    key: str | None = None
    hash: str | None = None


class Host:
    def __init__(
        self,
        logs: GameLogs,
        visibility: Visibility,
        timekeeper: Timekeeper,
        context: Callable[[], Context],
        cached: Shelf,
        limits: Limits,
        crowds: Crowds,
    ) -> None:
        self._crowds = crowds
        self._logs, self._visibility, self._context = logs, visibility, context
        self._timekeeper = timekeeper
        self._cached, self._slow_queue = cached, limits.queues[Work.SLOW_MOVES]
        self._slow_threads = background_threads(limits.allowed.costly_running, "slow-move")

    def show(self, game_id: str, player: Player | None, version: int | None = None) -> Snapshot:
        latest = self._visibility.game(game_id, player)
        if version is None:
            return snapshot(latest, player)
        if not 0 <= version <= latest.version:
            raise NotFound(f"This game has versions 0 to {latest.version}.", code="no_such_version")
        if version < latest.version and not latest.may_rewind:
            raise Forbidden("This game can be replayed once it ends.", code="in_play")
        return snapshot(self._logs.earlier(latest, version), player, hindsight=latest.over)

    async def move(
        self, game_id: str, player: Player, version: int, move: object, key: str | None = None
    ) -> Snapshot:
        """Take a move made at `version`. A repeat with the same `key` gets the first answer."""
        request = _Request()
        if key is not None:
            request = _Request(digest(f"{player.id} {key}"), digest(_in_order([version, move])))
        if (self._logs.last_seen(game_id) or await self._logs.latest_in_group(game_id)).is_crowd:
            moving = Moving(game_id, player, version, move, *request)
            return snapshot(await self._crowds.take(moving), player)
        # Most moves need no reading from the store. A refusal does, as it may be out of date.
        if (position := self._logs.remembered(game_id, version)) and not position.over:
            try:
                if after := await self._make(position, player, move, request):
                    return snapshot(after, player)
            except (BadInput, IllegalMove, Forbidden):
                if await self._logs.latest_in_group(game_id) is position:
                    raise
        # Losing a race goes round once more, to the repeat's answer or the right refusal.
        lost_race = False
        while True:
            position = await self._logs.latest_in_group(game_id)
            _seat(position, player)
            may_be_repeat = lost_race or position.over or version != position.version
            if may_be_repeat and (answered := await self._answered(position, request)):
                return snapshot(answered, player)
            if position.over:
                raise GameOver
            if not await self._is_current(position, version):
                raise stale_version(position.version, version)
            if after := await self._make(position, player, move, request):
                return snapshot(after, player)
            lost_race = True

    async def _is_current(self, position: Position, version: int) -> bool:
        """Whether whoever saw `version` has seen all that bears on their move."""
        if version == position.version:
            return True
        return await to_thread(self._logs.has_only_seated_since, position, version)

    async def _make(
        self, position: Position, player: Player, move: object, request: _Request
    ) -> Position | None:
        context = self._context()
        self._timekeeper.check_clock(position, context.now)
        events = await self._decide(position, player, move, context)
        if reserved := position.reserved_for(player):
            # To move is to join. The move goes round again.
            await to_thread(self._logs.take_seats, position, reserved, player, context.now)
            return None
        if after := await self._logs.append_in_group(position, events, context.now, *request):
            count_move(position.game.kind)
        return after

    async def _decide(
        self, position: Position, player: Player, move: object, context: Context
    ) -> Sequence[Any]:
        """A thread costs more than most moves do, so only those that may be slow get one."""
        game, (seat, chosen) = position.game, _read_move(position, player, move)
        if game.is_quick(position.state, chosen):
            with suppress(NotCached):
                cached = Context(context.now, context.chance, self._cached)
                return game.decide(position.state, seat, chosen, cached)
        async with self._slow_queue.job(player.id):
            return await wrap_future(
                self._slow_threads.submit(game.decide, position.state, seat, chosen, context)
            )

    def preview(self, game_id: str, player: Player, move: object) -> object:
        """What the player may know of a move before making it."""
        position = self._logs.latest(game_id)
        seat, chosen = _read_move(position, player, move)
        preview = position.game.preview(position.state, seat, chosen, self._context())
        if preview is None:
            raise BadInput("This move has no preview.", code="no_preview")
        return preview

    async def _answered(self, position: Position, request: _Request) -> Position | None:
        if request.key is None:
            return None
        commit = await to_thread(self._logs.commit_by_key, position, request.key)
        if commit is None:
            return None
        if commit.request_hash != request.hash:
            raise key_reused()
        return (await to_thread(self._logs.earlier, position, commit.version)).as_latest()


def _read_move(position: Position, player: Player, move: object) -> tuple[Seat, Any]:
    seat, chosen = _seat(position, player), codec_for(position.game.shapes).read_move(move)
    if isinstance(chosen, Resign) and chosen.seat is not None:
        if chosen.seat not in position.seats_of(player):
            raise Forbidden("That seat is not yours.", code="not_your_seat")
        return chosen.seat, chosen
    return seat, chosen


def _seat(position: Position, player: Player) -> Seat:
    seat = position.seat_of(player)
    if seat is None:
        raise no_seat()
    return seat
