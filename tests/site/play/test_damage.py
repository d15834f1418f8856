import asyncio

import pytest
from sqlalchemy import update

from tests.site.play.test_deadlines import flip, stay_up
from wordhall.site.admin.views import log_page
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.jobs.timekeeper import Timekeeper
from wordhall.site.play.refusals import DamagedGame
from wordhall.site.play.tables import commits
from wordhall.site.play.views.game import show_game


def test_a_damaged_game_is_set_aside_and_the_others_go_on(site, reopen, player, clock, caplog):
    damaged, sound = (site.run(start_game, player, "memory", {"effects": 0}).id for _ in range(2))
    asyncio.run(make_move(site, damaged, player, 0, flip(0)))
    with site.database.write() as connection:
        connection.execute(update(commits).values(events='[{"type": "secret"}]'))
    asyncio.run(make_move(site, sound, player, 0, flip(0)))

    clock.now += 3600
    restarted = reopen()
    restarted.shared(Timekeeper).beat(starting=True)
    stay_up(clock, 12, restarted)

    assert restarted.run(show_game, sound, None).view.result == "lost"
    with pytest.raises(DamagedGame):
        restarted.run(show_game, damaged, None)
    assert [damaged in each.text for each in site.run(log_page).entries] == [True, False]
    assert "set aside" in caplog.text
    assert "secret" not in caplog.text
