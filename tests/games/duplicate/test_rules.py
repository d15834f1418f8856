from dataclasses import replace

import pytest

from tests.support import FakeClock, table
from wordhall.errors import IllegalMove
from wordhall.games.crossword.moves import Pass, Play
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.duplicate.dealing import DuplicateOptions
from wordhall.games.duplicate.rules import DuplicateRules
from wordhall.games.duplicate.state import Submitted
from wordhall.games.interface import Resumed
from wordhall.games.quiz.room import IDLE_SECONDS, End, Next, Readmit, Remove
from wordhall.words.commonness import Commonness

RULES = DuplicateRules()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def room(clock):
    """Three players, in the first of two turns."""
    played = table(RULES, DuplicateOptions(turns=2, seconds=60), clock=clock)
    for _ in range(3):
        played.join()
    played.play(Next())
    return played


def best(played):
    return Play(played.state.turn.best.at, played.state.turn.best.word)


def all_plays(played):
    words = played.context().word_store.word_list(played.deal.word_list)
    board, rack = played.deal.boards[len(played.state.past)], bytes(played.state.turn.rack)
    return CrosswordPosition.for_seat(board, words, rack, (0, 0), 0, 0).plays()


def results(played):
    return RULES.status(played.state).results


def test_each_scores_their_own_play_and_the_best_goes_on_the_board(room):
    top, worst = room.state.turn.best, all_plays(room)[-1]
    room.play(best(room), 1)
    room.play(worst, 2)
    assert (room.view(0).turn.submitted, room.view(2).turn.yours.earned) == (2, None)
    room.play(Pass(), 3)
    (turn,) = room.view(2).played
    assert (turn.yours.earned, turn.found, room.view(2).board) == (
        worst.score,
        1,
        turn.best.squares,
    )
    assert [(it.play.points, it.players) for it in turn.room] == [(top.points, 1), (worst.score, 1)]
    standings = [(it.seat, it.total, it.place) for it in room.view(0).standings]
    assert standings == [(1, top.points, 1), (2, worst.score, 2), (3, 0, 3)]
    assert (room.view(2).standings, room.view(2).pin) == ((), None)


def test_a_refused_play_costs_nothing_and_the_first_legal_one_stands(room):
    rack = "".join(tile.letter.upper() or "q" for tile in room.view(1).turn.rack)
    for move, cause in ((Play("8H", rack), "not in the word list"), (Play("8H", "ZZZ"), "lacks")):
        with pytest.raises(IllegalMove, match=cause):
            room.play(move, 1)
    room.play(all_plays(room)[-1], 1)
    for move, seat, cause in (
        (best(room), 1, "stands"),
        (Pass(), 0, "not playing"),
        (Next(), 1, "host"),
    ):
        with pytest.raises(IllegalMove, match=cause):
            room.play(move, seat)


def test_time_closes_a_turn_and_an_outage_gives_its_time_back(room, clock):
    since, clock.now = clock.now + 50, clock.now + 500
    room.state = RULES.fold(room.state, RULES.tick(room.state, Resumed(since), room.context()))
    room.keep_time()
    room.play(best(room), 1)
    clock.now += 10
    with pytest.raises(IllegalMove, match="No turn is open"):
        room.play(best(room), 2)
    room.keep_time()
    assert [room.view(seat).you.percent for seat in (1, 2)] == [100, 0]
    assert room.view(2).played[0].yours is None


def test_a_late_joiner_plays_on_and_is_measured_against_the_whole_game(room):
    room.play(Next())
    room.join()
    assert room.view(4).you.total == 0
    room.play(Next())
    room.play(best(room), 4)
    room.play(Next())
    assert not room.over
    room.play(Next())
    first, second = (turn.best.points for turn in room.deal.turns)
    late = results(room)[4]
    assert (late.outcome, late.score, late.target) == ("won", second, first + second)
    assert [(it.absent, it.players) for it in room.view(4).played] == [(True, 3), (False, 4)]


def test_one_who_is_removed_counts_for_nothing_until_they_are_back(room):
    room.play(best(room), 1)
    room.play(Pass(), 2)
    room.play(Remove(1))
    room.play(Remove(3))
    assert (room.view(2).played[0].room, room.view(2).you.place) == ((), 1)
    room.play(Readmit(1))
    assert (room.view(1).you.percent, room.view(2).you.place) == (100, 2)


def test_a_game_whose_host_has_gone_ends_with_the_turns_that_were_played(room, clock):
    room.play(best(room), 1)
    room.play(Next())
    clock.now += IDLE_SECONDS
    room.keep_time()
    assert results(room)[1].summary == "Place 1 of 3, with 100.0% of the best"


def test_ending_it_keeps_an_open_turn_only_if_someone_has_played_in_it(room):
    assert RULES.fold(room.state, RULES.ending(room.state)).best_total == 0
    room.play(best(room), 1)
    room.play(End())
    assert results(room)[1].score == results(room)[1].target > 0


def test_a_vulgar_play_scores_and_is_not_shown_to_the_room(room):
    top = room.state.turn.best
    rude = Submitted(1, replace(top, rarest=Commonness.VULGAR), top.points)
    room.state = RULES.apply(room.state, rude)
    room.play(Next())
    assert (room.view(0).played[0].room, room.view(1).you.percent) == ((), 100)


def test_a_rarer_play_that_beats_the_common_best_earns_just_the_best():
    played = table(RULES, DuplicateOptions(turns=8, seconds=None, common=True, alone=True))
    played.play(all_plays(played)[0])
    while not played.over:
        played.play(Next())
        played.play(all_plays(played)[0])
    turns = played.view().played
    assert any(turn.yours.play.points > turn.best.points for turn in turns)
    assert all(turn.yours.earned == turn.best.points and turn.best.common for turn in turns)
    assert (results(played)[0].outcome, results(played)[0].summary) == ("won", "100.0% of the best")


def test_alone_a_timer_waits_to_be_started_and_stopping_early_forges_no_share():
    played = table(RULES, DuplicateOptions(turns=3, alone=True))
    assert (played.view().turn, RULES.status(played.state).deadline) == (None, None)
    played.play(Next())
    for refused in (played.join, lambda: played.play(Next())):
        with pytest.raises(IllegalMove):
            refused()
    played.play(best(played))
    played.play(End())
    assert results(played)[0].target == sum(turn.best.points for turn in played.deal.turns)
