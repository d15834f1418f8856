from contextlib import closing

import pytest
from sqlalchemy import select

from tests.server import Guest, assert_problem
from tests.site.classes.school import edit, in_bin, learn
from tests.site.support import holder, keep_cards, statements
from tests.words.dictionaries.samples import spanish
from tests.words.texts.samples import epub
from wordhall.db.bulk import insert_new
from wordhall.site.common import Site
from wordhall.site.reading.tables import dictionaries, texts, volume_parts, volumes
from wordhall.site.reading.texts import learning
from wordhall.site.upkeep.backups import back_up, restore
from wordhall.site.upkeep.clean_up import clean_up
from wordhall.study.cards import KNOWN_DAYS, Card

TABLES = dictionaries, texts, volume_parts
STORY = "猫が魚を食べました。犬も魚を食べた。"


def add(player, text=STORY, language="ja", title="A story"):
    answer = player.post("/texts", {"title": title, "language": language, "text": text})
    assert answer.status_code == 201, answer.text
    return f"/texts/{answer.json()['id']}"


def met(player, path):
    words = player.get(path).json()["words"]
    return {it["word"]: it["state"] for it in words if it["state"] != "unmet"}


def make_deck(player, pairs, **choices):
    return player.call("POST", "/decks", content=pairs, params=choices).json()["name"]


def give_cards(api, player, deck, **intervals):
    ids = {it["cue"]: it["id"] for it in player.get(f"/decks/{deck}").json()["rows"]}
    cards = [Card(ids[cue], "understand", "type", interval=days) for cue, days in intervals.items()]
    keep_cards(api.site, holder(api.site, player.token), deck, cards)


def test_words_are_marked_from_the_cards_of_any_deck(api, reader):
    path = add(reader)
    page = reader.get(path).json()
    assert page["words"][4] == {
        "text": "食べました",
        "word": "食べる",
        "state": "unmet",
        "marked": False,
    }
    assert (page["known_share"], len(page["words"])) == (0, 10)

    verbs = make_deck(reader, "食べる - to eat\n飲む - to drink\n犬 - dog")
    turned = make_deck(reader, "cat - 猫\nfish - 魚\ntea - お茶", cue_column=0, response_column=1)
    give_cards(api, reader, verbs, 食べる=KNOWN_DAYS)
    give_cards(api, reader, turned, cat=KNOWN_DAYS - 1, fish=0)
    assert met(reader, path) == {"食べる": "known", "猫": "learning", "魚": "learning"}
    assert reader.get(path).json()["known_share"] == 0.2
    other = Guest(api)
    assert met(other, add(other)) == {}

    reader.post("/dictionary/cards", {"word": "犬", "sense": "dog", "language": "ja", "into": "en"})
    give_cards(api, reader, turned, cat=KNOWN_DAYS)
    assert met(reader, path) == {
        "食べる": "known",
        "猫": "known",
        "魚": "learning",
        "犬": "learning",
    }


def test_a_built_in_course_teaches_words_and_the_kana_teach_none(api, reader):
    give_cards(api, reader, "kana", か=30, も=30)
    give_cards(api, reader, "animals", 猫=30)
    assert met(reader, add(reader)) == {"猫": "known"}


def test_marks_follow_a_deck_through_edits_and_the_bin(api, reader):
    path = add(reader, "Los gatos comían peces.", "es")
    deck = make_deck(reader, "el gato - cat\ncomer - to eat\nel sol - sun", cue_language="es")
    give_cards(api, reader, deck, **{"el gato": 30, "comer": 30})
    both = {"gato": "known", "comer": "known"}
    assert met(reader, path) == both
    edit(reader, deck, remove=["comer"])
    assert met(reader, path) == {"gato": "known"}
    edit(reader, deck, add=[("comer", "to eat")])
    assert met(reader, path) == both
    reader.call("DELETE", f"/decks/{deck}")
    assert met(reader, path) == {}
    reader.post(f"{next(iter(in_bin(reader).values()))}/restore")
    assert met(reader, path) == both


