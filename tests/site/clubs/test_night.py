"""A club night on real boards."""

from concurrent.futures import ThreadPoolExecutor
from string import ascii_uppercase

import pytest

from tests.server import Guest, assert_problem
from tests.site.clubs.club import Club, ok


def test_fourteen_with_a_late_arrival_a_leaver_and_a_correction(api):
    club = Club(api, ascii_uppercase[:13])
    night = club.start()
    first = night.pair()
    assert (len(first["pairings"]), first["bye"]) == (6, club.ids["M"])
    club.add("N")
    ok(night.set("N"))
    ok(night.seat("M", "N"))
    assert [*night.tables()] == ["BA", "DC", "FE", "HG", "JI", "LK", "MN"]
    assert [it["board"] for it in night.tables().values()] == [*range(1, 8)]
    assert_problem(club.director.post(f"{night.path}/rounds"), 409, "results_missing", ": 7")
    for table in night.tables():
        ok(night.enter(table, 412, 388))
    ok(night.set("C", status="left"))
    assert night.pair(number=2)["bye"] == club.ids["N"]
    assert_problem(club.director.post(f"{night.path}/rounds", {"number": 2}), 409, "wrong_round")
    ok(night.enter("BA", 312, 388, number=1))
    assert night.standings()[:3] == [("A", 1, 76), ("N", 1, 26), ("D", 1, 24)]
    assert night.standings()[-1] == ("B", 0, -76)
    assert night.file(format="tsh").splitlines()[2] == "C 0 4 0; 388 0; p12 2 0"
    assert night.file(format="csv").splitlines()[1] == ",1,1,B,312,A,388,"


def test_a_correction_gives_what_entering_it_rightly_would_have(api):
    def outcome(*scores):
        night = (club := Club(api, "ABCDEF")).start("king_of_the_hill")
        night.pair()
        for table in night.tables():
            ok(night.enter(table, *scores[:2] if table == "BA" else (400, 300)))
        api.clock.now += 3600
        later = club.start("round_robin", "ABCDEF")
        later.pair()
        for first, second in ("AC", "BD", "EF"):
            ok(later.seat(first, second))
        for table in ("AC", "BD", "EF"):
            ok(later.enter(table, 400, 300))
        api.clock.now += 3600
        ok(night.enter("BA", *scores[-2:]))
        return night.standings(), club.ratings()

    assert outcome(500, 200, 350, 360) == outcome(350, 360) != outcome(500, 200)


def test_players_enter_their_own_result_and_mend_only_their_own_slip(api):
    club = Club(api, accounts="ABC")
    (night := club.start()).pair()
    ann, bo, cy = club.players.values()
    assert night.enter("BA", 1, 2, by=cy).status_code == 403
    assert night.enter("BA", 50, 0, by=bo, forfeit=True).status_code == 403
    assert_problem(night.enter("BA", 4120, 388, by=bo), 422, "bad_input", "A score is from")
    ok(night.enter("BA", 421, 388, by=bo))
    ok(night.enter("BA", 412, 388, by=bo))
    ok(night.enter("BA", 412, 388, by=ann))
    assert_problem(night.enter("BA", 388, 412, by=ann), 409, "result_entered", "B 412, A 388")
    assert_problem(night.enter("BA", 388, 412, replaces=None), 409, "result_entered")
    night.pair(anyway=True)
    assert night.enter("BA", 500, 388, by=bo, number=1).status_code == 409
    assert night.tables(1)["BA"]["scores"] == [412, 388]


def test_the_key_on_the_wall_shows_it_and_enters_only_what_is_missing(api):
    (night := Club(api).start()).pair()
    key, stranger = night.page()["key"], Guest(api)
    stranger.headers = {}
    assert [stranger.get(night.path, key=it).status_code for it in ("", key)] == [404, 200]
    assert night.enter("BA", 400, 300, by=stranger).status_code == 404
    ok(night.enter("BA", 400, 300, by=stranger, key=key))
    assert night.enter("BA", 300, 400, by=stranger, key=key).status_code == 409
    ok(night.director.call("PATCH", night.path, {"finished": True}))
    assert_problem(night.enter("DC", 400, 300, by=stranger, key=key), 409, "finished")
    ok(night.director.call("PATCH", night.path, {"new_key": True}))
    assert stranger.get(night.path, key=key).status_code == 404


def test_two_who_enter_different_scores_at_once_get_one_result(api):
    club = Club(api, "AB", accounts="AB")
    night = club.start("king_of_the_hill")
    for _ in range(5):
        path = f"{night.path}/pairings/{night.pair()['pairings'][0]['id']}/result"
        with ThreadPoolExecutor(2) as threads:
            bodies = {"scores": [400, 300]}, {"scores": [300, 400]}
            answers = [*threads.map(Guest.post, club.players.values(), [path] * 2, bodies)]
        taken, refused = sorted(answers, key=lambda it: it.status_code)
        assert_problem(refused, 409, "result_entered")
        assert night.page()["rounds"][-1]["pairings"][0]["scores"] == ok(taken)["scores"]
    assert sum(wins for _, wins, _ in night.standings()) == 5


