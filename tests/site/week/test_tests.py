"""A test's directions, tries and marking."""

from datetime import UTC, datetime

import pytest

from tests.server import assert_problem
from tests.site.classes.school import WORDS, edit, sit
from tests.site.in_process import DAY
from tests.words.decks.samples import wav

CUES = {meaning: word for word, meaning in WORDS.items()}
LONG = "caballo,horse\nmariposa,butterfly\nconejo,rabbit"
SLIP = {"horse": "cabaloo", "butterfly": "mariposa", "rabbit": "liebre"}


def add_deck(school, text, **query):
    return school.teacher.call("POST", "/decks", content=text, params=query).json()["name"]


def scores(school, test, *more):
    return [tuple(it[name] for name in ("score", *more)) for it in school.report(test)["pupils"]]


def work(pupil, test):
    return pupil.get(f"/homework/{test.rpartition('/')[2]}").json()["work"]


@pytest.fixture
def slipped(school):
    """Ann has one right, one slip and one wrong."""
    deck = add_deck(school, LONG, cue_language="es")
    sit(school.pupils[0], test := school.assign(deck=deck, goal="test", direction="produce"), SLIP)
    return test


def test_it_asks_for_the_meaning_unless_it_is_told_otherwise(school):
    for terms, answers in (({}, WORDS), ({"direction": "produce"}, CUES)):
        test = school.assign(goal="test", title="Friday", **terms)
        assert sit(school.pupils[0], test, answers)["view"]["title"] == "Friday"
        assert scores(school, test, "out_of", "begun") == [(4, 4, True), (0, 4, False)]
    rows = school.teacher.get(f"{test}/report.csv").text.splitlines()
    assert rows[0].startswith("\ufeffPupil,Done,Late,Answers,Score,Out of,First try,")
    assert rows[1].startswith("Ann,yes,no,4,4,4,4,")
    assert rows[2].startswith("Bo,no,no,0,,4,,")


def test_a_spelling_list_is_dictated(school):
    deck = add_deck(school, "their - It is their dog.\nthere - Put it there.")
    test, pupil = school.assign(deck=deck, goal="test"), school.pupils[0]
    assert pupil.get(f"/decks/{deck}").status_code == 404
    question = pupil.play(pupil.post(f"{test}/games").json(), {"type": "next"})["view"]["question"]
    said = question["dictation"]
    assert question["prompt"] == said["sentence"]["text"].replace(said["word"]["text"], "[…]")
    sit(school.pupils[1], test, {"It is […] dog.": "there", "Put it […].": "there"})
    assert school.report(test)["pupils"][1]["words"] == "mk"


def test_a_recording_is_dictated_without_its_text_and_goes_with_a_copy(school):
    deck = add_deck(school, "their - It is their dog.\nthere - Put it there.")
    item = school.teacher.get(f"/decks/{deck}").json()["rows"][0]["id"]
    school.teacher.call("PUT", f"/decks/{deck}/media", content=wav(), params={"item": item})
    copy = school.teacher.post(f"/decks/{deck}/copies").json()["name"]
    test, pupil = school.assign(deck=copy, goal="test", items=[item]), school.pupils[0]
    game = pupil.play(pupil.post(f"{test}/games").json(), {"type": "next"})
    assert "their" not in str(game)
    sound = game["view"]["question"]["dictation"]["word"]["sound"]
    assert pupil.get(f"/media/{sound}").content == wav()


def test_in_a_round_only_the_front_screen_is_given_the_word_to_say(school):
    deck = add_deck(school, "necessary\nrhythm")
    game = school.teacher.start("round", deck=deck)
    school.pupils[0].post("/join", {"code": game["view"]["pin"]})
    game = school.teacher.play(school.teacher.show(game), {"type": "next"})
    word = game["view"]["question"]["dictation"]["word"]["text"]
    assert word not in school.pupils[0].get(f"/games/{game['id']}").text
    answer = {"type": "answer", "question": 1, "text": word[:-1] + "x"}
    school.pupils[0].play(school.pupils[0].show(game), answer)
    (its,) = school.teacher.get(school.path).json()["assignments"]
    report = f"{school.path}/assignments/{its['id']}"
    assert school.teacher.call("PATCH", report, {"forgive_slips": True}).is_success
    assert scores(school, report)[0] == (1,)


def test_a_slip_earns_a_mark_only_while_slips_are_forgiven(school, slipped):
    ann = school.pupils[0]
    for forgives, score in ((False, 1), (True, 2), (False, 1)):
        school.teacher.call("PATCH", slipped, {"forgive_slips": forgives})
        assert scores(school, slipped, "words")[0] == (score, "akm")
        result = work(ann, slipped)["result"]
        slip = next(it for it in result["corrections"] if it["almost"])
        assert (result["score"], slip["given"], slip["forgiven"]) == (score, "cabaloo", forgives)


