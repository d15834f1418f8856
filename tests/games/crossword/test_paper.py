"""A game on paper, as it was written."""

import re
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordhall
from tests import full
from tests.games.crossword.test_gcg import exported, hindsight, real
from wordhall.bots.crossword.lines import Step, follow
from wordhall.errors import BadInput, TooLarge
from wordhall.games.crossword.paper.reading import check_sheet, read_sheet
from wordhall.games.crossword.paper.written import (
    ScoreSheet,
    WrittenPlayer,
    WrittenTurn,
)
from wordhall.library.sources import word_store_of

ANN, BO = WrittenPlayer("Ann"), WrittenPlayer("Bo")


def sheet_of(*turns, players=(ANN, BO)):
    return ScoreSheet(
        players, tuple(WrittenTurn(it) if isinstance(it, str) else it for it in turns)
    )


def checked(*turns, **more):
    word_store = word_store_of(None, None)
    return check_sheet(sheet_of(*turns, **more), word_store.game_settings(), word_store)


def scores(found):
    return tuple(seat.score for seat in found.view.seats)


def remarks(found):
    return [each.code for each in found.remarks]


@cache
def whole_game():
    game, plays = wordhall.CrosswordGame(seed=2), []
    while not game.over:
        plays.append(game.position.best())
        game.play(plays[-1])
    assert game.scores == (440, 488)
    return plays


def in_small_letters(play):
    return re.sub("[a-z]", r"?\g<0>", str(play)).lower()


