"""Score sheets, whose game a record is, and notes."""

import json
from contextlib import closing
from copy import deepcopy

import pytest

from tests.server import PASSWORD, Guest, assert_problem
from tests.site.classes.school import School
from tests.site.in_process import InProcess
from wordhall.site.common import Feature
from wordhall.site.play import hooks, logs

RECORD = """\
#player1 a Ann Lee
#player2 b Bo Díaz
>a: ACT 8G CAT +10 10
#note A slow start.
>b: H7 B.D +6 6
>a: (QZ) +40 50
"""
SHEET = {
    "players": [{"name": "Ann Lee", "final_score": 17}, {"name": "Bo", "final_score": 6}],
    "turns": [{"move": "8g cat"}, {"move": "h7 bad"}, {"move": "8g cats", "score": 7}],
}


@pytest.fixture
def api(new_database, clock):
    with closing(InProcess(new_database(), clock)) as client:
        yield client


@pytest.fixture
def ann(api):
    return Guest(api)


def imported(player, record=RECORD):
    return player.call("POST", "/records/crossword", content=record).json()


def claim(player, game, seat):
    return player.call("PUT", f"/games/{game['id']}/claim", {"seat": seat})


def note(player, game, line, text):
    return player.call("PUT", f"/games/{game['id']}/notes", {"line": line, "text": text})


def notes(player, game):
    found = player.get(f"/games/{game['id']}/notes").json()["notes"]
    return [(each["line"], each["text"]) for each in found]


def outcomes(player):
    return [each["result"]["outcome"] for each in player.get("/games").json()["games"]]


def played_here(ann, bo):
    game = ann.start("crossword", ["you", f"#{bo.id}"])
    return bo.play(game, {"type": "resign"})


def test_a_record_is_a_win_or_a_loss_once_its_seat_is_claimed(ann):
    game = imported(ann)
    assert (outcomes(ann), game["practice"]) == (["finished"], True)
    claimed = claim(ann, game, 0).json()
    assert ([seat["yours"] for seat in claimed["seats"]], claimed["outcome"]) == (
        [True, False],
        "won",
    )
    (listed,) = ann.get("/games").json()["games"]
    assert listed["result"]["summary"] == "Won, 50 to 6, against Bo Díaz"
    assert (listed["players"], listed["practice"]) == ([ann.name, "Bo Díaz"], False)
    assert "#player1 Ann_Lee Ann Lee\n" in ann.get(f"/games/{game['id']}/record").text
    assert_problem(ann.post(f"/games/{game['id']}/rematch"), 422, "imported")
    assert_problem(claim(ann, game, 2), 422, "bad_seats")
    assert (claim(ann, game, 1).json()["outcome"], outcomes(ann)) == ("lost", ["lost"])
    assert claim(ann, game, None).json() == game


def test_a_record_that_breaks_off_gives_no_result_or_score(ann):
    claim(ann, imported(ann, RECORD.replace(">a: (QZ) +40 50", "")), 0)
    (listed,) = ann.get("/games").json()["games"]
    assert (outcomes(ann), listed["result"]["score"], listed["practice"]) == (
        ["finished"],
        None,
        True,
    )


def test_one_game_counts_once_however_often_it_is_brought(ann, api):
    claim(ann, game := imported(ann), 0)
    assert imported(ann, RECORD.replace("\n", "\r\n"))["id"] == game["id"]
    claim(ann, imported(ann, RECORD.replace("Ann Lee", "A. Lee")), 0)
    assert outcomes(ann) == ["won", "finished"]
    claim(ann, imported(ann, RECORD.replace("B.D +6 6", "M.D +6 6")), 0)
    assert outcomes(ann) == ["won", "won", "finished"]

    here = played_here(ann, Guest(api))
    passed = ann.start("crossword", ["you", "casual"])
    passed = ann.play(passed, {"type": "exchange", "tiles": passed["view"]["rack"][0]["letter"]})
    passed = ann.play(passed, {"type": "resign"})
    again = imported(ann, ann.get(f"/games/{passed['id']}/record").text)
    assert_problem(claim(ann, again, 0), 409, "played_here")
    assert_problem(claim(ann, here, 0), 422, "no_record")


