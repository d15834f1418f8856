"""The cards that a browser holds, and the answers that it sends late."""

import json
from itertools import count, permutations

import pytest

from tests.server import Guest
from tests.site.classes.school import School, edit
from tests.site.in_process import DAY
from tests.site.learning.learner import AtDeck

KEYS = count()


def late(card, at, **what):
    return {"key": str(next(KEYS)), "card": card["id"], "at": at, **what}


def send(at, *actions):
    return at.post("/late", {"actions": actions})["passed_over"]


def learn(held, when):
    card, text = held["card"], held["expected"]
    steps = ["teach", "choose", *["type"] * held["steps"]]
    return [late(card, when + n, step=step, text=text) for n, step in enumerate(steps)]


def test_a_reserve_has_a_whole_day_or_a_week_and_a_version_that_follows_it(api, ann):
    at = AtDeck(ann, "\n".join(f"palabra{n},word {n}" for n in range(60)), new_per_day=35)
    at.post("/items", {"items": [at.next()["item_id"]], "action": "added"})
    assert len(at.get("/reserve")["cards"]) == 36
    ann.call("PATCH", "/me/study", {"new_per_day": 2})
    at.sit()
    assert at.get("/reserve")["cards"] == []
    week = at.get("/reserve", days=7)
    assert [it["queue"] for it in week["cards"]] == ["review"] * 3 + ["new"] * 12
    assert {it["due"] - week["day_start"] for it in week["cards"][:2]} == {2 * DAY}

    def is_current():
        return ann.get("/me/reserves").json()["decks"] == [
            {"deck": at.name, "version": week["version"]}
        ]

    for change in (
        lambda: api.pass_days(1),
        at.sit,
        lambda: at.prefer(answering="grading"),
        lambda: edit(ann, at.name, change={"palabra9": ("palabra9", "nine")}),
    ):
        assert is_current()
        change()
        assert not is_current()
        week = at.get("/reserve")


def test_a_day_offline_leads_where_it_would_have_online_however_often_it_is_sent(api, ann):
    offline, online = (AtDeck(it, name="food", new_per_day=1) for it in (ann, Guest(api)))
    (held,) = offline.get("/reserve")["cards"]
    actions = learn(held, api.clock.now)
    for each in actions:
        api.clock.now = each["at"]
        online.answer(online.next(), text=each["text"])
    api.pass_days(3)
    assert [send(offline, *actions[:2]), send(offline, *actions), send(offline, *actions)] == [
        0
    ] * 3
    assert offline.cards(held["card"]) == online.cards(held["card"])
    assert (offline.progress(), offline.get()) == (online.progress(), online.get())


def test_two_devices_give_one_schedule_in_whichever_order_they_arrive(api):
    learners = [AtDeck(Guest(api), name="food", new_per_day=1) for _ in range(6)]
    (held,), start = learners[0].get("/reserve")["cards"], api.clock.now
    card = held["card"]
    devices = (
        [*learn(held, start), late(card, start + 2 * DAY, text="?")],
        learn(held, start + 600),
        [late(card, start + 2 * DAY + 600, grade=3), late(card, start + 5 * DAY, grade=4)],
    )
    api.pass_days(6)
    for at, order in zip(learners, permutations(devices), strict=True):
        for actions in order:
            send(at, *actions)
    first, *others = (at.cards(card) for at in learners)
    assert others == [first] * 5
    assert [first["understand"][it] for it in ("answers", "lapses", "step")] == [9, 1, "type"]
    assert learners[0].progress() == (9, 1, 0)


@pytest.mark.parametrize(
    ("actions", "outcome"),
    [
        ([{"text": "elephnat"}, {"text": "elephant"}], (1, 1.0, [])),
        ([{"text": "jumbo"}, {"action": "overrule", "text": "jumbo"}], (1, 1.0, ["jumbo"])),
        (
            [{"text": "elephnat"}, {"action": "overrule", "text": "elephnat"}],
            (1, 1.0, ["elephnat"]),
        ),
        ([{"grade": 1}, {"action": "undo"}], (0, None, [])),
        ([{"text": "elephnat"}, {"action": "undo"}], (0, None, [])),
    ],
)
def test_a_slip_an_overruling_and_an_undoing_reach_only_their_own_answer(
    api, ann, actions, outcome
):
    at = AtDeck(ann, "elefante,elephant\nperro,dog", new_per_day=1)
    at.sit()
    api.pass_days(2)
    card, when = at.next(), api.clock.now
    api.clock.now += 60
    actions = [late(card, when, **each) for each in actions]
    assert send(at, *actions) == send(at, *actions) == 0
    kept = at.cards(card)["understand"]
    assert (*at.progress()[1:], kept["accepted"]) == outcome
    assert kept["answers"] == 3 + outcome[0]


@pytest.mark.parametrize("arrived", [True, False])
def test_an_answer_whose_verdict_was_lost_counts_once(api, ann, arrived):
    at = AtDeck(ann)
    at.answer(at.next(), knew=True)
    card = at.next()
    if arrived:
        at.answer(card, text="?")
    send(at, late(card, api.clock.now, text="?", may_have_arrived=True))
    assert at.cards(card)["understand"]["misses"] == 1


