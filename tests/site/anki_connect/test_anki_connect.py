"""The calls have the shapes that Yomitan and asbplayer send."""

import base64
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.configured import configured
from tests.server import PASSWORD, Guest, sqlite_only
from tests.site.classes.school import edit, in_bin
from tests.site.learning.learner import AtDeck
from tests.words.decks.samples import png, wav
from wordhall.site.anki_connect.actions import NewNote, add_note
from wordhall.site.learning.collecting import own_decks

GLOSSARY = (
    '<div class="yomitan-glossary"><style>.a > b { color: red }</style><ol><li data-dictionary="A">'
    "<i>(n)</i> <ul><li>sunlight filtering through trees</li><li>dappled light</li></ul></li></ol>"
    "<script>alert(1)</script></div>"
)
FIELDS = {
    "Word": "木漏れ日",
    "Reading": "こもれび",
    "Meaning": GLOSSARY,
    "Sentence": "<b>木漏れ日</b>が美しい。",
    "Sound": "",
    "Picture": "",
}
DUPLICATE = "cannot create note because it is a duplicate"


class Address:
    def __init__(self, player):
        made = player.post("/me/anki-connect")
        assert made.status_code == 201
        self.player, self.url = player, made.json()["url"]

    def send(self, action, version, **params):
        body = json.dumps({"action": action, "version": version, "params": params})
        headers = {"Origin": "chrome-extension://a", "Sec-Fetch-Site": "cross-site"}
        answer = self.player.client.post(self.url, content=body, headers=headers)
        assert (answer.status_code, answer.headers["access-control-allow-origin"]) == (200, "*")
        return answer.json()

    def yomitan(self, action, **params):
        return self.send(action, 2, **params)

    def asbplayer(self, action, **params):
        answer = self.send(action, 6, **params)
        assert answer.keys() == {"result", "error"}
        return answer["error"] or answer["result"]

    def deck(self):
        (counts,) = self.player.get("/me/study").json()["decks"]
        return AtDeck(self.player, name=counts["deck"])


def note(fields=FIELDS, deck="Collected words", allowed=True, **more):
    options = {"allowDuplicate": allowed, "duplicateScope": "collection"}
    return {"deckName": deck, "modelName": "Wordhall", "fields": fields, "options": options} | more


def encoded(content):
    return base64.b64encode(content).decode()


@pytest.fixture
def address(ann):
    return Address(ann)


def test_yomitan_sets_itself_up_adds_a_card_and_then_knows_it(address):
    call = address.yomitan
    assert (call("version"), call("deckNames"), call("modelNames")) == (
        6,
        ["Collected words"],
        ["Wordhall"],
    )
    assert call("modelFieldNames", modelName="Wordhall") == [*FIELDS]
    bare = [note({"Word": "木漏れ日"}, allowed=it) for it in (True, False)]
    assert call("canAddNotesWithErrorDetail", notes=bare) == {"error": "unsupported action"}
    assert call("canAddNotes", notes=bare) == [True, True]
    name = call("storeMediaFile", filename="yomitan_audio_1.wav", data=encoded(wav()))
    number = call("addNote", note=note(FIELDS | {"Sound": f"[sound:{name}]"}, tags=["yomitan"]))

    item = address.deck().next()["item"]
    cue, said = item["cue"], item["sentences"][0]["cue"]
    assert [cue[it] for it in ("text", "language", "romaji")] == ["木漏れ日", "ja", "komorebi"]
    assert item["response"]["text"] == "(n) sunlight filtering through trees; dappled light"
    assert (said["text"], said["marked"], item["tags"]) == (
        "木漏れ日が美しい。",
        "木漏れ日",
        ["yomitan"],
    )
    assert address.player.get(f"/media/{cue['sound']}").content == wav()

    assert call("canAddNotes", notes=bare) == [True, False]
    assert call("addNote", note=note(allowed=False)) == {"error": DUPLICATE}
    assert call("addNote", note=note()) == number
    queries = (
        '"word:木漏れ日"',
        '"deck:Collected words" "word:木漏れ日"',
        '"deck:B" "word:木漏れ日"',
    )
    finding = [{"action": "findNotes", "params": {"query": each}} for each in queries]
    assert call("multi", actions=finding) == [[number], [number], []]
    assert address.deck().get()["learning"] == 1


