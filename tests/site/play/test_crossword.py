"""The crossword game through the API: seats, secrets, previews, turns, reviews and records."""

import json
from functools import cache
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter

import wordhall
from tests.server import Guest, assert_problem, sqlite_only
from wordhall.games.crossword.briefing import position_of
from wordhall.games.crossword.view import CrosswordView

PASS = {"type": "pass"}
WORD_STORE = SimpleNamespace(word_list=lambda _: wordhall.word_list())
VIEW = cache(lambda: TypeAdapter(CrosswordView))

pytestmark = sqlite_only


@pytest.fixture
def ann(server):
    return Guest(server.client())


@pytest.fixture
def bob(server):
    return Guest(server.client())


def best(game, by="equity"):
    move = position_of(VIEW().validate_python(game["view"]), WORD_STORE).best(by)
    return {name: getattr(move, name) for name in ("type", "at", "word") if hasattr(move, name)} | (
        {"tiles": move.tiles} if move.type == "exchange" else {}
    )


def with_friend(ann, bob, **options):
    game = ann.start("crossword", **options)
    bob.post(f"/games/{game['id']}/seats", {"invitation": game["invitation"]})
    return game


@pytest.fixture(scope="module")
def finished(server):
    player = Guest(server.client())
    game = player.play(player.start("crossword", ["you", "you"]), PASS)
    while not game["over"]:
        game = player.play(game, best(game))
    return player, game


@pytest.fixture(scope="module")
def known(server):
    """Of a fixed deal. Seat 0 passes its first turn, and all other turns are the engine's best."""
    player, game = Guest(server.client()), wordhall.CrosswordGame(seed=2)
    game.play("-")
    while not game.over:
        game.play(game.position.best("equity"))
    return player, player.call("POST", "/records/crossword", content=game.gcg()).json()


def test_bots_in_three_seats_take_their_turns(ann):
    game = ann.start("crossword", ["beginner", "master", "you", "expert"], players=4)
    with ann.watch(game) as games:
        mine = next(each for each in games if each["seats"][2]["to_act"])
    assert [line["seat"] for line in mine["view"]["sheet"]] == [0, 1]


def test_a_preview_agrees_with_the_play_and_changes_nothing(ann, bob):
    # A few racks make no word.
    while "at" not in best(game := with_friend(ann, bob), "score"):
        pass
    path, move = f"/games/{game['id']}/preview", best(game, "score")
    preview = ann.post(path, {"move": move}).json()
    assert_problem(ann.post(path, {"move": move | {"at": "1A"}}), 422, "not_on_centre")
    assert_problem(Guest(ann.client).post(path, {"move": move}), 403, "not_your_seat")
    line = ann.play(game, move)["view"]["sheet"][0]
    assert (preview["points"], preview["words"]) == (line["points"], line["words"])


def test_nothing_shows_a_rack_to_anyone_else_before_the_end(server, ann, bob):
    game = with_friend(ann, bob, challenge="double")
    swap = {"type": "exchange", "tiles": game["view"]["rack"][0]["letter"] or "?"}
    ann.play(bob.play(ann.play(game, swap), PASS), PASS)
    path = f"/games/{game['id']}"
    for other in (bob, Guest(server.client())):
        with other.watch(game, **{"Last-Event-ID": "0"}) as games:
            seen = [next(games) for _ in range(3)]
        seen += [other.show(game, at=version) for version in range(4)]
        seen += other.get("/me/export").json()["games"]
        for view in (each["view"] for each in seen):
            assert view["seats"][0]["rack"] is None
            hers = [line for line in view["sheet"] if line["seat"] == 0]
            assert all(line["rack"] is line["exchanged"] is None for line in hers)
        assert "seed" not in json.dumps(seen)
        for closed in ("record", "review"):
            assert_problem(other.get(f"{path}/{closed}"), 403, "in_play")
        assert_problem(other.post(f"{path}/review/1", {"move": PASS}), 403, "in_play")
        assert_problem(other.post("/games", {"replay_of": game["id"]}), 403, "in_play")


