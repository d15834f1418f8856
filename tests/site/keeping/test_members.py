"""The class owns its marks, a login card is the school's, and teachers are invited."""

import pytest
from sqlalchemy import select

from tests.server import PASSWORD, Guest, assert_problem
from tests.site.classes.school import School, in_bin, sit
from wordhall.site.accounts.tables import players

KIND = select(players.c.kind)
DELETION = "/me/deletion", {"password": PASSWORD}


def marks(school, test):
    return {it["name"]: (it["words"], it["left"]) for it in school.report(test)["pupils"]}


def admit(school, player, name):
    assert player.post("/join", {"code": school.code, "name": name}).is_success
    school.teacher.call("PATCH", f"{school.path}/pupils/{player.id}", {"admit": True})
    return player


def invite(school, accept=True):
    colleague = Guest(school.client).sign_up()
    assert school.teacher.post(f"{school.path}/teachers", {"name": colleague.name}).is_success
    assert not accept or colleague.post(f"{school.path}/teachers/accept").is_success
    return colleague


def test_a_pupil_with_a_card_can_neither_leave_nor_delete_the_account(school):
    ann = school.pupils[0]
    for refused in (
        ann.post("/me/deletion", {}),
        ann.get("/me/deletion"),
        ann.call("DELETE", f"{school.path}/pupils/{ann.id}"),
    ):
        assert_problem(refused, 403, "has_card", "teacher")


def test_a_leaver_s_marks_stay_until_the_teacher_erases_them(api, school):
    cy, test = admit(school, Guest(api), "Cy"), school.assign(goal="test")
    sit(cy, test)
    path = f"{school.path}/pupils/{cy.id}"
    assert_problem(school.teacher.call("DELETE", f"{path}/marks"), 409, "conflict")
    assert cy.call("DELETE", path).status_code == 204
    api.pass_days(40)
    assert (marks(school, test)["Cy"], in_bin(school.teacher)) == (("kkkk", True), {})
    assert [it["name"] for it in school.teacher.get(school.path).json()["left"]] == ["Cy"]
    assert "Cy (left),yes" in school.teacher.get(f"{test}/report.csv").text
    assert cy.get(school.path).status_code == 404

    cy.post("/join", {"code": school.code})
    school.teacher.call("DELETE", path)  # turned away
    assert marks(school, test)["Cy"] == ("kkkk", True)
    admit(school, cy, "Cy")
    assert marks(school, test)["Cy"] == ("kkkk", False)
    cy.call("DELETE", path)
    assert "Answers: 4." in school.teacher.get(f"{path}/marks/deletion").json()["notes"][0]
    assert school.teacher.call("DELETE", f"{path}/marks").status_code == 204
    assert ([*marks(school, test)], cy.get("/me/export").json()["homework_answers"]) == (
        ["Ann", "Bo"],
        [],
    )


@pytest.mark.parametrize("has_left", [False, True])
def test_a_pupil_who_deletes_their_account_is_erased_and_the_report_says_so(api, school, has_left):
    cy, test = admit(school, Guest(api), "Cy"), school.assign(goal="test")
    sit(cy, test, {"gato": "a secret"})
    if has_left:
        school.teacher.call("DELETE", f"{school.path}/pupils/{cy.id}")
    assert 'Your marks in "7B"' in str(cy.get("/me/deletion").json()["notes"])
    assert cy.post("/me/deletion", {}).status_code == 204
    report = school.report(test)
    assert (report["erased"], len(report["pupils"]), in_bin(school.teacher)) == (1, 2, {})
    assert "secret" not in str(report)


def test_a_card_serves_several_classes_and_goes_with_the_last(api, school):
    ann, this_year = school.pupils[0], School(api, ["Di"])
    admit(this_year, ann, "Ann")
    sit(ann, test := this_year.assign(goal="test"))
    (card,) = this_year.teacher.post(f"{this_year.path}/cards", {"pupils": [ann.id]}).json()[
        "pupils"
    ]
    assert ann.post("/sessions", {"login_code": school.cards[0]["login_code"]}).status_code == 401

    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    school.teacher.call("DELETE", in_bin(school.teacher)["Ann"])
    ann = school.sign_in(card["login_code"])
    assert marks(this_year, test)["Ann"] == ("kkkk", False)

    path = f"{this_year.path}/pupils/{ann.id}"
    assert "card stops working" in str(this_year.teacher.get(f"{path}/deletion").json())
    this_year.teacher.call("DELETE", path)
    assert ann.get("/classes").status_code == 401
    assert (
        this_year.teacher.post("/sessions", {"login_code": card["login_code"]}).status_code == 401
    )
    api.pass_days(31)
    assert marks(this_year, test)["Ann"] == ("kkkk", True)
    assert api.site.reader.scalar(KIND.filter_by(id=ann.id)) == "former"


