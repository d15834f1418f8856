"""Each way that a crossword game ends, on the board and on the clock."""

import pytest

from tests.games.crossword.table import (
    FULL_RACKS,
    RULES,
    refusal,
    results,
    seated,
    sheet,
    take_turns,
)
from wordhall.games.crossword.moves import Exchange, Pass, Play
from wordhall.games.crossword.turns import Accept, Challenge, Hint
from wordhall.games.interface import Resign, Result, Resumed
from wordhall.messages import Message

TWO, THREE = FULL_RACKS[:2], FULL_RACKS[:3]
CAT, PHONY = Play("8H", "CAT"), Play("8H", "TAC")
MINUTE, DAY = 60, 86_400


def ranks(played):
    return [seat.rank for seat in played.view().seats]


def wait(played, clock, seconds):
    clock.now += seconds
    played.keep_time()


def test_going_out_against_one_gains_twice_the_rack():
    played, _ = seated("CAT", "QE?", bag="")
    take_turns(played, CAT)
    assert sheet(played) == [(0, "play", 10, 10), (0, "went_out", 22, 32)]
    assert results(played) == (
        Result("won", Message("Won, 32 to 0"), 32, best_word="cat", best_points=10),
        Result("lost", Message("Lost, 0 to 32"), 0),
    )


def test_going_out_against_several_takes_their_racks_points():
    played, _ = seated("CAT", "Q", "DE", bag="")
    take_turns(played, CAT)
    assert sheet(played)[1:] == [
        (1, "rack_left", -10, -10),
        (2, "rack_left", -3, -3),
        (0, "went_out", 13, 23),
    ]
    assert (ranks(played), results(played)[2].summary) == ([1, 3, 2], "Second, -3 to 23, -10")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_three_scoreless_rounds_cost_each_their_rack(players):
    played, _ = seated(*FULL_RACKS[:players])
    take_turns(played, *[Pass()] * (3 * players - 1))
    assert not played.over
    take_turns(played, Pass())
    assert [seat.score for seat in played.view().seats] == [-11, -24, -13, -7][:players]


def test_equal_scores_tie():
    played, _ = seated("Q", "Z", bag="")
    take_turns(played, *[Pass()] * 6)
    assert [result.outcome for result in results(played)] == ["tied", "tied"]


def test_a_withdrawn_play_continues_the_scoreless_count():
    played, _ = seated(*reversed(TWO), challenge="single")
    take_turns(played, Exchange("Q"), *[Pass()] * 4, PHONY)
    assert played.view().scoreless == 0
    take_turns(played, Challenge())
    assert played.view().ending == "scoreless"
    assert results(played)[1].best_word is None


def test_a_play_that_stands_restarts_the_count_even_for_no_points():
    played, _ = seated("Q", "??E", bag="")
    take_turns(played, *[Pass()] * 5, Play("8H", "at"))
    assert (sheet(played)[-1], played.view().scoreless) == ((1, "play", 0, 0), 0)


@pytest.mark.parametrize(
    ("rule", "answer", "score"),
    [("single", Accept(), 30), ("double", Challenge(), 30), ("five", Challenge(), 35)],
)
def test_a_play_that_goes_out_waits_for_an_answer(rule, answer, score):
    played, _ = seated("CAT", "Q", bag="", challenge=rule)
    take_turns(played, CAT)
    assert played.view(1).must_answer
    assert refusal(played, Pass()) == "must_answer"
    take_turns(played, answer)
    assert (played.view().ending, results(played)[0].score) == ("went_out", score)


def test_play_goes_on_after_a_phony_that_went_out():
    played, _ = seated("CAT", "Q", bag="", challenge="single")
    take_turns(played, PHONY, Challenge(), Pass(), CAT, Accept())
    assert results(played)[0].score == 30


