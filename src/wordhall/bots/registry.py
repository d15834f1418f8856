"""Each game's built-in bots, and its review."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordhall.bots.bot import Bot
from wordhall.bots.connect.bots import EasyBot, PerfectBot
from wordhall.bots.connect.review import ConnectReview, review_connect
from wordhall.bots.crossword.analysis import CrosswordAnalysis, Question, analyse_crossword
from wordhall.bots.crossword.master import MasterBot
from wordhall.bots.crossword.quick_games import QuickGames
from wordhall.bots.crossword.review import (
    CrosswordReview,
    ReviewedTurn,
    review_crossword,
    try_again,
)
from wordhall.bots.crossword.simple import ExpertBot, GreedyBot, ModestBot
from wordhall.cores import usable_cores
from wordhall.errors import BadInput
from wordhall.games.context import WordStore


@dataclass(frozen=True)
class Reviewer:
    """`review` turns a finished game's view into a `shape`.

    `try_again` judges another move at one of its turns, and `analyse` a position given as text.
    """

    shape: Any
    review: Callable[[Any, WordStore], Any]
    turn_shape: Any = None
    try_again: Callable[[Any, int, Any, WordStore], Any] | None = None
    analysis_shape: Any = None
    analyse: Callable[[Question, Any, WordStore], Any] | None = None


def _review_connect(view: Any, word_store: WordStore) -> ConnectReview:
    return review_connect(view)


BOTS: dict[str, dict[str, Bot]] = {
    "connect": {"easy": EasyBot(), "perfect": PerfectBot()},
    "crossword": {
        "beginner": ModestBot(goal=180),
        "casual": ModestBot(goal=280),
        "greedy": GreedyBot(),
        "expert": ExpertBot(),
        "master": MasterBot(seconds=1.7, threads=min(usable_cores(), 4)),
    },
}

# In a match, a choice must not depend on the clock, and the cores are busy with other games.
_UNTIMED: dict[tuple[str, str], Bot] = {("crossword", "master"): MasterBot()}

SLOW_BOTS = {("crossword", "master")}
"""Those whose thinking is worth a process of its own."""

QUICK_GAMES = {"crossword": QuickGames}
"""Compiled stand-ins for a game's rules, which serve some pairs of bots."""

REVIEWERS = {
    "connect": Reviewer(ConnectReview, _review_connect),
    "crossword": Reviewer(
        CrosswordReview,
        review_crossword,
        ReviewedTurn,
        try_again,
        CrosswordAnalysis,
        analyse_crossword,
    ),
}


def bot_named(kind: str, name: str, timed: bool = True) -> Bot:
    bots = BOTS.get(kind, {})
    if name not in bots:
        raise BadInput(
            "The {kind} game has no bot {name:quoted}: its bots are {bots}."
            if bots
            else "The {kind} game has no bot {name:quoted}: it has none.",
            code="bad_seats",
            kind=kind,
            name=name,
            bots=list(bots),
        )
    return bots[name] if timed else _UNTIMED.get((kind, name), bots[name])