def test_asbplayer_adds_its_clip_to_the_last_note_and_a_card_of_its_own(api, address):
    call = address.asbplayer
    assert call("requestPermission")["permission"] == "granted"
    number = address.yomitan("addNote", note=note(deck="Anime"))
    assert call("findNotes", query="added:1") == [number]
    (info,) = call("notesInfo", notes=[number])
    assert (info["noteId"], info["fields"]["Sentence"]["value"]) == (number, FIELDS["Sentence"])
    clip, still = (
        call("storeMediaFile", filename=name, data=encoded(content), deleteExisting=False)
        for name, content in (("asbp_1.wav", wav()), ("asbp_1.png", png()))
    )
    fields = {"Sentence": "森の<b>木漏れ日</b>", "Sound": f"[sound:{clip}]"}
    fields["Picture"] = f'<img src="{still}">'
    assert call("updateNoteFields", note=note(fields, "Anime", id=number)) is None
    assert call("addTags", notes=[number], tags="ep1 forest") is None
    item = address.deck().next()["item"]
    said = item["sentences"][0]["cue"]
    assert (item["cue"]["reading"], said["text"], item["tags"]) == (
        "こもれび",
        "森の木漏れ日",
        ["ep1", "forest"],
    )
    assert (item["cue"]["sound"], said["sound"][-3:], item["response"]["picture"][-3:]) == (
        None,
        "wav",
        "png",
    )

    audio = {"filename": "asbp_2.wav", "data": encoded(wav()), "fields": ["Sound"]}
    own = note({"Sentence": "行こう", "Meaning": "Let's go"}, "Anime", audio=audio)
    assert call("addNote", note=own) > number
    assert address.deck().get("/words")["words"][1]["item"]["cue"]["sound"] == said["sound"]
    api.pass_days(2)
    assert call("findNotes", query="added:1") == []


def test_a_long_glossary_gives_its_first_senses_and_is_kept_as_a_note(address):
    senses = "".join(f'<li style="{"x" * 900}">sense {n}</li>' for n in range(80))
    address.yomitan("addNote", note=note(FIELDS | {"Meaning": f"<ul>{senses}</ul>"}))
    item = address.deck().next()["item"]
    whole = "; ".join(f"sense {n}" for n in range(80))
    assert item["notes"] == [{"label": "Meaning", "text": whole}]
    assert item["response"]["text"] == whole[: whole.index("; sense 13")]


def test_the_dictionary_explains_a_word_that_comes_with_no_meaning(address):
    address.asbplayer("addNote", note=note({"Word": "食べた", "Sentence": "パンを食べた。"}))
    item = address.deck().next()["item"]
    assert (item["cue"]["text"], item["cue"]["reading"]) == ("食べる", "たべる")
    assert (item["response"]["text"], item["sentences"][0]["cue"]["marked"]) == ("to eat", "食べた")
    number = address.asbplayer("addNote", note=note({"Word": "辛い", "Reading": "つらい"}))
    assert (
        "painful" in address.asbplayer("notesInfo", notes=[number])[0]["fields"]["Meaning"]["value"]
    )


def test_a_note_that_comes_again_is_updated_but_no_other_item_and_no_other_word(ann, address):
    number = address.yomitan("addNote", note=note())
    assert address.yomitan("addNote", note=note(FIELDS | {"Sentence": "森の木漏れ日"})) == number
    at = address.deck()
    assert at.next()["item"]["sentences"][0]["cue"]["text"] == "森の木漏れ日"
    assert [card["step"] for card in at.sit()] == ["teach", "type", "type"]
    edit(ann, at.name, add=[("猫", "cat")])
    fields = {"Word": "猫", "Meaning": "cat"}
    assert address.yomitan("addNote", note=note(fields)) == {"error": DUPLICATE}
    assert "another word" in address.asbplayer("updateNoteFields", note=note(fields, id=number))
    address.asbplayer("updateNoteFields", note=note({"Word": "木洩れ日"}, id=number))
    assert address.asbplayer("findNotes", query="word:木洩れ日") == [number]