def test_a_director_changes_pairings_but_loses_no_result(api):
    (night := Club(api, "ABCDEF").start()).pair()
    ok(night.enter("FE", 400, 300))
    ok(night.seat("A", "C"))
    assert [*night.tables()] == ["AC", "DB", "FE"]
    ok(night.seat("A", sit_out=True))
    assert [*night.tables()] == ["DB", "FE", "C"]
    assert_problem(night.seat("E", "C"), 409, "pairing_played")
    assert night.director.call("DELETE", f"{night.path}/rounds/1").status_code == 409
    ok(night.director.call("DELETE", night.result_path("FE")))
    assert night.club.ratings() == {}
    ok(night.director.call("DELETE", f"{night.path}/rounds/1"))
    assert night.page()["rounds"] == []


def test_divisions_are_paired_and_ranked_apart(api):
    club = Club(api, "ABCDEF")
    night = club.start(divisions={club.ids[it]: "B" if it > "C" else "A" for it in club.ids})
    night.play_round()
    assert sorted(night.tables()) == ["BA", "C", "ED", "F"]
    assert [(it["name"], it["rank"]) for it in night.page()["standings"]] == [
        *zip("CABFDE", [1, 2, 3] * 2, strict=True)
    ]
    assert night.seat("A", "D").status_code == 422
    assert night.set("A", division="B").status_code == 409
    assert night.file(division="B").splitlines()[0] == "D 0 2; 320; p12 2"


def test_a_round_robins_bye_is_no_extra_win_once_its_players_change(api):
    club = Club(api, "ABCD")
    (night := club.start("round_robin", "ABC")).play_round()
    assert night.standings()[0] == ("C", 1, 50)
    ok(night.set("D"))
    for _ in range(3):
        night.play_round()
    assert [it[:2] for it in night.standings()] == [("A", 3), ("B", 2), ("C", 1), ("D", 0)]


def test_a_bye_that_is_worth_nothing_has_still_been_had(api):
    night, byes = Club(api, "ABCDE").start(), []
    for _ in range(5):
        night.play_round()
        byes.append([*night.tables()][-1])
        ok(night.enter(byes[-1], 0, 0))
    assert sorted(byes) == [*"ABCDE"]


def test_a_forfeit_counts_in_the_standings_and_not_in_the_ratings(api):
    (night := (club := Club(api, "AB")).start()).pair()
    ok(night.enter("BA", 50, 0, forfeit=True))
    assert (night.standings(), club.ratings()) == ([("B", 1, 50), ("A", 0, -50)], {})


@pytest.mark.parametrize(
    "terms", [{"kind": "hand"}, {"kind": "round"}, {"options": {"players": 3}}], ids=str
)
def test_a_tournament_is_of_a_game_for_two(api, terms):
    club = Club(api, "")
    answer = club.director.post(f"{club.path}/tournaments", {"title": "A night", **terms})
    assert_problem(answer, 422, "bad_input", "a game for two")


class TestFiles:
    FILE = "Lee, Ann 1650 2 3; 412 300\nBo 0 1 0; 388 50\nCé 1400 0 1; 50 401\n"

    def send(self, club, text=FILE, **query):
        file = {"content": text.encode("utf-16"), "params": {"title": "Open", **query}}
        return club.director.call("POST", f"{club.path}/tournaments/file", **file)

    def test_names_are_matched_and_a_file_counts_once(self, api):
        club = Club(api, ["Ann Lee"])
        path = f"/tournaments/{ok(self.send(club))['id']}"
        standings = ok(club.director.get(path))["standings"]
        assert [(it["name"], it["wins"]) for it in standings] == [
            ("Cé", 2),
            ("Bo", 1),
            ("Ann Lee", 1),
        ]
        assert standings[2]["id"] == club.ids["Ann Lee"]
        assert_problem(self.send(club), 409, "imported_already", '"Open"')

        again = club.director.call(
            "PUT", f"{club.start(names=['Ann Lee']).path}/file", content=self.FILE
        )
        assert_problem(again, 409, "imported_already")

        ratings, exported = club.ratings(), club.director.get(f"{path}/file").content
        assert exported.startswith(b"Ann Lee 1650 2 3; 412 300; p12 1 1\n")
        ok(club.director.call("PUT", f"{path}/file", content=exported))
        assert club.ratings() == ratings
        newer = {"content": self.FILE.replace("412", "312")}
        notes = ok(club.director.call("POST", f"{path}/file/preview", **newer))["notes"]
        assert notes[0] == "Results that are new: 0. Changed: 1. That go: 0."
        ok(club.director.call("PUT", f"{path}/file", **newer))
        ok(self.send(other := Club(api, ""), newer["content"]))
        assert club.ratings() == other.ratings() != ratings

    def test_an_old_tournament_is_rated_as_of_its_day(self, api):
        def ratings(*days):
            club = Club(api, "")
            for day in days:
                ok(self.send(club, self.FILE.replace("412", f"{day}00"), day=f"1970-01-0{day}"))
            return club.ratings()

        api.clock.now += 10 * 24 * 3600
        assert ratings(5, 2) == ratings(2, 5)

    def test_a_bad_file_leaves_nothing(self, api):
        club = Club(api, "")
        assert_problem(self.send(club, "Ann 0 2; 400"), 422, "bad_input", "Line 1")
        assert (len(club.page()["members"]), club.page()["tournaments"]) == (1, [])
