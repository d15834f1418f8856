from tests.server import Guest, assert_problem
from tests.site.classes.school import WORDS, School


def words_in(answer):
    return {entry["word"]["text"] for entry in answer.json()["entries"]}


def test_a_sheet_of_a_part_is_made_again_from_its_address(guest, other):
    text = "Spanish,English,tags\nel año,year,one\nel niño,boy,one\nluna,moon,two\nmar,sea,two"
    path = f"/decks/{guest.call('POST', '/decks', content=text).json()['name']}/sheet"
    first, again = (it.get(path, kind="search", part="one", seed=5) for it in (guest, other))
    assert (first.json(), words_in(first)) == (again.json(), {"el año", "el niño"})
    assert_problem(guest.get(path, part="three"), 422, "deck_too_small")
    assert "EDICT" in guest.get("/decks/japanese/sheet", words=1).json()["credit"]


def test_a_pupil_prints_no_test_s_words_and_a_teacher_those_that_were_set(client):
    school = School(client)
    kept = "/decks/kept-" + school.assign(goal="test", title="Week 3").split("/")[-1]
    for path in (kept, f"/decks/{school.deck}"):
        assert school.pupils[0].get(f"{path}/sheet").status_code == 404
    assert Guest(client).get(f"{kept}/sheet").status_code == 404
    assert school.teacher.get(f"{kept}/sheet").json()["title"] == "Week 3"
    school.teacher.call("DELETE", f"/decks/{school.deck}")
    assert words_in(school.teacher.get(f"{kept}/sheet", kind="test")) == {*WORDS}
