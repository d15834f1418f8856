"""A pupil sees only the words that were set, and plays only with their class."""

import pytest

from tests.server import Guest, assert_problem, eventually
from tests.site.classes.school import WORDS, School, join
from tests.site.play.test_visibility import WAYS, fetch

NEXT = {"type": "next"}


@pytest.fixture
def school(client):
    return School(client)


def ids_of(school, *cues):
    rows = school.teacher.get(f"/decks/{school.deck}").json()["rows"]
    return [row["id"] for row in rows if row["cue"] in cues]


def all_shown(player, deck):
    """Everything that a player can get by a deck's address, and all that lists their decks."""
    paths = "/decks/{}", "/decks/{}/file", "/decks/{}/parts", "/study/{}/reserve"
    answers = [player.get(path.format(deck)) for path in paths]
    answers.append(player.get(f"/decks/{deck}/file", format="csv"))
    answers += map(player.get, ("/decks", "/me/home", "/me/study", "/me/export"))
    answers.append(
        player.post("/games", {"kind": "round", "options": {"deck": deck, "alone": True}})
    )
    return " ".join(answer.text for answer in answers)


def test_homework_shows_only_its_words_and_nothing_to_anyone_else(school, other):
    ann = school.pupils[0]
    assignment = school.assign(items=ids_of(school, "gato", "pez"))
    (homework,) = ann.get("/me/home").json()["homework"]
    address = homework["deck"]
    card = ann.get(f"/study/{address}/next").json()["card"]
    ann.post(f"/study/{address}/answers", {"card": card["id"]})
    board = ann.start("memory", deck=address)["view"]
    assert (board["pairs"], board["deck"]) == (2, address)
    for shown in (all_shown(ann, address), all_shown(ann, school.deck)):
        assert [it in shown for it in ("gato", "pez", "perro", school.deck)] == [True] * 2 + [
            False
        ] * 2
    assert_problem(other.get(f"/decks/{address}"), 404, "not_found")
    assert school.report(assignment)["pupils"][1]["words"] == "l-"

    school.teacher.call("DELETE", assignment)
    assert [row["cue"] for row in ann.get(f"/decks/{address}").json()["rows"]] == ["gato"]
    assert school.deck not in all_shown(ann, address)


def test_a_test_leads_to_no_answer_and_its_slips_are_reported(school):
    ann = school.pupils[0]
    items = [{"cue": "febrero", "response": "February"}]
    school.teacher.call("PATCH", f"/decks/{school.deck}", {"revision": 0, "add": items})
    assignment = school.assign(goal="test", items=ids_of(school, "gato", "febrero"))
    game = ann.play(ann.post(f"{assignment}/games").json(), NEXT)
    shown = str(game) + ann.get(school.path).text + all_shown(ann, school.deck)
    assert [it in shown for it in ('"cat"', "February", school.deck)] == [False] * 3
    for number in (1, 2):
        text = WORDS.get(game["view"]["question"]["prompt"], "febuary")
        game = ann.play(game, {"type": "answer", "question": number, "text": text}, NEXT)
    (row,) = eventually(lambda: [it for it in school.report(assignment)["pupils"] if it["done"]])
    assert (row["words"], row["summary"]) == ("ka", "1 of 2 right")
    assert row["slips"] == [{"cue": "febrero", "text": "febuary"}]
    assert ",known,almost" in school.teacher.get(f"{assignment}/report.csv").text

    address = ann.post(f"/games/{game['id']}/cards").json()["deck"]
    assert [row["cue"] for row in ann.get(f"/decks/{address}").json()["rows"]] == ["febrero"]
    assert school.deck not in all_shown(ann, address)


@pytest.mark.parametrize("goal", ["test", "play"])
def test_the_link_to_homework_shows_it_only_to_its_pupil_and_teachers(school, other, goal):
    ann, bo = school.pupils
    game = ann.post(f"{school.assign(goal=goal)}/games").json()
    assert game["homework"]
    for onlooker in (bo, other):
        for way in WAYS:
            assert_problem(fetch(onlooker, game, way), 403, "forbidden")
        assert_problem(onlooker.post("/games", {"replay_of": game["id"]}), 403, "forbidden")
    assert [fetch(each, game, "").status_code for each in (ann, school.teacher)] == [200, 200]


def test_a_round_s_player_gets_their_missed_words_and_nobody_else_s_answers(school, guest, other):
    hosted = school.teacher.start("round", deck=school.deck, questions=1, typed=True)
    games = [join(player, hosted) for player in (guest, other)]
    prompt = school.teacher.play(school.teacher.show(hosted), NEXT)["view"]["question"]["prompt"]
    for player, game, text in zip((guest, other), games, ("my guess", "their guess"), strict=True):
        player.play(game, {"type": "answer", "question": 1, "text": text})
    assert_problem(guest.post(f"/games/{hosted['id']}/cards"), 403, "in_play")
    school.teacher.play(school.teacher.show(hosted), NEXT)
    address = guest.post(f"/games/{hosted['id']}/cards").json()["deck"]
    shown = all_shown(guest, address) + str(guest.show(hosted))
    assert [it in shown for it in ("my guess", "their guess", school.deck)] == [True, False, False]
    assert [cue for cue in WORDS if cue in shown] == [prompt]


def test_a_game_that_cannot_be_dealt_from_its_words_is_not_set(school):
    wanted = {"deck": school.deck, "goal": "play", "items": ids_of(school, "gato")}
    assert_problem(school.teacher.post(f"{school.path}/assignments", wanted), 422, "deck_too_small")


def test_a_login_card_joins_only_its_class_s_rounds_and_deals(school):
    (ann, bo), stranger = school.pupils, Guest(school.client)
    for host, player, is_let_in in (
        (school.teacher, ann, True),
        (bo, ann, True),
        (stranger, ann, False),
        (ann, stranger, False),
    ):
        joined = player.post("/join", {"code": host.start("round")["view"]["pin"]})
        deal = host.post("/deals", {"kind": "draw"}).json()
        for answer in (joined, player.post(f"/deals/{deal['id']}/games", {})):
            assert answer.json().get("code") == (None if is_let_in else "not_classmates")


def test_neither_a_teacher_s_shared_deal_nor_a_class_of_one_s_own_tells_the_deck(school, guest):
    school.assign(items=ids_of(school, "gato", "pez"))
    deal = school.teacher.post("/deals", {"kind": "memory", "options": {"deck": school.deck}})
    game = school.pupils[0].post(f"/deals/{deal.json()['id']}/games", {})
    assert school.deck not in game.text
    address = game.json()["view"]["deck"]
    sizes = [
        it.get(f"/decks/{address}").json()["size"] for it in (school.pupils[0], school.teacher)
    ]
    assert sizes == [2, 4]

    guest.sign_up().post("/join", {"code": school.code})
    school.teacher.call("PATCH", f"{school.path}/pupils/{guest.id}", {"admit": True})
    own = guest.post("/classes", {"title": "Mine"}).json()["id"]
    assert_problem(guest.post(f"/classes/{own}/assignments", {"deck": address}), 403, "forbidden")
