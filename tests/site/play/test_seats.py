from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server import Guest, assert_problem

RESIGN = {"type": "resign"}


def line(one, other):
    return {"type": "line", "ends": [one, other]}


def accept(guest, game):
    return guest.post(f"/games/{game['id']}/seats", {"invitation": game["invitation"]})


def names(game):
    return [seat["name"] for seat in game["seats"]]


@pytest.fixture
def invited(guest):
    return guest.start("connect", letters="abcabc")


@pytest.fixture
def match(other, invited):
    return accept(other, invited).json()


class TestInvitations:
    def test_only_those_seated_see_the_invitation(self, guest, other, invited):
        assert names(invited) == [guest.name, None]
        assert invited["invitation"] not in other.get(f"/games/{invited['id']}").text

    def test_the_watching_link_is_no_invitation(self, other, invited):
        forged = invited | {"invitation": invited["id"]}
        assert_problem(accept(other, forged), 403, "bad_invitation")

    def test_the_first_to_accept_takes_the_seat(self, client, invited):
        with ThreadPoolExecutor(6) as threads:
            answers = threads.map(accept, [Guest(client) for _ in range(6)], [invited] * 6)
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5

    def test_following_one_s_own_link_takes_no_second_seat(self, guest, invited):
        assert accept(guest, invited).json() == invited

    def test_the_host_hears_of_it_live(self, guest, other, invited):
        with guest.watch(invited) as stream:
            next(stream)
            accept(other, invited)
            seen = next(stream)
        assert (names(seen), seen["invitation"]) == ([guest.name, other.name], None)

    def test_a_finished_game_takes_nobody(self, guest, other, invited):
        guest.play(invited, RESIGN)
        assert_problem(accept(other, invited), 409, "game_over")


class TestTurns:
    def test_players_move_in_turn(self, guest, other, match):
        assert_problem(other.send(match, line(1, 2)), 422, "not_your_turn")
        game = other.play(guest.play(match, line(1, 2)), line(2, 3))
        assert [seat["to_act"] for seat in game["seats"]] == [True, False]

    def test_of_two_moves_sent_at_once_exactly_one_is_taken(self, guest, other, match):
        with ThreadPoolExecutor(2) as threads:
            answers = threads.map(Guest.send, [guest, other], [match] * 2, [line(1, 2), RESIGN])
        assert sorted(answer.status_code for answer in answers) == [200, 409]

    def test_one_may_resign_out_of_turn(self, guest, other, match):
        assert other.play(match, RESIGN)["view"]["winner"] == 0
        outcomes = [each.get("/games").json()["games"][0]["result"] for each in (guest, other)]
        assert [result["outcome"] for result in outcomes] == ["won", "lost"]

    def test_two_people_at_one_device_share_a_player_and_a_line_of_history(self, guest):
        game = guest.start("connect", ["you", "you"], letters="abc")
        assert guest.play(game, line(1, 2), line(2, 3), line(3, 1))["view"]["winner"] == 0
        assert len(guest.get("/games").json()["games"]) == 1

    @pytest.mark.parametrize(("seats", "move"), [(["easy", "you"], 0), (["you", "perfect"], 1)])
    def test_a_bot_takes_its_turn_by_itself(self, guest, seats, move):
        game = guest.start("connect", seats, letters="abcabc", variant="circle")
        with guest.watch(guest.play(game, *[line(1, 2)] * move)) as stream:
            game = next(each for each in stream if each["version"] > move)
        assert len(game["view"]["lines"]) == move + 1

    @pytest.mark.parametrize(
        ("kind", "seats"),
        [
            ("connect", ["you"]),
            ("connect", ["easy", "easy"]),
            ("connect", ["you", "hal"]),
            ("hand", []),
        ],
    )
    def test_a_bad_seating_is_refused(self, guest, kind, seats):
        assert_problem(guest.post("/games", {"kind": kind, "seats": seats}), 422, "bad_seats")


class TestAfterwards:
    def test_both_who_ask_for_a_rematch_get_one_game_with_the_seats_turned(
        self, guest, other, match
    ):
        path = f"/games/{match['id']}/rematch"
        assert_problem(guest.post(path), 403, "in_play")
        guest.play(match, RESIGN)
        with ThreadPoolExecutor(2) as threads:
            one, two = (
                answer.json() for answer in threads.map(Guest.post, [guest, other], [path] * 2)
            )
        assert one["id"] == two["id"] == guest.show(match)["rematch"]
        assert [seat["yours"] for seat in one["seats"]] == [False, True]
        assert len(guest.get("/games").json()["games"]) == 2
        assert_problem(Guest(guest.client).post(path), 403, "not_your_seat")

    def test_the_same_board_again_keeps_the_bot(self, guest, other):
        game = guest.play(guest.start("connect", ["you", "perfect"]), RESIGN)
        again = other.post("/games", {"replay_of": game["id"]}).json()
        assert names(again) == [other.name, "Perfect bot"]
        assert again["view"]["letters"] == game["view"]["letters"]

    def test_a_review_waits_for_the_end(self, guest, match):
        assert_problem(guest.get(f"/games/{match['id']}/review"), 403, "in_play")
        guest.play(match, RESIGN)
        assert guest.get(f"/games/{match['id']}/review").json()["classic_length"] == 6
