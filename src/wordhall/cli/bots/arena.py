"""`wordhall arena`."""

import json
from collections.abc import Iterator
from contextlib import closing

from wordhall.cli.bots.loading import entrant_named
from wordhall.cli.bots.match import bots_printing, chosen_seed
from wordhall.cli.bots.progress import progress_bar
from wordhall.cli.crossword_text import counted
from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_word_store
from wordhall.cores import usable_cores
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.library.matches.arena import Arena
from wordhall.library.matches.pairing import Terms
from wordhall.library.matches.result import FORFEITS_KEPT


def run(
    bots: list[str],
    games: int,
    all_games: bool,
    seed: int | None,
    workers: int | None,
    as_json: bool,
    move_seconds: float,
    **words: str | None,
) -> None:
    terms = Terms(CrosswordRules(), CrosswordOptions(), chosen_word_store(**words))
    seed = chosen_seed(seed)
    with bots_printing(as_json):
        entrants = list(map(entrant_named, bots))
        arena = Arena(entrants, terms, games, seed, move_seconds, stops_early=not all_games)
    try:
        with bots_printing(as_json):
            _play(arena, workers or usable_cores())
    except KeyboardInterrupt:
        if any(meeting.games for meeting in arena.meetings):
            tell("\nwordhall: Stopped. These are the games so far.")
            _report(arena, seed, as_json)
        raise
    _report(arena, seed, as_json)


def _play(arena: Arena, workers: int) -> None:
    most, told = arena.games_to_come(), 0
    with progress_bar(most, "games") as progress, closing(arena.play(workers)) as deals:
        for meeting, games in deals:
            for game in games:
                if game.forfeit and (told := told + 1) <= FORFEITS_KEPT:
                    pair = " against ".join(arena.names[bot] for bot in meeting.bots)
                    tell(f"wordhall: {pair}. {game.forfeit}")
            progress(most - arena.games_to_come())


def _report(arena: Arena, seed: int, as_json: bool) -> None:
    if as_json:
        lines = [json.dumps(each._asdict() | {"seed": seed}) for each in arena.standings()]
    else:
        lines = list(_as_text(arena, seed))
    print("\n".join(lines))


def _as_text(arena: Arena, seed: int) -> Iterator[str]:
    room = max(map(len, arena.names))
    yield f"{'Bot':{room}}    Elo  Error    Games  Score"
    for bot, elo, error, games, points, forfeits in arena.standings():
        score = f"{points / games:.0%}" if games else "-"
        failed = f"  {counted(forfeits, 'forfeit')}" if forfeits else ""
        yield f"{bot:{room}}  {round(elo):+5}  {error:5.0f}  {games:7,}  {score:>5}{failed}"
    yield ""
    for meeting in arena.meetings:
        one, other = (arena.names[bot] for bot in meeting.bots)
        both = ", ".join(
            f"{name} {points:,.1f}".removesuffix(".0")
            for name, points in ((one, meeting.points), (other, meeting.games - meeting.points))
        )
        yield f"{both}: {'clear' if meeting.is_clear else 'not clear'}"
    yield f"{counted(sum(each.games for each in arena.meetings), 'game')}, from seed {seed}"
