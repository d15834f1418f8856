"""Coming into a club and leaving it, and what outlasts that."""

from tests.server import PASSWORD, Guest, assert_problem
from tests.site.classes.school import School, in_bin
from tests.site.clubs.club import Club, ok, resign


def test_one_who_joins_by_the_code_waits_and_can_be_given_a_name_with_its_results(api):
    club, ann = Club(api), Guest(api)
    (night := club.start()).play_round()
    before = club.ratings()
    assert_problem(ann.post("/join", {"code": club.code}), 403, "account_needed")
    ann.sign_up()
    joined = ok(ann.post("/join", {"code": club.code.lower(), "name": "Ann"}))
    page = ok(ann.get(f"/clubs/{joined['club']}"))
    assert (page["role"], page["members"], page["code"]) == ("waiting", [], None)
    assert ann.get(night.path).status_code == 404
    ok(club.change("Ann", same_as=club.ids["A"]))
    assert ok(ann.get(night.path))["you"] == club.ids["A"]
    assert ok(ann.get(f"/players/{ann.id}"))["kinds"][0]["rating"] == before["A"] > 1500
    assert club.ratings() == before

    ok(club.change("A", detach=True))
    assert (ok(ann.get(f"/players/{ann.id}"))["kinds"], club.ratings()) == ([], before)


def test_a_name_is_claimed_once_and_only_a_director_joins_two_members(api):
    club = Club(api, "ABC", accounts="B")
    club.start(names="AC").play_round()
    club.start(names="BC").play_round()
    bo, claim = club.players["B"], f"/claims/{club.member('A')['claim']}"
    assert ok(bo.get(claim))["name"] == "A"
    assert_problem(bo.post(claim), 409, "member_already")
    assert_problem(club.change("B", same_as=club.ids["C"]), 409, "conflict", "cannot be one person")
    ok(club.change("B", same_as=club.ids["A"]))
    assert Guest(api).sign_up().post(claim).status_code == 404
    rows = club.page()["tables"][0]["rows"]
    assert [(it["name"], it["won"], it["rating"]) for it in rows] == [
        ("A", 2, 1720),
        ("C", 0, 1280),
    ]


def test_a_name_that_is_added_again_is_the_same_member(api):
    club = Club(api, ["Ann", "Ann"])
    ids = dict(club.ids)
    club.add("ann", "Ann")
    assert (club.ids, [*ids]) == (ids, ["Ann", "Ann 2"])
    assert club.change("Ann 2", name="ANN").status_code == 409


def test_a_pupil_joins_only_a_teachers_club_and_is_an_initial_outside_it(api):
    school, club = School(api, ["Ann Lee"]), Club(api, ["Ann Lee", "B"])
    (pupil,), stranger = school.pupils, Guest(api)
    assert pupil.post("/join", {"code": club.code}).status_code == 403
    club.claim("B", school.teacher)
    ok(club.change("B", role="director"))
    ok(pupil.post("/join", {"code": club.code}))
    assert [it["name"] for it in club.page()["members"] if it["role"] == "waiting"] == ["Ann Lee"]
    assert ok(club.director.get("/clubs"))["clubs"][0]["waiting"] == 1
    ok(pupil.post(f"/claims/{max(it['claim'] or '' for it in club.page()['members'])}"))
    renaming = pupil.call("PATCH", f"{club.path}/members/{club.ids['Ann Lee']}", {"name": "X"})
    assert renaming.status_code == 403
    assert club.change("Ann Lee", role="director").status_code == 422
    assert [it["name"] for it in ok(pupil.get(club.path))["members"] if it["may_challenge"]] == [
        "B"
    ]

    night = club.start()
    ok(
        club.director.post(
            f"{night.path}/pairings/{night.pair()['pairings'][0]['id']}/result", {"scores": [1, 0]}
        )
    )
    assert [stranger.get(it).status_code for it in (club.path, night.path)] == [404, 404]
    ok(club.director.call("PATCH", club.path, {"public": True}))
    for shown in (stranger.get(club.path).text, stranger.get(night.path).text):
        assert '"A."' in shown
        assert [it for it in ("Lee", pupil.id, club.code, night.page()["key"]) if it in shown] == []


def test_a_pupil_is_kept_from_adults_who_do_not_teach_them(api):
    school, club = School(api, ["Ann Lee"]), Club(api, ["Ann Lee", "T", "Z"], accounts="Z")
    club.claim("T", school.teacher)
    ok(club.change("T", role="director"))
    club.claim("Ann Lee", pupil := school.pupils[0])
    league = club.start("round_robin", on_site=True)
    tables = [league.pair()["pairings"][0] for _ in range(3)]
    (game,) = (it["game"] for it in tables if it["game"] and club.ids["Ann Lee"] in it["players"])
    assert resign(api, pupil, game)["seats"][0]["name"] in ("T", "Ann Lee")
    writers = school.teacher, club.director, pupil
    assert [ok(it.get(f"/games/{game}/notes"))["may_write"] for it in writers] == [
        True,
        False,
        False,
    ]
    ok(club.change("Ann Lee", detach=True))
    ok(club.director.call("PATCH", club.path, {"public": True}))
    assert "Lee" not in Guest(api).get(league.path).text


