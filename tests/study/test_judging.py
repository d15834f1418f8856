import json
from itertools import chain
from pathlib import Path

import pytest

from tests.study.verdicts import CARDS, asked, item, key_of
from wordhall.study.judging import Lookalikes, judge, judge_in_study

LANGUAGES = {"English": "en", "Turkish": "tr", "Russian": "ru", "Arabic": "ar"}
LANGUAGES |= {"Japanese": "ja", "Spanish": "es"}
ORDINARY = [
    (LANGUAGES[case["language"]], case["answer"], case["typed"], case["verdict"])
    for case in map(json.loads, Path(__file__).with_name("answers.jsonl").read_bytes().splitlines())
]


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card["word"])
def test_the_cases_that_the_browser_passes_too(card):
    own, side, deck = asked(card)
    verdicts = {}
    for text in chain(*card["verdicts"].values()):
        verdicts.setdefault(judge_in_study(text, own, side, deck), []).append(text)
    assert verdicts == card["verdicts"]
    assert card["key"] == key_of(card), "Run python -m tests.study.verdicts"


@pytest.mark.parametrize(("language", "answer", "typed", "judgement"), ORDINARY)
def test_an_answer_is_judged_as_a_teacher_would(language, answer, typed, judgement):
    own = item(language, answer)
    assert judge(typed, own, own.response, own.cue, Lookalikes([own])) == judgement


def test_another_item_is_never_a_slip_but_may_fit_the_prompt():
    deck = [item("ja", "青:あお", "blue"), item("ja", "青い:あおい", "blue; green")]
    deck += [item("es", "perro", "dog"), item("es", "cerro", "hill")]
    judged = [
        judge(typed, deck[at], deck[at].response, deck[at].cue, Lookalikes(deck))
        for at, typed in ((0, "aoi"), (2, "cerro"), (2, "perrro"))
    ]
    assert judged == ["another", "wrong", "almost"]


@pytest.mark.parametrize(
    ("written", "spelled"),
    {
        "こんにちは": "konnichiwa",
        "ではまた": "dewamata",
        "実は:じつは": "jitsuwa",
        "母は:ははは": "hahawa",
        "学校へ行く:がっこうへいく": "gakkoueiku",
        "わたしは がくせい です": "watashiwa gakusei desu",
        "母:はは": "haha",
        "はは": "haha",
        "歯:は": "ha",
        "絵はがき:えはがき": "ehagaki",
        "えへへ": "ehehe",
        "おはよう": "ohayou",
        "朝ごはん:あさごはん": "asagohan",
        "部屋:へや": "heya",
    }.items(),
)
def test_romaji_spells_a_particle_as_it_is_said(written, spelled):
    assert item("ja", written).cue.romaji == spelled
