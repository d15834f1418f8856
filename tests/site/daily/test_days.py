import time
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.server import FINISH, Guest, assert_problem
from tests.site.daily.days import play_out
from tests.site.in_process import DAY
from wordhall.site.play.deals.ranking import daily_results

HOUR = 3600


@pytest.fixture(autouse=True)
def today(api):
    """Each test has days of its own, and begins at noon, UTC."""
    api.clock.now = (api.clock.now // DAY + 10) * DAY + 12 * HOUR
    return datetime.fromtimestamp(api.clock.now, UTC).date()


def living_in(api, zone="UTC"):
    player = Guest(api)
    assert player.call("PATCH", "/me/study", {"zone": zone}).is_success
    return player


def deal_for(player, kind="hand", **query):
    return player.call("POST", f"/daily/{kind}", params=query).json()


def begin(player, kind="hand", **query):
    return player.post(f"/deals/{deal_for(player, kind, **query)['id']}/games").json()


def finish(player, **query):
    return player.play(begin(player, **query), FINISH)


def streaks(player):
    days = player.get("/daily").json()
    return days["streak"], days["longest"]


def standing(player, game):
    rows = player.get(f"/deals/{game['shared_deal']}").json()["standings"]
    return next((row["rank"], row["late"]) for row in rows if row["yours"])


def test_a_day_begins_at_four_in_the_player_s_own_zone(api, today):
    tokyo, london, nowhere = living_in(api, "Asia/Tokyo"), living_in(api), Guest(api)
    api.clock.now += 7 * HOUR - 1
    assert deal_for(tokyo)["id"] == deal_for(london)["id"]
    api.clock.now += 1
    assert deal_for(tokyo)["day"] == str(today + timedelta(1))
    assert deal_for(nowhere, zone="Asia/Tokyo")["id"] == deal_for(tokyo)["id"]
    api.clock.now += 6 * HOUR
    assert deal_for(london)["day"] == str(today)
    assert deal_for(nowhere)["day"] == time.strftime("%Y-%m-%d", time.localtime(api.clock.now))


def test_a_streak_grows_by_any_deal_lasts_through_today_and_breaks_on_a_missed_day(api):
    ann = living_in(api)
    finish(ann)
    api.clock.now += DAY
    begun = begin(ann, "draw")
    assert streaks(ann) == (1, 1)
    ann.play(begun, FINISH)
    assert streaks(ann) == (2, 2)
    assert ann.get("/daily").json()["streaks"] == {"hand": 1, "draw": 1}
    api.clock.now += 2 * DAY
    assert streaks(ann) == (0, 2)


def test_an_earlier_day_can_be_played_and_earns_no_streak_or_rank(api, today):
    ann, bo = living_in(api), living_in(api)
    on_time = finish(bo)
    api.clock.now += 16 * HOUR  # the first moment of the next day
    finish(ann)
    late = finish(ann, day=today)
    assert late["shared_deal"] == on_time["shared_deal"]
    assert (standing(ann, late), standing(bo, on_time)) == ((None, True), (1, False))
    assert streaks(ann) == (1, 1)
    yesterday = ann.get("/daily").json()["days"][1]
    assert (yesterday["kept"], yesterday["plays"][0]["late"]) == (False, True)


def test_a_game_begun_as_the_day_ends_has_an_hour_and_one_left_longer_is_late(api):
    ann, bo = living_in(api), living_in(api)
    api.clock.now += 16 * HOUR - 60
    hers, his = begin(ann), begin(bo)
    api.clock.now += HOUR - 1
    ann.play(hers, FINISH)
    api.clock.now += 1
    # Moving west does not bring the day back.
    bo.call("PATCH", "/me/study", {"zone": "America/Los_Angeles"})
    bo.play(his, FINISH)
    api.clock.now += HOUR
    assert (standing(ann, hers), streaks(ann)) == ((1, False), (1, 1))
    assert (standing(bo, his), streaks(bo)) == ((None, True), (0, 0))


def test_naming_another_zone_does_not_make_yesterday_count(api):
    ann = living_in(api, "Asia/Tokyo")
    api.clock.now += 8 * HOUR
    assert standing(ann, finish(ann, zone="UTC")) == (None, True)


def test_the_puzzle_keeps_a_streak_only_on_its_day(api, today):
    ann = living_in(api)
    for day, streak in ((today - timedelta(1), 0), (today, 1)):
        puzzle = ann.call("POST", "/puzzles/daily", params={"day": day}).json()
        assert puzzle["day"] == str(day)
        ann.post(f"/puzzles/{puzzle['id']}/tries", {})
        assert streaks(ann) == (streak, streak)


def test_the_archive_reaches_back_a_year_and_not_forward(api, today):
    ann, first = living_in(api), today - timedelta(365)
    for day in (today + timedelta(1), first - timedelta(1), date.min):
        for method, path in (
            ("POST", "/daily/hand"),
            ("POST", "/puzzles/daily"),
            ("GET", "/daily"),
        ):
            assert_problem(ann.call(method, path, params={"day": day}), 422, "no_such_day")
    assert_problem(ann.get("/daily", zone="Mars/Olympus"), 422, "bad_input", "time zone")
    page = ann.get("/daily", day=first + timedelta(2), limit=2).json()
    last = ann.get("/daily", day=page["next"]).json()
    assert ([it["day"] for it in last["days"]], last["next"]) == ([str(first)], None)


def test_a_week_s_results_are_the_ranked_attempts_of_those_players(api, today):
    ann, bo, cy, stranger = (living_in(api) for _ in range(4))
    for player, bests in ((ann, 5), (bo, 1), (stranger, 5)):
        game = play_out(api, player, begin(player, "duplicate"), bests)
    again = cy.post(f"/deals/{game['shared_deal']}/games", {"again": True}).json()
    play_out(api, cy, again)
    begin(ann)
    api.clock.now += DAY
    finish(bo, day=today)
    finish(bo)
    ids = [ann.id, bo.id, cy.id]
    hers, his = api.site.run(daily_results, ids, today, today)
    assert (hers.day, hers.kind, hers.deal_id) == (today, "duplicate", game["shared_deal"])
    assert (hers.player_id, his.player_id) == (ann.id, bo.id)
    assert hers.merit == hers.result.target > his.merit > 0
    assert len(api.site.run(daily_results, ids, today, today + timedelta(6))) == 3
