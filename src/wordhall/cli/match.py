"""`wordhall match`."""

import json
import secrets
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from wordhall.bots.bot import Bot
from wordhall.cli.progress import progress_bar
from wordhall.cli.sources import chosen_shelf
from wordhall.cores import usable_cores
from wordhall.errors import BadInput, WordhallError, printable, quote
from wordhall.library.match import MatchResult, play_match


def run(
    bots: list[str],
    games: int,
    seed: int | None,
    workers: int | None,
    as_json: bool,
    **words: str | None,
) -> None:
    one, other = (_UsersBot(name) if ":" in name else name for name in bots)
    shelf = chosen_shelf(**words)
    seed = secrets.randbelow(10**9) if seed is None else seed
    with progress_bar(games, "games") as progress:
        result = play_match(
            "crossword",
            one,
            other,
            games=games,
            seed=seed,
            words=shelf.words,
            values=shelf.tiles.letter_values(),
            workers=workers or usable_cores(),
            progress=progress,
        )
    print(_as_json(result, seed) if as_json else _as_text(result, seed, *bots))


class _UsersBot(Bot):
    """Loads `module:Class`, and turns what goes wrong in it into one line that says where."""

    def __init__(self, name: str) -> None:
        self.name = name
        module, _, class_name = name.rpartition(":")
        sys.path.insert(0, str(Path.cwd()))
        try:
            self._bot = getattr(import_module(module.removesuffix(".py")), class_name)()
        except Exception as error:
            raise BadInput(f"The bot {quote(name)} cannot be made: {_described(error)}") from None
        if not callable(getattr(self._bot, "choose", None)):
            raise BadInput(f"The bot {quote(name)} has no method choose(position, chance).")

    def choose(self, view: Any, chance: Random) -> Any:
        try:
            return self._bot.choose(view, chance)
        except Exception as error:
            raise WordhallError(
                f"{self.name} failed at {view.cgp()}: {_described(error)}"
            ) from None


def _described(error: Exception) -> str:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(Path.cwd())]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return printable(f"{type(error).__name__}: {error}{where}")


def _as_json(result: MatchResult, seed: int) -> str:
    names = [
        "games",
        "wins",
        "ties",
        "mean_scores",
        "seconds",
        "win_rate",
        "interval",
        "margin_interval",
    ]
    return json.dumps({name: getattr(result, name) for name in names} | {"seed": seed})


def _as_text(result: MatchResult, seed: int, one: str, other: str) -> str:
    low, high = result.interval
    lines = [
        f"{one} won {result.wins[0]:,}, {other} won {result.wins[1]:,}, and {result.ties:,} tied.",
        f"{one}'s win rate: {result.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})",
        "Mean scores: {:.1f} and {:.1f}".format(*result.mean_scores),
    ]
    if result.margin_interval:
        lines[-1] += " (95% interval of the lead {:+.1f} to {:+.1f})".format(
            *result.margin_interval
        )
    return "\n".join(
        [*lines, f"{result.games:,} games in {result.seconds:.1f} s, from seed {seed}"]
    )
