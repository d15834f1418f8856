"""Hosting any game: showing it, and taking its moves."""

import json
from collections.abc import Callable

from wordhall.errors import BadInput
from wordhall.games.context import Context
from wordhall.games.interface import GameOver, Seat
from wordhall.hall.codec import codec_for
from wordhall.hall.ids import digest
from wordhall.hall.logs import GameLogs
from wordhall.hall.position import Position, Snapshot, snapshot
from wordhall.hall.refusals import Conflict, Forbidden, NotFound
from wordhall.hall.spoilers import Spoilers
from wordhall.store.players import Player


class Host:
    def __init__(self, logs: GameLogs, spoilers: Spoilers, context: Callable[[], Context]) -> None:
        self._logs, self._spoilers, self._context = logs, spoilers, context

    def show(self, game_id: str, player: Player | None, version: int | None = None) -> Snapshot:
        latest = self._logs.latest(game_id)
        self._spoilers.check_may_see(latest, player)
        if version is None:
            return snapshot(latest, player)
        if not 0 <= version <= latest.version:
            raise NotFound(f"This game has versions 0 to {latest.version}.", code="no_such_version")
        if version < latest.version and not latest.may_rewind:
            raise Forbidden("This game can be replayed once it ends.", code="in_play")
        return snapshot(self._logs.earlier(latest, version), player, hindsight=latest.over)

    def move(
        self, game_id: str, player: Player, version: int, move: object, key: str | None = None
    ) -> Snapshot:
        """Take a move made at `version`. A repeat with the same `key` gets the first answer."""
        request_key = request_hash = None
        if key is not None:
            request_key = digest(f"{player.id} {key}")
            request_hash = digest(json.dumps([version, move], sort_keys=True))
        while True:
            position = self._logs.latest(game_id)
            seat = _seat(position, player)
            if request_key and (answered := self._answered(position, request_key, request_hash)):
                return snapshot(answered, player)
            if position.over:
                raise GameOver
            if version != position.version:
                raise Conflict(
                    f"The game has moved on: it is at version {position.version}, not {version}.",
                    code="stale_version",
                )
            context = self._context()
            chosen = codec_for(position.game.shapes).read_move(move)
            events = position.game.play(position.state, seat, chosen, context)
            after = self._logs.append(position, events, context.now, request_key, request_hash)
            # Losing a race goes round once more, to the repeat's answer or the right refusal.
            if after is not None:
                return snapshot(after, player)

    def preview(self, game_id: str, player: Player, move: object) -> object:
        """What the player may know of a move before making it."""
        position = self._logs.latest(game_id)
        seat, chosen = _seat(position, player), codec_for(position.game.shapes).read_move(move)
        preview = position.game.preview(position.state, seat, chosen, self._context())
        if preview is None:
            raise BadInput("This move has no preview.", code="no_preview")
        return preview

    def _answered(self, position: Position, key: str, request_hash: str | None) -> Position | None:
        commit = self._logs.commit_by_key(position, key)
        if commit is None:
            return None
        if commit.request_hash != request_hash:
            raise BadInput("That Idempotency-Key was used for another move.", code="key_reused")
        return self._logs.earlier(position, commit.version).as_latest()


def _seat(position: Position, player: Player) -> Seat:
    seat = position.seat_of(player)
    if seat is None:
        raise Forbidden("You have no seat in this game.", code="not_your_seat")
    return seat
