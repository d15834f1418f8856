"""Bots against each other."""

import time
from dataclasses import dataclass, fields
from random import Random
from typing import Any

from wordhall.bots.bot import Bot, take_turn
from wordhall.bots.registry import BOTS, bot_named
from wordhall.errors import BadInput, quote
from wordhall.games.context import EmptyShelf
from wordhall.games.interface import Finished
from wordhall.games.registry import GAMES
from wordhall.games.table import Table


@dataclass(frozen=True)
class MatchResult:
    games: int
    wins: tuple[int, int]


def play_match(
    kind: str,
    one: Bot | str,
    other: Bot | str,
    *,
    games: int = 100,
    seed: int | None = None,
    **options: Any,
) -> MatchResult:
    """Play two bots, or built-in ones by name. Each deal is played from both seats."""
    if kind not in BOTS:
        raise BadInput(f"Bots play {', '.join(BOTS)}, not {quote(kind)}.")
    if games < 1:
        raise BadInput(f"A match has at least one game, not {games}.")
    game, seeds, wins = GAMES[kind], Random(seed), [0, 0]
    bots = [bot_named(kind, bot) if isinstance(bot, str) else bot for bot in (one, other)]
    try:
        chosen = game.shapes.options(**options)
    except TypeError:
        known = ", ".join(field.name for field in fields(game.shapes.options))
        raise BadInput(f"The options of {kind} are {known}.") from None
    deal_seeds = [seeds.getrandbits(64) for _ in range(0, games, 2)]
    for number in range(games):
        chance, swap = Random(deal_seeds[number // 2]), number % 2
        table = Table(game, chosen, EmptyShelf(), chance, time.time)
        while not isinstance(status := game.status(table.state), Finished):
            seat = status.seats[0]
            take_turn(table, seat, bots[seat ^ swap], seeds)
        for seat, result in enumerate(status.results):
            wins[seat ^ swap] += result.outcome == "won"
    return MatchResult(games, (wins[0], wins[1]))
