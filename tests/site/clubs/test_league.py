"""Games on the site: a league's, and any between two accounts."""

import re
from itertools import product
from string import ascii_lowercase

import pytest

from tests.server import PASSWORD, Guest, assert_problem
from tests.site.classes.school import School
from tests.site.clubs.club import Club, ok, resign
from tests.site.daily.days import play_out
from tests.site.in_process import DAY
from wordhall.site.play.jobs.due_work import DueWork
from wordhall.site.play.jobs.endings import settle_endings


def friendly(one, other, **body):
    body = {"kind": "connect", "seats": ["you", f"#{other.id}"], **body}
    game = ok(one.post("/games", body))
    return ok(other.post(f"/games/{game['id']}/seats", {}))["id"]


def test_a_league_seats_its_players_and_hears_how_they_did(api):
    club = Club(api, "ABCD", accounts="ABC")
    league = club.start("round_robin", on_site=True, options={"days": 3})
    for _ in range(3):
        league.pair()
    assert_problem(club.director.post(f"{league.path}/rounds"), 409, "all_have_met")
    tables = {name: it for number in (1, 2, 3) for name, it in league.tables(number).items()}
    games = {"".join(sorted(name)): it["game"] for name, it in tables.items() if it["game"]}
    assert sorted(games) == ["AB", "AC", "BC"]
    ann = club.players["A"]
    assert sorted(it["others"] for it in ok(ann.get("/me/home"))["games"]) == [["B"], ["C"]]
    table = next(name for name in league.tables() if "D" not in name)
    assert league.enter(table, 400, 300, by=club.players[table[0]]).status_code == 409

    assert resign(api, ann, games["AB"])["tournament"] == league.page()["id"]
    assert league.standings()[0] == ("B", 1, 50)
    changes = [it["change"] for it in ok(ann.get(f"/games/{games['AB']}/ratings"))["seats"]]
    assert sorted(changes) == [-162, 162]

    api.clock.now += 3 * DAY
    DueWork(api.site).start_due(run=None)
    scores = [
        it["scores"] for each in league.page()["rounds"] for it in each["pairings"] if it["game"]
    ]
    assert scores.count([0, 50]) >= 2  # those who were to begin have run out of time
    assert sum(wins for _, wins, _ in league.standings()) == 3


def test_a_pairing_is_played_on_the_site_once_and_a_directors_result_stands(api):
    club = Club(api, "ABCD", accounts="ABCD")
    (night := club.start(kind="connect")).pair()

    def play(table):
        path = night.result_path(table).replace("result", "game")
        (game,) = {ok(club.players[name].post(path))["id"] for name in table}
        return game

    unplayed = play("BA")
    api.pass_days(400)
    for each in (club.director, *club.players.values()):
        each.adopt(each.post("/sessions", {"name": each.name, "password": PASSWORD}))
    assert club.director.get(f"/games/{unplayed}").status_code == 200
    ok(night.seat("A", "C"))
    assert club.director.get(f"/games/{unplayed}").status_code == 404
    first, second = play("AC"), play("DB")
    ok(night.enter("AC", 0, 50))
    resign(api, club.players["C"], first)
    ok(club.players["D"].post("/me/deletion", {"password": PASSWORD}))
    settle_endings(api.site)
    assert night.tables()["A former playerB"]["game"] == second
    assert night.standings()[:2] == [("B", 1, 50), ("C", 1, 50)]


@pytest.mark.parametrize(
    ("body", "is_rated"),
    [({}, True), ({"rated": False}, False), ({"options": {"letters": "abcabc"}}, False)],
    ids=str,
)
def test_a_game_between_accounts_is_rated_unless_its_maker_or_its_deal_says_not(
    api, body, is_rated
):
    ann, bo = Guest(api).sign_up(), Guest(api).sign_up()
    game = friendly(ann, bo, **body)
    assert bool(ok(bo.get(f"/games/{game}/ratings"))["seats"]) == is_rated
    resign(api, bo, game)
    rematch = ok(ann.post(f"/games/{game}/rematch"))["id"]
    ok(bo.post(f"/games/{rematch}/seats", {}))
    resign(api, bo, rematch)
    (record,) = ok(ann.get(f"/players/{ann.id}"))["kinds"]
    assert [it["rating"] for it in record["history"]] == [1662, 1720] * is_rated
    assert [(it["name"], it["won"], it["profile"]) for it in record["opponents"]] == [
        (bo.name, 2, None)
    ]