def test_a_word_that_has_gone_holds_up_no_other_and_notes_and_setting_aside_arrive(api, ann):
    at, now = AtDeck(ann), api.clock.now
    cat, dog, fish = at.get("/reserve")["cards"]
    edit(ann, at.name, remove=["gato"])
    api.clock.now += 60
    more = late(dog["card"], now + 9, action="note", text="Woof")
    assert send(at, *learn(cat, now), *learn(dog, now), more) == 4
    send(at, late(fish["card"], now, action="set_aside"))
    assert [it["state"] for it in at.get("/words")["words"]] == ["learning", "aside"]
    assert (at.studied(dog["card"])["note"], at.next()) == ("Woof", None)


@pytest.mark.parametrize("words", [3, 4])
def test_homework_done_offline_is_marked_when_it_arrives(api, words):
    school = School(api, ["Ann"])
    assignment, at = school.assign(goal="learn"), AtDeck(school.pupils[0], name=school.deck)
    actions = [
        it for held in at.get("/reserve", days=7)["cards"] for it in learn(held, api.clock.now)
    ]
    api.pass_days(1)
    send(at, *actions[: 4 * words])
    (pupil,) = school.report(assignment)["pupils"]
    assert (pupil["score"], pupil["out_of"]) == (words, 4)


def test_a_teacher_sees_an_overruling_that_arrives_with_later_answers(api):
    school = School(api, ["Ann"])
    assignment, at = school.assign(goal="learn"), AtDeck(school.pupils[0], name=school.deck)
    card, now = at.next(), api.clock.now
    api.clock.now += 60
    send(
        at,
        late(card, now + 1, step="teach", knew=True),
        late(card, now + 2, text="kitty"),
        late(card, now + 2, text="kitty", action="overrule"),
        late(card, now + 3, text="?"),
    )
    (pupil,) = school.report(assignment)["pupils"]
    assert (pupil["score"], len(pupil["insisted"]), "kitty" in str(pupil["insisted"])) == (
        1,
        1,
        True,
    )


def test_an_answer_that_was_right_stays_so_after_an_edit_and_odd_text_is_taken(api, ann):
    at = AtDeck(ann)
    at.sit()
    api.pass_days(2)
    cat, dog, _ = (each["card"] for each in at.get("/reserve")["cards"])
    edit(ann, at.name, change={"gato": ("gato", "tomcat")})
    actions = [late(cat, api.clock.now, text="cat", right_for="cat")]
    actions += [late(dog, api.clock.now, text="\ud83d\0", action=it) for it in ("answer", "note")]
    body, headers = json.dumps({"actions": actions}), {"Content-Type": "application/json"}
    assert api.post(
        f"/api/v1{at.path}/late", content=body, headers=ann.headers | headers
    ).is_success
    assert [at.cards(each)["understand"]["lapses"] for each in (cat, dog)] == [0, 1]


def test_a_week_in_reserve_has_homework_that_was_never_opened_and_then_the_reviews(api):
    school = School(api, ["Ann"])
    pupil = school.pupils[0]
    first, *rest = (it["id"] for it in school.teacher.get(f"/decks/{school.deck}").json()["rows"])
    school.assign(goal="learn", items=rest)
    (listed,) = pupil.get("/me/reserves").json()["decks"]
    at = AtDeck(pupil, name=listed["deck"])
    at.sit()
    api.pass_days(2)
    before = pupil.get("/me/reserves").json()["decks"]
    school.assign(goal="learn", items=[first])
    week = at.get("/reserve", days=7)
    assert [it["queue"] for it in week["cards"]] == ["learning"] + ["review"] * 3
    after = pupil.get("/me/reserves").json()["decks"]
    assert before != after == [listed | {"version": week["version"]}]


def test_a_teacher_sees_a_word_of_homework_that_a_pupil_graded_themselves(api):
    school = School(api, ["Ann"])
    assignment, at = school.assign(goal="learn"), AtDeck(school.pupils[0], name=school.deck)
    send(at, late(at.next(), api.clock.now, grade=3))
    (pupil,) = school.report(assignment)["pupils"]
    assert (pupil["score"], len(pupil["insisted"])) == (1, 1)


def test_a_pupils_reserve_gives_away_no_word_that_was_not_set(api):
    school = School(api, ["Ann"])
    text = "gato,cat\nperro,dog\nrata,rat\ngato,jack"
    deck = school.teacher.call("POST", "/decks", content=text).json()["name"]
    rows = school.teacher.get(f"/decks/{deck}").json()["rows"]
    school.assign(deck=deck, items=[row["id"] for row in rows[:2]])
    key = AtDeck(school.teacher, name=deck).get("/reserve")["cards"][0]["key"]
    assert (key["others"], key["fitting"]) == (["rat"], ["jack"])
    (listed,) = school.pupils[0].get("/me/reserves").json()["decks"]
    held = str(AtDeck(school.pupils[0], name=listed["deck"]).get("/reserve", days=7))
    assert ["'cat'" in held, "'rat'" in held, "jack" in held] == [True, False, False]
