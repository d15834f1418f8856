from random import Random

import pytest

from tests.support import FakeClock, table
from tests.words.decks.samples import read
from wordhall import BadInput, IllegalMove
from wordhall.games.context import OneDeckStore
from wordhall.games.interface import Resumed
from wordhall.games.local_game import LocalGame
from wordhall.games.quiz.answers import Answer
from wordhall.games.quiz.room import Lock, Readmit, Remove
from wordhall.games.round.dealing import RoundOptions
from wordhall.games.round.rules import Next, RoundRules


def begun(players=2, **options):
    clock = FakeClock()
    played = table(RoundRules(), RoundOptions(**options), clock=clock)
    for _ in range(players):
        played.join()
    played.play(Next())
    return played, clock


def answer(played, seat, rightly=True):
    right = played.deal.asked[played.state.asked].right
    played.play(Answer(played.state.number, right if rightly else (right + 1) % 4), seat)


def refusal(played, move, seat):
    with pytest.raises(IllegalMove) as caught:
        played.play(move, seat)
    return caught.value.code


def test_knowing_beats_quick_guessing_and_a_question_closes_when_all_have_answered():
    played, clock = begun(3)
    answer(played, 1, rightly=False)
    answer(played, 2)
    assert refusal(played, Answer(1, 0), 1) == "already_answered"
    assert (played.view(2).you.score, played.view().question.right) == (0, None)
    clock.now += 10
    answer(played, 3)
    shown = [played.view(seat).you for seat in (1, 2, 3)]
    assert [(you.score, you.place) for you in shown] == [(0, 3), (150, 1), (125, 2)]
    assert (played.view().question.got_it, played.view(1).leaders, played.view(1).pin) == (
        2,
        (),
        None,
    )


def test_a_deadline_closes_a_question_but_an_outage_does_not_count():
    played, clock = begun()
    since, clock.now = clock.now + 5, clock.now + 100
    played.state = played.game.fold(
        played.state, played.game.tick(played.state, Resumed(since), played.context())
    )
    answer(played, 1)
    clock.now += 15
    assert refusal(played, Answer(1, 0), 2) == "too_late"
    played.keep_time()
    assert (played.view().question.open, played.view(1).you.score) == (False, 138)


def test_the_host_removes_a_player_and_locks_the_round():
    played, _ = begun()
    answer(played, 1)
    assert refusal(played, Remove(1), 2) == "not_your_turn"
    played.play(Remove(2))
    assert (played.view().players, played.view().question.open) == (1, False)
    played.play(Lock())
    with pytest.raises(IllegalMove, match="locked"):
        played.join()


def test_a_player_who_was_removed_comes_back_with_their_points():
    played, _ = begun()
    answer(played, 1, rightly=False)
    answer(played, 2)
    played.play(Remove(2))
    played.play(Next())
    answer(played, 1)
    assert [each.seat for each in played.view().leaders] == [1]
    assert refusal(played, Readmit(1), 0) == "bad_move"
    played.play(Readmit(2))
    assert (played.view(2).you.score, played.view(2).you.is_removed) == (150, False)
    played.play(Next())
    answer(played, 2)
    answer(played, 1, rightly=False)
    assert [(each.seat, each.score) for each in played.view().leaders] == [(2, 300), (1, 150)]


def test_a_first_answer_stands_through_a_removal():
    played, _ = begun()
    answer(played, 1, rightly=False)
    played.play(Remove(1))
    assert played.view().answered == 0
    played.play(Readmit(1))
    assert (played.view().answered, refusal(played, Answer(1, 0), 1)) == (1, "already_answered")


def test_each_word_is_asked_once_up_to_twenty_unless_the_host_says():
    assert begun()[0].view().questions == 20
    assert (
        begun(items=tuple(it.item.id for it in begun()[0].deal.asked[:7]))[0].view().questions == 7
    )


def test_every_item_is_asked_before_a_missed_one_comes_back():
    played, _ = begun(1, questions=4, encores=True)
    while not played.over:
        answer(played, 1, rightly=played.state.number != 2)
        played.play(Next())
    assert [past.asked for past in played.state.past] == [0, 1, 2, 3, 1]
    assert played.view(1).you.missed == played.view().hardest == (played.deal.asked[1].item,)


def test_a_round_that_is_left_ends_by_itself():
    played, clock = begun(seconds=None)
    clock.now += 13 * 3600
    played.keep_time()
    assert played.over


def test_items_that_are_gone_do_not_stand_for_the_whole_deck():
    with pytest.raises(BadInput, match="no pair of words"):
        begun(items=("gone",))


def answered(deck, said, **options):
    """A whole typed round with one player: their marks, and what they see at its end."""
    played = LocalGame(
        RoundRules(),
        RoundOptions(typed=True, **options),
        OneDeckStore(deck),
        Random(0),
        FakeClock(),
    )
    if seat := int(not options["alone"]):
        played.join()
    played.play(Next())
    while not played.state.is_over:
        played.play(Answer(played.state.number, text=said[played.view().question.prompt]), seat)
        played.play(Next())
    return played.game.marks(played.state, seat), played.view(seat).you


@pytest.mark.parametrize(("alone", "points"), [(True, 0), (False, 50)])
def test_almost_earns_no_mark_in_a_test_and_half_in_a_live_round(alone, points):
    said = {"necesario": "neccessary", "caballo": "house", "sol": "sun"}
    deck = read("necesario,necessary\ncaballo,horse\nsol,sun").deck
    marks, you = answered(deck, said, alone=alone, questions=None)
    assert sorted((it.text, it.right, it.almost, it.points) for it in you.answers) == [
        ("house", False, False, 0),
        ("neccessary", False, True, points),
        ("sun", True, False, 150),
    ]
    assert (you.right, len(you.missed)) == (1, 2)
    assert [(it.text, it.is_right) for it in marks if it.is_almost] == [("neccessary", False)]


def test_a_synonym_from_the_rest_of_the_deck_is_right_and_a_test_asks_no_word_twice():
    deck = read("coche,car\nauto,car\nsol,sun").deck
    options = {"items": (deck.items[0].id, "deleted"), "questions": 2, "direction": "produce"}
    marks, _ = answered(deck, {"car": "auto"}, alone=True, **options)
    assert [mark.is_right for mark in marks] == [True]


def test_a_round_of_a_part_asks_each_of_its_words_once_up_to_twenty():
    deal = begun(deck="japanese", part="Level 07", questions=None)[0].deal
    assert (deal.questions, {each.item.subdeck for each in deal.asked}) == (20, {"Level 07"})