def test_words_that_come_at_once_all_join_one_deck(site, player):
    def add(number):
        return site.run(add_note, player, NewNote(fields={"Word": f"a{number}", "Meaning": "b"}))

    with ThreadPoolExecutor(4) as threads:
        assert len({*threads.map(add, range(8))}) == 8
    assert [each.size for each in site.run(own_decks, player)] == [8]


def test_a_first_word_can_be_edited_and_a_deck_in_the_bin_is_left_there(ann, address):
    number = address.yomitan("addNote", note=note())
    first = address.deck().name
    edit(ann, first, change={"木漏れ日": ("木漏れ日", "sunlight")})
    assert (
        address.yomitan("notesInfo", notes=[number])[0]["fields"]["Meaning"]["value"] == "sunlight"
    )
    ann.call("DELETE", f"/decks/{first}")
    assert address.yomitan("notesInfo", notes=[number]) == [{}]
    assert address.yomitan("addNote", note=note(allowed=False)) != number
    assert (address.deck().name != first, [*in_bin(ann)]) == (True, ["Collected words"])


@pytest.mark.parametrize(
    ("action", "params", "reason"),
    [
        ("deleteDecks", {"decks": ["Collected words"]}, "unsupported action"),
        ("addNote", {}, "params.note: Field required"),
        ("addNote", {"note": note() | {"modelName": "Basic"}}, "only note type is Wordhall"),
        ("addNote", {"note": note({"Front": "a", "Word": "b"})}, "no field"),
        ("addNote", {"note": note({"Word": "ぬぬぬぬ"})}, "needs a Meaning"),
        ("addNote", {"note": note(audio={"url": "a", "filename": "a"})}, "data: Field required"),
        ("storeMediaFile", {"filename": "a", "path": "a.png"}, "data: Field required"),
        ("storeMediaFile", {"filename": "a.png", "data": encoded(b"<svg/>")}, "neither a sound"),
        ("findNotes", {"query": "is:due"}, "only by deck, word"),
        ("updateNoteFields", {"note": {"id": 1, "fields": {}}}, "no such note"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(ann, address, action, params, reason):
    assert reason in address.asbplayer(action, **params)
    assert ann.get("/me/study").json()["decks"] == []


def test_the_address_is_good_only_for_its_own_notes_until_it_is_replaced(api, ann, address):
    number, other = address.yomitan("addNote", note=note()), Address(Guest(api))
    assert other.yomitan("notesInfo", notes=[number]) == [{}]
    token = address.url.rpartition("/")[2]
    assert api.get("/api/v1/me/study", headers={"Authorization": f"Bearer {token}"}).is_client_error
    assert api.options(address.url).headers["access-control-allow-origin"] == "*"
    assert "Invalid JSON" in api.post(address.url, content="{").json()["error"]
    assert "limit of 30 MB" in api.post(address.url, content=bytes(32 << 20)).json()["error"]

    change = {"current_password": PASSWORD, "password": PASSWORD * 2}
    for revoke in (
        lambda: Address(ann),
        lambda: ann.call("DELETE", "/me/anki-connect"),
        lambda: ann.sign_up().call("PUT", "/me/password", change),
    ):
        address = Address(ann)
        revoke()
        with_cookie = api.post(address.url, json={"action": "deckNames"}, headers=ann.headers)
        assert "no longer works" in with_cookie.json()["error"]


@sqlite_only
def test_the_token_stays_out_of_the_log_and_the_database(new_database):
    with configured(new_database(), access_log=True, log_level="debug") as server:
        address = Address(Guest(server.client()))
        assert address.yomitan("addNote", note=note())
        stored = server.stored()
    token = address.url.rpartition("/")[2]
    assert "anki-connect" in server.log()
    assert (token in server.log(), token.encode() in stored) == (False, False)
