"""What a computer player is."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.context import WordStore
from wordhall.games.interface import AnyGame
from wordhall.games.local_game import AnyLocalGame
from wordhall.games.protocols import Briefing


class Bot(ABC):
    """A player of one kind of game. One instance may serve many games, so it keeps no state."""

    @abstractmethod
    def choose(self, view: Any, chance: Random) -> Any:
        """A legal move, from the seat's briefing. Draw from `chance`, so that matches repeat."""


def name_of(bot: Bot) -> str:
    return str(getattr(bot, "name", type(bot).__name__))


def move_for(
    bot: Bot,
    game: AnyGame,
    view: Any,
    word_store: WordStore,
    chance: Random,
    seconds: float | None = None,
) -> Any:
    """The move that the rules make for every bot, or else its own choice, made in `seconds`."""
    return forced_move(game, view, word_store) or choice_of(
        bot, game, briefing(game, view, word_store, seconds), chance
    )


def briefing(game: AnyGame, view: Any, word_store: WordStore, seconds: float | None = None) -> Any:
    return game.briefing(view, word_store, seconds) if isinstance(game, Briefing) else view


def forced_move(game: AnyGame, view: Any, word_store: WordStore) -> Any:
    return game.forced_move(view, word_store) if isinstance(game, Briefing) else None


def choice_of(bot: Bot, game: AnyGame, shown: Any, chance: Random) -> Any:
    move = bot.choose(shown, chance)
    if isinstance(move, str) and isinstance(game, Briefing):
        return game.read_move(move)
    if not isinstance(move, game.shapes.move):
        raise BadInput(
            "{bot}.choose returned {move:quoted}, which is not a move.",
            bot=name_of(bot),
            move=repr(move),
        )
    return move


def take_turn(local: AnyLocalGame, seat: int, bot: Bot, chance: Random) -> None:
    move = move_for(bot, local.game, local.view(seat), local.context().word_store, chance)
    play_for(name_of(bot), local, seat, move)


def play_for(name: str, local: AnyLocalGame, seat: int, move: Any) -> None:
    """Play a bot's move, telling its author what was wrong with a bad one."""
    try:
        local.play(move, seat)
    except IllegalMove as error:
        raise IllegalMove(
            "{name} played {move}: {cause}", code=error.code, name=name, move=move, cause=error
        ) from None