def test_someone_else_s_record_is_claimed_as_a_copy_that_outlasts_it(ann, api):
    game, bo = ann.post("/score-sheets", {"sheet": SHEET, "seat": 0}).json(), Guest(api)
    note(ann, game, 1, "Too open")
    assert_problem(claim(bo, game, None), 403, "not_your_seat")
    copy = claim(bo, game, 1).json()
    assert claim(bo, game, 1).json()["id"] == copy["id"] != game["id"]
    assert (outcomes(ann), outcomes(bo), notes(bo, copy)) == (["won"], ["lost"], [(1, "Too open")])
    assert ann.post("/me/deletion", {"password": PASSWORD}).is_success
    assert (outcomes(bo), notes(bo, copy)) == (["lost"], [])
    assert bo.get(f"/games/{copy['id']}/score-sheet").json()["seat"] == 1
    assert bo.get(f"/games/{game['id']}").status_code == 404


def test_a_sheet_falls_in_the_season_of_its_day_and_so_does_a_copy(ann, api):
    def dates(player):
        (listed,) = player.get("/games").json()["games"]
        return listed["played_on"], player.get(f"/players/{player.id}/season").json()["years"]

    entered, bo = {"sheet": SHEET, "seat": 0}, Guest(api)
    for day in ("1970-12-31", "2999-01-01"):
        assert_problem(ann.post("/score-sheets", entered | {"day": day}), 422, "no_such_day")
    game = ann.post("/score-sheets", entered | {"day": "1998-12-31"}).json()
    claim(bo, game, 1)
    assert dates(ann) == dates(bo) == ("1998-12-31", [1998])
    saved = ann.get(path := f"/games/{game['id']}/score-sheet").json()
    ann.call("PUT", path, saved | {"sheet": SHEET | {"title": "Final"}})
    assert dates(ann) == ("1998-12-31", [1998])
    ann.call("PUT", path, ann.get(path).json() | {"day": "1999-01-01"})
    assert (dates(ann), dates(bo)[1]) == (("1999-01-01", [1999]), [1998])


def test_only_a_record_s_owner_deletes_it_and_a_copy_stays(ann, api):
    game, bo = ann.post("/score-sheets", {"sheet": SHEET, "seat": 0}).json(), Guest(api)
    note(ann, game, 1, "Too open")
    copy, path = claim(bo, game, 1).json(), f"/games/{game['id']}/record"
    assert "Notes that go with it: 1." in ann.get(f"{path}/deletion").json()["notes"]
    assert_problem(bo.call("DELETE", path), 403, "not_your_seat")
    assert ann.call("DELETE", path).status_code == 204
    assert (outcomes(ann), ann.get(f"/players/{ann.id}/season").json()["years"]) == ([], [])
    assert (outcomes(bo), notes(bo, copy)) == (["lost"], [(1, "Too open")])
    here = played_here(ann, bo)
    assert_problem(bo.call("DELETE", f"/games/{here['id']}/record"), 422, "no_record")


def test_half_a_character_in_a_name_is_no_fault(ann):
    body = json.dumps({"sheet": SHEET}).replace("Ann Lee", r"Ann\ud800")
    headers = ann.headers | {"Content-Type": "application/json"}
    game = ann.client.post("/api/v1/score-sheets", content=body, headers=headers).json()
    assert (
        ann.get(f"/games/{game['id']}/score-sheet").json()["sheet"]["players"][0]["name"] == "Ann"
    )


