"""`wordhall match`."""

import json
import secrets
import sys
from contextlib import AbstractContextManager, redirect_stdout

from wordhall.cli.bots.loading import entrant_named
from wordhall.cli.bots.progress import progress_bar
from wordhall.cli.crossword_text import counted
from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_word_store
from wordhall.cores import usable_cores
from wordhall.errors import BadInput
from wordhall.library.match import MatchResult, play_match


def run(
    bots: list[str],
    games: int,
    seed: int | None,
    workers: int | None,
    as_json: bool,
    save: str | None,
    turns: str | None,
    move_seconds: float,
    **words: str | None,
) -> None:
    if turns == "-":
        raise BadInput("Standard output has the result, so name a file for the turns.")
    one, other = map(entrant_named, bots)
    word_store = chosen_word_store(**words)
    seed = chosen_seed(seed)
    with progress_bar(games, "games") as progress, bots_printing(as_json):
        result = play_match(
            "crossword",
            one,
            other,
            games=games,
            seed=seed,
            words=word_store.words,
            values=word_store.tiles.letter_values(),
            workers=workers or usable_cores(),
            progress=progress,
            save=save,
            turns=turns,
            move_seconds=move_seconds,
        )
    for forfeit in result.forfeits:
        tell(f"wordhall: {forfeit}")
    print(_as_json(result, seed) if as_json else _as_text(result, seed, *bots))


def chosen_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def bots_printing(as_json: bool) -> AbstractContextManager[object]:
    """What a bot prints must not spoil the JSON."""
    return redirect_stdout(sys.stderr if as_json else sys.stdout)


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
        "forfeits",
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
    played = counted(result.games, "game")
    return "\n".join([*lines, f"{played} in {result.seconds:.1f} s, from seed {seed}"])
