"""What a seat is given, or is held to, so that unequal players have a close game."""

import re
from dataclasses import dataclass
from typing import Any

from wordhall.games.interface import BadOptions, check_range
from wordhall.messages import Message

_POINTS, _MINUTES, _DAYS = range(501), range(181), range(31)
_TERM = re.compile(r"(points|minutes|days)=([0-9]{1,6})|(hints|common)")


@dataclass(frozen=True)
class Handicap:
    """One seat's `points` to start with, and its `minutes` or `days` on top of the clock's.

    It may take `hints`, and if `common` it may form only common words.
    """

    points: int = 0
    minutes: int = 0
    days: int = 0
    hints: bool = False
    common: bool = False

    def __str__(self) -> str:
        """As a record and the command line write it: "points=50 hints"."""
        terms = ((name, value) for name, value in vars(self).items() if value)
        return " ".join(name if value is True else f"{name}={value}" for name, value in terms)


NO_HANDICAP = Handicap()


def read_handicap(text: str) -> Handicap:
    terms: dict[str, Any] = {}
    for term in text.lower().replace(",", " ").split():
        if not (found := _TERM.fullmatch(term)):
            raise BadOptions(
                "A handicap is made of points=N, minutes=N, days=N, hints and common, "
                "not {term:quoted}.",
                term=term,
            )
        terms[found[1] or found[3]] = int(found[2]) if found[1] else True
    check_handicap(handicap := Handicap(**terms))
    return handicap


def check_handicap(handicap: Handicap) -> None:
    check_range(
        Message("Give {low} to {high} points to start with, not {given}."), handicap.points, _POINTS
    )
    check_range(
        Message("Give {low} to {high} more minutes, not {given}."), handicap.minutes, _MINUTES
    )
    check_range(Message("Give {low} to {high} more days, not {given}."), handicap.days, _DAYS)
