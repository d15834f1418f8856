"""A class at a round or a race: who came, and what reaches its report."""

import pytest

from tests.server import PASSWORD, Guest, assert_problem
from tests.site.classes.school import WORDS, join
from wordhall.site.play.jobs.due_work import DueWork


def answer(player, game, rightly=True):
    game = player.show(game)
    question = game["view"]["question"]
    right = WORDS[question["prompt"]]
    wrong = next(each for each in WORDS.values() if each != right)
    move = {"type": "answer", "question": question["number"], "text": right if rightly else wrong}
    player.play(game, move)
    return question["prompt"]


def host(school, game, kind, **more):
    return school.teacher.play(school.teacher.show(game), {"type": kind, **more})


def pass_seconds(api, seconds):
    """With the server up throughout, so that its deadlines come."""
    api.clock.now += seconds
    DueWork(api.site).start_due(lambda *_: None)


def attendance(school, game):
    return school.teacher.get(f"/games/{game['id']}/attendance").json()


def marks(school, game):
    report = f"{school.path}/assignments/{attendance(school, game)['classes'][0]['report']}"
    pupils = school.report(report)["pupils"]
    return {it["name"]: (it["answers"], it["score"]) for it in pupils if it["begun"]}


def name_guest(school, game, seat, pupil, by=None):
    body = {"class_id": school.path.split("/")[-1], "pupil": pupil.id}
    return (by or school.teacher).call("PUT", f"/games/{game['id']}/guests/{seat}", body)


def test_a_race_s_answers_reach_the_report_as_it_goes_and_outlast_a_restart(api, school):
    game = school.teacher.start("race", deck=school.deck, minutes=4, teams=2)
    ann, bo = school.pupils
    assert [it["name"] for it in join(ann, game, "Zorro")["seats"] if it["yours"]] == ["Ann"]
    host(school, game, "start")
    missed = answer(ann, game, rightly=False)
    early = {"type": "answer", "question": 2, "choice": 0}
    assert ann.send(game, early).json()["code"] == "paused"
    join(bo, game)
    answer(bo, game)
    pass_seconds(api, 30)
    assert marks(school, game) == {"Ann": (1, 0), "Bo": (1, 1)}
    api.restart()
    for _ in range(5):
        answer(ann, game)
    pass_seconds(api, 4 * 60)
    assert ann.show(game)["over"]
    assert marks(school, game) == {"Ann": (6, 3), "Bo": (1, 1)}
    (listed,) = school.teacher.get(school.path).json()["assignments"]
    assert (listed["task"]["goal"], listed["task"]["game"]) == ("round", "race")
    report = school.report(f"{school.path}/assignments/{listed['id']}")
    assert [it["cue"] for it in report["items"] if it["missed"]] == [missed]
    assert ann.post(f"/games/{game['id']}/cards").status_code == 200


def test_the_host_sees_who_is_missing_and_who_is_a_guest(api, school):
    game, guest = school.teacher.start("round", deck=school.deck), Guest(api)
    join(guest, game, "Bo!")
    join(school.pupils[0], game)
    found = attendance(school, game)
    assert [(it["name"], it["seats"]) for it in found["classes"][0]["pupils"]] == [
        ("Ann", [2]),
        ("Bo", []),
    ]
    assert (found["guests"], found["classes"][0]["report"]) == ([1], None)
    for other in (guest, school.pupils[0]):
        assert other.get(f"/games/{game['id']}/attendance").status_code == 403
        assert name_guest(school, game, 1, school.pupils[1], by=other).status_code == 403
    for seat in (0, 2, 3, -1):
        assert name_guest(school, game, seat, school.pupils[1]).json()["field"] == "seat"
    assert_problem(name_guest(school, game, 1, guest), 404, "not_found")


@pytest.mark.parametrize("when", ["before", "during", "after"])
@pytest.mark.parametrize("kind", ["round", "race"])
def test_a_guest_who_is_named_has_the_pupil_s_marks(api, school, kind, when):
    game, guest = school.teacher.start(kind, deck=school.deck), Guest(api)
    join(guest, game)
    for step in ("before", "during", "after"):
        if step == "after":
            host(school, game, "end")
        for _ in range(2 * (step == when)):
            assert name_guest(school, game, 1, school.pupils[0]).status_code == 204
        if step != "after":
            if kind == "round" or step == "before":
                host(school, game, "next" if kind == "round" else "start")
            answer(guest, game, rightly=step == "before")
    assert marks(school, game) == {"Ann": (2, 1)}
    assert guest.get(school.path).status_code == 404
    assert "Ann" not in guest.get(f"/games/{game['id']}").text