def test_one_who_asks_to_come_back_changes_nothing_and_gets_no_new_results(api):
    club = Club(api, "AB", accounts="B")
    (night := club.start()).play_round()
    bo, own = club.players["B"], f"{club.path}/members/{club.ids['B']}"
    ok(bo.call("DELETE", own))
    before = night.standings(), club.page()["tables"], ok(bo.get(f"/players/{bo.id}"))["kinds"]
    ok(bo.post("/join", {"code": club.code, "name": "A cheats"}))
    assert bo.call("PATCH", own, {"name": "A cheats"}).status_code == 403
    assert (night.standings(), club.page()["tables"]) == before[:2]
    file = {"content": "C 0 2; 500\nB 0 1; 100", "params": {"title": "Open"}}
    ok(club.director.call("POST", f"{club.path}/tournaments/file", **file))
    assert ok(bo.get(f"/players/{bo.id}"))["kinds"] == before[2]


def test_only_directors_direct(api):
    club = Club(api, accounts="A")
    (night := club.start()).pair()
    ann, member = club.players["A"], f"{club.path}/members/{club.ids['B']}"
    seating, file = {"first": club.ids["A"]}, {"content": "Ann 0;", "params": {"title": "T"}}
    for outcome, caller in ((403, ann), (404, Guest(api).sign_up())):
        answers = [
            caller.call("PATCH", club.path, {"public": True}),
            caller.post(f"{club.path}/members", {"names": ["E"]}),
            caller.call("PATCH", member, {"name": "E"}),
            caller.call("PATCH", f"{club.path}/members/{club.ids['A']}", {"role": "director"}),
            caller.call("PUT", f"{club.path}/owner", {"director": club.ids["A"]}),
            caller.post(f"{club.path}/tournaments", {"title": "Mine"}),
            caller.call("POST", f"{club.path}/tournaments/file", **file),
            caller.call("PUT", f"{night.path}/file", **file),
            caller.call("POST", f"{night.path}/file/preview", **file),
            caller.call("PATCH", night.path, {"rated": False}),
            caller.post(f"{night.path}/rounds"),
            caller.post(f"{night.path}/rounds/1/pairings", seating),
            caller.post(night.result_path("DC").replace("result", "game")),
            night.set("B", by=caller, status="left"),
            *(caller.get(f"{it}/deletion") for it in (club.path, member, night.path)),
            *(caller.call("DELETE", it) for it in (club.path, member, night.path)),
            *(
                caller.call("DELETE", it)
                for it in (f"{night.path}/rounds/1", night.result_path("BA"))
            ),
        ]
        assert {it.status_code for it in answers} == {outcome}
    ok(night.set("A", by=ann, status="sitting_out"))
    assert {it["claim"] for it in ok(ann.get(club.path))["members"]} == {None}
    assert ok(ann.get(night.path))["key"] is None


def test_what_is_deleted_comes_back_whole(api):
    club = Club(api, accounts="A")
    (night := club.start()).play_round()
    director, ann = club.director, club.players["A"]

    def shown():
        return [ann.get(it).text for it in (club.path, night.path, f"/players/{ann.id}")]

    before = shown()
    for title, path, note, rating in (
        ("B", f"{club.path}/members/{club.ids['B']}", "stay in the club's tournaments: 1.", [1662]),
        ("A night", night.path, "Players: 4. Rounds: 1. Results: 2.", []),
        ("Tuesdays", club.path, "Members: 5. Tournaments: 1. Results: 2.", [1662]),
    ):
        assert note in ok(director.get(f"{path}/deletion"))["notes"][0]
        assert [director.call("DELETE", path).status_code for _ in "ab"] == [204, 404]
        assert shown() != before
        assert [it["rating"] for it in ok(ann.get(f"/players/{ann.id}"))["kinds"]] == rating
        assert in_bin(ann) == {}
        ok(director.post(f"{in_bin(director)[title]}/restore"))
        assert shown() == before


def test_results_outlast_members_who_go_in_any_way(api):
    club = Club(api, "ABCDE", accounts="ABE")
    (night := club.start()).play_round()
    figures, director = [it[1:] for it in night.standings()], club.director
    ok(club.players["A"].call("DELETE", f"{club.path}/members/{club.ids['A']}"))
    ok(club.players["B"].post("/me/deletion", {"password": PASSWORD}))
    for name in "CD":
        ok(director.call("DELETE", f"{club.path}/members/{club.ids[name]}"))
    ok(director.call("DELETE", in_bin(director)["C"]))
    api.pass_days(31)
    assert in_bin(director) == {}
    assert [it[1:] for it in night.standings()] == figures
    assert [it[0] for it in night.standings()] == ["E", "A", *["A former player"] * 2, "D"]
    before = night.page()
    ok(director.call("PUT", f"{night.path}/file", content=night.file()))
    assert night.page() == before
    assert_problem(director.post(f"{night.path}/rounds"), 409, "too_few_players")
    club.add("D")
    assert club.ratings() == {"D": 1338}


def test_a_club_passes_to_another_director_and_is_never_left_without_one(api):
    club = Club(api, "AB", accounts="A")
    director, ann, own = club.director, club.players["A"], club.page()["you"]
    assert_problem(director.post("/me/deletion", {"password": PASSWORD}), 409, "last_director")
    assert director.call("DELETE", f"{club.path}/members/{own}").status_code == 409
    ok(club.change("A", role="director"))
    assert_problem(ann.call("DELETE", f"{club.path}/members/{own}"), 403, "not_owner")
    ok(director.post("/me/deletion", {"password": PASSWORD}))
    assert [(it["name"], it["is_owner"]) for it in ok(ann.get(club.path))["members"]] == [
        ("A", True),
        ("B", False),
    ]
    assert 'The club "Tuesdays" goes.' in ok(ann.get("/me/deletion"))["notes"]
    ok(ann.call("PATCH", club.path, {"public": True}))
    ok(ann.post("/me/deletion", {"password": PASSWORD}))
    assert Guest(api).get(club.path).status_code == 404
