"""Hosting games in which many join and move at once.

What waits for one game is decided in turn and stored in one transaction, under the game's lock.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from wordhall.errors import WordhallError
from wordhall.games.context import Context
from wordhall.games.interface import GameOver
from wordhall.games.protocols import Crowd
from wordhall.refusals import Conflict
from wordhall.runtime.metrics import count_move
from wordhall.site.common import Player, Tx
from wordhall.site.common.ids import RequestKey
from wordhall.site.common.players import unused_name
from wordhall.site.play import hooks
from wordhall.site.play.access import own_seat
from wordhall.site.play.codec import codec_for
from wordhall.site.play.context import context_of
from wordhall.site.play.jobs.timekeeper import Timekeeper
from wordhall.site.play.logs import following, last_seen, latest, remember
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import append_run, commits_by_key, head_of
from wordhall.site.play.refusals import key_reused, stale_version
from wordhall.site.play.rows import Commit, SeatRow, Seats, every_move_of


@dataclass(frozen=True)
class Joining:
    game_id: str
    player: Player
    name: str


@dataclass(frozen=True)
class Moving:
    game_id: str
    player: Player
    version: int
    move: object
    request: RequestKey


def serve_crowds(tx: Tx, asked: Sequence[Joining | Moving]) -> list[Position | Exception]:
    by_game = defaultdict(list)
    for place, each in enumerate(asked):
        by_game[each.game_id].append(place)
    answers: dict[int, Position | Exception] = {}
    for game_id, places in by_game.items():
        try:
            served = tx.separately(_serve_game, game_id, [asked[place] for place in places])
        except WordhallError as error:
            served = [error] * len(places)
        answers |= dict(zip(places, served, strict=True))
    return [answers[place] for place in range(len(asked))]


def _serve_game(tx: Tx, game_id: str, asked: list[Joining | Moving]) -> list[Position | Exception]:
    before = last_seen(tx.site, game_id) or latest(tx, game_id)
    if (head := head_of(tx, game_id, lock=True)) is None:
        raise Conflict("That game has just been deleted.")
    if (head.version, head.notices) != (before.version, before.row.notices):
        before = latest(tx, game_id)
    keys = [each.request.key for each in asked if isinstance(each, Moving) and each.request.key]
    used = {key: it.request_hash for key, it in commits_by_key(tx, before.row.number, keys).items()}
    position, context, run, refusals = before, context_of(tx), list[Commit](), {}
    for place, each in enumerate(asked):
        try:
            if isinstance(each, Joining):
                position = _seated(position, each, context, run)
            elif each.request.key not in used:
                tx.site.shared(Timekeeper).check_clock(position, context.now)
                position = _moved(position, each, context, run)
                used |= {each.request.key: each.request.hash} if each.request.key else {}
            elif used[each.request.key] != each.request.hash:
                raise key_reused()
        except WordhallError as refusal:
            refusals[place] = refusal
    if run:
        notices = head.notices + (len(position.row.seats) > len(before.row.seats))
        position = remember(tx, replace(position, row=replace(position.row, notices=notices)))
        append_run(tx, before.row, position.row, run, position.stored_status)
        if is_news := position.news_at > before.version:
            hooks.progressed(tx, position)
        tx.announce([game_id if is_news else every_move_of(game_id)])
    return [refusals.get(place, position) for place in range(len(asked))]


def _seated(
    position: Position, joining: Joining, context: Context, commits: list[Commit]
) -> Position:
    """Someone who is back keeps their seat. A name that is taken gets a number."""
    game, player, seats = cast(Crowd, position.game), joining.player, position.row.seats
    if position.over:
        raise GameOver
    if position.seats_of(player):
        return position
    if len(seats) >= game.most_seats:
        raise Conflict("This game is full.", code="seat_taken")
    events = game.join(position.state)
    alias = unused_name(joining.name, {(seat.alias or "").casefold() for seat in seats})
    row = replace(position.row, seats=Seats((*seats, SeatRow(player.id, player.name, alias=alias))))
    return _after(replace(position, row=row), events, context, commits)


def _moved(position: Position, moving: Moving, context: Context, commits: list[Commit]) -> Position:
    game, seat = position.game, own_seat(position, moving.player)
    move = codec_for(game.shapes).read_move(moving.move)
    if position.over:
        raise GameOver
    is_timeless = cast(Crowd, game).is_timeless(move)
    if not (is_timeless or position.news_at <= moving.version <= position.version):
        raise stale_version(position.version, moving.version)
    events = game.decide(position.state, seat, move, context)
    count_move(game.kind)
    return _after(position, events, context, commits, moving.request)


def _after(
    position: Position,
    events: Sequence[Any],
    context: Context,
    commits: list[Commit],
    request: RequestKey | None = None,
) -> Position:
    after, addition = following(position, events, context.now, request)
    commits.append(addition.commit)
    return after
