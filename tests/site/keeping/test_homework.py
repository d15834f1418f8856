"""An answer is recorded when it is given, and homework keeps its words."""

import pytest

from tests.full import count
from tests.server import PASSWORD, Guest, word
from tests.site.classes.school import WORDS, answer_move, edit, in_bin, join, learn, sit
from tests.words.decks.samples import wav


def rows(school, assignment, *fields):
    return [tuple(row[it] for it in fields) for row in school.report(assignment)["pupils"]]


def homework_of(pupil):
    return {each["goal"]: each for each in pupil.get("/me/home").json()["homework"]}


def test_half_a_test_counts_as_half_and_a_whole_one_needs_no_further_press(school):
    (ann, bo), test = school.pupils, school.assign(goal="test")
    assert not sit(ann, test, WORDS | {"oso": "cow"})["over"]
    sit(bo, test, {}, most=2)
    shown = rows(school, test, "done", "answers", "learned", "summary")
    assert shown == [(True, 4, 3, "3 of 4 right"), (False, 2, 0, None)]
    assert sorted(school.report(test)["pupils"][1]["words"]) == [*"--mm"]
    assert sum(item["missed"] for item in school.report(test)["items"]) == 3
    assert (homework_of(ann), [*homework_of(bo)]) == ({}, ["test"])
    (kept,) = [
        it for it in ann.get("/me/export").json()["homework_answers"] if it["given"] == "cow"
    ]
    assert (kept["prompt"], kept["expected"], kept["verdict"]) == ("oso", "bear", "wrong")


def test_a_hidden_word_is_done_once_it_is_found(school):
    hidden = school.assign(goal="play", game="hand")
    game = school.pupils[0].post(f"{hidden}/games").json()
    cue = next(it for it in WORDS if WORDS[it] == game["view"]["clue"]["prompt"]["text"])
    assert not school.pupils[0].play(game, word(cue))["over"]
    assert rows(school, hidden, "done", "learned")[0] == (True, 1)


def test_a_round_that_its_host_walks_away_from_has_a_report(school):
    host, ann = school.teacher, school.pupils[0]
    game = host.start("round", deck=school.deck, seconds=None)
    seat = join(ann, game)
    for rightly in (True, False):
        ann.play(seat, answer_move(host.play(host.show(game), {"type": "next"}), rightly))
    (played,) = host.get(school.path).json()["assignments"]
    assert rows(school, f"{school.path}/assignments/{played['id']}", "words") == [("km",), ("--",)]


def replace_deck(school):
    assert school.teacher.call(
        "PUT", f"/decks/{school.deck}/file", content="sol,sun\nmar,sea"
    ).is_success


def erase_deck(school):
    school.teacher.call("DELETE", f"/decks/{school.deck}")
    assert school.teacher.call("DELETE", *in_bin(school.teacher).values()).is_success


def lose_its_owner(school):
    colleague = Guest(school.client).sign_up()
    school.teacher.post(f"{school.path}/teachers", {"name": colleague.name})
    colleague.post(f"{school.path}/teachers/accept")
    assert school.teacher.post("/me/deletion", {"password": PASSWORD}).is_success
    school.teacher = colleague


CHANGES = {
    "removed": lambda it: edit(it.teacher, it.deck, remove=["pez"]),
    "edited": lambda it: edit(it.teacher, it.deck, change={"pez": ("pez", "trout")}),
    "replaced": replace_deck,
    "deleted": lambda it: it.teacher.call("DELETE", f"/decks/{it.deck}"),
    "erased": erase_deck,
    "ownerless": lose_its_owner,
}


@pytest.mark.parametrize("change", count(["edited", "replaced", "ownerless"], CHANGES))
def test_homework_and_its_report_outlast_whatever_happens_to_the_deck(api, school, change):
    ann, bo = school.pupils
    cat = school.teacher.get(f"/decks/{school.deck}").json()["rows"][0]["id"]
    page = school.teacher.call(
        "PUT", f"/decks/{school.deck}/media?item={cat}", content=wav()
    ).json()
    words, test, game = (school.assign(goal=goal) for goal in ("learn", "test", "play"))
    learn(ann, homework_of(ann)["learn"]["deck"], [("pez", "fin")])
    sit(ann, test, WORDS | {"oso": "cow"})
    before = [*map(school.report, (words, test, game))]

    CHANGES[change](school)
    api.pass_days(40)
    assert [*map(school.report, (words, test, game))] == before
    assert bo.get(f"/media/{page['rows'][0]['sound']}").content == wav()
    learn(bo, homework_of(bo)["learn"]["deck"])
    sit(bo, test)
    assert bo.post(f"{game}/games").json()["view"]["pairs"] == 4
    assert rows(school, words, "done", "words") == [(True, "kkmk"), (True, "kkkk")]
    assert rows(school, test, "summary") == [("3 of 4 right",), ("4 of 4 right",)]
    assert ann.get("/me/study").json()["decks"][0]["learning"] == 4

    again = school.assign(deck=before[1]["words"], goal="test", items=[cat])
    assert sit(ann, again)["view"]["you"]["right"] == 1
    assert school.teacher.start("round", deck=before[1]["words"])["view"]["title"]
    assert bo.get(f"/decks/{before[1]['words']}").status_code == 404


