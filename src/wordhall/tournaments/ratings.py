"""Ratings through a series of games, each of which is a rating period of its own."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from wordhall.tournaments.glicko import Rating, rated

_PROVISIONAL_DEVIATION = 110


@dataclass(frozen=True)
class RatedGame:
    """`points` are the first player's. `after` has both ratings, where they are worked out."""

    key: str
    players: tuple[str, str]
    points: float
    after: tuple[Rating, Rating] | None = None


def is_provisional(rating: Rating) -> bool:
    return rating.deviation > _PROVISIONAL_DEVIATION


def rate_again(
    games: Iterable[RatedGame], changed: Collection[str], before: Callable[[str], Rating]
) -> Iterator[tuple[str, tuple[Rating, Rating]]]:
    """By key, the new ratings after each game that a change to some players' results reaches.

    The games are all those since the change, in order, and `before` gives a rating as it was then.
    """
    reached = set(changed)
    current: dict[str, Rating] = {}
    for game in games:
        after = game.after
        if after is None or not reached.isdisjoint(game.players):
            reached.update(game.players)
            one, other = (current.get(it) or before(it) for it in game.players)
            after = rated(one, [(other, game.points)]), rated(other, [(one, 1 - game.points)])
            yield game.key, after
        current.update(zip(game.players, after, strict=True))