@pytest.mark.parametrize("has_account", [True, False])
def test_deleting_an_account_loses_its_open_game_but_a_guests_is_not_rated(api, has_account):
    ann, other = Guest(api).sign_up(), Guest(api).sign_up() if has_account else Guest(api)
    friendly(ann, other)
    ok(other.post("/me/deletion", {"password": PASSWORD}))
    settle_endings(api.site)
    assert ok(ann.get(f"/players/{ann.id}"))["kinds"][0]["rating"] == (
        1662 if has_account else 1500
    )


def test_giving_up_early_saves_no_spread_and_a_deleted_list_says_what_to_do(api):
    club = Club(api, "AB", accounts="AB")
    words = ok(
        club.director.call(
            "POST", "/lists", content="\n".join(map("".join, product(ascii_lowercase, repeat=2)))
        )
    )["name"]
    league = club.start(on_site=True, options={"words": words})
    game = club.players["B"].show({"id": league.pair()["pairings"][0]["game"]})
    word = "".join(filter(None, (tile["letter"] for tile in game["view"]["rack"])))[:2].upper()
    club.players["B"].play(game, {"type": "play", "at": "8H", "word": word})
    resign(api, club.players["A"], game["id"])
    assert league.standings() == [("B", 1, 50), ("A", 0, -50)]
    ok(club.director.call("DELETE", f"/lists/{words}"))
    assert_problem(club.director.post(f"{league.path}/rounds"), 409, "cannot_deal", "deleted")


def test_games_on_a_chosen_deal_never_become_rated(api):
    club = Club(api, "AB", accounts="AB")
    league = club.start(kind="connect", on_site=True, options={"letters": "abcabc"})
    resign(api, club.players["A"], league.pair()["pairings"][0]["game"])
    change = club.director.call("PATCH", league.path, {"options": {}, "rated": True})
    assert_problem(change, 422, "bad_input", "cannot be rated")


def test_a_leagues_own_file_changes_nothing_and_no_file_drops_a_game_in_play(api):
    club = Club(api, "ABCDE", accounts="ABCDE")
    league = club.start("round_robin", on_site=True)
    rounds = [league.pair()["pairings"] for _ in "ab"]
    ok(
        club.director.post(
            f"{league.path}/pairings/{rounds[0][0]['id']}/result",
            {"scores": [50, 0], "forfeit": True},
        )
    )
    early, (table, *_) = league.file(), league.tables()
    resign(api, club.players[table[0]], rounds[1][0]["game"])
    before, plain = league.page(), re.sub("; p12.*", "", league.file())
    for text in (league.file(), plain, early):
        ok(club.director.call("PUT", f"{league.path}/file", content=text))
        assert league.page() == before
    other = club.director.call(
        "PUT",
        f"{league.path}/file",
        content="A 0 0 0; 50 50\nB 0 0 0; 50 50\nC 0 0 0; 50 50\nD 0 0 0; 50 50",
    )
    assert_problem(other, 409, "pairing_played")
    assert (
        "Games in play on the site: 2."
        in ok(club.director.get(f"{league.path}/deletion"))["notes"][1]
    )


def test_a_guests_game_and_one_that_is_called_off_are_not_recorded(api):
    ann, bo = Guest(api).sign_up(), Guest(api).sign_up()
    resign(api, ann, friendly(ann, Guest(api)))
    resign(api, ann, ann.start("connect", ["you", f"#{bo.id}"])["id"])
    assert ok(ann.get(f"/players/{ann.id}"))["kinds"] == []


