"""Game records: the files in which games pass between programs."""

from collections.abc import Callable
from typing import BinaryIO

from wordhall.games.context import Context
from wordhall.games.interface import Onlooker
from wordhall.games.registry import GAMES, RECORD_FORMATS, RecordFormat
from wordhall.hall.logs import GameLogs
from wordhall.hall.position import Snapshot, snapshot
from wordhall.hall.refusals import Forbidden, NotFound
from wordhall.store.players import Player
from wordhall.store.records import SeatRecord


class Records:
    def __init__(self, logs: GameLogs, context: Callable[[], Context]) -> None:
        self._logs, self._context = logs, context

    def export(self, game_id: str) -> tuple[str, str]:
        """The file's name, and its text."""
        position = self._logs.latest(game_id)
        form = _format_of(position.game.kind)
        if not position.over:
            raise Forbidden("A record shows every rack, so it comes at the end.", code="in_play")
        names = [seat.name or "Nobody" for seat in snapshot(position, None).seats]
        view = position.game.view(position.state, Onlooker.HINDSIGHT)
        return f"{position.game.kind}-{game_id[:8]}.{form.extension}", form.write(view, names)

    def add(self, player: Player, kind: str, file: BinaryIO, words: str | None) -> Snapshot:
        """A finished game in the player's history, with the player in every seat."""
        context = self._context()
        record, game = _format_of(kind).read(file, context.shelf, words), GAMES[kind]
        seats = [SeatRecord(player.id)] * game.seat_count(record.deal)
        game_id = self._logs.create(game, "{}", record.deal, seats, context.now, record.commits)
        return snapshot(self._logs.latest(game_id), player)


def _format_of(kind: str) -> RecordFormat:
    if kind not in RECORD_FORMATS:
        raise NotFound("This game has no format for records.", code="no_record")
    return RECORD_FORMATS[kind]
