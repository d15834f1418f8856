"""A learner's choices for a deck, and what they can do on any card."""

import pytest

from tests.server import Guest, assert_problem
from tests.site.classes.school import School
from tests.site.learning.learner import JAPANESE, AtDeck


def learned(api, player, days=2, **how):
    at = AtDeck(player, **how)
    at.sit()
    api.pass_days(days)
    return at


def test_a_graded_card_has_its_answer_and_each_grade_gives_the_interval_shown(api, ann):
    at = AtDeck(ann, "gato,cat\nperro,dog\npez,fish\noso,bear")
    at.prefer(answering="grading")
    steps = set()
    while card := at.next():
        steps.add(card["step"])
        at.answer(card, grade=3)
    assert steps == {"teach", "type"}
    api.pass_days(2)
    given = []
    for grade in (4, 3, 2, 1):
        card = at.next()
        assert (card["is_revealed"], card["item"]["id"]) == (True, card["item_id"])
        assert at.answer(card, grade=grade)["right"] == (grade > 1)
        given.append(at.cards(card)["understand"]["interval"])
        assert given[-1] == card["intervals"][grade - 1]
    assert given == sorted({*given}, reverse=True)
    assert at.progress()[1:] == (4, 0.75)


@pytest.mark.parametrize("grade", [0, 5, "3"])
def test_only_the_four_grades_are_taken(ann, grade):
    at = AtDeck(ann)
    refused = ann.post(f"{at.path}/answers", {"card": at.next()["id"], "grade": grade})
    assert refused.status_code == 422


@pytest.mark.parametrize("given", [{"grade": 4}, {"text": "?"}, {"grade": 1}])
def test_undo_puts_back_the_cards_and_the_day_and_counts_no_answer_twice(api, ann, given):
    at = learned(api, ann)
    card = at.next()
    before = at.cards(card), at.progress(), at.get()
    at.answer(card, **given)
    if "text" in given:
        at.answer(card, overrule=True)
        assert at.progress()[1:] == (1, 1)
    again = at.post("/undo")["card"]
    at.answer(card, **given)  # a late repeat of the request that was undone
    assert (at.cards(card), at.progress(), at.get()) == before
    assert (again["prompt"], again["id"]) == (card["prompt"], at.next()["id"])
    assert not at.answer(again, text="?")["right"]
    assert at.progress()[1:] == (1, 0)


def test_undo_leaves_a_word_as_it_was_though_the_settings_have_changed(api, ann):
    at = learned(api, ann)
    at.sit()
    api.pass_days(1)
    ann.call("PATCH", "/me/study", {"retention": 0.97})
    at.prefer(asks_by_sound=True)
    before = at.cards(card := at.next())
    at.answer(card, grade=3)
    at.post("/undo")
    assert (card["side"], at.cards(card)) == ("produce", before)


def test_undo_goes_further_back_unless_it_names_its_card(ann):
    at = AtDeck(ann)
    assert_problem(ann.post(f"{at.path}/undo"), 409, "nothing_to_undo")
    at.answer(first := at.next())
    at.answer(second := at.next())
    twice = [at.post("/undo", {"card": second["id"]})["card"] for _ in range(2)]
    assert twice[0] == twice[1] == second | {"id": twice[0]["id"]}
    assert at.post("/undo")["card"]["prompt"] == first["prompt"]
    assert [it["prompt"] for it in at.sit() if it["step"] == "teach"] == ["gato", "perro", "pez"]
    assert_problem(ann.post(f"{at.path}/undo", {"card": first["id"]}), 422, "nothing_to_undo")


def test_a_reading_is_shown_while_its_word_is_new_and_then_as_chosen(api, ann):
    at = AtDeck(ann, JAPANESE)
    assert {card["reading"] for card in at.sit()} == {"shown"}
    api.pass_days(2)
    shown = [at.next()["reading"]]
    for choice in ("always", "never", "romaji"):
        at.prefer(readings=choice)
        shown.append(at.next()["reading"])
    assert shown == ["on_request", "shown", "hidden", "romaji"]


