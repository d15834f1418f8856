"""Streams wake for what concerns them, cost nothing meanwhile, and end with their rights."""

import asyncio
from operator import call

import pytest
from sqlalchemy import Engine, event

from tests.commands import HANG_SECONDS
from tests.server import FINISH, PASSWORD
from tests.site.support import attempt_deal
from wordhall.site.accounts.actions import offer_setup, sign_out, sign_up
from wordhall.site.accounts.personal_data import delete_account
from wordhall.site.admin.actions.players import change_player
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.seating import accept, start_game
from wordhall.site.play.deals import views as deal_views
from wordhall.site.play.deals.actions import share_deal
from wordhall.site.play.jobs.due_work import DueWork
from wordhall.site.play.views.live import watch_game

HAND = {"letters": "cat"}


def following(stream):
    return asyncio.wait_for(anext(stream, "ended"), HANG_SECONDS)


@pytest.fixture
def statements():
    def count(*arguments):
        counted.append(arguments[2])

    counted = []
    event.listen(Engine, "before_cursor_execute", count)
    yield counted
    event.remove(Engine, "before_cursor_execute", count)


def test_a_deal_s_viewers_share_each_reading_and_read_nothing_while_idle(
    site, player, statements, monkeypatch
):
    monkeypatch.setattr(deal_views, "_QUIET_SECONDS", 0)
    deal = site.run(share_deal, player, "hand", HAND, False)

    async def watch():
        streams = [deal_views.watch_deal(site, deal.id, None, "") for _ in range(100)]

        async def all_shown():
            shown = await asyncio.gather(*map(following, streams))
            return {tuple((row.name, row.outcome) for row in each.standings) for each in shown}

        assert await all_shown() == {()}
        statements.clear()
        waiting = asyncio.create_task(all_shown())
        await asyncio.sleep(0.1)
        assert statements == []
        game = attempt_deal(site, deal.id, player)
        assert await waiting == {((player.name, None),)}
        await make_move(site, game.id, player, 0, FINISH)
        site.shared(DueWork).start_due(call)
        assert await all_shown() == {((player.name, "finished"),)}
        assert len(statements) < 50
        site.run(sign_up, player, "Ann", PASSWORD)
        assert await all_shown() == {(("Ann", "finished"),)}

    asyncio.run(watch())


@pytest.mark.parametrize("how", ["sign out", "new password", "disable", "erase"])
def test_a_stream_ends_when_another_process_ends_its_token(site, reopen, player, how):
    (ann, token), other = site.run(sign_up, None, "Ann", PASSWORD), reopen()
    game = site.run(start_game, ann, "connect")
    site.run(accept, player, game.id, game.invitation)
    end = {
        "sign out": lambda: other.run(sign_out, ann, token),
        "new password": lambda: other.run(change_player, player, ann.id, password=PASSWORD),
        "disable": lambda: other.run(change_player, player, ann.id, disabled=True),
        "erase": lambda: other.run(delete_account, ann, PASSWORD, ""),
    }[how]

    async def watch():
        with site.changes.running():
            stream = watch_game(site, game.id, ann, token, None)
            assert (await following(stream)).seats[0].yours
            end()
            assert await following(stream) == "ended"

    asyncio.run(watch())


def test_an_administrator_stops_seeing_a_deal_s_game_on_beginning_that_deal(site, player):
    admin, token = site.run(sign_up, None, "Ann", PASSWORD, site.run(offer_setup))
    deal = site.run(share_deal, player, "hand", HAND, False)
    game = attempt_deal(site, deal.id, player)

    async def watch():
        stream = watch_game(site, game.id, admin, token, None)
        assert (await following(stream)).id == game.id
        attempt_deal(site, deal.id, admin)
        assert await following(stream) == "ended"

    asyncio.run(watch())
