"""The table of a division: by wins, and then by spread."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordhall.tournaments.pairings import Pairing, points_for


@dataclass
class Standing:
    """A tie is half a win and half a loss. Equals share a `rank`."""

    player: str
    rank: int = 1
    wins: float = 0
    losses: float = 0
    spread: int = 0
    firsts: int = 0
    seconds: int = 0
    byes: int = 0


def standings_of(players: Sequence[str], pairings: Iterable[Pairing]) -> list[Standing]:
    """Best first. Equals keep their order in `players`, and nobody else is counted."""
    table = {player: Standing(player) for player in players}
    for pairing in pairings:
        for player in table.keys() & pairing.players:
            _count(table[player], pairing)
    ranked = sorted(table.values(), key=lambda it: (-it.wins, -it.spread))
    first_with: dict[tuple[float, int], int] = {}
    for place, each in enumerate(ranked, 1):
        each.rank = first_with.setdefault((each.wins, each.spread), place)
    return ranked


def _count(standing: Standing, pairing: Pairing) -> None:
    spread = pairing.spread_of(standing.player)
    if pairing.is_bye:
        standing.byes += spread is not None and spread >= 0  # less is a loss by forfeit
    elif not pairing.forfeit:
        standing.firsts += standing.player == pairing.first
        standing.seconds += standing.player == pairing.second
    # A bye that is worth nothing is no tie.
    if spread is not None and (spread or not pairing.is_bye):
        standing.wins += points_for(spread)
        standing.losses += points_for(-spread)
        standing.spread += spread