def test_readings_and_sounds_are_asked_on_days_of_their_own_and_sleep_while_turned_off(api, ann):
    at = learned(api, ann, text=JAPANESE)
    at.prefer(asks_reading=True)
    at.prefer(asks_by_sound=True)
    days = []
    for _ in range(6):
        days.append([card for card in at.sit() if card["item_id"] == at_first(at)])
        api.pass_days(1)
    sides = [{card["side"] for card in day} for day in days]
    assert all(len(day) <= 1 for day in sides)
    assert set().union(*sides) == {"understand", "produce", "reading", "listening"}
    card = next(it for day in days for it in day if it["side"] == "reading")
    assert (card["asked"]["text"], card["asked"]["reading"]) == ("猫", None)

    api.pass_days(60)
    had, due = at.cards(card), at.get()["due"]
    at.prefer(asks_reading=False, asks_by_sound=False)
    assert (at.cards(card).keys(), at.get()["due"]) == ({"understand", "produce"}, due // 2)
    at.prefer(asks_reading=True, asks_by_sound=True)
    assert (at.cards(card), at.get()["due"]) == (had, due)


def at_first(at):
    return at.get("/words")["words"][0]["item"]["id"]


def test_a_cap_spreads_a_backlog_weakest_first_and_new_words_wait_for_it(api, ann):
    at = AtDeck(ann, name="food", new_per_day=3, directions="understand")
    early = {card["item_id"] for card in at.sit()}
    api.pass_days(1)
    later = {card["item_id"] for card in at.sit()}
    api.pass_days(20)
    at.prefer(reviews_per_day=4)
    assert [at.get()[it] for it in ("due", "put_off", "new_today")] == [4, 2, 0]
    assert ann.get("/me/study").json()["week"][:3] == [4, 2, 0]
    first = [card["item_id"] for card in at.sit()]
    assert (len(first), {*first[:3]}, at.get()["due"]) == (4, early, 0)
    api.pass_days(1)
    second = at.sit()
    assert {first[3], *(card["item_id"] for card in second[:2])} == later
    assert second[2]["step"] == "teach"
    refused = ann.call("PATCH", f"{at.path}/preferences", {"reviews_per_day": 0})
    assert refused.json()["field"] == "reviews_per_day"


def test_a_card_that_has_just_opened_counts_against_a_cap_but_not_in_retention(api, ann):
    at = learned(api, ann)
    at.sit()
    api.pass_days(1)
    at.prefer(reviews_per_day=2)
    at.answer(at.next(), text="?")
    assert len({card["item_id"] for card in at.sit()}) == 2
    assert (at.get()["put_off"], at.progress()[1:]) == (1, (3, 1))


def test_a_note_is_one_learners_and_outlasts_a_reset_without_spoiling_an_answer(api, ann):
    at, other = (AtDeck(each, name="food", new_per_day=1) for each in (ann, Guest(api)))
    card = at.next()
    note = {"item": card["item_id"], "text": "<b>Go, Han!</b>"}
    assert ann.call("PUT", f"{at.path}/note", note).is_success
    at.answer(card)
    assert (at.next()["step"], at.get()["new_today"]) == ("choose", 0)
    for _ in range(3):
        asked = {(it["side"], it["note"]) for it in at.sit() if it["item_id"] == card["item_id"]}
        api.pass_days(2)
    assert asked == {("produce", note["text"])}
    at.post("/items", {"items": [card["item_id"]], "action": "reset"})
    assert (at.studied(card)["note"], other.next()["note"]) == (note["text"], "")
    ann.call("PUT", f"{at.path}/note", note | {"text": " "})
    assert at.studied(card)["note"] == ""


def test_homework_is_typed_whatever_a_pupil_prefers(api):
    school = School(api, ["Ann"])
    school.assign(goal="learn")
    at = AtDeck(school.pupils[0], name=school.deck)
    at.prefer(answering="grading")
    asked = at.sit()
    assert ({it["is_graded"] for it in asked[:12]}, len(asked)) == ({False}, 16)


def test_your_words_pages_through_a_whole_deck(ann):
    at = AtDeck(ann, "\n".join(f"palabra{n},word {n}" for n in range(250)), new_per_day=1)
    at.sit()
    words, start = [], 0
    while start is not None:
        page = at.get("/words", start=start)
        words, start = words + page["words"], page["next"]
    assert [it["state"] for it in words] == ["learning"] + ["new"] * 249
    assert [it["item"] for it in at.get("/words", search="A249")["words"]] == [words[-1]["item"]]
