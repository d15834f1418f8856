def test_anyone_may_look_a_word_up(server):
    answer = server.client().get("/api/v1/meanings/Geese").json()
    assert answer["meanings"][0]["headword"] == "goose"
    assert "WordNet" in answer["credit"]


def test_an_unknown_word_has_no_meanings(server):
    assert server.client().get("/api/v1/meanings/zzzz").json()["meanings"] == []


def test_an_overlong_word_is_refused(server):
    assert server.client().get(f"/api/v1/meanings/{'a' * 65}").status_code == 422
