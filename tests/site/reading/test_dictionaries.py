import json

from sqlalchemy import func, select

from tests.server import PASSWORD, Guest, assert_problem
from tests.site.classes.school import in_bin
from tests.words.dictionaries.samples import spanish, term, yomitan
from wordhall.site.admin.actions.players import add_admin
from wordhall.site.reading.tables import volumes


def bring(player, content=None):
    answer = player.call("POST", "/dictionaries", content=content or spanish())
    assert answer.status_code == 201, answer.text
    return answer.json()


def is_used_by(player):
    entries = player.get("/dictionary", language="es", text="hablábamos").json()["entries"]
    return (entries[0]["word"], entries[0]["dictionary"]) == ("hablar", "Spanish")


def count_volumes(api):
    return api.site.reader.scalar(select(func.count()).select_from(volumes))


def test_anyone_looks_a_word_up(api):
    api.cookies.clear()
    found = api.get("/api/v1/dictionary", params={"language": "ja", "text": "食べました"}).json()
    first = found["entries"][0]
    assert (first["word"], first["reading"], first["senses"][0]) == ("食べる", "たべる", "to eat")
    assert "CC BY-SA" in found["credits"][0]
    german = api.get("/api/v1/dictionary", params={"language": "de", "text": "Katze"}).json()
    assert (german["entries"], german["has_dictionary"]) == ([], False)
    assert_problem(api.get("/api/v1/dictionary?language=?&text=a"), 422, "bad_input", "language")


def test_a_sense_becomes_a_card_with_its_sentence_once(reader):
    entry = reader.get("/dictionary", language="ja", text="食べました。").json()["entries"][0]
    body = entry | {"sense": entry["senses"][0], "sentence": "魚を食べました。"}
    first, again = (reader.post("/dictionary/cards", body).json() for _ in range(2))
    assert (first["is_new"], again) == (True, first | {"is_new": False})
    card = reader.get(f"/study/{first['deck']}/next").json()["card"]
    assert card["prompt"] == "食べる"
    (item,) = json.loads(reader.get(f"/decks/{first['deck']}/file").content)["goal_items"]
    assert item["sentences"][0]["cue"]["text"] == "魚を<b>食べました</b>。"
    assert_problem(reader.post("/dictionary/cards", body | {"sense": " "}), 422, "bad_input")
    theirs = Guest(reader.client).post(f"/dictionary/cards?deck={first['deck']}", body)
    assert_problem(theirs, 403, "forbidden")


def test_one_pasted_pair_makes_a_deck_and_bare_words_join_it_filled_in(reader):
    deck = reader.call("POST", "/decks", content="木漏れ日 - sunlight").json()["name"]
    assert reader.post(f"/decks/{deck}/items", {"text": "犬 - dog"}).json()["added"] == 1
    filled = reader.post("/dictionary/pairs", {"text": "猫\n食べた\n走る", "language": "ja"}).json()
    assert reader.post(f"/decks/{deck}/items", {"text": filled["text"]}).json()["added"] == 3
    page = reader.get(f"/decks/{deck}").json()
    rows = [(it["cue"], it["reading"], it["response"]) for it in page["rows"]]
    assert (page["cue_language"], rows[0]) == ("ja", ("木漏れ日", None, "sunlight"))
    assert rows[3] == ("食べる", "たべる", "to eat")
    assert_problem(reader.post("/dictionary/pairs", {"text": "a\n" * 501}), 413, "too_large", "500")


def test_a_brought_one_is_its_owners_until_it_is_published_and_after_it_is_withdrawn(api, reader):
    owner, admin = Guest(api).sign_up(), Guest(api).sign_up("Root")
    api.site.run(add_admin, "Root", lambda: PASSWORD)
    path = f"/dictionaries/{bring(owner)['name']}"

    def publish(by, published):
        body = {"revision": by.get(path).json()["revision"], "published": published}
        return by.call("PATCH", path, body).status_code

    assert (is_used_by(owner), is_used_by(reader)) == (True, False)
    assert [publish(by, True) for by in (reader, owner, admin)] == [403, 403, 200]
    assert (is_used_by(reader), owner.call("DELETE", path).status_code) == (True, 403)
    assert "everyone loses it" in " ".join(admin.get(f"{path}/deletion").json()["notes"])
    publish(admin, False)
    assert (is_used_by(owner), is_used_by(reader)) == (True, False)

    publish(admin, True)
    assert owner.post("/me/deletion", {"password": PASSWORD}).is_success
    assert is_used_by(reader)
    assert admin.call("DELETE", path).status_code == 204
    assert not is_used_by(reader)


def test_a_newer_copy_puts_the_older_in_the_bin_and_a_guest_keeps_it_on_signing_up(reader):
    bring(reader)
    newer = bring(
        reader, yomitan([term("hablar", "to chat"), []], title="Spanish", sourceLanguage="es")
    )
    assert (newer["replaced"], newer["skipped"], [*in_bin(reader)]) == (True, 1, ["Spanish"])
    entries = reader.sign_up().get("/dictionary", language="es", text="hablo").json()["entries"]
    assert [it["senses"] for it in entries if it["dictionary"] == "Spanish"] == [["to chat"]]
    assert "Your dictionaries go (2)" in " ".join(reader.get("/me/deletion").json()["notes"])


def test_one_that_names_no_language_serves_any_until_it_is_given_one(reader):
    made = bring(reader, yomitan([term("katze", "cat")]))

    def count(language):
        return len(reader.get("/dictionary", language=language, text="katze").json()["entries"])

    assert (made["language"], count("de"), count("nl"), count("")) == ("und", 1, 1, 1)
    reader.call("PATCH", f"/dictionaries/{made['name']}", {"revision": 0, "language": "de-AT"})
    assert (count("de"), count("nl")) == (1, 0)


def test_an_import_reports_its_progress(reader):
    reader.headers["Accept"] = "application/x-ndjson"
    banks = [[term(f"w{bank}-{at}", "a sense") for at in range(50)] for bank in range(4)]
    answer = reader.call("POST", "/dictionaries", content=yomitan(*banks))
    *steps, last = map(json.loads, answer.text.splitlines())
    shares = [it["progress"]["fraction"] for it in steps]
    assert (shares == sorted(shares), len(shares) > 4, last["result"]["size"]) == (True, True, 200)


def test_the_quota_is_shared_with_decks_and_a_refusal_leaves_nothing(api, reader, monkeypatch):
    monkeypatch.setattr(api.site.options, "quota_mb", 1)
    chance = api.site.chance

    def large(title):
        terms = [term(f"w{at}", chance.randbytes(240).hex()) for at in range(2200)]
        return yomitan(terms, title=title)

    bring(reader, large("First"))
    before = count_volumes(api)
    assert_problem(reader.call("POST", "/dictionaries", content=large("Second")), 413, "over_quota")
    pairs = "\n".join(f"w{at}\t{chance.randbytes(240).hex()}" for at in range(1300))
    assert_problem(reader.call("POST", "/decks", content=pairs), 413, "over_quota")
    assert Guest(api).call("POST", "/decks", content=pairs).status_code == 201
    assert_problem(reader.call("POST", "/dictionaries", content=b"PK\x03\x04"), 422, "bad_input")
    assert count_volumes(api) == before
