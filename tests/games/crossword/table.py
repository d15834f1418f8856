"""A crossword game with chosen racks, a small word list and a fake clock."""

from dataclasses import replace

import pytest

from tests.support import FakeClock, table
from wordhall.errors import IllegalMove
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.notation import read_rack
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.library.sources import word_list

RULES = CrosswordRules()
WORDS = word_list(["cat", "cats", "at", "ta", "dog", "go", "to", "retains"], tiles="en")
FULL_RACKS = ("CATDOGS", "SQZEEE?", "IIIUUVV", "NNNRRRL")


def seated(*racks, bag=None, **options):
    """The table and its clock. Without a `bag`, it holds all the other tiles."""
    clock = FakeClock()
    played = table(RULES, CrosswordOptions(len(racks), **options), words=WORDS, clock=clock)
    tiles = played.deal.tiles
    played.deal = replace(played.deal, racks=tuple(tuple(read_rack(r, tiles)) for r in racks))
    played.state = RULES.initial(played.deal)
    if bag is not None:
        played.state = replace(played.state, bag=bytes(sorted(read_rack(bag, tiles))))
    return played, clock


def take_turns(played, *moves):
    for move in moves:
        played.play(move, played.state.mover)


def sheet(played):
    return [(line.seat, line.kind, line.points, line.total) for line in played.view().sheet]


def results(played):
    return RULES.status(played.state).results


def refusal(played, move, seat=None):
    before = played.state
    with pytest.raises(IllegalMove) as caught:
        played.play(move, before.mover if seat is None else seat)
    assert played.state == before
    return caught.value.code