def test_a_teacher_is_invited_and_sees_nothing_until_they_accept(school):
    colleague = invite(school, accept=False)
    page = colleague.get(school.path).json()
    assert (page["role"], page["code"], page["members"]) == ("invited", None, [])
    assert [it["title"] for it in colleague.get("/me/home").json()["invitations"]] == ["7B"]
    assert colleague.get(f"{school.assign()}/report").status_code == 403
    assert school.pupils[0].post(f"{school.path}/teachers/accept").status_code == 404
    assert colleague.call("DELETE", f"{school.path}/pupils/{colleague.id}").status_code == 204
    assert colleague.post(f"{school.path}/teachers/accept").status_code == 404


def test_only_the_owner_deletes_a_class_removes_a_teacher_or_hands_it_over(school):
    owner, second, third = school.teacher, invite(school), invite(school)
    for refused in (
        second.call("DELETE", school.path),
        second.call("DELETE", f"{school.path}/pupils/{owner.id}"),
        second.call("PUT", f"{school.path}/owner", {"teacher": second.id}),
    ):
        assert_problem(refused, 403, "not_owner")
    assert owner.call("PUT", f"{school.path}/owner", {"teacher": second.id}).status_code == 204
    assert second.call("DELETE", f"{school.path}/pupils/{owner.id}").status_code == 204
    assert second.call("DELETE", f"{school.path}/pupils/{second.id}").status_code == 204
    assert third.get(school.path).json()["is_owner"]
    assert_problem(third.call("DELETE", f"{school.path}/pupils/{third.id}"), 409, "conflict")


def test_a_copy_of_a_class_invites_its_other_teachers_and_keeps_its_words(school):
    colleague, _ = invite(school), school.assign()
    school.teacher.call("DELETE", f"/decks/{school.deck}")
    copy = f"/classes/{school.teacher.post(f'{school.path}/copies', {'title': '8B'}).json()['id']}"
    assert colleague.get(copy).json()["role"] == "invited"
    (words,) = school.teacher.get(copy).json()["assignments"]
    assert len(school.report(f"{copy}/assignments/{words['id']}")["items"]) == 4


def test_the_last_teacher_of_pupils_cannot_delete_their_account(school):
    teacher = school.teacher
    invite(school, accept=False)
    for refused in (teacher.get("/me/deletion"), teacher.post(*DELETION)):
        assert_problem(refused, 409, "last_teacher", '"7B"')
        assert refused.json()["values"]["class_id"] in school.path
    teacher.call("DELETE", school.path)
    notes = " ".join(teacher.get("/me/deletion").json()["notes"])
    assert all(it in notes for it in ('class "7B" goes', "(2): Ann, Bo", "Your decks go (1)"))
    assert teacher.post(*DELETION).status_code == 204


def test_asking_to_join_neither_keeps_a_card_s_account_nor_ends_it(api, school):
    (ann, bo), next_year = school.pupils, School(api, ["Di"])
    for each in (ann, bo):
        each.post("/join", {"code": next_year.code, "name": each.id})
    assert "(2): Ann, Bo" in str(school.teacher.get(f"{school.path}/deletion").json())
    school.teacher.call("DELETE", school.path)
    next_year.teacher.call("PATCH", f"{next_year.path}/pupils/{ann.id}", {"admit": True})
    api.pass_days(31)
    assert [each.get("/classes").status_code for each in (ann, bo)] == [200, 401]
    assert bo.id not in next_year.teacher.get(next_year.path).text


def test_a_restored_pupil_whose_name_has_been_taken_gets_a_number(school):
    school.teacher.call("DELETE", f"{school.path}/pupils/{school.pupils[0].id}")
    school.teacher.post(f"{school.path}/pupils", {"names": ["ann"]})
    school.teacher.post(f"{in_bin(school.teacher)['Ann']}/restore")
    assert [*marks(school, school.assign())] == ["ann", "Ann 2", "Bo"]