def test_a_pupil_has_met_only_what_was_set_and_keeps_it_when_the_deck_goes(school):
    teacher, pupil = school.teacher, school.pupils[0]
    page = teacher.call(
        "PATCH", f"/decks/{school.deck}", {"revision": 0, "cue_language": "es"}
    ).json()
    school.assign(items=[row["id"] for row in page["rows"][:2]])
    learn(pupil, pupil.get("/me/home").json()["homework"][0]["deck"])
    path = add(pupil, "gato perro pez oso", "es")
    assert [*met(pupil, path)] == ["gato", "perro"]
    teacher.call("DELETE", f"/decks/{school.deck}")
    assert [*met(pupil, path)] == ["gato", "perro"]


def test_senses_of_one_word_share_a_card_which_marks_the_form_that_was_tapped(reader):
    path = add(reader, "ここで生れた。", "ja")
    word = {"word": "生れる", "reading": "うまれる", "language": "ja", "into": "en"}
    word |= {"sentence": "ここで生れた。", "text": "生れた"}
    senses = "to be born", "to arise", "to be born"
    added = [reader.post("/dictionary/cards", word | {"sense": it}).json() for it in senses]
    assert [each["is_new"] for each in added] == [True, True, False]
    (row,) = reader.get(f"/decks/{added[0]['deck']}").json()["rows"]
    assert row["response"] == "to be born; to arise"
    assert reader.get(path).json()["words"][-1]["state"] == "learning"


def test_a_word_is_marked_as_known_in_all_its_forms_and_unmarked(reader):
    path = add(reader, "The mice saw a Mouse.", "en-GB")
    for change, known in (("add", 2), ("add", 2), ("remove", 0)):
        assert reader.call(
            "PATCH", "/me/known-words", {"language": "en", change: ["mouse"]}
        ).is_success
        page = reader.get(path).json()
        assert (sum(it["marked"] for it in page["words"]), page["known_share"]) == (
            known,
            known / 5,
        )
    too_long = reader.call("PATCH", "/me/known-words", {"language": "en", "add": ["a" * 101]})
    assert_problem(too_long, 422, "bad_input", "100")


def test_a_long_text_keeps_its_place_also_when_it_is_added_again(api, reader):
    text = "\n".join(f"Line {number} of the story goes on." for number in range(3000))
    path = add(reader, text, "en")
    assert reader.call("PATCH", path, {"page": 7}).json()["pages"] > 40
    assert reader.get(path, page=2).json()["page"] == 2
    api.restart()
    assert (add(reader, text, "en"), reader.get(path).json()["page"]) == (path, 7)
    assert_problem(reader.call("PATCH", path, {"page": 0}), 404, "not_found", "from 1 to")
    other = Guest(api)
    answers = [other.get(path + it) for it in ("", "/words", "/deletion")]
    answers += [other.call("PATCH", path, {"page": 1}), other.call("DELETE", path)]
    assert {it.status_code for it in answers} == {404}


def test_opening_a_page_reads_that_page_alone_and_remembers_the_cards(api, reader):
    deck = make_deck(reader, "猫 - cat\n犬 - dog\nする - to do")
    give_cards(api, reader, deck, 猫=30)
    reader.get(path := add(reader, (STORY + "\n") * 400))
    with statements(api.site) as sent:
        assert reader.get(path, page=5).json()["known_share"] == 0.1
    assert [sum(part in it for it in sent) for part in ("volume_parts", "cards.interval")] == [1, 0]


def test_an_untitled_text_is_named_by_its_first_words(reader):
    text = "It was the best of times, it was the worst of times. It was the age of wisdom."
    made = reader.post("/texts", {"text": text}).json()
    assert (made["title"], made["language"]) == ("It was the best of times, it was the…", "en")


