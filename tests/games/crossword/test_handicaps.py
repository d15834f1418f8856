"""Games between unequal players."""

from dataclasses import replace
from random import Random

import pytest

from tests.games.crossword.table import RULES, refusal, seated, sheet, take_turns
from tests.games.crossword.test_gcg import assert_survives_export, exported, hindsight
from tests.support import table
from wordhall.bots.bot import take_turn
from wordhall.bots.crossword.master import MasterBot
from wordhall.bots.crossword.review import review_crossword, turns_of
from wordhall.errors import BadInput
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.handicaps import Handicap, read_handicap
from wordhall.games.crossword.moves import Pass, Play
from wordhall.games.crossword.notation import read_rack
from wordhall.games.crossword.sheet import spelling_shown
from wordhall.games.crossword.turns import Challenge, Hint
from wordhall.games.interface import Onlooker, Resign

RACKS, CAT, DAY = ("CATDOGS", "SQZEEET"), Play("8G", "CAT"), 24 * 3600


def for_second(**terms):
    return Handicap(), Handicap(**terms)


def test_a_head_start_counts_in_the_result_and_the_review_but_not_in_a_record_s_totals():
    played, _ = seated(*RACKS, handicaps=for_second(points=50, hints=True))
    take_turns(played, CAT, Hint(), Play("8G", "CATS"), *[Pass()] * 6)
    view = assert_survives_export(played)
    assert [seat.rank for seat in view.seats] == [2, 1]
    assert sheet(played)[2] == (1, "play", 6, 56)
    assert "8G ...S +6 6\n" in exported(view)
    assert "wordhall-handicap Ann_1 points=50 hints\n" in exported(view)
    assert not view.hints
    assert review_crossword(view, played.context().word_store).turns[0].scores == (10, 50)


def test_only_the_seat_that_was_given_hints_has_them():
    played, _ = seated(*RACKS, handicaps=for_second(hints=True))
    assert (refusal(played, Hint()), played.view(0).may_hint) == ("no_hints", False)
    take_turns(played, CAT, Hint())
    assert [played.view(seat).hint is None for seat in (0, 1)] == [True, False]


def test_more_minutes_and_an_increment_go_on_the_clock():
    played, clock = seated(*RACKS, minutes=1, increment=10, handicaps=for_second(minutes=2))
    take_turns(played, CAT)
    clock.now += 185
    take_turns(played, Pass())
    assert [seat.seconds_left for seat in played.view().seats] == [70, 5]
    assert played.view().deadline == clock.now + 70 + 600
    take_turns(played, Resign())
    assert "overtime" not in [kind for _, kind, *_ in sheet(played)]


def test_more_days_are_for_each_of_that_seat_s_moves():
    played, clock = seated(*RACKS, days=1, handicaps=for_second(days=2))
    take_turns(played, CAT)
    assert played.view().deadline == clock.now + 3 * DAY
    take_turns(played, Pass())
    assert played.view().deadline == clock.now + DAY


def test_a_failed_challenge_may_cost_ten():
    played, _ = seated(*RACKS, challenge="ten")
    take_turns(played, CAT, Challenge())
    assert (sheet(played)[-1], played.state.mover) == ((0, "challenge_bonus", 10, 20), 1)
    assert hindsight(">a: 8G CAT +10 10\n>a: (challenge) +10 20\n>b: - +0 0").challenge == "ten"


def test_a_seat_held_to_common_words_is_not_told_a_rare_word_from_a_non_word():
    options = CrosswordOptions(challenge="double", handicaps=for_second(common=True))
    played = table(RULES, options)
    rack = tuple(read_rack("QATZCIE", played.deal.tiles))
    played.state = RULES.initial(replace(played.deal, racks=(rack, rack)))
    take_turns(played, Play("8G", "QAT"))
    assert {refusal(played, Play("H7", word)) for word in ("QAT", "ZAQ")} == {"not_common"}
    take_turns(played, Play("H7", "CAT"))


def test_a_held_bot_keeps_to_common_words_and_is_reviewed_against_them():
    played = table(RULES, CrosswordOptions(handicaps=for_second(common=True)))
    bot, chance, word_store = MasterBot(effort=0.01), Random(1), played.context().word_store
    while not played.over:
        take_turn(played, played.state.mover, bot, chance)
    view = played.view(Onlooker.HINDSIGHT)
    words, rarest = word_store.word_list(view.word_list), [0, 0]
    for turn in turns_of(view, word_store):
        best = turn.position.best()
        formed = turn.position.check(best).words if hasattr(best, "word") else ()
        levels = [words.commonness(it.spelling) for it in formed]
        levels += [words.commonness(spelling_shown(it.word, view.tiles)) for it in turn.line.words]
        rarest[turn.line.seat] = max(rarest[turn.line.seat], 1, *levels)
        assert not turn.has_one_list
    assert [level.is_common for level in rarest] == [False, True]


@pytest.mark.parametrize("terms", ["points=5", "minutes=5", "hints", "common"])
def test_any_hint_or_handicap_makes_a_game_uneven(terms):
    even = CrosswordOptions(challenge="ten", minutes=5, increment=5, handicaps=for_second())
    assert RULES.is_even(even)
    assert not RULES.is_even(replace(even, hints=True))
    assert not RULES.is_even(replace(even, handicaps=(Handicap(), read_handicap(terms))))
    assert str(read_handicap(terms)) == terms


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"handicaps": (Handicap(),)}, "each of the 2 seats"),
        ({"handicaps": for_second(points=-1)}, "0 to 500 points"),
        ({"handicaps": for_second(minutes=5), "days": 1}, "More minutes need a clock"),
        ({"handicaps": for_second(days=1)}, "More days need a clock"),
        ({"increment": 5}, "An increment needs a clock"),
        ({"increment": 500, "minutes": 5}, "0 to 120 seconds"),
    ],
)
def test_bad_terms_are_named(options, message):
    with pytest.raises(BadInput, match=message):
        seated(*RACKS, **options)
