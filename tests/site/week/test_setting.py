"""Setting work for some pupils or for later, and editing it."""

from datetime import UTC, datetime

import pytest

from tests.server import Guest, assert_problem
from tests.site.classes.school import WORDS, School, edit, learn, sit
from tests.site.in_process import DAY


def after(api, days):
    return datetime.fromtimestamp(api.clock.now + days * DAY, UTC).isoformat()


def titles(pupil):
    return [each["title"] for each in pupil.get("/me/home").json()["homework"]]


def own_deck(pupil):
    return pupil.get("/me/home").json()["homework"][0]["deck"]


def test_one_request_sets_several_classes_a_week_or_sets_nothing(api, school):
    teacher, first = school.teacher, school.path.rpartition("/")[2]
    second = teacher.post("/classes", {"title": "7C"}).json()["id"]
    week = [{"title": "Learn", "due": after(api, 3)}, {"goal": "test", "opens": after(api, 4)}]
    wanted = [{"class_id": to, "deck": school.deck, **it} for to in (first, second) for it in week]

    def send():
        body, key = {"assignments": wanted}, {"Idempotency-Key": "one"}
        return api.post("/api/v1/assignments", json=body, headers=teacher.headers | key)

    teacher.call("PATCH", f"/classes/{second}", {"archived": True})
    assert_problem(send(), 409, "archived")
    assert teacher.get(school.path).json()["assignments"] == []
    teacher.call("PATCH", f"/classes/{second}", {"archived": False})
    assert send().json() == send().json()
    assert [len(teacher.get(f"/classes/{it}").json()["assignments"]) for it in (first, second)] == [
        2,
        2,
    ]


def test_work_is_out_of_sight_until_it_opens(api, school):
    ann, test = school.pupils[0], school.assign(title="Test", goal="test", opens=after(api, 2))
    later = school.assign(title="Learn", opens=after(api, 1))
    assert (titles(ann), ann.get(school.path).json()["homework"]) == ([], [])
    assert_problem(ann.post(f"{test}/games"), 403, "not_open")
    link = ann.get(f"/homework/{later.rpartition('/')[2]}").json()["work"]
    assert (link["opens"], link["deck"]) == (api.clock.now + DAY, None)
    api.clock.now += DAY
    assert titles(ann) == ["Learn"]
    api.clock.now += DAY
    assert sit(ann, test)["view"]["you"]["right"] == 4


def test_what_is_recalled_before_work_opens_counts_for_it_and_shows_no_mistake(api, school):
    school.assign()
    later = school.assign(opens=after(api, 1))
    learn(ann := school.pupils[0], own_deck(ann), slips=[("gato", "goat")])
    api.clock.now += DAY
    assert (titles(ann), school.report(later)["pupils"][0]["words"]) == ([], "kkkk")


def test_work_for_some_pupils_is_theirs_alone_and_stays_with_any_who_have_begun(school):
    ann, bo = school.pupils
    test = school.assign(title="Owls", goal="test", pupils=[ann.id])
    assert (titles(ann), titles(bo)) == (["Owls"], [])
    assert bo.post(f"{test}/games").status_code == 404
    assert bo.get(f"/homework/{test.rpartition('/')[2]}").status_code == 404
    assert [it["name"] for it in school.report(test)["pupils"]] == ["Ann"]
    sit(ann, test, most=2)
    school.teacher.call("PATCH", test, {"pupils": [bo.id], "title": "Larks"})
    assert (titles(ann), titles(bo)) == (["Larks"], ["Larks"])
    school.teacher.call("PATCH", test, {"pupils": [ann.id]})
    assert titles(bo) == []
    school.teacher.call("PATCH", test, {"pupils": [bo.id]})
    assert [it["score"] for it in school.report(test)["pupils"]] == [2, 0]


def test_a_newcomer_owes_nothing_that_was_due_before_they_came(api, school):
    old = school.assign(title="Old", due=after(api, 1))
    school.assign(title="New", due=after(api, 9))
    api.clock.now += 2 * DAY
    (card,) = school.teacher.post(f"{school.path}/pupils", {"names": ["Cy"]}).json()["pupils"]
    assert titles(cy := school.sign_in(card["login_code"])) == ["New"]
    assert titles(school.pupils[0]) == ["New", "Old"]
    school.teacher.call("PATCH", old, {"due": after(api, 1)})
    assert titles(cy) == ["Old", "New"]