FORMS = {
    "no racks": lambda play: WrittenTurn(str(play)),
    "small letters": lambda play: WrittenTurn(in_small_letters(play)),
    "the tiles played": lambda it: WrittenTurn(str(it).upper(), re.sub("[a-z]", "?", it.tiles)),
    "scores and unmarked blanks": lambda play: WrittenTurn(str(play).lower(), score=play.score),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_sheet_without_whole_racks_ends_on_the_right_total_with_a_winner(form):
    turns = [FORMS[form](play) for play in whole_game()]
    found = checked(*turns)
    assert (scores(found), [seat.rank for seat in found.view.seats]) == ((440, 488), [2, 1])
    early = checked(*turns[:-1]).view
    assert (early.ending, early.sheet[-1].kind) == ("record_ended", "play")


def test_a_line_in_small_letters_ends_on_the_right_total_too():
    steps = [Step(in_small_letters(play)) for play in whole_game()]
    line = follow(wordhall.crossword_position(), steps, None)
    assert (line.over, sorted(line.position.scores)) == (True, [440, 488])


@pytest.mark.parametrize(
    ("move", "rack", "points"),
    [
        ("i7 za", "", 21),
        ("I7 ZA", "", 21),
        ("i7 z.", "", 21),
        ("i7 za", "Z?", 21),
        ("i7 za", "E?", 1),
        ("I7 zA", "", 1),
        ("i7 ?za", "", 1),
        ("I7 Zap", "", 27),
    ],
)
def test_letter_case_makes_no_blank_by_itself(move, rack, points):
    assert scores(checked("8h ha", WrittenTurn(move, rack))) == (10, points)
    steps = [Step("8h ha"), Step(move, rack)]
    for _ in range(2):  # the analysis board sends back what it was told
        line = follow(wordhall.crossword_position(), steps, None)
        steps = [Step(it.move, it.rack) for it in line.steps]
        assert line.position.scores == (10, points)


def test_a_letter_that_is_all_on_the_board_is_a_blank():
    assert checked("8G FIZZ").view.sheet[0].word == "FIZz"


@pytest.mark.parametrize("name", ["doug_v_emely", "logan", "noah_vs_peter"])
def test_a_real_game_entered_without_racks_gives_its_scores(name):
    view, turns, players = real(name), [], [ANN, BO]
    for line in view.sheet:
        if line.kind == "play":
            came_off = "came_off" if line.withdrawn else None
            turns.append(WrittenTurn(f"{line.at} {line.word}", "", line.points, came_off))
        elif line.kind in ("pass", "exchange"):
            turns.append(f"-{line.count or ''}")
        elif line.kind == "challenge_bonus":
            turns[-1] = replace(turns[-1], challenge="stood", bonus=line.points)
        elif line.kind == "overtime":
            players[line.seat] = replace(players[line.seat], time_penalty=-line.points)
    found = checked(*turns, players=players)
    assert (scores(found), found.fault) == (tuple(seat.score for seat in view.seats), None)


def test_a_miscount_challenges_and_a_time_penalty_stand_and_survive_export():
    found = checked(
        WrittenTurn("8G CAT", "CAT", 12, "stood"),
        "-",
        WrittenTurn("H7 QAX", challenge="came_off"),
        "-3",
        players=(replace(ANN, final_score=13), replace(BO, time_penalty=10, final_score=-10)),
    )
    view = found.view
    assert [(line.seat, line.kind, line.total) for line in view.sheet] == [
        (0, "play", 12),
        (1, "failed_challenge", 0),
        (1, "lost_turn", 0),
        (0, "play", 31),
        (0, "withdrawn", 12),
        (1, "exchange", 0),
        (0, "adjustment", 13),
        (1, "overtime", -10),
    ]
    assert (view.sheet[0].counted, remarks(found)) == (10, ["added_wrongly"])
    assert [(seat.name, seat.rank) for seat in view.seats] == [("Ann", 1), ("Bo", 2)]
    again = hindsight(exported(view))
    assert (again.ending, again.sheet[0], again.challenge) == ("agreed", view.sheet[0], "double")


def test_tiles_left_stand_as_written_and_a_difference_is_pointed_out():
    moves = [str(play) for play in whole_game()]
    counted = checked(*moves).view.sheet[-1]
    players = [ANN, BO]
    players[1 - counted.seat] = WrittenPlayer("Cy", "qz")
    found = checked(*moves, players=players)
    assert (found.view.sheet[-1].points, remarks(found)) == (40, ["tiles_by_the_board"])
    wrong = checked(*moves, players=players[::-1])
    assert (wrong.faulty, "did not go out" in wrong.fault.template) == (len(moves) + 1, True)


def test_final_scores_tell_a_club_that_moves_the_value_of_the_tiles_left_across():
    moves = [str(play) for play in whole_game()]
    value = checked(*moves).view.sheet[-1].points // 2
    players = replace(ANN, final_score=440 - value), replace(BO, final_score=488 - value)
    found = checked(*moves, players=players)
    assert [line.points for line in found.view.sheet[-2:]] == [-value, value]
    assert (scores(found), found.remarks) == ((440 - value, 488 - value), ())


def test_after_six_scoreless_turns_each_loses_their_own_tiles():
    passes = [WrittenTurn("-", "QZAEIOU"), *["-"] * 5]
    assert (remarks(checked(*passes)), scores(checked(*passes))) == (["give_tiles"], (0, 0))
    found = checked(*passes, players=(ANN, replace(BO, tiles_left="AEINRST")))
    assert (scores(found), found.view.ending) == ((-25, -7), "scoreless")


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        (WrittenTurn("1A DOG"), "must touch"),
        (WrittenTurn("H7 BAD", "EEEEEEE"), "Expected "),
        (WrittenTurn("-", score=5), "has no score"),
        (WrittenTurn("H7 BAD", score=10**9), "Points are from"),
        (WrittenTurn("H7 BAD", bonus=5), "earns a bonus"),
    ],
)
def test_a_slip_is_named_with_its_turn_and_the_turns_before_it_still_show(turn, message):
    found, word_store = checked("8G CAT", turn, "nonsense"), word_store_of(None, None)
    assert (found.faulty, message in found.fault.template, scores(found)) == (2, True, (10, 0))
    with pytest.raises(BadInput, match=f"Turn 2: .*{message}"):
        read_sheet(sheet_of("8G CAT", turn), word_store.game_settings(), word_store)


def test_an_endless_sheet_is_refused():
    with pytest.raises(TooLarge, match="150 turns"):
        checked(*["-"] * 151)


JUNK = st.text("?.()[]- 78HAaZzé\0", max_size=5)


@settings(max_examples=full.count(60, 1000))
@given(st.sampled_from(["", "-", "H7 ", "H8 "]), JUNK, JUNK, JUNK)
def test_any_typing_gives_a_fault_or_a_game_that_exports(start, move, rack, left):
    players = WrittenPlayer(move, left), BO
    found = checked("8G CAT", WrittenTurn(start + move, rack), players=players)
    assert found.fault or hindsight(exported(found.view)).board == found.view.board
