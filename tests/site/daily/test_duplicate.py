from tests.server import Guest, assert_problem
from tests.site.classes.school import School, in_bin, join
from tests.site.daily.days import NEXT, PASS, best_move, play_out

HOMEWORK = {"deck": "", "goal": "play", "game": "duplicate", "turns": 3}


def test_a_room_plays_by_its_pin_and_a_play_for_an_earlier_turn_lands_in_no_other(api):
    host, ann, bo = Guest(api), Guest(api), Guest(api)
    game = host.start("duplicate", turns=2, seconds=None)
    for player in (ann, bo):
        join(player, game)
    game = host.play(host.show(game), NEXT)
    move = best_move(api, game)
    preview = ann.post(f"/games/{game['id']}/preview", {"move": move}).json()
    assert ann.play(game, move)["view"]["turn"]["yours"]["play"]["points"] == preview["points"]
    host.play(host.show(game), NEXT, NEXT)
    assert_problem(bo.send(game, PASS), 409, "stale_version")
    ended = host.play(host.show(game), {"type": "end"})
    assert ann.show(game)["summary"] == "Place 1 of 2, with 100.0% of the best"
    assert_problem(host.post("/games", {"replay_of": ended["id"]}), 422, "bad_options")


def test_a_host_who_deletes_their_account_ends_the_game_with_its_results(api):
    host, ann = Guest(api), Guest(api)
    join(ann, game := host.start("duplicate", seconds=None))
    game = host.play(host.show(game), NEXT)
    ann.play(game, best_move(api, game))
    assert host.post("/me/deletion", {}).is_success
    assert ann.show(game)["outcome"] == "won"


def test_a_shared_deal_gives_all_the_same_racks_whatever_they_play(api):
    ann, bo = Guest(api), Guest(api)
    deal = (
        f"/deals/{ann.post('/deals', {'kind': 'duplicate', 'options': {'turns': 3}}).json()['id']}"
    )
    hers = play_out(api, ann, ann.post(f"{deal}/games").json())
    assert_problem(bo.get(f"/games/{hers['id']}"), 403, "deal_unfinished")
    his = play_out(api, bo, bo.post(f"{deal}/games").json(), bests=1)
    racks = [[turn["rack"] for turn in game["view"]["played"]] for game in (hers, his)]
    assert (racks[0], hers["view"]["board"]) == (racks[1], his["view"]["board"])
    assert [(row["rank"], row["yours"]) for row in bo.get(deal).json()["standings"]] == [
        (1, False),
        (2, True),
    ]
    assert (
        ann.post("/games", {"replay_of": hers["id"]}).json()["view"]["turn"]["rack"] == racks[0][0]
    )
    for kind, options in (("duplicate", {"alone": False}), ("round", {"alone": True})):
        refused = ann.post("/deals", {"kind": kind, "options": options})
        assert_problem(refused, 422, "bad_input", "game for one")


def test_the_daily_deal_is_five_untimed_turns_of_common_words(api):
    ann = Guest(api)
    view = ann.post(f"/deals/{ann.post('/daily/duplicate').json()['id']}/games").json()["view"]
    assert (view["turns"], view["options"]["common"], view["turn"]["deadline"]) == (5, True, None)


def test_homework_is_the_same_for_all_and_is_marked_turn_by_turn(api):
    school = School(api, names=("Ann", "Bo", "Cy"))
    teacher, (ann, bo, _), work = school.teacher, school.pupils, school.assign(**HOMEWORK)
    assert [(it["turns"], it["deck"]) for it in ann.get("/me/home").json()["homework"]] == [
        (3, None)
    ]
    hers = play_out(api, ann, ann.post(f"{work}/games").json())
    his = bo.post(f"{work}/games").json()
    his = bo.play(his, best_move(api, his), NEXT, PASS)
    share = round(100 * hers["view"]["played"][0]["best"]["points"] / hers["view"]["best_total"])
    report = school.report(work)
    rows = [
        (it["score"], it["out_of"], it["done"], it["words"], it["game"]) for it in report["pupils"]
    ]
    assert rows == [
        (100, 100, True, "kkk", hers["id"]),
        (share, 100, False, "km-", his["id"]),
        (0, 100, False, "---", None),
    ]
    assert hers["view"]["played"][0]["best"]["word"] in report["items"][0]["response"]
    marks = teacher.get(f"{school.path}/markbook.csv").text.splitlines()[1:]
    assert marks == ["Ann,100", f"Bo,{share} so far", "Cy,not begun"]
    assert teacher.show(his)["view"]["you"]["total"] == his["view"]["you"]["total"]
    assert ann.post(f"{work}/games").json()["id"] == hers["id"]
    assert_problem(teacher.call("PATCH", work, {"turns": 4}), 409, "already_begun")
    assert_problem(ann.post(f"/games/{hers['id']}/cards"), 422, "bad_input")

    teacher.call("DELETE", work)
    teacher.post(f"{in_bin(teacher)['Duplicate']}/restore")
    assert teacher.call("PATCH", work, {"seconds": 60}).is_success
    assert school.report(work) == report
    pages = ["", "/forgetting", "/corrections", "/file", f"/pupils/{bo.id}"]
    asked = [(teacher, school.path + page) for page in pages] + [(teacher, f"{work}/corrections")]
    asked += [(bo, it) for it in (f"/homework/{work[-24:]}", "/decks", "/me/study", "/me/export")]
    assert [path for player, path in asked if not player.get(path).is_success] == []
    assert teacher.post(f"{school.path}/copies", {"title": "8B"}).is_success


def test_homework_with_a_deck_that_it_cannot_use_or_without_one_that_it_needs_is_refused(api):
    school = School(api, names=("Ann",))
    for terms, code, cause in (
        (HOMEWORK | {"deck": "food"}, "bad_input", "not dealt from a deck"),
        (HOMEWORK | {"turns": 0}, "bad_options", "turns"),
        ({"goal": "play"}, "bad_input", "Choose a deck"),
    ):
        assert_problem(school.teacher.post(f"{school.path}/assignments", terms), 422, code, cause)
