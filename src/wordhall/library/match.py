"""Two bots against each other."""

import time
from collections.abc import Callable
from contextlib import closing, nullcontext
from dataclasses import fields
from random import Random
from typing import Any

from wordhall.bots.registry import BOTS
from wordhall.errors import BadInput, quote
from wordhall.folders import expand_home
from wordhall.games.registry import GAMES, RECORD_FORMATS
from wordhall.library.matches.files import save_record, turns_file
from wordhall.library.matches.pairing import Pairing, Terms, check_size
from wordhall.library.matches.players import Entrant, player_for
from wordhall.library.matches.referee import MOVE_SECONDS
from wordhall.library.matches.result import MatchResult, Tally
from wordhall.library.matches.workers import play_all, tasks_of
from wordhall.library.sources import ValueSource, WordSource, word_store_of
from wordhall.words.files.streams import FilePath

__all__ = ["MatchResult", "play_match"]


def play_match(
    kind: str,
    one: Entrant,
    other: Entrant,
    *,
    games: int = 100,
    seed: int | None = None,
    words: WordSource = None,
    values: ValueSource = None,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
    save: FilePath | None = None,
    turns: FilePath | None = None,
    move_seconds: float = MOVE_SECONDS,
    **options: Any,
) -> MatchResult:
    """Play two bots, built-in ones by name, or `exec:` programs, each deal from both seats.

    A `seed` gives the same result with any number of `workers`. `progress` hears of games played.
    Records go in the folder `save`, and a line of JSON for each turn in the new file `turns`.
    A bot that fails, or outlasts `move_seconds`, loses that game.
    """
    if kind not in BOTS:
        raise BadInput(f"Bots play {', '.join(BOTS)}, not {quote(kind)}.")
    check_size(games, move_seconds)
    game, started = GAMES[kind], time.perf_counter()
    try:
        chosen = game.shapes.options(**options)
    except TypeError:
        known = ", ".join(field.name for field in fields(game.shapes.options))
        raise BadInput(f"The options of {kind} are {known}.") from None
    if (save, turns) != (None, None) and kind not in RECORD_FORMATS:
        raise BadInput(f"The {kind} game has no format for records.")
    word_store, dealing = word_store_of(words, values), Random(seed).getrandbits(64)
    players = [player_for(bot, game, word_store, move_seconds, workers > 1) for bot in (one, other)]
    terms = Terms(game, chosen, word_store, save is not None, turns is not None)
    pairing, tally = Pairing(terms, players, dealing), Tally()
    folder = None if save is None else expand_home(save)
    tasks, workers = tasks_of(0, games, pairing.batch), min(workers, -(-games // pairing.batch))
    with (
        nullcontext() if turns is None else turns_file(turns) as add_turns,
        closing(play_all([pairing], tasks, workers)) as played,
    ):
        for result in (result for _, results in played for result in results):
            tally.add(result)
            if folder:
                name = f"game-{tally.games:0{len(str(games))}}.{RECORD_FORMATS[kind].extension}"
                save_record(folder / name, result.record)
            if add_turns:
                add_turns(result.turns)
            if progress:
                progress(tally.games)
    return tally.result(time.perf_counter() - started)