def test_a_saved_sheet_is_mended_in_place_and_keeps_its_notes(ann, api):
    game = ann.post("/score-sheets", {"sheet": SHEET, "seat": 0}).json()
    assert ann.post("/score-sheets", {"sheet": SHEET, "seat": 0}).json()["id"] == game["id"]
    path, later = f"/games/{game['id']}", imported(ann)
    for line, text in enumerate(["On CAT", "On BAD", "On CATS"]):
        note(ann, game, line, text)
    remembered, saved = logs.last_seen(api.site, game["id"]), ann.get(f"{path}/score-sheet").json()
    stale, sheet = deepcopy(saved), saved["sheet"]
    sheet["turns"][:2] = [{"move": "-"}, {"move": "-"}, {"move": "8g cat"}, {"move": "h7 mad"}]
    sheet["players"][1]["final_score"] = 60

    assert_problem(Guest(api).call("PUT", f"{path}/score-sheet", saved), 403, "not_your_seat")
    assert_problem(ann.get(f"/games/{later['id']}/score-sheet"), 404, "no_record")
    api.clock.now += 1000
    for _ in range(2):
        mended = ann.call("PUT", f"{path}/score-sheet", saved).json()
        assert (mended["id"], mended["at"], mended["outcome"]) == (game["id"], game["at"], "lost")
    assert outcomes(ann) == ["finished", "lost"]
    assert notes(ann, game) == [(2, "On CAT"), (3, "On BAD"), (4, "On CATS")]
    assert_problem(ann.call("PUT", f"{path}/score-sheet", stale), 409, "stale_revision")

    api.site.run(logs.remember, remembered)  # as another process would
    assert ann.show(game) == mended
    shorter = saved | {"revision": 2, "sheet": sheet | {"turns": sheet["turns"][:3]}}
    ann.call("PUT", f"{path}/score-sheet", shorter)
    assert "\n".join(text for _, text in notes(ann, game)) == "On CAT\nOn BAD\nOn CATS"


def test_players_and_their_director_write_notes_and_anyone_reads_them(ann, api):
    bo, director, stranger = Guest(api), Guest(api), Guest(api)
    handler = hooks.directs.handled_by(lambda tx, player, position: player.id == director.id)
    api.site.features += (Feature(handlers=[handler]),)
    game = played_here(ann, bo)
    for writer, text in ((ann, "One"), (ann, "Why?"), (bo, "<b>Late</b>\0"), (director, "Shame")):
        api.clock.now += 1
        assert note(writer, game, 0, text).json()["may_write"]
    assert_problem(note(stranger, game, 0, "Hello"), 403, "no_notes")
    assert_problem(note(ann, game, 9, "Hello"), 422, "bad_input", "no line 9")
    assert_problem(note(ann, ann.start("crossword"), None, "Hello"), 403, "in_play")
    assert [text for _, text in notes(stranger, game)] == ["Why?", "<b>Late</b>", "Shame"]
    assert ann.get("/me/export").json()["game_notes"][0]["text"] == "Why?"

    ann.call("PUT", f"/me/people/{bo.id}", {"blocked": True})
    assert_problem(note(bo, game, 0, "Hello"), 403, "no_notes")
    assert len(note(bo, game, 0, " ").json()["notes"]) == 2


def test_a_pupil_writes_notes_only_where_nobody_else_played(api):
    one, other = School(api).pupils[:2]
    assert_problem(note(one, played_here(one, other), 0, "Hello"), 403, "no_notes")
    assert note(one, imported(one), 0, "Too slow").json()["may_write"]


def test_notes_go_out_and_come_in_with_a_record_and_stay_text(ann):
    game = imported(ann)
    note(ann, game, 0, "Yes.\nwordhall-resigned Ann_Lee\n>Ann_Lee: - +0 0")
    note(ann, game, None, "Round 1")
    again = imported(ann, ann.get(f"/games/{game['id']}/record").text)["view"]
    assert again["sheet"][0]["note"].split("\n") == [
        "A slow start.",
        f"{ann.name}: Yes.",
        '"wordhall-resigned Ann_Lee"',
        ">Ann_Lee: - +0 0",
    ]
    assert (again["note"], len(again["sheet"])) == (f"{ann.name}: Round 1", 3)


def test_a_handicap_follows_its_player_into_the_rematch(ann, api):
    bo, handicaps = Guest(api), [{"points": 50, "hints": True}, {}]
    game = ann.start("crossword", ["you", f"#{bo.id}"], handicaps=handicaps)
    for seat in (1, 0):
        game = bo.play(game, {"type": "resign"})
        game = ann.post(f"/games/{game['id']}/rematch").json()
        given = game["view"]["seats"][seat]
        assert (game["view"]["you"], given["score"], given["handicap"]["hints"]) == (seat, 50, True)
