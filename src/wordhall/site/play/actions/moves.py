"""Taking a move in any game. Those that arrive at one moment share a transaction."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.context import Context
from wordhall.games.interface import GameOver, Resign, Seat
from wordhall.games.protocols import Assisted
from wordhall.refusals import Forbidden
from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Work
from wordhall.runtime.metrics import count_move
from wordhall.runtime.threads import background_threads
from wordhall.site.common import Player, Site, Tx, digest
from wordhall.site.common.ids import RequestKey
from wordhall.site.play import codec, logs, refusals
from wordhall.site.play.access import own_seat
from wordhall.site.play.actions.crowds import Moving, serve_crowds
from wordhall.site.play.context import context_of
from wordhall.site.play.jobs.timekeeper import ClockUnchecked, Timekeeper, check_clocks
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import commits_by_key
from wordhall.site.play.views.game import Snapshot, snapshot
from wordhall.site.vocabulary.source import CachedWordStore, NotCached, SiteWordStore

_in_order = json.JSONEncoder(sort_keys=True).encode


async def make_move(
    site: Site, game_id: str, player: Player, version: int, move: object, key: str | None = None
) -> Snapshot:
    """Take a move made at `version`. A repeat with the same `key` gets the first answer."""
    while True:
        try:
            return await _take_move(site, game_id, player, version, move, key)
        except ClockUnchecked:
            await site.batch(check_clocks, None)


async def _take_move(
    site: Site, game_id: str, player: Player, version: int, move: object, key: str | None
) -> Snapshot:
    request = RequestKey()
    if key is not None:
        request = RequestKey(digest(f"{player.id} {key}"), digest(_in_order([version, move])))
    position = logs.last_seen(site, game_id) or await site.batch(logs.latest_all, game_id)
    if position.is_crowd:
        moving = Moving(game_id, player, version, move, request)
        return snapshot(await site.batch(serve_crowds, moving), player)
    # Most moves need no reading from the database. A refusal does, as it may be out of date.
    if position.version == version and not position.over:
        try:
            if after := await _make(site, position, player, move, request):
                return snapshot(after, player)
        except (BadInput, IllegalMove, Forbidden):
            if await site.batch(logs.latest_all, game_id) is position:
                raise
    # Losing a race goes round once more, to the repeat's answer or the right refusal.
    lost_race = False
    while True:
        own_seat(position := await site.batch(logs.latest_all, game_id), player)
        is_current = version == position.version
        may_be_repeat = request.key and (lost_race or position.over or not is_current)
        if may_be_repeat and (answered := await site.run_async(_answered, position, request)):
            return snapshot(answered, player)
        if position.over:
            raise GameOver
        if not (is_current or await site.run_async(logs.has_only_seated_since, position, version)):
            raise refusals.stale_version(position.version, version)
        if after := await _make(site, position, player, move, request):
            return snapshot(after, player)
        lost_race = True


def preview_move(tx: Tx, game_id: str, player: Player, move: object) -> object:
    """What the player may know of a move before making it."""
    position = logs.latest(tx, game_id)
    game, (seat, chosen) = position.game, _read_move(position, player, move)
    if isinstance(game, Assisted) and (
        preview := game.preview(position.state, seat, chosen, context_of(tx))
    ):
        return preview
    raise BadInput("This move has no preview.", code="no_preview")


async def _make(
    site: Site, position: Position, player: Player, move: object, request: RequestKey
) -> Position | None:
    context = context_of(site.reader, site.shared(CachedWordStore))
    site.shared(Timekeeper).check_clock(position, context.now)
    events = await _decide(site, position, player, move, context)
    if reserved := position.reserved_for(player):
        # To move is to join. The move goes round again.
        await site.run_async(logs.take_seats, position, reserved, player)
        return None
    after, addition = logs.following(position, events, context.now, request)
    if not await site.batch(logs.append_all, (after, addition)):
        return None
    count_move(position.game.kind)
    return logs.remember(site.reader, after)


async def _decide(
    site: Site, position: Position, player: Player, move: object, context: Context
) -> Sequence[Any]:
    """A thread costs more than most moves do, so only those that may be slow get one."""
    game, (seat, chosen) = position.game, _read_move(position, player, move)
    if game.is_quick(position.state, chosen):
        with suppress(NotCached):
            return game.decide(position.state, seat, chosen, context)
    context = replace(context, word_store=SiteWordStore(site.reader))
    decide, queue = partial(game.decide, position.state, seat, chosen, context), Work.SLOW_MOVES
    return await site.limits.queues[queue].run(Job(player.id), decide, site.shared(_slow_threads))


def _slow_threads(site: Site) -> ThreadPoolExecutor:
    return background_threads(site.options.costly_running, "slow-move")


def _answered(tx: Tx, position: Position, request: RequestKey) -> Position | None:
    commit = commits_by_key(tx, position.row.number, [request.key or ""]).get(request.key)
    if commit is None or commit.version > position.version:
        return None
    if commit.request_hash != request.hash:
        raise refusals.key_reused()
    return logs.earlier(tx, position, commit.version).as_latest()


def _read_move(position: Position, player: Player, move: object) -> tuple[Seat, Any]:
    seat, chosen = own_seat(position, player), codec.codec_for(position.game.shapes).read_move(move)
    if isinstance(chosen, Resign) and chosen.seat is not None:
        if chosen.seat not in position.seats_of(player):
            raise Forbidden("That seat is not yours.", code="not_your_seat")
        return chosen.seat, chosen
    return seat, chosen
