"""Games with nobody seated, in which whoever has the id moves for whoever is to act."""

from collections.abc import Callable
from typing import Any

from wordhall.games.context import Context
from wordhall.games.interface import AnyGame, GameOver, Onlooker
from wordhall.hall.play.codec import codec_for
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import NotFound
from wordhall.store.game_rows import SeatRow


class OpenGames:
    def __init__(self, logs: GameLogs, context: Callable[[], Context]) -> None:
        self._logs, self._context = logs, context

    def start(self, game: AnyGame, options: Any) -> str:
        context = self._context()
        deal = game.deal(options, context)
        encoded = codec_for(game.shapes).options.dump_json(options).decode()
        seats = [SeatRow()] * game.seat_count(deal)
        return self._logs.create(game, encoded, deal, seats, context.now)

    def view(self, game_id: str) -> Any:
        return _view(self._latest(game_id))

    def move(self, game_id: str, move: Any) -> Any:
        """Moves carry no version, so those sent at once are judged one after another."""
        while True:
            position, context = self._latest(game_id), self._context()
            if position.over:
                raise GameOver
            events = position.game.play(position.state, position.turn[0], move, context)
            if after := self._logs.append(position, events, context.now):
                return _view(after)

    def _latest(self, game_id: str) -> Position:
        position = self._logs.latest(game_id)
        row = position.row
        if row.header.invitation or not all(seat.is_empty for seat in row.seats):
            raise NotFound("There is no such game.")
        return position


def _view(position: Position) -> Any:
    return position.game.view(position.state, Onlooker.SPECTATOR)
