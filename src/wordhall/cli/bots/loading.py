"""Loading someone's own bot, which a command names as `module:Class`."""

import sys
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from wordhall.bots.bot import Bot
from wordhall.errors import BadInput, quote
from wordhall.library.matches.bot_process import UnmadeBot
from wordhall.library.matches.program import PREFIX
from wordhall.library.matches.referee import described


def entrant_named(name: str) -> UnmadeBot | str:
    """A built-in bot and a program stay as their names."""
    is_a_class = ":" in name and not name.startswith(PREFIX)
    return UnmadeBot(name, partial(_UsersBot, name)) if is_a_class else name


class _UsersBot(Bot):
    def __init__(self, name: str) -> None:
        self.name = name
        module, _, class_name = name.rpartition(":")
        sys.path.insert(0, str(Path.cwd()))
        try:
            self._bot = getattr(import_module(module.removesuffix(".py")), class_name)()
        except (Exception, SystemExit) as error:
            raise BadInput(f"The bot {quote(name)} cannot be made: {described(error)}") from None
        if not callable(getattr(self._bot, "choose", None)):
            raise BadInput(f"The bot {quote(name)} has no method choose(position, chance).")

    def choose(self, view: Any, chance: Random) -> Any:
        return self._bot.choose(view, chance)
