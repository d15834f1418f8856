"""Pairing a Swiss round, beside one matching over every pair of players."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

from benchmarks.measure import duration, header, row, timed
from wordhall.tournaments.matching import Meetings, cheapest_pairs
from wordhall.tournaments.pairings import Pairing
from wordhall.tournaments.rounds import pair_round
from wordhall.tournaments.standings import standings_of

ROUNDS = 31


def over_every_pair(players: list[str], earlier: list[Pairing]) -> None:
    met, places = Meetings(earlier), enumerate(standings_of(players, earlier))
    cheapest_pairs(
        {
            (one.player, other.player): (low - high) ** 2
            + len(players) ** 3 * met[one.player, other.player]
            for (high, one), (low, other) in combinations(places, 2)
        }
    )


def run(word_file: Path | None) -> None:
    cheapest_pairs({})  # which loads the library
    header("Players", "Slowest round", "Over every pair", "Ratio")
    for size in (14, 64, 200):
        chance, players = Random(size), [str(number) for number in range(size)]
        earlier: list[Pairing] = []
        ours = theirs = 0.0
        for number in range(1, ROUNDS + 1):
            seconds, new = timed(pair_round, "swiss", number, players, earlier)
            ours, theirs = (
                max(ours, seconds),
                max(theirs, timed(over_every_pair, players, earlier)[0]),
            )
            scores = ((chance.randrange(300, 500), chance.randrange(300, 500)) for _ in new)
            earlier += [replace(each, scores=next(scores)) for each in new]
        row(size, duration(ours), duration(theirs), f"{theirs / ours:.1f}×")
