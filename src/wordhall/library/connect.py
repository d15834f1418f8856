"""Playing Letter Connect from Python."""

import time
from random import Random
from typing import Any

from wordhall.bots.bot import Bot, take_turn
from wordhall.bots.connect.review import ConnectReview, review_connect
from wordhall.bots.registry import bot_named
from wordhall.games.connect.board import Variant
from wordhall.games.connect.model import ConnectMove, ConnectOptions, ConnectView, Line
from wordhall.games.connect.rules import ConnectRules
from wordhall.games.context import EmptyWordStore
from wordhall.games.interface import GameOver, Resign
from wordhall.games.local_game import LocalGame
from wordhall.library.base import UndoableGame


class ConnectGame(UndoableGame):
    """A board of the given `letters`, or of `size` random ones (10 by default) from `seed`."""

    _local: LocalGame[Any, Any, Any, ConnectMove, Any, ConnectView]

    def __init__(
        self,
        letters: str | None = None,
        *,
        size: int | None = None,
        variant: Variant = "classic",
        seed: int | None = None,
    ) -> None:
        self._chance = Random(seed)
        options = ConnectOptions(letters, size, variant)
        self._local = LocalGame(ConnectRules(), options, EmptyWordStore(), self._chance, time.time)

    @property
    def view(self) -> ConnectView:
        return self._local.view()

    @property
    def over(self) -> bool:
        return self._local.over

    def play(self, one: int, other: int) -> None:
        """Join two letters for whoever is to move. Raises `IllegalMove`, naming the rule."""
        self._make(Line((one, other)))

    def play_bot(self, bot: Bot | str) -> None:
        """Let a bot, or the built-in one of that name, make the next move."""
        if self.over:
            raise GameOver
        player = bot_named(ConnectRules.kind, bot) if isinstance(bot, str) else bot
        take_turn(self._local, self.view.to_move, player, self._chance)

    def resign(self) -> None:
        self._make(Resign())

    def review(self) -> ConnectReview:
        """Who stood to win after each move so far, and the moves that changed it."""
        return review_connect(self.view)

    def _make(self, move: ConnectMove) -> None:
        self._local.play(move, self.view.to_move)
