"""Each game's built-in bots, and its review."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordhall.bots.bot import Bot
from wordhall.bots.connect import EasyBot, PerfectBot
from wordhall.bots.connect_review import ConnectReview, review_connect
from wordhall.errors import BadInput, quote


@dataclass(frozen=True)
class Reviewer:
    """`review` turns a finished game's view into a `shape`."""

    shape: Any
    review: Callable[[Any], Any]


BOTS: dict[str, dict[str, Bot]] = {
    "connect": {"easy": EasyBot(), "perfect": PerfectBot()},
}

REVIEWERS = {
    "connect": Reviewer(ConnectReview, review_connect),
}


def bot_named(kind: str, name: str) -> Bot:
    bots = BOTS.get(kind, {})
    if name not in bots:
        known = f"its bots are {', '.join(bots)}" if bots else "it has none"
        raise BadInput(f"The {kind} game has no bot {quote(name)}: {known}.", code="bad_seats")
    return bots[name]
