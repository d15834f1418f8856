"""Games with nobody seated, in which whoever has the id moves for whoever is to act."""

from typing import Any

from wordhall.games.interface import AnyGame, GameOver, Onlooker
from wordhall.site.common import Tx
from wordhall.site.play.context import context_of
from wordhall.site.play.logs import append, create_game, latest, new_header
from wordhall.site.play.position import Position
from wordhall.site.play.refusals import no_such_game
from wordhall.site.play.rows import SeatRow


def start_open_game(tx: Tx, game: AnyGame, options: Any) -> str:
    deal = game.deal(options, context_of(tx))
    return create_game(
        tx, new_header(tx, game, options, deal), deal, [SeatRow()] * game.seat_count(deal)
    )


def open_view(tx: Tx, game_id: str) -> Any:
    return _view(_open_game(tx, game_id))


def move_openly(tx: Tx, game_id: str, move: Any) -> Any:
    """Moves carry no version, so those sent at once are judged one after another."""
    while not (position := _open_game(tx, game_id)).over:
        events = position.game.play(position.state, position.turn[0], move, context_of(tx))
        if after := append(tx, position, events, tx.now):
            return _view(after)
    raise GameOver


def _open_game(tx: Tx, game_id: str) -> Position:
    position = latest(tx, game_id)
    if position.row.header.invitation or not all(seat.is_empty for seat in position.row.seats):
        raise no_such_game()
    return position


def _view(position: Position) -> Any:
    return position.game.view(position.state, Onlooker.SPECTATOR)