def test_an_accepted_answer_counts_for_all_who_gave_it_and_all_who_will(school, slipped):
    rabbit = school.report(slipped)["items"][2]
    assert rabbit["typed"] == [{"text": "liebre", "pupils": 1}]
    answer = {"item": rabbit["id"], "text": "Liebre "}
    for _ in range(2):
        assert school.teacher.post(f"{slipped}/accepted", answer).status_code == 204
    assert sit(school.pupils[1], slipped, SLIP)["view"]["you"]["right"] == 2
    assert scores(school, slipped, "words") == [(2, "akk")] * 2
    assert school.report(slipped)["items"][2]["accepted"] == ["liebre"]
    school.teacher.call("DELETE", f"{slipped}/accepted", params=answer)
    assert scores(school, slipped, "words") == [(1, "akm")] * 2
    for bad in ({"item": "none"}, {"text": " "}):
        assert school.teacher.post(f"{slipped}/accepted", answer | bad).status_code == 422


def test_an_accepted_answer_outlasts_a_correction(school, slipped):
    deck, rabbit = school.report(slipped)["deck"], school.report(slipped)["items"][2]["id"]
    school.teacher.post(f"{slipped}/accepted", {"item": rabbit, "text": "liebre"})
    edit(school.teacher, deck, change={"conejo": ("el conejo", "rabbit")})
    assert school.teacher.post(f"{slipped}/corrections").is_success
    assert scores(school, slipped)[0] == (2,)


def test_the_first_try_and_the_best_are_kept(school):
    test, ann = school.assign(goal="test", tries=3), school.pupils[0]
    first = sit(ann, test, {"gato": "cat"})
    half = sit(ann, test, most=2)
    assert ann.post(f"{test}/games").json()["id"] == half["id"] != first["id"]
    assert work(ann, test)["result"] is None
    ann.play(first, {"type": "next"})
    sit(ann, test)
    last = sit(ann, test, {"gato": "cat", "pez": "fish"})
    assert ann.post(f"{test}/games").json()["id"] == last["id"]
    assert scores(school, test, "first_score", "tries", "words")[0] == (4, 1, 3, "kkkk")
    assert [it["missed"] for it in school.report(test)["items"]] == [0, 1, 1, 1]
    result = work(ann, test)["result"]
    assert [result[name] for name in ("score", "best", "first")] == [2, 4, 1]
    assert {it["answer"]["text"] for it in result["corrections"]} == {"dog", "bear"}
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    school.teacher.call("DELETE", f"{school.path}/pupils/{ann.id}/marks")
    assert school.teacher.get(f"/games/{first['id']}").status_code == 404


def test_a_score_that_is_bettered_after_the_due_date_is_late(api, school):
    due = datetime.fromtimestamp(api.clock.now + DAY, UTC).isoformat()
    test, (ann, bo) = school.assign(title="T", goal="test", tries=2, due=due), school.pupils
    sit(ann, test, {}), sit(bo, test)
    api.clock.now += 2 * DAY
    sit(ann, test), sit(bo, test)
    assert scores(school, test, "late") == [(4, True), (4, False)]
    book = school.teacher.get(f"{school.path}/markbook").json()
    assert [it["marks"][0]["late"] for it in book["pupils"]] == [True, False]
    assert school.teacher.get(f"{school.path}/markbook.csv").text.splitlines() == [
        '\ufeffPupil,"T (test, out of 4)","T (first try, out of 4)"',
        "Ann,4,0",
        "Bo,4,4",
    ]


def test_a_test_leaves_out_what_it_cannot_ask(school):
    deck = add_deck(school, "gato,cat\nperro,dog\nEl {{c1::sol}} sale,")
    sit(school.pupils[0], test := school.assign(deck=deck, goal="test"))
    assert scores(school, test, "out_of") == [(2, 2), (0, 2)]


def test_the_corrections_can_be_studied_and_no_other_word_of_the_test(school):
    test, ann = school.assign(goal="test"), school.pupils[0]
    sit(ann, test, {}, most=2)
    assert ann.post(f"{test}/missed").status_code == 422
    missed = {
        it["prompt"]
        for it in ann.play(sit(ann, test), {"type": "next"})["view"]["you"]["answers"]
        if not it["right"]
    }
    deck = ann.post(f"{test}/missed").json()["deck"]
    assert {row["cue"] for row in ann.get(f"/decks/{deck}").json()["rows"]} == missed


def test_once_begun_it_asks_everyone_the_same(school, slipped):
    for change in ({"direction": "understand"}, {"opens": "2199-01-01T00:00:00Z"}):
        assert_problem(school.teacher.call("PATCH", slipped, change), 409, "already_begun")


def test_a_pupil_s_history_follows_an_accepted_answer(school):
    test, pupil = school.assign(goal="test", direction="understand", tries=2), school.pupils[0]
    for given in ({"gato": "kitty"}, WORDS | {"gato": "kitty"}):
        pupil.play(sit(pupil, test, given), {"type": "next"})
    item = next(it["id"] for it in school.report(test)["items"] if it["cue"] == "gato")
    school.teacher.post(f"{test}/accepted", {"item": item, "text": "kitty"})
    results = [each["result"] for each in pupil.get("/games").json()["games"]]
    assert [(it["score"], it["summary"]) for it in results] == [
        (4, "4 of 4 right"),
        (1, "1 of 4 right"),
    ]
