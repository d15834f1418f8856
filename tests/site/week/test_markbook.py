"""The markbook, a pupil's page, and what a class is forgetting."""

from tests.server import assert_problem
from tests.site.classes.school import WORDS, join, learn, sit
from tests.site.in_process import DAY
from tests.site.support import statements

SKY = {"sol": "sun", "luna": "moon"}


def marks(school):
    pupils = school.teacher.get(f"{school.path}/markbook").json()["pupils"]
    return {
        it["name"]: [mark and (mark["score"], mark["out_of"], mark["done"]) for mark in it["marks"]]
        for it in pupils
    }


def learn_all(pupil, words=WORDS):
    for each in pupil.get("/me/home").json()["homework"]:
        if each["goal"] == "learn":
            learn(pupil, each["deck"], words=words)


def test_the_markbook_has_each_pupil_s_marks(api, school):
    (ann, bo), teacher = school.pupils, school.teacher
    paths = []
    for terms in ({"title": "=Learn"}, {"goal": "test"}, {"goal": "test", "pupils": [bo.id]}):
        api.clock.now += 60
        paths.append(school.assign(**{"title": "Test"} | terms))
    school.assign(opens="2199-01-01T00:00:00Z")
    learn_all(ann)
    sit(ann, paths[1], WORDS | {"pez": "pea"})
    sit(bo, paths[2], most=1)
    assert marks(school) == {
        "Ann": [(4, 4, True), (3, 4, True), None],
        "Bo": [(0, 4, False), (0, 4, False), (1, 4, False)],
    }
    counts = {
        it["id"]: (it["done"], it["pupils"])
        for it in teacher.get(school.path).json()["assignments"]
    }
    assert [counts[it.rpartition("/")[2]] for it in paths] == [(1, 2), (1, 2), (0, 1)]
    term = teacher.get(f"{school.path}/pupils/{ann.id}").json()
    assert [it["mark"]["score"] for it in term["work"]] == [4, 3]
    assert term["missed"] == [{"cue": "pez", "response": "fish", "times": 1, "given": ["pea"]}]
    teacher.call("DELETE", f"{school.path}/pupils/{ann.id}")
    assert teacher.get(f"{school.path}/markbook.csv").text.splitlines() == [
        '\ufeffPupil,"\'=Learn (learn, out of 4)","Test (test, out of 4)","Test (test, out of 4)"',
        "Bo,not begun,not begun,1 so far",
        "Ann (left),4,3,",
    ]


def test_the_markbook_takes_the_same_statements_however_long_and_reads_no_answer(api, school):
    def reading():
        with statements(api.site) as made:
            marks(school)
        assert not any("homework_answers" in each for each in made)
        return len(made)

    sit(school.pupils[0], school.assign(goal="test"))
    few = reading()
    for _ in range(5):
        sit(school.pupils[1], school.assign(goal="test"), most=1)
    assert reading() == few


def test_the_words_studied_longest_ago_are_forgotten_first_and_make_the_starter(api, school):
    (ann, bo), teacher = school.pupils, school.teacher
    assert_problem(teacher.post(f"{school.path}/starters"), 409, "nothing_studied")
    sky = teacher.call("POST", "/decks", content="sol,sun\nluna,moon").json()["name"]
    school.assign(deck=sky, title="Sky", pupils=[ann.id])
    learn_all(ann, SKY)
    learn(bo, sky, words=SKY)  # by its link, which is his own affair
    api.clock.now += 20 * DAY
    school.assign(title="Animals")
    learn_all(ann), learn_all(bo)
    api.clock.now += DAY
    found = teacher.get(f"{school.path}/forgetting").json()
    assert [(it["homework"], it["pupils"], it["shaky"]) for it in found["words"]] == [
        *[("Sky", 1, 1)] * 2,
        *[("Animals", 2, 0)] * 4,
    ]
    sky_recall, animals_recall = (it["recall"] for it in found["lists"])
    assert 0.5 < sky_recall < 0.8 < animals_recall < 1
    forecast = [it["recall"] for it in found["forecast"]]
    assert forecast == sorted({*forecast}, reverse=True)

    teacher.call("DELETE", f"/decks/{sky}")
    game, asked = teacher.post(f"{school.path}/starters").json(), set()
    join(bo, game)
    for number in range(1, 7):
        game = teacher.play(teacher.show(game), {"type": "next"})
        question = game["view"]["question"]
        asked.add(question["prompt"])
        wrong = next(
            at
            for at, it in enumerate(question["choices"])
            if (WORDS | SKY)[it] != question["prompt"]
        )
        bo.play(bo.show(game), {"type": "answer", "question": number, "choice": wrong})
    assert asked == {*WORDS.values(), *SKY.values()}
    teacher.play(teacher.show(game), {"type": "end"})
    assert marks(school)["Bo"][-1] == (0, 6, True)
    assert marks(school)["Ann"][-1] is None
    counts = bo.post(f"/games/{game['id']}/cards").json()
    assert counts["learning"] == 6