def test_naming_the_wrong_pupil_can_be_put_right_and_takes_none_of_their_own_marks(api, school):
    game, guest = school.teacher.start("round", deck=school.deck), Guest(api)
    ann, bo = school.pupils
    join(guest, game)
    join(ann, game)
    host(school, game, "next")
    answer(guest, game, rightly=False)
    answer(ann, game)
    name_guest(school, game, 1, ann)
    assert marks(school, game) == {"Ann": (2, 0)}
    name_guest(school, game, 1, bo)
    assert marks(school, game) == {"Ann": (1, 1), "Bo": (1, 0)}
    assert school.teacher.call("DELETE", f"/games/{game['id']}/guests/1").status_code == 204
    assert marks(school, game) == {"Ann": (1, 1)}


def test_a_pupil_who_signs_in_half_way_keeps_the_answers_of_both_seats(api, school):
    game, guest, ann = school.teacher.start("race", deck=school.deck), Guest(api), school.pupils[0]
    join(guest, game)
    name_guest(school, game, 1, ann)
    host(school, game, "start")
    for _ in range(4):
        answer(guest, game)
    pass_seconds(api, 40)
    join(ann, game)
    missed = answer(ann, game, rightly=False)
    host(school, game, "end")
    assert marks(school, game) == {"Ann": (5, 3)}
    report = f"{school.path}/assignments/{attendance(school, game)['classes'][0]['report']}"
    assert [it["cue"] for it in school.report(report)["items"] if it["missed"]] == [missed]


def test_a_named_guest_s_marks_stay_when_they_go_and_are_erased_with_the_pupil_s(api, school):
    game, guest, ann = school.teacher.start("round", deck=school.deck), Guest(api), school.pupils[0]
    join(guest, game)
    name_guest(school, game, 1, ann)
    host(school, game, "next")
    answer(guest, game)
    assert guest.post("/me/deletion", {}).status_code == 204
    assert marks(school, game) == {"Ann": (1, 1)}
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}/marks")
    host(school, game, "end")
    assert marks(school, game) == {}


def raced(school, *counts):
    """A race in which each pupil has so many right answers, and no card has been drawn."""
    game = school.teacher.start("race", deck=school.deck)
    host(school, game, "start")
    for pupil, count in zip(school.pupils, counts, strict=True):
        join(pupil, game)
        for _ in range(count):
            answer(pupil, game)
    return game


def test_a_race_s_score_is_out_of_the_words_that_a_pupil_met(school):
    host(school, raced(school, 2, 6), "end")
    book = school.teacher.get(f"{school.path}/markbook").json()["pupils"]
    assert [(it["marks"][0]["score"], it["marks"][0]["out_of"]) for it in book] == [(2, 2), (4, 4)]
    lines = school.teacher.get(f"{school.path}/markbook.csv").text.splitlines()
    assert (lines[0].endswith("(race)"), lines[1:]) == (True, ["Ann,2 of 2", "Bo,4 of 4"])


def test_a_pupil_who_is_removed_during_a_race_keeps_their_marks_and_is_no_guest(school):
    game, (ann, bo) = raced(school, 3, 1), school.pupils
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    assert name_guest(school, game, 1, bo).json()["field"] == "seat"
    host(school, game, "end")
    assert marks(school, game) == {"Ann": (3, 3), "Bo": (1, 1)}


def test_a_race_s_answers_outlast_its_host(api, school):
    colleague = Guest(api).sign_up()
    school.teacher.post(f"{school.path}/teachers", {"name": colleague.name})
    colleague.post(f"{school.path}/teachers/accept")
    raced(school, 3, 1)
    assert school.teacher.post("/me/deletion", {"password": PASSWORD}).status_code == 204
    book = colleague.get(f"{school.path}/markbook").json()["pupils"]
    assert [(it["marks"][0]["score"], it["marks"][0]["done"]) for it in book] == [
        (3, True),
        (1, True),
    ]


def test_naming_a_guest_a_week_later_changes_nothing_else(api, school):
    game, guest, (ann, bo) = raced(school, 1, 0), Guest(api), school.pupils
    join(guest, game)
    answer(guest, game)
    given_at = api.clock.now
    pass_seconds(api, 600)
    api.pass_days(7)
    club = school.teacher.post("/classes", {"title": "Club"}).json()
    ann.post("/join", {"code": club["code"]})
    school.teacher.call("PATCH", f"/classes/{club['id']}/pupils/{ann.id}", {"admit": True})
    name_guest(school, game, 3, ann)
    assert school.teacher.get(f"/classes/{club['id']}").json()["assignments"] == []
    assert [it["at"] for it in ann.get("/me/export").json()["homework_answers"]] == [given_at] * 2
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    assert name_guest(school, game, 3, bo).status_code == 204
    assert marks(school, game) == {"Ann": (1, 1), "Bo": (1, 1)}
