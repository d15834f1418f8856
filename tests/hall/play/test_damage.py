import asyncio

import pytest
from sqlalchemy import update

from tests.hall.play.test_deadlines import flip, stay_up
from wordhall.hall.refusals import DamagedGame
from wordhall.store.admin_log import read_log
from wordhall.store.schema import commits


def test_a_damaged_game_is_set_aside_and_the_others_go_on(hall, open_hall, player, clock, caplog):
    damaged, sound = (hall.seating.start(player, "memory", {"effects": 0}).id for _ in range(2))
    asyncio.run(hall.host.move(damaged, player, 0, flip(0)))
    with hall.database.write() as connection:
        connection.execute(update(commits).values(events='[{"type": "secret"}]'))
    asyncio.run(hall.host.move(sound, player, 0, flip(0)))

    clock.now += 3600
    restarted = open_hall()
    restarted.timekeeper.beat(starting=True)
    stay_up(clock, 12, restarted)

    assert restarted.host.show(sound, None).view.result == "lost"
    with pytest.raises(DamagedGame):
        restarted.host.show(damaged, None)
    assert [damaged in each.text for each in read_log(hall.database, None, 10)] == [True, False]
    assert "set aside" in caplog.text
    assert "secret" not in caplog.text