def test_a_test_on_a_deleted_deck_tells_no_answer_until_one_is_missed(school):
    ann, test = school.pupils[0], school.assign(goal="test")
    erase_deck(school)
    for path in (f"/decks/{school.deck}", f"/study/{school.deck}/reserve"):
        assert "bear" not in ann.get(path).text
    game = ann.play(sit(ann, test, WORDS | {"oso": "cow"}), {"type": "next"})
    address = ann.post(f"/games/{game['id']}/cards").json()["deck"]
    assert [row["cue"] for row in ann.get(f"/decks/{address}").json()["rows"]] == ["oso"]


def test_a_correction_is_offered_and_marks_the_answers_again(api, school):
    (ann, bo), teacher = school.pupils, school.teacher
    edit(teacher, school.deck, change={"oso": ("rojo", "rde")})
    test = school.assign(goal="test")
    sit(ann, test, WORDS | {"rojo": "red"})
    late = school.sign_in(
        teacher.post(f"{school.path}/pupils", {"names": ["Cy"]}).json()["pupils"][0]["login_code"]
    )
    late.post(f"{test}/games")
    sit(bo, test, WORDS | {"rojo": "rde"})
    edit(teacher, school.deck, change={"rojo": ("rojo", "red")}, remove=["pez"])
    (offer,) = teacher.get(f"{test}/corrections").json()["items"]
    assert (offer["response"], offer["new_response"]) == ("rde", "red")
    assert (offer["gained"], offer["lost"], school.report(test)["remarked_at"]) == (1, 1, None)

    for _ in range(2):
        assert teacher.post(f"{test}/corrections").status_code == 204
    # Both are still in their games: one has answered it, and one has yet to.
    games = sit(ann, test), sit(late, test, WORDS | {"rojo": "red"})
    assert [(it["view"]["you"]["right"], it["view"]["you"]["score"]) for it in games] == [
        (4, 400)
    ] * 2
    api.restart()
    assert ann.play(games[0], {"type": "next"})["view"]["you"]["missed"] == []
    report = school.report(test)
    assert [it["summary"] for it in report["pupils"]] == [f"{n} of 4 right" for n in (4, 3, 4)]
    assert (report["items"][3]["response"], report["items"][3]["wrong"]) == ("red", ["rde"])
    assert report["remarked_at"] == api.clock.now
    assert teacher.get(f"{test}/corrections").json()["items"] == []

    edit(teacher, school.deck, change={"rojo": ("rojo", "rde")})
    teacher.post(f"{test}/corrections")
    assert [it["words"] for it in school.report(test)["pupils"]] == ["kkkm", "kkkk", "kkkm"]


def test_a_teacher_takes_some_corrections_and_is_not_asked_about_the_rest_again(school):
    teacher, test = school.teacher, school.assign(goal="test")
    edit(teacher, school.deck, change={"oso": ("oso", "a bear"), "pez": ("pez", "trout")})
    waiting = f"{school.path}/corrections"
    assert teacher.get(waiting).json()["assignments"] == [test.rpartition("/")[2]]
    bear = teacher.get(f"{test}/corrections").json()["items"][1]["id"]
    assert teacher.post(f"{test}/corrections", {"items": [bear]}).status_code == 204
    assert [it["response"] for it in school.report(test)["items"][2:]] == ["fish", "a bear"]
    assert teacher.get(waiting).json()["assignments"] == []
    edit(teacher, school.deck, change={"pez": ("pez", "a fish")})
    assert len(teacher.get(f"{test}/corrections").json()["items"]) == 1


def test_a_correction_takes_no_mark_from_a_pupil_who_typed_what_was_taught(school):
    ann, wrongly = school.pupils[0], WORDS | {"oso": "baer"}
    edit(school.teacher, school.deck, change={"oso": ("oso", "baer")})
    words = school.assign()
    learn(ann, address := homework_of(ann)["learn"]["deck"], [("oso", "bear")], wrongly)
    edit(school.teacher, school.deck, change={"oso": ("oso", "bear")})
    assert rows(school, words, "done", "words")[0] == (True, "kkkm")
    school.teacher.post(f"{words}/corrections")
    assert rows(school, words, "done", "words")[0] == (True, "kkkk")
    assert ann.get(f"/decks/{address}").json()["rows"][3]["response"] == "bear"


def test_a_pupil_s_later_study_changes_no_mark(api, school):
    ann, words = school.pupils[0], school.assign()
    learn(ann, address := homework_of(ann)["learn"]["deck"])
    before = school.report(words)
    api.pass_days(9)
    learn(ann, address, [("gato", "forgotten")])
    ids = [item["id"] for item in before["items"]]
    assert ann.post(f"/study/{address}/items", {"items": ids, "action": "reset"}).is_success
    assert school.report(words) == before


