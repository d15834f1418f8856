"""The crossword game's events also hold a record that knows only some of the tiles."""

from itertools import accumulate

import pytest

from tests.games.crossword.table import RULES
from wordhall.errors import BadInput
from wordhall.games.crossword.dealing import CrosswordDeal
from wordhall.games.crossword.events import (
    Adjusted,
    Annotated,
    CrosswordEnded,
    Exchanged,
    Passed,
    Played,
    Withdrawn,
)
from wordhall.games.crossword.sheet import WordPoints
from wordhall.games.interface import Onlooker
from wordhall.words.tiles import ENGLISH

A, Q = 1, 17
DEAL = CrosswordDeal(ENGLISH, "list", ((), ()), imported=True, title="Final", names=("Ann", "Bo"))
EVENTS = [
    Annotated("Round 1"),
    # More Qs than the bag holds, from a rack that is only partly known.
    Played(0, (Q,), "8H", "QQ", (112, 113), (Q, Q), (WordPoints("QQ", 40),), 40, ("QQ",)),
    Annotated("Unchallenged!"),
    Exchanged(1, None, 3),
    Played(0, None, "H8", "QA", (127,), (A,), (WordPoints("QA", 11),), 11, ("QA",)),
    Withdrawn(0, -11),
    Passed(1, None),
    Adjusted(1, "adjustment", -7),
    CrosswordEnded("record_ended"),
]


def test_hindsight_shows_every_step_of_a_record():
    states = list(accumulate(EVENTS, RULES.apply, initial=RULES.initial(DEAL)))
    views = [RULES.view(state, Onlooker.HINDSIGHT) for state in states]
    assert [view.bag for view in views] == [86, 86, 84, 84, 84, 83, 84, 84, 84, 84]
    last = views[-1]
    assert (last.title, last.note, last.sheet[0].note) == ("Final", "Round 1", "Unchallenged!")
    assert [(seat.name, seat.score) for seat in last.seats] == [("Ann", 40), ("Bo", -7)]
    assert (last.sheet[0].phonies, last.sheet[1].count, last.sheet[1].rack) == (("QQ",), 3, None)
    assert {result.outcome for result in RULES.status(states[-1]).results} == {"finished"}


def test_a_record_cannot_be_dealt_again():
    with pytest.raises(BadInput, match="imported"):
        RULES.deal_again(DEAL, None)
