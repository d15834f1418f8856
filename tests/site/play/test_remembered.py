"""A process moves from the position that it remembers, which another may have changed."""

import asyncio

import pytest

from tests.server import FINISH, PASSWORD, word
from tests.site.support import new_guest
from wordhall.refusals import Conflict
from wordhall.site.accounts.actions import sign_up
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.seating import accept, start_game
from wordhall.site.play.views.game import show_game


def move(site, game, player, chosen, key=None):
    return asyncio.run(make_move(site, game.id, player, game.version, chosen, key))


@pytest.fixture
def hand(site, player):
    return site.run(start_game, player, "hand", {"letters": "catcatx"})


@pytest.mark.parametrize("late", [FINISH, word("zzz")], ids=["legal", "illegal"])
def test_a_move_made_elsewhere_first_is_a_conflict(site, reopen, player, hand, late):
    move(reopen(), hand, player, word("cat"))
    with pytest.raises(Conflict, match="at version 1, not 0"):
        move(site, hand, player, late)
    assert site.run(show_game, hand.id, player).version == 1


def test_a_repeat_gets_the_answer_that_was_given_elsewhere(site, reopen, player, hand):
    first = move(reopen(), hand, player, word("cat"), "key")
    assert move(site, hand, player, word("cat"), "key") == first


@pytest.mark.parametrize("mover", [0, 1], ids=["host", "friend"])
def test_a_seat_taken_elsewhere_counts(site, reopen, player, mover):
    game = site.run(start_game, player, "connect")
    friend = new_guest(site)[0]
    reopen().run(accept, friend, game.id, game.invitation)
    after = move(site, game, (player, friend)[mover], {"type": "resign"})
    assert [seat.name for seat in after.seats] == [player.name, friend.name]


def test_a_name_changed_elsewhere_is_shown(site, reopen, player, hand):
    reopen().run(sign_up, player, "Ann", PASSWORD)
    assert move(site, hand, player, word("cat")).seats[0].name == "Ann"
