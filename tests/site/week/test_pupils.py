"""Names, rosters, groups, and moving up a year."""

from tests.server import Guest, assert_problem
from tests.site.classes.school import School, learn, sit


def pupils(school, path=None):
    members = school.teacher.get(path or school.path).json()["members"]
    return {it["name"]: it["groups"] for it in members if it["role"] == "pupil"}


def save_group(school, title, chosen, **more):
    body = {"title": title, "pupils": [each.id for each in chosen], **more}
    return school.teacher.post(f"{school.path}/groups", body)


def test_names_sort_by_their_letters(api):
    names = ["Álvaro", "ana", "Łucja", "Will", "Zoë", "あおい", "カナ", "さくら"]
    assert [*pupils(School(api, names[::-1]))] == names


def test_no_two_pupils_get_one_name(api, school):
    rename = f"{school.path}/pupils/{school.pupils[1].id}"
    assert_problem(school.teacher.call("PATCH", rename, {"name": " ann"}), 422, "name_twice")
    assert school.teacher.call("PATCH", rename, {"name": "BO"}).is_success
    (other := Guest(api)).post("/join", {"code": school.code, "name": "Ann"})
    school.teacher.call("PATCH", f"{school.path}/pupils/{other.id}", {"admit": True})
    assert [*pupils(school)] == ["Ann", "Ann 2", "BO"]


def test_a_roster_that_comes_again_shows_who_is_new(school):
    roster = "Pupil,Email\nann,a@example.org\nFinn Montgomery-Featherstonehaugh,f@example.org"
    preview = school.teacher.call("POST", f"{school.path}/roster/preview", content=roster).json()
    assert (preview["names"], preview["already"]) == (["ann", "Finn Montgomery"], ["ann"])


def test_a_roster_s_encoding_can_be_chosen(school):
    file = {"content": "Núñez".encode("cp1252"), "params": {"encoding": "cp1252"}}
    preview = school.teacher.call("POST", f"{school.path}/roster/preview", **file)
    assert preview.json()["names"] == ["Núñez"]


def test_groups_are_the_teacher_s_alone(school):
    ann, bo = school.pupils
    save_group(school, "Owls", [ann, bo])
    save_group(school, "Larks", [ann])
    assert save_group(school, "owls", [bo]).status_code == 422
    save_group(school, "Wrens", [bo], was="Owls")
    assert pupils(school) == {"Ann": ["Larks"], "Bo": ["Wrens"]}
    for path in (school.path, "/me/home", "/me/export"):
        assert "Larks" not in ann.get(path).text
    save_group(school, "Larks", [], was="Larks")
    assert pupils(school)["Ann"] == []


def test_a_pupil_s_home_has_their_name_and_class(school):
    (place,) = school.pupils[0].get("/me/home").json()["pupil_of"]
    assert (place["name"], place["title"], place["code"]) == ("Ann", "7B", None)


def test_a_class_moves_up_with_its_pupils_and_their_cards(api, school):
    ann, test = school.pupils[0], school.assign(goal="test")
    school.assign()
    learn(
        ann,
        deck := next(filter(None, (it["deck"] for it in ann.get("/me/home").json()["homework"]))),
    )
    sit(ann, test)
    save_group(school, "Owls", [ann])
    new = school.teacher.post(f"{school.path}/next-year", {"title": "8B"}).json()
    assert_problem(
        school.teacher.post(f"{school.path}/next-year", {"title": "8B"}), 409, "moved_up"
    )
    assert pupils(school, f"/classes/{new['id']}") == {"Ann": ["Owls"], "Bo": []}
    assert school.report(test)["pupils"][0]["score"] == 4
    home = school.pupils[1].get("/me/home").json()
    assert (home["homework"], [it["title"] for it in home["pupil_of"]]) == ([], ["8B"])
    school.teacher.call("DELETE", school.path)
    api.pass_days(31)
    assert (
        school.sign_in(school.cards[0]["login_code"]).get(f"/study/{deck}").json()["learning"] == 4
    )
