"""Hosting games in which many join and move at once.

What waits for one game is decided in turn and stored in one transaction, under the game's lock.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from wordhall.errors import WordhallError
from wordhall.games.context import Context
from wordhall.games.interface import GameOver
from wordhall.hall.metrics import count_move
from wordhall.hall.play.codec import codec_for
from wordhall.hall.play.logs import GameLogs, following
from wordhall.hall.play.position import Position
from wordhall.hall.play.timekeeper import Timekeeper
from wordhall.hall.refusals import Conflict, key_reused, no_seat, stale_version
from wordhall.hall.workers.batches import Batches
from wordhall.store.game_rows import Commit, Run, SeatRow, Seats
from wordhall.store.games import GameStore
from wordhall.store.players import Player


@dataclass(frozen=True)
class Joining:
    game_id: str
    player: Player
    name: str


@dataclass(frozen=True)
class Moving:
    """`key` and `hash` tell a repeat of its request."""

    game_id: str
    player: Player
    version: int
    move: object
    key: str | None
    hash: str | None


Asked = Joining | Moving


class Crowds:
    def __init__(
        self,
        store: GameStore,
        logs: GameLogs,
        timekeeper: Timekeeper,
        context: Callable[[], Context],
    ) -> None:
        self._store, self._logs, self._timekeeper, self._context = store, logs, timekeeper, context
        self.take = Batches(self._serve)

    def _serve(self, asked: list[Asked]) -> list[Position | Exception]:
        by_game = defaultdict(list)
        for place, each in enumerate(asked):
            by_game[each.game_id].append(place)
        answers: dict[int, Position | Exception] = {}
        for game_id, places in by_game.items():
            try:
                served = self._serve_game(game_id, [asked[place] for place in places])
            except WordhallError as error:
                served = [error] * len(places)
            answers |= dict(zip(places, served, strict=True))
        return [answers[place] for place in range(len(asked))]

    def _serve_game(self, game_id: str, asked: list[Asked]) -> list[Position | Exception]:
        position = self._logs.last_seen(game_id) or self._logs.latest(game_id)
        refusals: dict[int, Exception] = {}

        def build(version: int, notices: int, used: dict[str, str | None]) -> Run:
            nonlocal position
            if (version, notices) != (position.version, position.row.notices):
                position = self._logs.latest(game_id)
            before, context = position, self._context()
            commits: list[Commit] = []
            for place, each in enumerate(asked):
                try:
                    if isinstance(each, Joining):
                        position = _seated(position, each, context, commits)
                    elif each.key not in used:
                        self._timekeeper.check_clock(position, context.now)
                        position = _moved(position, each, context, commits)
                        used |= {each.key: each.hash} if each.key else {}
                    elif used[each.key] != each.hash:
                        raise key_reused()
                except WordhallError as refusal:
                    refusals[place] = refusal
            seats = list(position.row.seats[len(before.row.seats) :])
            position = replace(position, row=replace(position.row, notices=notices + bool(seats)))
            is_news = position.news_at > before.version
            return Run(before.row, commits, seats, position.stored_status, is_news)

        keys = [each.key for each in asked if isinstance(each, Moving) and each.key]
        self._store.append_run(game_id, keys, build)
        self._logs.remember(position)
        return [refusals.get(place, position) for place in range(len(asked))]


def _seated(
    position: Position, joining: Joining, context: Context, commits: list[Commit]
) -> Position:
    """Someone who is back keeps their seat. A name that is taken gets a number."""
    player, seats = joining.player, position.row.seats
    if position.over:
        raise GameOver
    if position.seats_of(player):
        return position
    if len(seats) >= position.game.most_seats:
        raise Conflict("This game is full.", code="seat_taken")
    events = position.game.join(position.state)
    taken = {(seat.alias or "").casefold() for seat in seats}
    names = (f"{joining.name} {number}" if number > 1 else joining.name for number in count(1))
    alias = next(name for name in names if name.casefold() not in taken)
    row = replace(position.row, seats=Seats((*seats, SeatRow(player.id, player.name, alias=alias))))
    return _after(replace(position, row=row), events, context, commits)


def _moved(position: Position, moving: Moving, context: Context, commits: list[Commit]) -> Position:
    game, seat = position.game, position.seat_of(moving.player)
    if seat is None:
        raise no_seat()
    move = codec_for(game.shapes).read_move(moving.move)
    if position.over:
        raise GameOver
    if not (game.is_timeless(move) or position.news_at <= moving.version <= position.version):
        raise stale_version(position.version, moving.version)
    events = game.decide(position.state, seat, move, context)
    count_move(game.kind)
    return _after(position, events, context, commits, moving.key, moving.hash)


def _after(
    position: Position,
    events: Sequence[Any],
    context: Context,
    commits: list[Commit],
    *request: str | None,
) -> Position:
    after, addition = following(position, events, context.now, *request)
    commits.append(addition.commit)
    return after
