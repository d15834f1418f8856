from tests.server import Server, sqlite_only


def cookie_of(answer):
    return answer.headers["set-cookie"].partition(";")[0].split("=")


def test_each_visit_renews_the_cookie(client):
    given = client.post("/api/v1/guests")
    renewed = client.get("/api/v1/me")
    assert cookie_of(renewed) == cookie_of(given)
    assert f"Max-Age={400 * 24 * 3600}" in renewed.headers["set-cookie"]


def test_the_cookie_of_the_first_release_still_signs_in(client, guest):
    answer = client.get("/api/v1/me", headers={"Cookie": f"wordhall={guest.token}"})
    assert answer.json()["player"]["id"] == guest.id


@sqlite_only
def test_two_sites_on_one_host_keep_their_own_players(client, tmp_path):
    mine = client.post("/api/v1/guests").json()["player"]
    with Server(tmp_path / "site.db", traced=False) as second:
        client.post(f"{second.url}/api/v1/guests")
    assert client.get("/api/v1/me").json()["player"]["id"] == mine["id"]


def test_refusals_meant_for_programs_have_words_for_players(client, guest):
    answers = [
        client.post("/api/v1/games", json={"kind": "hand"}),
        guest.post("/games", {"kind": "memory", "options": {"deck": "x7f3k2"}}),
        guest.post("/games", {"kind": "hand", "options": {"size": "many"}}),
    ]
    for answer in answers:
        plain = answer.json()["for_player"]
        assert not any(jargon in plain for jargon in ("/api", "token", "x7f3k2", "integer")), plain