def test_a_newcomer_who_has_begun_can_finish_whenever_it_was_due(api, school):
    test, was_due = school.assign(goal="test"), after(api, 1)
    api.clock.now += 2 * DAY
    (card,) = school.teacher.post(f"{school.path}/pupils", {"names": ["Cy"]}).json()["pupils"]
    sit(cy := school.sign_in(card["login_code"]), test, most=2)
    school.teacher.call("PATCH", test, {"due": was_due})
    assert sit(cy, test)["view"]["you"]["right"] == 4


def test_an_edit_takes_no_mark_from_a_leaver(school):
    school.assign()
    learn(ann := school.pupils[0], own_deck(ann))
    again = school.assign()
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    school.teacher.call("PATCH", again, {"title": "Revision"})
    assert [(it["name"], it["score"]) for it in school.report(again)["pupils"]] == [
        ("Bo", 0),
        ("Ann", 4),
    ]


def test_its_words_can_change_until_a_pupil_begins(school):
    work, ann = school.assign(), school.pupils[0]
    rows = edit(school.teacher, school.deck, add=[("sol", "sun")])["rows"]
    change = {"items": [row["id"] for row in rows[1:]]}
    assert school.teacher.call("PATCH", work, change).is_success
    assert [it["cue"] for it in school.report(work)["items"]] == ["perro", "pez", "oso", "sol"]
    learn(ann, own_deck(ann), words=WORDS | {"sol": "sun"})
    assert school.report(work)["pupils"][0]["done"]
    assert_problem(
        school.teacher.call("PATCH", work, {"items": [rows[0]["id"]]}), 409, "already_begun"
    )


@pytest.mark.parametrize(
    "terms",
    [
        {"tries": 0},
        {"pupils": []},
        {"pupils": ["nobody"]},
        {"direction": "sideways"},
        {"opens": "2030-01-02T00:00:00Z", "due": "2030-01-01T00:00:00Z"},
    ],
)
def test_bad_terms_are_refused_and_change_nothing(school, terms):
    work, before = school.assign(), school.teacher.get(school.path).json()
    new = school.teacher.post(f"{school.path}/assignments", {"deck": school.deck, **terms})
    assert (new.status_code, school.teacher.call("PATCH", work, terms).status_code) == (422, 422)
    assert school.teacher.get(school.path).json() == before


def test_a_copied_class_has_drafts_until_each_is_set(school):
    school.assign(title="Week 1", pupils=[school.pupils[0].id])
    school.assign(title="Week 2")
    path = f"/classes/{school.teacher.post(f'{school.path}/copies', {'title': '7C'}).json()['id']}"
    (card,) = school.teacher.post(f"{path}/pupils", {"names": ["Cy"]}).json()["pupils"]
    assert titles(cy := school.sign_in(card["login_code"])) == []
    drafts = {
        it["task"]["title"]: it["id"] for it in school.teacher.get(path).json()["assignments"]
    }
    school.teacher.call("PATCH", f"{path}/assignments/{drafts['Week 1']}", {"opens": None})
    assert titles(cy) == ["Week 1"]


def test_a_colleague_copies_a_deck_or_sets_it(api, school):
    colleague = School(api, ["Di"])
    test = colleague.assign(deck=school.deck, goal="test")
    copy = colleague.teacher.post(f"/decks/{school.deck}/copies").json()["name"]
    edit(colleague.teacher, copy, remove=["gato"])
    assert school.teacher.get(f"/decks/{school.deck}").json()["size"] == 4
    school.teacher.call("DELETE", f"/decks/{school.deck}")
    assert colleague.teacher.get(f"/decks/{copy}").json()["size"] == 3
    assert sit(colleague.pupils[0], test)["view"]["you"]["right"] == 4
    assert Guest(api).post(f"/decks/{school.deck}/copies").status_code == 404


def test_a_pupil_s_copy_has_no_word_of_a_test(school):
    ids = [row["id"] for row in school.teacher.get(f"/decks/{school.deck}").json()["rows"]]
    school.assign(items=ids[:2])
    school.assign(goal="test")
    assert school.pupils[0].post(f"/decks/{school.deck}/copies").json()["size"] == 2