def test_a_profile_shows_clubmates_only_what_is_theirs_to_know(api):
    club = Club(api, "AB", accounts="AB")
    (ann, bo), outsider = club.players.values(), Guest(api).sign_up()
    for other in (bo, outsider):
        resign(api, other, friendly(ann, other))
    assert outsider.get(f"/players/{ann.id}").status_code == 404
    profile = ok(bo.get(f"/players/{ann.id}"))
    (record,) = profile["kinds"]
    assert (record["won"], [it["name"] for it in record["opponents"]]) == (2, ["B"])
    assert [it["names"] for it in profile["games"]] == [["A", "B"]]
    assert [it["names"] for it in club.page()["games"]] == [["A", "B"]]
    ok(bo.call("DELETE", f"{club.path}/members/{club.ids['B']}"))
    assert [(it["name"], it["won"]) for it in club.page()["tables"][0]["rows"]] == [("A", 1)]


def test_a_clubmate_sees_a_season_but_not_its_mistakes_and_a_director_writes_notes(api):
    club = Club(api, "AB", accounts="AB")
    (ann, bo), outsider = club.players.values(), Guest(api).sign_up()
    resign(api, ann, game := friendly(ann, bo, kind="crossword"))
    season = ok(bo.get(f"/players/{ann.id}/season"))
    assert (season["games"], season["lessons"]) == (1, None)
    assert not outsider.get(f"/players/{ann.id}/season").is_success
    writers = club.director, Club(api, "").director
    assert [ok(it.get(f"/games/{game}/notes"))["may_write"] for it in writers] == [True, False]


def test_the_week_counts_the_daily_deals_that_members_finish_on_their_day(api):
    club = Club(api, "AB", accounts="AB")
    (ann, bo), outsider = club.players.values(), Guest(api).sign_up()

    def play(player, bests, **params):
        deal = ok(player.call("POST", "/daily/duplicate", params=params))
        play_out(api, player, ok(player.post(f"/deals/{deal['id']}/games")), bests)
        return deal["day"]

    def week(**query):
        shown = ok(ann.get(f"{club.path}/week", **query))
        today = [(it["name"], it["rank"]) for deal in shown["today"] for it in deal["scores"]]
        return [(it["name"], it["deals"], it["points"]) for it in shown["rows"]], today

    day, *_ = [play(*each) for each in ((ann, 1), (bo, 2), (outsider, 3))]
    assert week() == ([("B", 1, 2), ("A", 1, 1)], [("B", 1), ("A", 2)])
    assert outsider.get(f"{club.path}/week").status_code == 404
    api.clock.now += 7 * DAY
    play(club.director, 5, day=day)
    assert (week(), week(day=day)) == (([], []), ([("B", 1, 2), ("A", 1, 1)], []))


def test_clubmates_write_to_each_other_unless_blocked_or_pupils(api):
    club = Club(api, "AB", accounts="AB")
    (ann, bo), outsider = club.players.values(), Guest(api).sign_up()
    path = f"/games/{friendly(ann, bo)}/messages"
    ok(ann.post(path, {"text": " Nice\n<b>one</b> "}))
    assert [(it["seat"], it["text"]) for it in ok(bo.get(path))["messages"]] == [
        (0, "Nice <b>one</b>")
    ]
    assert bo.post(path, {"text": "x" * 501}).status_code == 422
    assert club.director.get(path).status_code == 403
    assert ann.post(f"/games/{friendly(ann, outsider)}/messages", {"text": "Hi"}).status_code == 403

    ok(bo.call("PUT", f"/me/people/{ann.id}", {"blocked": True}))
    assert_problem(ann.post(path, {"text": "Hello?"}), 403, "no_messages")
    assert ok(bo.get(path)) == {"may_write": False, "messages": []}
    ok(bo.call("PUT", f"/me/people/{ann.id}", {"blocked": False}))
    assert ok(ann.get(path))["may_write"]
    ok(bo.post("/join", {"code": School(api, ["Cy"]).code}))
    assert not ok(ann.get(path))["may_write"]
