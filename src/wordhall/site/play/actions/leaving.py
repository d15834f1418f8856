"""What becomes of a player's games when their account goes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from wordhall.errors import IllegalMove
from wordhall.games.interface import Resign, Seat
from wordhall.games.protocols import Crowd
from wordhall.messages import Message
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.play import logs
from wordhall.site.play.context import context_of
from wordhall.site.play.position import Position
from wordhall.site.play.queries.people import count_games, open_seats_of_former
from wordhall.site.play.refusals import DamagedGame


def resign_games(tx: Tx, ids: Sequence[str] | None = None) -> None:
    """Those that erased players, or these of them, had with others. A challenge is called off."""
    for game_id, seat, player_id in open_seats_of_former(tx, ids):
        # A seat that has resigned from a game for several cannot do so again.
        with suppress(DamagedGame, NotFound, IllegalMove):
            _resign(tx, game_id, seat, Player(player_id, ""))


def game_losses(tx: Tx, player: Player) -> Iterator[Message]:
    alone, finished, in_play = count_games(tx, player.id)
    if alone:
        yield Message("Games of your own that go: {count:,}.", code="own_games_go", count=alone)
    if in_play:
        yield Message(
            "Games with others that are resigned or called off: {count:,}.",
            code="games_resigned",
            count=in_play,
        )
    if finished:
        yield Message(
            "Games with others that stay, without your name: {count:,}.",
            code="games_stay",
            count=finished,
        )


def _resign(tx: Tx, game_id: str, seat: Seat, player: Player) -> None:
    while not (position := logs.latest(tx, game_id)).over:
        if not (events := _giving_up(tx, position, seat)):
            return
        if after := logs.append(tx, position, events, tx.now):
            if not after.over and seat in after.awaited:
                logs.take_seats(tx, after, [seat], player)
            return


def _giving_up(tx: Tx, position: Position, seat: Seat) -> Sequence[Any]:
    """A crowd plays on without anyone but its host."""
    if isinstance(game := position.game, Crowd):
        return () if seat else game.ending(position.state)
    return game.play(position.state, seat, Resign(), context_of(tx))
