from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server import FINISH, assert_problem, word


class TestPlaying:
    def test_a_hand_is_played_to_its_optimum(self, guest, game):
        assert (game["kind"], game["version"], game["over"]) == ("hand", 0, False)
        game = guest.play(game, word("tin"), word("AIR"))
        assert game["view"]["letters"] == "e"
        assert game["view"]["words"] == [{"word": "tin", "points": 9}, {"word": "air", "points": 9}]
        assert game["view"]["optimum"] is None
        assert "inertia" not in str(game)
        game = guest.play(game, FINISH)
        assert (game["version"], game["over"], game["view"]["total"]) == (3, True, 18)
        assert game["view"]["optimum"] == {"total": 99, "words": ["inertia"]}

    def test_a_draw_is_one_word(self, guest):
        game = guest.play(guest.start("draw", letters="garytev"), word("gray"))
        assert (game["over"], game["view"]["total"], game["view"]["percent"]) == (True, 8, 61.5)

    def test_options_are_optional(self, guest):
        assert len(guest.post("/games", {"kind": "hand"}).json()["view"]["letters"]) == 7

    def test_a_last_word_and_the_end_are_one_version(self, guest, game):
        game = guest.play(game, word("inertia"))
        assert (game["version"], game["over"]) == (1, True)

    def test_an_earlier_version_can_be_shown(self, guest, game):
        guest.play(game, word("tin"), FINISH)
        earlier = guest.show(game, at=1)
        assert (earlier["version"], earlier["over"], earlier["view"]["total"]) == (1, False, 9)
        assert_problem(guest.get(f"/games/{game['id']}", at=3), 404, "no_such_version")

    def test_whoever_has_the_link_may_watch(self, client, guest, game):
        seen = client.get(f"/api/v1/games/{game['id']}").json()
        assert seen["view"] == game["view"]
        assert [(seat["name"], seat["yours"]) for seat in seen["seats"]] == [(guest.name, False)]


class TestRefusals:
    @pytest.mark.parametrize(
        ("move", "code", "detail"),
        [
            (word("tni"), "not_a_word", "not in the word list"),
            (word("zoo"), "not_in_hand", "missing Z, O, O"),
            (word(""), "not_a_word", "Type a word"),
            (word("a" * 60_000), "not_a_word", "too long"),
            (word("😀\0"), "not_a_word", "not a letter"),
            (word(7), "bad_move", "valid string"),
            ({"word": "tin"}, "bad_move", "needs a type"),
            ({"type": "flip"}, "bad_move", "flip"),
            (None, "bad_move", "move"),
        ],
    )
    def test_a_bad_move_changes_nothing(self, guest, game, move, code, detail):
        assert_problem(guest.send(game, move), 422, code, detail)
        assert guest.show(game) == game

    @pytest.mark.parametrize(
        ("body", "code", "detail"),
        [
            ({"kind": "hand", "options": {"letters": "a" * 31}}, "bad_hand", "not 31"),
            ({"kind": "hand", "options": {"leters": "abc"}}, "bad_options", "options.leters"),
            ({"kind": "hand", "options": {"size": "7"}}, "bad_options", "options.size"),
            ({"kind": "chess"}, "bad_request", "kind"),
            ({}, "bad_request", "needs a kind"),
            ({"replay_of": "x", "options": {"size": 3}}, "bad_request", "no options"),
        ],
    )
    def test_a_bad_deal_makes_no_game(self, guest, body, code, detail):
        assert_problem(guest.post("/games", body), 422, code, detail)
        assert guest.get("/games").json()["games"] == []

    def test_a_stale_version(self, guest, game):
        guest.play(game, word("tin"))
        assert_problem(guest.send(game, word("air")), 409, "stale_version")

    def test_a_move_after_the_end(self, guest, game):
        assert_problem(guest.send(guest.play(game, FINISH), word("tin")), 409, "game_over")

    def test_another_player_s_move(self, other, game):
        assert_problem(other.send(game, FINISH), 403, "not_your_seat")

    @pytest.mark.parametrize("game_id", ["0" * 24, "nonsense", "%00"])
    def test_an_unknown_game(self, guest, game_id):
        for path in ("", "/live"):
            assert_problem(guest.get(f"/games/{game_id}{path}"), 404, "not_found")


class TestRepeats:
    def test_a_repeated_request_gets_the_first_answer(self, guest, game):
        key = {"Idempotency-Key": "one"}
        first = guest.send(game, word("tin"), **key).json()
        guest.play(first, FINISH)
        assert guest.send(game, word("tin"), **key).json() == first
        assert_problem(guest.send(game, word("air"), **key), 422, "key_reused")

    @pytest.mark.parametrize(
        ("headers", "statuses"), [({}, [200] + [409] * 7), ({"Idempotency-Key": "k"}, [200] * 8)]
    )
    def test_of_moves_sent_at_once_one_is_taken(self, guest, game, headers, statuses):
        with ThreadPoolExecutor(8) as threads:
            answers = threads.map(lambda _: guest.send(game, word("i"), **headers), range(8))
        assert sorted(answer.status_code for answer in answers) == statuses
        assert guest.show(game)["version"] == 1


class TestTheSameDealAgain:
    def test_a_player_may_restart_their_own_hand(self, guest):
        game = guest.start()
        again = guest.post("/games", {"replay_of": game["id"]}).json()
        assert again["id"] != game["id"]
        assert again["view"] == game["view"]

    def test_others_wait_for_the_end(self, guest, other, game):
        assert_problem(other.post("/games", {"replay_of": game["id"]}), 403, "in_play")
        guest.play(game, word("tin"), FINISH)
        assert other.post("/games", {"replay_of": game["id"]}).json()["view"] == game["view"]


class TestHistory:
    def test_pages_run_from_the_newest_game(self, guest, other):
        ids = [guest.start()["id"] for _ in range(4)][::-1]
        other.start()
        first = guest.get("/games", limit=2).json()
        second = guest.get("/games", limit=2, cursor=first["next"], player=guest.id).json()
        assert [each["id"] for each in first["games"] + second["games"]] == ids
        assert second["next"] is None

    def test_a_finished_game_shows_its_result(self, guest, game):
        guest.play(game, word("tin"), FINISH)
        [listed] = guest.get("/games").json()["games"]
        assert (listed["over"], listed["result"]["summary"]) == (True, "9 of 99 from ARETIIN")

    def test_another_player_s_is_forbidden(self, guest, other):
        assert_problem(other.get("/games", player=guest.id), 403, "forbidden")
