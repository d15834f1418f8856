"""Items that keep their ids, with their sounds and pictures, within a quota."""

import base64
import json

import pytest

from tests.configured import configured
from tests.server import Guest, assert_problem
from tests.site.vocabulary.test_own_words import FRENCH, save, send
from tests.words.decks.samples import png, read, wav


@pytest.fixture(scope="module")
def own_server(new_database):
    with configured(new_database(), quota_mb=1) as running:
        yield running


@pytest.fixture
def ann(own_server):
    return Guest(own_server.client())


def rows_of(player, path, **params):
    return player.get(path, **params).json()["rows"]


def attach(player, path, row, content):
    return player.call("PUT", f"{path}/media", content=content, params={"item": row["id"]})


def test_an_edit_by_id_finds_its_item_wherever_it_has_moved(ann):
    path, name = save(ann, "/decks", FRENCH)
    cat, dog, house, _ = rows_of(ann, path)
    ann.call("PATCH", path, {"revision": 0, "remove": [cat["id"]]})
    change = {"id": house["id"], "cue": "maison", "response": "家", "response_reading": "いえ"}
    ann.call("PATCH", path, {"revision": 1, "change": [change], "response_language": "ja"})
    (found,) = rows_of(ann, path, search="ie")[1:]
    assert (found["id"], found["index"], found["response_reading"]) == (house["id"], 1, "いえ")
    gone = {"revision": 2, "change": [change | {"id": cat["id"]}]}
    assert_problem(ann.call("PATCH", path, gone), 422, "no_such_item")
    game = ann.start(
        "memory", deck=name, items=[cat["id"], dog["id"], house["id"]], pairs=2, effects=0
    )
    shown = {card["text"] for card in game["view"]["cards"] if "text" in card}
    assert shown < {"le chien", "dog", "maison", "家"}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"add": [{"cue": "le chat", "response": "cat"}]}, "already has"),
        ({"remove": [0, 1, 2]}, "at least 2"),
        ({"remove": [4]}, "no item 5"),
        ({"remove": [-1]}, "no item"),
        ({"cue_language": "?"}, "not a language code"),
        ({"change": [{"cue": "a", "response": "b"}]}, "an id or an index"),
    ],
)
def test_a_bad_edit_changes_nothing(ann, change, cause):
    path, _ = save(ann, "/decks", FRENCH)
    before = ann.get(path).json()
    assert cause in ann.call("PATCH", path, {"revision": 0, **change}).json()["detail"]
    assert ann.get(path).json() == before


def test_a_newer_file_keeps_ids_and_media(ann):
    path, _ = save(ann, "/decks", FRENCH)
    cat, dog, *_ = rows_of(ann, path)
    picture = attach(ann, path, cat, png(1)).json()["rows"][0]["picture"]
    newer = "le pain,bread\nle chien,dog\nle chat,a cat"
    rows = ann.call("PUT", f"{path}/file", content=newer).json()["rows"]
    assert [row["id"] for row in rows[1:]] == [dog["id"], cat["id"]]
    assert (rows[2]["picture"], ann.get(f"/media/{picture}").content) == (picture, png(1))
    assert ann.call("PUT", f"{path}/file", content="one column").status_code == 422
    assert rows_of(ann, path) == rows


def test_media_are_served_safely_played_exported_and_removed(ann):
    path, name = save(ann, "/decks", FRENCH)
    cat, dog, *_ = rows_of(ann, path)
    assert attach(ann, path, cat, b"<svg onload='go()'/>").status_code == 422
    for row, content in ((cat, png(2)), (dog, png(3)), (cat, wav(2))):
        cat, dog, *_ = attach(ann, path, row, content).json()["rows"]
    sound = ann.client.get(f"/api/v1/media/{cat['sound']}", headers={"Range": "bytes=0-1"})
    assert (sound.status_code, sound.content, sound.headers["content-type"]) == (
        206,
        b"RI",
        "audio/wav",
    )
    assert "sandbox" in sound.headers["content-security-policy"]
    assert ann.start("memory", deck=name, faces="picture")["view"]["pairs"] == 2
    for form in ("json", "apkg"):
        assert read(ann.get(f"{path}/file", format=form).content).media_count == 3
    exported = json.loads(ann.get("/me/export").content)["media"]
    assert {base64.b64decode(each["base64"]) for each in exported} == {png(2), png(3), wav(2)}

    ann.call("DELETE", f"{path}/media", params={"item": cat["id"], "kind": "sound"})
    assert [ann.get(f"/media/{cat[it]}").status_code for it in ("sound", "picture")] == [404, 200]
    ann.call("DELETE", path)
    assert ann.get(f"/media/{cat['picture']}").status_code == 404


def test_a_quota_bounds_what_one_player_stores(ann):
    path, _ = save(ann, "/decks", FRENCH)
    cat, dog, *_ = rows_of(ann, path)
    assert attach(ann, path, cat, wav(5, 700_000)).status_code == 200
    assert attach(ann, path, dog, wav(6, 700_000)).json()["code"] == "over_quota"
    copy = ann.get(f"{path}/file", format="apkg").content
    assert send(ann, "/decks", copy).json()["code"] == "over_quota"
    assert ann.call("PUT", f"{path}/file", content=copy).status_code == 200
    assert sum(each["yours"] for each in ann.get("/decks").json()["decks"]) == 1


def test_pasted_pairs_are_added_and_repeats_reported(ann):
    path, _ = save(ann, "/decks", FRENCH)
    added = ann.post(f"{path}/items", {"text": "le pain: bread\nle chat: cat\nle sel: salt"}).json()
    assert (added["added"], added["notes"]) == (2, ['The deck already has "le chat".'])
    [message] = added["messages"]
    assert (message["code"], message["values"]) == ("already_in_deck", {"cue": "le chat"})


def test_a_deck_that_begins_with_a_cloze_item_keeps_both_languages(ann):
    text = "Yo me {{c1::levanto}} pronto\nel caballo - the horse\nla niña - the girl"
    path, _ = save(ann, "/decks", text)
    added = {"revision": 0, "add": [{"cue": "el gato", "response": "cat"}]}
    page = ann.call("PATCH", path, added).json()
    assert (page["cue_language"], page["response_language"]) == ("es", "en")
    for form in ("csv", "json"):
        items = read(ann.get(f"{path}/file", format=form).text).deck.items
        assert [item.languages for item in items] == [("es", "es"), *[("es", "en")] * 3]
