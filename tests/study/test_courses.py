from datetime import UTC, datetime, timedelta

import pytest

from wordhall import Study
from wordhall.study.judging import Lookalikes, judge_side
from wordhall.words.decks.built_in import built_in_decks, built_in_goal
from wordhall.words.decks.history import PRODUCE, UNDERSTAND

COURSES = "kana", "japanese", "spanish", "english-ja", "english-es"
NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)


@pytest.mark.parametrize("name", COURSES)
def test_every_shown_meaning_and_every_other_answer_is_right(name):
    deck, original = built_in_goal(name)
    lookalikes, others = Lookalikes(deck.items), 0
    for item in deck.items:
        for key, side in ("response", UNDERSTAND), ("cue", PRODUCE):
            written = original.entries[item.id]["item"][key]
            others += len(written.get("also", ()))
            for text in (*written["text"].split("; "), *written.get("also", ())):
                assert judge_side(text, item, side, lookalikes) == "right", (item.id, text)
    assert others > len(deck.items) / 10


@pytest.mark.parametrize(
    ("name", "cue", "side", "typed", "judgement"),
    [
        ("japanese", "クラブ", UNDERSTAND, "club", "right"),
        ("japanese", "ありがとう", UNDERSTAND, "thanks", "right"),
        ("japanese", "ありがとう", UNDERSTAND, "hello", "wrong"),
        ("japanese", "ありがとう", PRODUCE, "どうも", "right"),
        ("japanese", "ありがとう", "dictation", "どうも", "wrong"),
        ("japanese", "りんご", PRODUCE, "林檎", "right"),
        ("japanese", "母", PRODUCE, "okaasan", "another"),
        ("spanish", "el gato", PRODUCE, "gato", "right"),
        ("spanish", "el gato", PRODUCE, "un gato", "right"),
        ("spanish", "el gato", PRODUCE, "la gato", "wrong"),
        ("spanish", "el gato", UNDERSTAND, "the cat", "right"),
        ("spanish", "el árbol", PRODUCE, "arbol", "almost"),
        ("spanish", "el coche", PRODUCE, "carro", "right"),
        ("spanish", "rojo", PRODUCE, "roja", "right"),
        ("spanish", "ser", PRODUCE, "estar", "another"),
        ("spanish", "el tiempo", UNDERSTAND, "weather", "right"),
        ("english-es", "cat", UNDERSTAND, "gato", "right"),
        ("english-es", "to be", UNDERSTAND, "estar", "right"),
        ("english-es", "color", PRODUCE, "colour", "right"),
        ("english-ja", "cat", UNDERSTAND, "ねこ", "right"),
        ("english-ja", "mother", UNDERSTAND, "おかあさん", "right"),
        ("english-ja", "to eat", PRODUCE, "eat", "right"),
        ("kana", "し", UNDERSTAND, "shi", "right"),
        ("kana", "シ", UNDERSTAND, "si", "right"),
        ("kana", "を", UNDERSTAND, "wo", "right"),
        ("kana", "じゃ", UNDERSTAND, "zya", "right"),
        ("kana", "し", UNDERSTAND, "し", "wrong"),
        ("kana", "し", UNDERSTAND, "シ", "wrong"),
        ("kana", "し", UNDERSTAND, "chi", "wrong"),
        ("kana", "きゃ", UNDERSTAND, "kiya", "wrong"),
    ],
)
def test_the_judge_is_fair(name, cue, side, typed, judgement):
    deck = built_in_decks()[name]
    assert judge_side(typed, deck.find([cue])[0], side, Lookalikes(deck.items)) == judgement


def test_all_the_kana_can_be_studied_and_no_card_gives_its_answer_away():
    deck = built_in_decks()["kana"]
    study, typed = Study("kana", new_per_day=len(deck.items), seed=1), set()
    while card := study.next(NOON):
        sound = card.answer.partition(" ")[0].rstrip(";")
        assert {card.asked.reading, card.asked.romaji} <= {None, card.prompt}
        assert not card.language.startswith("ja"), "the field would turn romaji into kana"
        if card.step == "choose":
            assert len({choice.partition(" ")[0] for choice in card.choices}) == 4
        assert study.answer(card, sound if card.step == "type" else card.answer, NOON).right
        typed |= {card.item_id} if card.step == "type" else set()
    assert typed == set(deck.places)


@pytest.mark.parametrize("directions", ["both", "produce"])
def test_a_kana_is_never_asked_by_the_romaji_that_would_type_it(directions):
    study, sides = Study("kana", new_per_day=1, directions=directions), set()
    for now in (NOON + timedelta(days=day) for day in range(5)):
        while card := study.next(now):
            sides.add(card.side)
            study.answer(card, card.answer, now)
    assert sides == {UNDERSTAND}
