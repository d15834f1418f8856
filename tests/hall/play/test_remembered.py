"""A process moves from the position that it remembers, which another may have changed."""

import asyncio

import pytest

from tests.site import FINISH, PASSWORD, word
from wordhall.hall.refusals import Conflict


def move(hall, game, player, chosen, key=None):
    return asyncio.run(hall.host.move(game.id, player, game.version, chosen, key))


@pytest.fixture
def hand(hall, player):
    return hall.seating.start(player, "hand", {"letters": "catcatx"})


@pytest.mark.parametrize("late", [FINISH, word("zzz")], ids=["legal", "illegal"])
def test_a_move_made_elsewhere_first_is_a_conflict(hall, open_hall, player, hand, late):
    move(open_hall(), hand, player, word("cat"))
    with pytest.raises(Conflict, match="at version 1, not 0"):
        move(hall, hand, player, late)
    assert hall.host.show(hand.id, player).version == 1


def test_a_repeat_gets_the_answer_that_was_given_elsewhere(hall, open_hall, player, hand):
    first = move(open_hall(), hand, player, word("cat"), "key")
    assert move(hall, hand, player, word("cat"), "key") == first


@pytest.mark.parametrize("mover", [0, 1], ids=["host", "friend"])
def test_a_seat_taken_elsewhere_counts(hall, open_hall, player, mover):
    game = hall.seating.start(player, "connect")
    friend = hall.players.add_guest()[0]
    open_hall().seating.accept(friend, game.id, game.invitation)
    after = move(hall, game, (player, friend)[mover], {"type": "resign"})
    assert [seat.name for seat in after.seats] == [player.name, friend.name]


def test_a_name_changed_elsewhere_is_shown(hall, open_hall, player, hand):
    open_hall().players.sign_up(player, "Ann", PASSWORD)
    assert move(hall, hand, player, word("cat")).seats[0].name == "Ann"
