import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.server import (
    FINISH,
    PASSWORD,
    Guest,
    Server,
    administrator,
    assert_problem,
    eventually,
    flip,
    word,
)
from tests.site.classes.school import WORDS, School, answer_move, in_bin, join, learn
from wordhall.db.database import Database
from wordhall.db.tables import metadata

NEXT = {"type": "next"}


@pytest.fixture
def school(own_server):
    return School(own_server.client())


def test_homework_is_study_that_a_teacher_sees(school):
    ann, _ = school.pupils
    ann.call("PATCH", "/me/study", {"new_per_day": 1})
    assignment = school.assign(due="2020-01-01T00:00:00Z")
    learn(ann, school.deck, [("pez", "=fin")])
    report = school.report(assignment)
    rows = [(it["name"], it["done"], it["late"], it["words"]) for it in report["pupils"]]
    assert rows == [("=Bo <b>", False, True, "----"), ("Ann", True, True, "kkmk")]
    assert [(it["missed"], it["wrong"]) for it in report["items"]][2] == (1, ["=fin"])
    assert "\r\n'=Bo <b>,no,yes,0,not met" in school.teacher.get(f"{assignment}/report.csv").text
    assert ann.get(school.path).json()["homework"][0]["done"]
    assert ann.name != "Ann"


def test_a_test_asks_each_word_once_and_a_timer_can_be_lifted(school):
    ann, bo = school.pupils
    assignment = school.assign(goal="test", seconds=30)
    school.teacher.call("PATCH", f"{school.path}/pupils/{ann.id}", {"untimed": True})
    game = ann.post(f"{assignment}/games").json()
    assert (game["view"]["seconds"], bo.post(f"{assignment}/games").json()["view"]["seconds"]) == (
        None,
        30,
    )
    for number in range(1, 5):
        prompt = ann.play(ann.post(f"{assignment}/games").json(), NEXT)["view"]["question"][
            "prompt"
        ]
        game = ann.play(
            game, {"type": "answer", "question": number, "text": WORDS[prompt] * (prompt != "oso")}
        )
    assert ann.play(game, NEXT)["over"]
    done = eventually(lambda: [it for it in school.report(assignment)["pupils"] if it["done"]])
    assert [(it["words"], it["summary"]) for it in done] == [("kkkm", "3 of 4 right")]


def test_a_game_for_homework_has_no_timer_and_no_effects(school):
    view = school.pupils[0].post(f"{school.assign(goal='play')}/games").json()["view"]
    assert (view["move_seconds"], len(view["cards"])) == (None, 8)


@pytest.mark.parametrize("kind", ["hand", "draw"])
def test_hidden_word_homework_hides_a_word_that_was_set_and_marks_it(school, kind):
    ann, bo = school.pupils
    for item in school.report(school.assign())["items"]:
        assignment = school.assign(goal="play", game=kind, items=[item["id"]])
        game = ann.post(f"{assignment}/games").json()
        assert game["view"]["clue"]["prompt"]["text"] == item["response"]
    if not (game := ann.play(game, word(item["cue"])))["over"]:
        ann.play(game, FINISH)
    bo.play(bo.post(f"{assignment}/games").json(), FINISH)
    eventually(lambda: all(it["done"] for it in school.report(assignment)["pupils"]))
    assert [it["words"] for it in school.report(assignment)["pupils"]] == ["m", "k"]


def test_memory_homework_marks_its_pairs_as_met_and_none_as_missed(school):
    ann, assignment = school.pupils[0], school.assign(goal="play")
    game = ann.post(f"{assignment}/games").json()
    texts = []
    for first in range(0, 8, 2):
        game = ann.play(game, flip(first), flip(first + 1))
        view = game["view"]
        turned = [it["card"] for it in view["mismatch"]] or view["cards"][first : first + 2]
        texts += [card["text"] for card in turned]
    for pair in WORDS.items():
        if game["view"]["cards"][texts.index(pair[0])]["face"] == "down":
            game = ann.play(game, *(flip(texts.index(text)) for text in pair))
    (done,) = eventually(lambda: [it for it in school.report(assignment)["pupils"] if it["done"]])
    assert (done["words"], done["answers"]) == ("llll", 0)
    assert not any(it["missed"] for it in school.report(assignment)["items"])


def test_codes_forgive_typing_can_be_replaced_and_lock_nobody_out(school):
    card = school.cards[0]
    for _ in range(60):
        assert_problem(school.teacher.post("/sessions", {"login_code": "AAAA"}), 401, "wrong_code")
    assert school.sign_in(card["login_code"].lower().replace("-", " ")).id == card["id"]
    (new,) = school.teacher.post(f"{school.path}/cards", {"pupils": [card["id"]]}).json()["pupils"]
    assert school.pupils[0].get("/classes").status_code == 401
    assert school.teacher.post("/sessions", {"login_code": card["login_code"]}).status_code == 401
    assert school.sign_in(new["login_code"]).id == card["id"]