def test_my_turns_are_listed(ann, bob):
    def turns():
        return [[each["id"] for each in p.get("/me/turns").json()["games"]] for p in (ann, bob)]

    ann.start("hand")
    game = with_friend(ann, bob)
    assert turns() == [[game["id"]], []]
    game = ann.play(game, PASS)
    assert turns() == [[], [game["id"]]]
    bob.play(game, {"type": "resign"})
    assert turns() == [[], []]


def test_hints_are_only_for_games_against_bots(ann):
    new = {"kind": "crossword", "options": {"hints": True}}
    assert_problem(ann.post("/games", new), 422, "bad_options", "against bots")
    game = ann.play(ann.start("crossword", ["you", "casual"], hints=True), {"type": "hint"})
    ann.play(game, {"type": "resign"})
    assert "1 hint" in ann.get("/games").json()["games"][0]["result"]["summary"]


def test_no_clock_runs_for_a_friend_who_has_not_sat_down(ann):
    game = ann.play(ann.start("crossword", minutes=5), PASS)
    assert game["view"]["deadline"] is None


class TestReview:
    def test_it_finds_the_one_bad_turn(self, known):
        player, game = known
        review = player.get(f"/games/{game['id']}/review").json()
        first, *others = review["turns"]
        assert first["loss"] > 0
        assert max(each["equity"] for each in first["best"]) == pytest.approx(
            first["played"]["equity"] + first["loss"], abs=0.11
        )
        assert {(turn["loss"], turn["exact"]) for turn in others if turn["bag"]} == {(0, False)}
        assert review["players"][0]["accuracy"] < 100
        sheet = game["view"]["sheet"]
        assert all(turn["played"]["score"] == sheet[turn["line"]]["points"] for turn in others)

    def test_a_turn_can_be_tried_again(self, known):
        player, game = known
        path = f"/games/{game['id']}/review"
        top = next(c for c in player.get(path).json()["turns"][0]["best"] if c["kind"] == "play")
        move = {"type": "play", "at": top["at"], "word": top["word"]}
        assert player.post(f"{path}/1", {"move": move}).json()["played"] == top
        assert_problem(
            player.post(f"{path}/1", {"move": move | {"at": "1A"}}), 422, "not_on_centre"
        )
        assert_problem(player.post(f"{path}/999", {"move": move}), 422, "no_such_turn")

    def test_a_record_goes_round_and_reviews_alike(self, finished, bob):
        player, game = finished
        record = player.get(f"/games/{game['id']}/record").content
        imported = bob.call("POST", "/records/crossword", content=record).json()
        assert imported["over"]
        assert imported["view"]["board"] == game["view"]["board"]
        ours, theirs = (bob.get(f"/games/{each['id']}/review").json() for each in (game, imported))
        assert theirs["players"] == ours["players"]
        assert bob.show(imported, at=2)["view"]["sheet"][0]["kind"] == "pass"
        assert bob.get("/games").json()["games"][0]["practice"]

    def test_a_bad_record_stores_nothing(self, bob):
        damaged = "#player1 a A\n#player2 b B\n>a: ABC what\n"
        answer = bob.call("POST", "/records/crossword", content=damaged)
        assert (answer.status_code, "ine 3" in answer.json()["detail"]) == (422, True)
        assert_problem(
            bob.call("POST", "/records/crossword", content="#" * 2**21), 413, "too_large"
        )
        assert bob.get("/games").json()["games"] == []

    def test_a_pasted_position_is_analysed(self, ann):
        cgp = wordhall.crossword_position(moves=["8D FACET"], rack="EIIJNOR").cgp()
        analysis = ann.post("/analysis/crossword", {"position": cgp}).json()
        assert (analysis["top_scores"][0]["word"], len(analysis["best"])) == ("REJOIN", 5)
        bad = ann.post("/analysis/crossword", {"position": cgp.replace("FACET", "FA$ET")})
        assert "Row 8" in bad.json()["detail"]
