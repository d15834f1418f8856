"""Reviews of crossword games, whatever happened in them."""

from dataclasses import replace

import pytest

import wordhall
from tests import full
from tests.bots.crossword.test_bots import NAMED, play_out
from tests.games.playthrough import play_randomly
from tests.support import known_answers
from wordhall.bots.crossword.review import review_crossword, try_again, turns_of
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.interface import Onlooker


def review(played, view=None):
    return review_crossword(view or played.view(Onlooker.HINDSIGHT), played.context().word_store)


@pytest.mark.parametrize("seed", range(full.count(3, 6)))
def test_random_games_are_judged_against_moves_that_are_no_worse(seed):
    options = CrosswordOptions(players=2 + seed % 3, challenge="five")
    played, _ = play_randomly("crossword", options, seed)
    turns, sheet = review(played).turns, played.view(Onlooker.HINDSIGHT).sheet
    assert turns[-1].scores == tuple(player.score for player in played.state.players)
    for turn in turns:
        assert turn.verdict != "unjudged" or turn.phonies
        if turn.loss is not None:
            assert (turn.why is None) == (turn.verdict == "best")
            assert turn.verdict != "best" or turn.accuracy == 100
        if not turn.phonies and turn.played.kind == "play":
            assert turn.win_loss is None or turn.played.win <= turn.best[0].win + 0.01
            assert turn.played.squares == sheet[turn.line].squares


def test_a_beginner_is_less_accurate_and_misses_bingos():
    reviewed = review(play_out([NAMED["beginner"], NAMED["expert"]], 3))
    beginner, expert = reviewed.players
    assert beginner.accuracy < 70 < 85 < expert.accuracy
    missed = [turn.missed_bingo for turn in reviewed.turns if turn.missed_bingo and not turn.seat]
    assert len(missed) == beginner.missed_bingos > 0
    assert all(len(each.squares) == 7 for each in missed)
    words = wordhall.word_list()
    for turn in reviewed.turns:
        if turn.best_common and turn.best_common.word:
            assert words.commonness(words.tiles.spell(turn.best_common.word)).is_common


def test_only_a_searched_ending_is_exact():
    exact = [turn for turn in review(play_out([NAMED["expert"]] * 2, 1)).turns if turn.exact]
    assert exact
    assert all(turn.bag == 0 for turn in exact)


def test_a_turn_with_a_partial_rack_is_not_judged():
    played = play_out([NAMED["greedy"]] * 2, 1)
    view = played.view(Onlooker.HINDSIGHT)
    first = replace(view.sheet[0], rack=view.sheet[0].rack[:3])
    turns = review(played, replace(view, sheet=(first, *view.sheet[1:]))).turns
    assert [turn.verdict == "unjudged" for turn in turns[:2]] == [True, False]


def test_part_of_a_rack_is_not_taken_for_all_of_it_in_an_end_game():
    played = play_out([NAMED["greedy"]] * 2, 3)
    view, word_store = played.view(Onlooker.HINDSIGHT), played.context().word_store
    *_, last = turns_of(view, word_store)
    assert (last.can_judge, last.line.rack, last.position.unseen) == (True, "TT", "P")
    sheet = list(view.sheet)
    sheet[last.index] = replace(last.line, rack=last.line.rack[1:])
    assert not [*turns_of(replace(view, sheet=tuple(sheet)), word_store)][-1].can_judge


def test_a_second_try_that_goes_out_counts_the_tiles_left():
    played = play_out([NAMED["greedy"]] * 2, 1)
    view, word_store = played.view(Onlooker.HINDSIGHT), played.context().word_store
    *_, last = turns_of(view, word_store)
    again = try_again(view, last.number, last.position.move_of(last.move), word_store)
    assert (view.ending, again.scores) == ("went_out", tuple(seat.score for seat in view.seats))


def test_a_game_won_on_the_tiles_left_ends_on_its_final_scores():
    reviewed = wordhall.review_record(known_answers("gcg/logan.gcg"))
    assert reviewed.turns[-1].scores == reviewed.scores == (440, 438)
    for seat, player in enumerate(reviewed.players):
        earned = [it.accuracy for it in reviewed.turns if it.seat == seat and it.loss is not None]
        assert player.accuracy == pytest.approx(sum(earned) / len(earned), abs=0.05)