def test_someone_who_joins_by_code_is_admitted_and_keeps_their_own_account(school):
    cy, assignment = Guest(school.client).sign_up(), school.assign()
    assert cy.post("/join", {"code": school.code, "name": "Cy"}).json() == {
        "class": school.path[9:]
    }
    assert cy.get(school.path).json()["homework"] == []
    school.teacher.call("PATCH", f"{school.path}/pupils/{cy.id}", {"admit": True})
    assert len(school.report(assignment)["pupils"]) == 3
    assert school.teacher.post(f"{school.path}/cards", {"pupils": [cy.id]}).status_code == 403
    school.teacher.call("DELETE", f"{school.path}/pupils/{cy.id}")
    assert cy.get("/classes").json() == {"classes": []}


def test_a_crowd_answers_at_once_and_pupils_answers_reach_the_report(own_server, school):
    host = school.teacher
    game = host.start("round", deck=school.deck, questions=1)
    players = [*school.pupils, *(Guest(own_server.client()) for _ in range(20))]
    with ThreadPoolExecutor(len(players)) as crowd:
        seen = list(crowd.map(lambda each: join(each, game), players))
        move = answer_move(host.play(game, NEXT), rightly=False)
        sent = crowd.map(
            lambda each, old: each.send(old, move, **{"Idempotency-Key": "k"}), players, seen
        )
        assert {each.status_code for each in sent} == {200}
    assert players[0].send(seen[0], move, **{"Idempotency-Key": "k"}).status_code == 200
    front = host.show(game)
    assert (front["view"]["answered"], front["view"]["question"]["open"]) == (22, False)
    assert {"Ann", "Someone", "Someone 20"} < {seat["name"] for seat in front["seats"]}
    assert "Ann" not in str(players[5].show(game))
    assert_problem(host.send(game, NEXT), 409, "stale_version")
    assert host.play(front, NEXT)["over"]
    assert_problem(players[0].post("/join", {"code": game["view"]["pin"]}), 404, "wrong_code")
    (played,) = eventually(lambda: host.get(school.path).json()["assignments"])
    assert school.report(f"{school.path}/assignments/{played['id']}")["items"][0]["missed"] == 2


def test_a_player_s_stream_hears_of_questions_but_not_of_each_answer(own_server, school):
    host, (ann, bo) = school.teacher, school.pupils
    game = host.start("round", deck=school.deck)
    seen = [join(each, game) for each in (ann, bo)]
    with ann.watch(game) as heard:
        next(heard)
        move = answer_move(host.play(game, NEXT))
        assert next(heard)["view"]["question"]["open"]
        for each, old in zip((bo, ann), seen, strict=True):
            each.play(old, move)
        assert next(heard)["view"]["you"]["score"] > 100


def test_a_server_killed_in_mid_question_loses_nothing(new_database):
    with Server(new_database(), seed=1) as own_server:
        school = School(own_server.client())
        host, (ann, bo) = school.teacher, school.pupils
        game = host.start("round", deck=school.deck, seconds=4)
        seen = [join(each, game) for each in (ann, bo)]
        move = answer_move(host.play(game, NEXT))
        ann.play(seen[0], move)
        own_server.stop(signal.SIGKILL)
        own_server.advance(3600)
        own_server.start()
        assert bo.play(seen[1], move)["view"]["question"]["got_it"] == 2


@pytest.mark.parametrize("way", ["class", "teacher"])
def test_erasing_a_class_or_its_only_teacher_leaves_nothing_of_its_pupils(own_server, way):
    school = School(own_server.client(), [name := f"Zebedee {way}"])
    (pupil,), _ = school.pupils, school.assign()
    learn(pupil, school.deck, [("pez", name)])
    join(pupil, school.teacher.start("round", deck=school.deck))
    copy = school.teacher.post(f"{school.path}/copies", {"title": "8B"}).json()
    assert len(school.teacher.get(f"/classes/{copy['id']}").json()["assignments"]) == 1
    assert name in school.teacher.get(f"{school.path}/file").text
    school.teacher.call("DELETE", school.path)
    if way == "class":
        school.teacher.call("DELETE", in_bin(school.teacher)["7B"])
    else:
        school.teacher.post("/me/deletion", {"password": PASSWORD})
    assert pupil.get("/classes").status_code == 401
    with closing(Database(str(own_server.database))) as database, database.read() as connection:
        assert [
            it.name
            for it in metadata.sorted_tables
            if name in str(connection.execute(select(it)).all())
        ] == []