@pytest.mark.parametrize(
    ("options", "seconds"), [({}, MINUTE), ({"minutes": 1}, MINUTE), ({"days": 3}, DAY)]
)
def test_silence_accepts(options, seconds):
    played, clock = seated("CAT", "Q", bag="", challenge="double", **options)
    take_turns(played, PHONY)
    wait(played, clock, seconds - 1)
    assert not played.over
    wait(played, clock, 1)
    assert sheet(played)[1:] == [(0, "went_out", 20, 30)]


def test_the_leader_who_resigns_out_of_turn_loses():
    played, _ = seated(*TWO)
    take_turns(played, CAT)
    played.play(Resign(), 0)
    assert (ranks(played), results(played)[0].summary) == ([2, 1], "Resigned, 10 to 0")


def test_play_goes_on_without_those_who_resign_and_they_rank_last():
    played, _ = seated(*FULL_RACKS)
    played.play(Resign(), 1)
    assert (played.view().bag, played.view(1).rack) == (79, ())
    assert refusal(played, Resign(), seat=1) == "not_playing"
    take_turns(played, CAT)
    assert played.view().to_move == 2
    played.play(Resign(), 0)
    take_turns(played, *[Pass()] * 6)
    assert ranks(played) == [3, 4, 2, 1]


def test_the_right_to_answer_passes_on_from_a_seat_that_resigns():
    played, _ = seated("CAT", "Q", "Z", bag="", challenge="single")
    take_turns(played, PHONY, Resign(), Challenge())
    assert (played.view().to_move, played.view().bag, len(played.view().rack)) == (2, 1, 3)


@pytest.mark.parametrize(("over", "penalty"), [(0, 0), (1, 10), (60, 10), (61, 20), (599, 100)])
def test_each_started_minute_over_costs_ten(over, penalty):
    played, clock = seated("Q", "CAT", bag="", minutes=5)
    take_turns(played, Pass())
    wait(played, clock, 5 * MINUTE + over)
    take_turns(played, CAT)
    assert played.view().seats[1].seconds_left == -over
    assert results(played)[1].score == 30 - penalty


def test_ten_minutes_over_loses():
    played, clock = seated(*TWO, minutes=5)
    take_turns(played, Pass())
    wait(played, clock, 5 * MINUTE)
    take_turns(played, Pass(), Pass())
    clock.now += 10 * MINUTE
    assert refusal(played, Pass()) == "too_late"
    played.keep_time()
    assert sheet(played)[-2:] == [(1, "timed_out", 0, 0), (1, "overtime", -100, -100)]
    assert (played.view().ending, ranks(played)) == ("timed_out", [1, 2])


def test_play_goes_on_without_a_seat_that_lets_its_days_pass():
    played, clock = seated(*THREE, days=2)
    take_turns(played, CAT)
    wait(played, clock, 2 * DAY)
    view = played.view()
    assert (view.seats[1].standing, view.to_move, view.bag) == ("timed_out", 2, 83)
    assert view.deadline == clock.now + 2 * DAY


def test_neither_a_hint_nor_another_seats_leaving_moves_the_deadline():
    played, clock = seated(*THREE, days=1, hints=True)
    take_turns(played, CAT)
    deadline = played.view().deadline
    wait(played, clock, MINUTE)
    take_turns(played, Hint())
    played.play(Resign(), 2)
    assert played.view().deadline == deadline


def test_no_time_runs_before_the_first_move_or_for_an_empty_seat():
    played, clock = seated(*TWO, minutes=5)
    wait(played, clock, DAY)
    take_turns(played, CAT)
    played.state = RULES.fold(played.state, RULES.await_player(played.state))
    wait(played, clock, DAY)
    take_turns(played, Pass())
    assert [seat.seconds_left for seat in played.view().seats] == [300, 300]
    assert played.view().deadline == clock.now + 15 * MINUTE


def test_an_outage_counts_against_nobody():
    played, clock = seated(*TWO, minutes=5)
    take_turns(played, CAT)
    outage = Resumed(since=clock.now + 20)
    clock.now += DAY
    played.state = RULES.fold(played.state, RULES.tick(played.state, outage, played.context()))
    take_turns(played, Pass())
    assert played.view().seats[1].seconds_left == 280