def test_an_overruled_answer_is_reported_as_that(school):
    ann, words = school.pupils[0], school.assign()
    path = f"/study/{homework_of(ann)['learn']['deck']}"
    card = ann.get(f"{path}/next").json()["card"]
    card = ann.post(f"{path}/answers", {"card": card["id"], "knew": True}).json()["next"]
    for said in ({"text": "kitty"}, {"overrule": True}, {"overrule": True}):
        ann.post(f"{path}/answers", {"card": card["id"], **said})
    insisted = [{"cue": "gato", "text": "kitty"}]
    assert rows(school, words, "words", "answers", "insisted")[0] == ("k---", 1, insisted)


@pytest.mark.parametrize("away", ["deleted", "archived"])
def test_what_was_recalled_while_homework_was_out_of_sight_counts(school, away):
    ann, teacher, words = (
        school.pupils[0],
        school.teacher,
        school.assign(deck="food", title="Eat", items=["201", "202"]),
    )
    pairs = {it["cue"]: it["response"] for it in ann.get("/decks/food").json()["rows"]}
    ann.call("PATCH", "/me/study", {"new_per_day": 2})
    if away == "deleted":
        teacher.call("DELETE", words)
        learn(ann, "food", words=pairs)
        teacher.post(f"{in_bin(teacher)['Eat']}/restore")
    else:
        teacher.call("PATCH", school.path, {"archived": True})
        learn(ann, "food", words=pairs)
        teacher.call("PATCH", school.path, {"archived": False})
    assert rows(school, words, "done", "answers")[0] == (True, 0)


def test_two_pieces_of_homework_each_judge_a_word_as_it_was_set(api, school):
    first = school.assign()
    api.pass_days(1)
    edit(school.teacher, school.deck, change={"pez": ("pez", "trout")})
    second = school.assign()
    learn(school.pupils[0], school.deck, [("pez", "fish")], WORDS | {"pez": "trout"})
    assert [rows(school, it, "words")[0] for it in (first, second)] == [("kkkk",), ("kkmk",)]


def test_a_gap_that_has_moved_is_not_known_already(school):
    ann, was = school.pupils[0], "El {{c1::gato}} come"
    edit(school.teacher, school.deck, add=[(was, "")])
    school.assign()
    learn(ann, school.deck, words=WORDS | {"El […] come": "gato"})
    edit(school.teacher, school.deck, change={was: ("El gato {{c1::come}}", "")})
    assert rows(school, school.assign(), "done", "words")[0] == (False, "kkkk-")


def test_last_week_s_words_are_still_reviewed_when_the_class_is_archived(school):
    ann, _ = school.pupils[0], school.assign()
    learn(ann, school.deck)
    replace_deck(school)
    school.teacher.call("PATCH", school.path, {"archived": True})
    (deck,) = ann.get("/me/study").json()["decks"]
    assert (deck["learning"], deck["new"]) == (4, 0)


def test_a_game_is_offered_only_while_its_homework_is_to_be_done(school):
    (ann, bo), test = school.pupils, school.assign(goal="test")
    sit(ann, test)
    game = sit(bo, test, most=1)
    assert [len(it.get("/me/home").json()["games"]) for it in (ann, bo)] == [0, 1]
    school.teacher.call("DELETE", test)
    assert bo.get("/me/home").json()["games"] == []
    school.teacher.call("DELETE", *in_bin(school.teacher).values())
    assert bo.get(f"/games/{game['id']}").status_code == 404


def test_a_round_s_report_is_finished_though_its_class_is_archived(school):
    host = school.teacher
    game = host.start("round", deck=school.deck, seconds=None)
    seat = join(school.pupils[0], game)
    school.pupils[0].play(seat, answer_move(host.play(host.show(game), {"type": "next"})))
    host.call("PATCH", school.path, {"archived": True})
    host.play(host.show(game), {"type": "end"})
    (played,) = host.get(school.path).json()["assignments"]
    assert rows(school, f"{school.path}/assignments/{played['id']}", "done")[0] == (True,)


def test_the_media_that_homework_keeps_have_a_limit(api, school, monkeypatch):
    monkeypatch.setattr(api.site.options, "quota_mb", 1)
    teacher, answers = school.teacher, []
    for frames in (600_000, 600_001):
        deck = teacher.call("POST", "/decks", content="sol,sun\nmar,sea").json()["name"]
        item = teacher.get(f"/decks/{deck}").json()["rows"][0]["id"]
        assert teacher.call(
            "PUT", f"/decks/{deck}/media?item={item}", content=wav(frames=frames)
        ).is_success
        answers.append(teacher.post(f"{school.path}/assignments", {"deck": deck}))
        teacher.call("DELETE", f"/decks/{deck}")
        teacher.call("DELETE", *in_bin(teacher).values())
    assert [it.json().get("code") for it in answers] == [None, "over_quota"]