def test_an_administrator_restricts_classes_and_makes_accounts(new_database):
    with Server(new_database()) as own_server:
        admin = administrator(own_server)
        closed = {"sign_up": False, "open_classes": False}
        admin.call("PATCH", "/admin/settings", {"revision": 1, **closed})
        account = {"name": "Miss Honey", "password": PASSWORD}
        assert admin.post("/admin/players", account).status_code == 201
        teacher = Guest(own_server.client())
        teacher.adopt(teacher.post("/sessions", account))
        assert teacher.post("/classes", {"title": "7B"}).status_code == 403


def test_home_lists_a_class_for_its_teacher_until_it_is_archived(school):
    def listed(player):
        return [f"/classes/{each['id']}" for each in player.get("/me/home").json()["classes"]]

    assert (listed(school.teacher), listed(school.pupils[0])) == ([school.path], [])
    school.teacher.call("PATCH", school.path, {"archived": True})
    assert listed(school.teacher) == []


def test_homework_begun_twice_at_once_is_one_game_and_goes_with_the_class(school):
    assignment, joiner = school.assign(goal="test"), Guest(school.client).sign_up()
    joiner.post("/join", {"code": school.code, "name": "Cy"})
    school.teacher.call("PATCH", f"{school.path}/pupils/{joiner.id}", {"admit": True})
    with ThreadPoolExecutor(6) as pool:
        begun = set(pool.map(lambda _: joiner.post(f"{assignment}/games").json()["id"], range(6)))
    assert [each["id"] for each in joiner.get("/me/home").json()["games"]] == [*begun]
    school.teacher.call("DELETE", school.path)
    school.teacher.call("DELETE", in_bin(school.teacher)["7B"])
    assert_problem(joiner.get(f"/games/{begun.pop()}"), 404, "not_found")


@pytest.mark.parametrize(
    ("names", "code", "words"),
    [(["Di", "ann"], "name_twice", "ann"), (["Di", "Ed" * 20], "bad_name", "EdEd")],
)
def test_a_roster_names_the_line_that_is_refused(school, names, code, words):
    assert_problem(school.teacher.post(f"{school.path}/pupils", {"names": names}), 422, code, words)
    assert len(school.report(school.assign())["pupils"]) == 2


@pytest.mark.parametrize(
    "due", ["0001-01-01T00:00:00Z", "0001-01-01T00:00:00", "9999-12-31T23:59:59-12:00"]
)
def test_a_due_date_is_within_reason(school, due):
    refused = school.teacher.post(f"{school.path}/assignments", {"deck": school.deck, "due": due})
    assert refused.status_code == 422


def test_a_login_card_is_not_turned_into_an_account(school):
    refused = school.pupils[0].post("/accounts", {"name": "Free Ann", "password": PASSWORD})
    assert_problem(refused, 403, "has_card")


def test_a_teacher_sees_no_answer_from_before_the_homework_was_set(school):
    ann, bo = school.pupils
    path = f"/study/{school.deck}"

    def answer_next(pupil, text):
        card = pupil.get(f"{path}/next").json()["card"]
        assert pupil.post(f"{path}/answers", {"card": card["id"], "text": text}).is_success
        return card

    learn(ann, school.deck, [("pez", "private")])
    while (card := answer_next(bo, "private"))["step"] == "teach":
        pass
    assignment = school.assign()

    def seen():
        report = school.report(assignment)
        assert "private" not in str(report)
        rows = [(it["begun"], it["done"], it["words"]) for it in report["pupils"]]
        return rows, {
            it["cue"]: (it["missed"], it["wrong"]) for it in report["items"] if it["missed"]
        }

    assert seen() == ([(False, False, "----"), (True, True, "kkkk")], {})
    assert [it["answers"] for it in school.report(assignment)["pupils"]] == [0, 0]
    learn(bo, school.deck, [(card["prompt"], "since")])
    rows, missed = seen()
    assert (rows[0][:2], sorted(rows[0][2])) == ((True, True), [*"kkkm"])
    assert missed == {card["prompt"]: (1, ["since"])}


def test_a_teacher_sees_no_answer_from_before_a_pupil_joined(school):
    assignment, late = school.assign(), Guest(school.client).sign_up()
    learn(late, school.deck, [("pez", "private")])
    assert late.post("/join", {"code": school.code, "name": "Cy"}).is_success
    assert school.teacher.call(
        "PATCH", f"{school.path}/pupils/{late.id}", {"admit": True}
    ).is_success
    report = school.report(assignment)
    row = report["pupils"][-1]
    assert (row["name"], row["done"], row["words"], row["answers"]) == ("Cy", True, "kkkk", 0)
    assert "private" not in str(report)
