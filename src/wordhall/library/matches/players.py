"""A bot as a match seats it: in this process, in one of its own, or as another program."""

from random import Random
from typing import Any, Protocol

from wordhall.bots.bot import Bot, move_for, name_of
from wordhall.bots.registry import bot_named
from wordhall.games.context import WordStore
from wordhall.games.interface import AnyGame
from wordhall.library.matches.bot_process import BotProcess, UnmadeBot
from wordhall.library.matches.program import PREFIX, Program
from wordhall.library.matches.referee import refereed

Entrant = Bot | UnmadeBot | str
"""Text is a built-in bot's name, or `exec:COMMAND`."""


class Player(Protocol):
    name: str

    def start(self) -> None:
        """Get ready for another game than the last. Raises `BadInput` if it cannot play at all."""

    def move(self, view: Any, chance: Random) -> Any:
        """Raises `Forfeit` if the bot fails, dies or runs out of time."""

    def forget(self) -> None:
        """It has forfeited a game, and nothing that it still has to say belongs to the next."""

    def stop(self) -> object:
        """End any process. The next move starts another."""


class LocalPlayer:
    """`seconds` is None for a bot that is trusted."""

    def __init__(
        self, bot: Bot, name: str, game: AnyGame, word_store: WordStore, seconds: float | None
    ) -> None:
        self.bot, self.name = bot, name
        self._game, self._word_store, self._seconds = game, word_store, seconds

    def start(self) -> None:
        pass

    def move(self, view: Any, chance: Random) -> Any:
        with refereed(self.name, self._seconds):
            return move_for(self.bot, self._game, view, self._word_store, chance, self._seconds)

    def forget(self) -> None:
        pass

    def stop(self) -> None:
        pass


def try_out(player: Player) -> None:
    """Raises `BadInput` if it cannot be started."""
    try:
        player.start()
    finally:
        player.stop()


def player_for(
    bot: Entrant, game: AnyGame, word_store: WordStore, seconds: float, is_apart: bool = False
) -> Player:
    """Unless it `is_apart`, a caller's own object stays in their process, for them to look into."""
    if isinstance(bot, str):
        if bot.startswith(PREFIX):
            return Program(bot, game, word_store, seconds)
        return LocalPlayer(bot_named(game.kind, bot, timed=False), bot, game, word_store, None)
    if isinstance(bot, UnmadeBot):
        return BotProcess(bot, game, word_store, seconds)
    if is_apart:
        return BotProcess(UnmadeBot(name_of(bot), lambda: bot), game, word_store, seconds)
    return LocalPlayer(bot, name_of(bot), game, word_store, seconds)