def test_a_backup_holds_dictionaries_texts_and_places(api, reader, tmp_path):
    reader.call("POST", "/dictionaries", content=spanish())
    path = add(reader, "Dámelo. " * 400, "es")
    reader.call("PATCH", path, {"page": 2})
    back_up(api.database, tmp_path / "backup")
    restore(tmp_path / "backup", copy := str(tmp_path / "copy.db"))
    with closing(Site(copy)) as site:
        stored = [site.reader.rows(select(it).order_by(*it.primary_key)) for it in TABLES]
    assert stored == [api.site.reader.rows(select(it).order_by(*it.primary_key)) for it in TABLES]
    assert all(stored)


def test_a_book_brings_its_title_language_and_ruby(reader):
    made = reader.call(
        "POST", "/texts", content=epub("<p><ruby>猫<rt>ねこ</rt></ruby>だ。</p>")
    ).json()
    page = reader.get(f"/texts/{made['id']}").json()
    assert (page["title"], page["language"]) == ("A Book", "ja")
    assert page["paragraphs"][0][0][0] == {"runs": [{"text": "猫", "ruby": "ねこ"}], "word": 0}
    assert "｜猫《ねこ》だ。" in reader.get("/me/export").text


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"text": " 12 "}, "bad_input", "no words"),
        ({"text": "xq zk"}, "no_language", "Choose it"),
        ({"text": "a", "language": "en", "title": "t" * 101}, "bad_input", "title"),
        ({"title": "No text"}, "bad_request", "text"),
    ],
)
def test_a_bad_text_is_refused(reader, body, code, cause):
    assert_problem(reader.post("/texts", body), 422, code, cause)
    assert reader.get("/texts").json() == {"texts": []}


def test_learning_a_text_makes_a_deck_of_its_commonest_unmet_words(api, reader):
    path = add(reader)
    reader.call("PATCH", "/me/known-words", {"language": "ja", "add": ["猫"]})
    whole = reader.get(f"{path}/words").json()
    assert [(it["word"], it["count"]) for it in whole["words"]] == [
        ("魚", 2),
        ("食べる", 2),
        ("犬", 1),
    ]
    assert whole["known_share"] == 0.1

    deck = reader.post(f"{path}/deck", {"words": ["食べる", "魚"]}).json()
    rows = reader.get(f"/decks/{deck['name']}").json()["rows"]
    assert (rows[1]["cue"], rows[1]["response"]) == ("食べる", "to eat")
    assert (deck["title"], rows[1]["sentence"]) == ("A story", "猫が魚を食べました。")
    edit(reader, deck["name"], change={"魚": ("魚", "a fish")})
    assert [reader.post(f"{path}/deck").json() for _ in range(2)] == [deck | {"size": 3}] * 2
    assert reader.start("memory", deck=deck["name"], pairs=3)["id"]

    reader.call("DELETE", f"/decks/{deck['name']}")
    assert reader.post(f"{path}/deck").json()["name"] != deck["name"]
    assert_problem(reader.post(f"{add(reader, 'Die Katze', 'de')}/deck"), 422, "nothing_to_learn")


def test_a_teacher_sets_a_long_texts_deck_made_with_a_brought_dictionary(school, monkeypatch):
    monkeypatch.setattr(learning, "MOST_PAGES", 9)  # enough for a worker process
    teacher = school.teacher
    teacher.call("POST", "/dictionaries", content=spanish())
    path = add(teacher, "Hablábamos de gatos, de gatos.\n" * 800, "es")
    assert teacher.get(f"{path}/words").json()["pages_counted"] == 9
    school.deck = teacher.post(f"{path}/deck").json()["name"]
    assert [it["cue"] for it in school.report(school.assign())["items"]] == ["gato", "hablar"]


def test_an_import_that_was_cut_short_is_cleaned_up(api, reader):
    path = add(reader)
    api.site.run(insert_new, volumes, {"id": "left", "created_at": api.clock.now})
    api.clock.now += 2 * 24 * 3600
    assert clean_up(api.site, api.site.options)["unfinished_volumes"] == 1
    assert reader.get(path).json()["words"]
