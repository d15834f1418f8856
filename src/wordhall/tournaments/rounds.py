"""Pairing a division's next round, and a director's changes to one."""

from collections.abc import Collection, Sequence
from typing import Literal

from wordhall.tournaments.matching import Meetings, Pair
from wordhall.tournaments.pairings import BYE, NO_POINTS, Paired, Pairing
from wordhall.tournaments.round_robin import is_steady, outstanding_pairs, scheduled_pairs
from wordhall.tournaments.standings import Standing, standings_of
from wordhall.tournaments.swiss import swiss_pairs

System = Literal["round_robin", "swiss", "king_of_the_hill"]


def pair_round(
    system: System, number: int, seeds: Sequence[str], earlier: Sequence[Pairing], cycles: int = 1
) -> list[Pairing]:
    """For the players who are there, the top table first and any bye last.

    It is empty when they have no game left to play: in a round robin each two meet `cycles` times.
    """
    if len(seeds) < 2:
        return []
    table, met = standings_of(seeds, earlier), Meetings(earlier)
    bye = min(reversed(table), key=lambda it: it.byes) if len(table) % 2 else None
    ranked = [each.player for each in table if each is not bye]
    if system == "king_of_the_hill":
        pairs = _with_firsts(list(zip(ranked[::2], ranked[1::2], strict=True)), table, met)
    elif system == "swiss":
        pairs = _with_firsts(swiss_pairs(ranked, met), table, met)
    elif scheduled := scheduled_pairs(seeds, bye.player if bye else None, met, cycles):
        pairs = scheduled
    else:
        pairs = outstanding_pairs(ranked, met, cycles)
        if bye and (2 * len(pairs) < len(ranked) or bye.byes >= cycles):
            # Games are being caught up, and whoever has none left to play just waits.
            pairs, bye = outstanding_pairs(seeds, met, cycles), None
        pairs = _with_firsts(pairs, table, met)
    places = {each.player: place for place, each in enumerate(table)}
    pairs.sort(key=lambda pair: min(places[pair[0]], places[pair[1]]))
    worth = BYE if byes_count(system, seeds, earlier) else NO_POINTS
    byes = [Pairing(number, bye.player, None, worth)] if bye else []
    return [Pairing(number, *pair) for pair in pairs] + byes


def byes_count(system: System, seeds: Sequence[str], earlier: Sequence[Pairing]) -> bool:
    """In a round robin all play all, so a bye is an extra win unless everyone will get one."""
    return system != "round_robin" or is_steady(seeds, earlier)


def displaced_by(current: Sequence[Paired], players: Collection[str]) -> list[Paired]:
    """The pairings of a round that have to go if these players are seated elsewhere."""
    broken = [it for it in current if not set(players).isdisjoint(it.players)]
    freed = {player for it in broken for player in it.players} - set(players)
    # Someone who is left without an opponent meets whoever has the bye.
    byes = [
        it for it in current if it.is_bye and it.scores in (BYE, NO_POINTS) and it not in broken
    ]
    return broken + (byes[:1] if len(freed) == 1 else [])


def pair_displaced(
    number: int, players: Sequence[str], earlier: Sequence[Pairing]
) -> list[Pairing]:
    """Two who have lost their opponents meet, and one alone has a bye."""
    if len(players) == 1:
        return [Pairing(number, players[0], None, BYE)]
    return pair_round("king_of_the_hill", number, players, earlier)


def _with_firsts(pairs: Sequence[Pair], table: Sequence[Standing], met: Meetings) -> list[Pair]:
    """Whoever is more owed a first has it; then who went second when they met; then the lower."""
    had = {it.player: (it.firsts - it.seconds, -place) for place, it in enumerate(table)}
    return [
        (a, b) if (had[a][0], met.lead(a, b), had[a][1]) < (had[b][0], 0, had[b][1]) else (b, a)
        for a, b in pairs
    ]
