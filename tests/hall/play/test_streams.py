"""Streams wake for what concerns them, cost nothing meanwhile, and end with their rights."""

import asyncio
from operator import call

import pytest
from sqlalchemy import Engine, event

from tests.commands import HANG_SECONDS
from tests.site import FINISH, PASSWORD
from wordhall.hall.play import shared_deals
from wordhall.hall.play.changes import Subscriber

HAND = {"letters": "cat"}


def subscriber(hall, player=None, token=""):
    async def identify():
        return (await hall.players.identify(token)).player

    return Subscriber(player, identify)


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
    hall, player, statements, monkeypatch
):
    monkeypatch.setattr(shared_deals, "_QUIET_SECONDS", 0)
    deal = hall.shared_deals.share(player, "hand", HAND, False)

    async def watch():
        streams = [hall.shared_deals.watch(deal.id, subscriber(hall)) for _ in range(100)]

        async def all_shown():
            shown = await asyncio.gather(*map(following, streams))
            return {tuple((row.name, row.outcome) for row in each.standings) for each in shown}

        assert await all_shown() == {()}
        statements.clear()
        waiting = asyncio.create_task(all_shown())
        await asyncio.sleep(0.1)
        assert statements == []
        game = hall.shared_deals.attempt(deal.id, player)
        assert await waiting == {((player.name, None),)}
        await hall.host.move(game.id, player, 0, FINISH)
        hall.due_work.start_due(call)
        assert await all_shown() == {((player.name, "finished"),)}
        assert len(statements) < 50
        hall.players.sign_up(player, "Ann", PASSWORD)
        assert await all_shown() == {(("Ann", "finished"),)}

    asyncio.run(watch())


@pytest.mark.parametrize("how", ["sign out", "new password", "disable", "erase"])
def test_a_stream_ends_when_another_process_ends_its_token(hall, open_hall, player, how):
    (ann, token), other = hall.players.sign_up(None, "Ann", PASSWORD), open_hall()
    game = hall.seating.start(ann, "connect")
    hall.seating.accept(player, game.id, game.invitation)
    end = {
        "sign out": lambda: other.players.sign_out(ann, token),
        "new password": lambda: other.player_admin.change(player, ann.id, password=PASSWORD),
        "disable": lambda: other.player_admin.change(player, ann.id, disabled=True),
        "erase": lambda: other.players.erase(ann, PASSWORD, ""),
    }[how]

    async def watch():
        with hall.changes.running():
            stream = hall.live.watch(game.id, subscriber(hall, ann, token), None)
            assert (await following(stream)).seats[0].yours
            end()
            assert await following(stream) == "ended"

    asyncio.run(watch())


def test_an_administrator_stops_seeing_a_deal_s_game_on_beginning_that_deal(hall, player):
    admin, token = hall.players.sign_up(None, "Ann", PASSWORD, hall.player_admin.setup_token())
    deal = hall.shared_deals.share(player, "hand", HAND, False)
    game = hall.shared_deals.attempt(deal.id, player)

    async def watch():
        stream = hall.live.watch(game.id, subscriber(hall, admin, token), None)
        assert (await following(stream)).id == game.id
        hall.shared_deals.attempt(deal.id, admin)
        assert await following(stream) == "ended"

    asyncio.run(watch())
