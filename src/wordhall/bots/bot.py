"""What a computer player is."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

from wordhall.errors import BadInput, IllegalMove, quote
from wordhall.games.table import Table


class Bot(ABC):
    """A player of one kind of game. One instance may serve many games, so it keeps no state."""

    @abstractmethod
    def choose(self, view: Any, chance: Random) -> Any:
        """A legal move, from the seat's view. Draw from `chance`, so that matches repeat."""


def take_turn(
    table: Table[Any, Any, Any, Any, Any, Any], seat: int, bot: Bot, chance: Random
) -> None:
    """Play a bot's move, telling its author what was wrong with a bad one."""
    move, name = bot.choose(table.view(seat), chance), type(bot).__name__
    if not isinstance(move, table.game.shapes.move):
        raise BadInput(f"{name}.choose returned {quote(repr(move))}, which is not a move.")
    try:
        table.play(move, seat)
    except IllegalMove as error:
        raise IllegalMove(f"{name} played {move}: {error}", code=error.code) from None
