"""Whatever is deleted says what goes, is out of sight at once, and can be restored for 30 days."""

import pytest
from sqlalchemy import func, select

from tests.server import Guest
from tests.site.classes.school import in_bin, learn, sit
from tests.words.decks.samples import wav
from tests.words.dictionaries.samples import spanish
from wordhall.db.tables import metadata
from wordhall.site.vocabulary.uploads import UploadedFile

KINDS = "deck", "list", "dictionary", "text", "class", "assignment", "pupil"


@pytest.fixture
def paths(school, monkeypatch):
    """Of a thing of each kind, in a class that has worked."""
    teacher, ann = school.teacher, school.pupils[0]
    cat = teacher.get(f"/decks/{school.deck}").json()["rows"][0]["id"]
    teacher.call("PUT", f"/decks/{school.deck}/media?item={cat}", content=wav())
    words = teacher.call("POST", "/lists", content="cat\ndog").json()["name"]
    monkeypatch.setattr(UploadedFile, "is_long", False)  # which saves starting a worker
    dictionary = teacher.call("POST", "/dictionaries", content=spanish()).json()["name"]
    text = teacher.post("/texts", {"text": "Un gato", "language": "es"}).json()["id"]
    school.assign()
    learn(ann, school.deck)
    learn(teacher, school.deck)
    sit(ann, test := school.assign(goal="test"))
    things = f"/decks/{school.deck}", f"/lists/{words}", f"/dictionaries/{dictionary}"
    things += f"/texts/{text}", school.path, test
    return dict(zip(KINDS, (*things, f"{school.path}/pupils/{ann.id}"), strict=True))


def all_shown(school, paths):
    own = paths["deck"], paths["list"], f"{school.path}/file", "/me/home", "/decks", "/lists"
    own += paths["text"], "/texts", "/dictionaries", "/dictionary?language=es&text=gato"
    return [*(school.teacher.get(it).text for it in own), school.pupils[0].get("/me/home").text]


NOTES = {
    "deck": ["4 words go, of which you have studied 4.", "1 class uses", 'them: "7B"'],
    "list": ["Words in the list: 2."],
    "dictionary": ["Entries in the dictionary: 5.", "cards that were made from it stay"],
    "text": ["Pages in the text: 1."],
    "class": ["Pupils: 2. Pieces of homework: 2. Answers: 16.", "(2): Ann, Bo"],
    "assignment": ["Pupils with work in it: 1. Answers: 4."],
    "pupil": ["Pieces of homework begun: 2.", "card stops working"],
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_thing_comes_back_whole(api, school, paths, kind):
    teacher, before = school.teacher, all_shown(school, paths)
    notes = " ".join(teacher.get(f"{paths[kind]}/deletion").json()["notes"])
    assert [it for it in (*NOTES[kind], "30 days") if it not in notes] == []
    assert [teacher.call("DELETE", paths[kind]).status_code for _ in range(2)] == [204, 404]
    assert all_shown(school, paths) != before
    (thing,) = teacher.get("/me/bin").json()["things"]
    assert (thing["kind"], thing["until"] - api.clock.now) == (kind, 30 * 24 * 3600)

    restoring = f"/me/bin/{thing['id']}/restore"
    for other in (Guest(api).sign_up(), *[school.pupils[1]] * (kind != "class")):
        assert (in_bin(other), other.post(restoring).status_code) == ({}, 404)
    api.pass_days(29)
    api.clock.now -= 29 * 24 * 3600
    assert [teacher.post(restoring).status_code for _ in range(2)] == [200, 404]
    assert (all_shown(school, paths), in_bin(teacher)) == (before, {})


@pytest.mark.parametrize("at_once", [False, True])
def test_nothing_is_left_of_what_is_erased(api, request, at_once):
    api.pass_days(31)
    before = count_rows(api)
    school, paths = map(request.getfixturevalue, ("school", "paths"))
    teacher = school.teacher
    for kind in reversed(KINDS):
        teacher.call("DELETE", paths[kind])
    things = teacher.get("/me/bin").json()["things"]
    assert sorted(it["kind"] for it in things) == ["class", "deck", "dictionary", "list", "text"]
    for path in (f"/me/bin/{it['id']}" for it in things if at_once):
        assert teacher.get(f"{path}/deletion").json()["notes"][-1] == "This cannot be undone."
        assert teacher.call("DELETE", path).status_code == 204
    api.clock.now += 0 if at_once else 30 * 24 * 3600
    assert teacher.post(f"/me/bin/{things[0]['id']}/restore").status_code == 404
    api.pass_days(0)
    assert count_rows(api) == before


def count_rows(api):
    tables = (
        "classes members login_cards assignments assignment_words attempts homework_answers games "
        "decks deck_items media kept_media kept_media_uses named_lists "
        "dictionaries texts volumes volume_parts"
    )
    counts = {it: select(func.count()).select_from(metadata.tables[it]) for it in tables.split()}
    return {name: api.site.reader.scalar(count) for name, count in counts.items()}
