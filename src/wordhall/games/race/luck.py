"""The cards that teams draw. Each team draws as often, however large it is or long the race."""

from collections.abc import Sequence
from random import Random
from typing import Literal

Card = Literal["blank", "double", "triple", "tow", "trick"]
"""Until the next draw, `double` and `triple` multiply a team's steps. With `tow` it draws level
with the team just ahead, and with `trick` it takes a share of the leader's distance."""

LEGS = 8
"""A race has this many equal parts, with a draw between each two."""
FACTORS: dict[Card | None, int] = {"double": 2, "triple": 3}

_IN_FRONT: tuple[Card, ...] = ("blank", "blank", "double", "double", "triple")
_BEHIND: tuple[Card, ...] = ("blank", "double", "double", "triple", "tow", "tow", "trick")
_TRICKED = 0.1


def draw_cards(
    distances: Sequence[float], is_running: Sequence[bool], chance: Random
) -> tuple[tuple[Card | None, ...], tuple[float, ...]]:
    """Each team's card, and where that leaves the teams. One that is not running draws none."""
    cards: list[Card | None] = []
    after, lead = list(distances), max(distances)
    for team, distance in enumerate(distances):
        pack = _IN_FRONT if distance == lead else _BEHIND
        cards.append(card := chance.choice(pack) if is_running[team] else None)
        if card == "tow":
            after[team] = min(it for it in distances if it > distance)
        elif card == "trick":
            after[team] += _TRICKED * lead
            after[distances.index(lead)] -= _TRICKED * lead
    return tuple(cards), tuple(after)
