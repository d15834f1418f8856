import json
from pathlib import Path

import pytest

from wordhall.study.judging import Lookalikes, judge
from wordhall.words.decks.builder import with_romaji
from wordhall.words.decks.deck import Item, Phrase

# A language, the answer with any reading, a judgement, and what earns it.
TABLE = """
en | to meet; to see | right | to meet / meet / See / to see. / MEET
en | to meet; to see | right | meet, see / to see; to meet / ｍｅｅｔ / meet!
en | to meet; to see | wrong | meat / eat / to / meet, eat / seen
en | the (small) house | right | house / the house / a house
en | the (small) house | right | small house / the small house / (small) house
en | the (small) house | almost | hous / housse / huose
en | the (small) house | wrong | small / home / hose pipe / mouse / horse / houses
en | ice cream | right | icecream / ice-cream / Ice  Cream / ice cream?
en | ice cream | almost | ice creem / ice crem
en | ice cream | wrong | ace cream / cream
en | don't worry | right | don’t worry / Don't worry!
en | don't worry | right | don‘t worry / don´t worry / don`t worry / donʼt worry
en | well-known | right | well–known / well — known / well known
en | the "best" one | right | the “best” one / the «best» one
en | Hello, hi! | right | hello / hi / Hi, hello.
en | February | almost | febuary
en | believe | almost | beleive
en | 12345 km | wrong | 12346 km
en | 1,000 | right | 1,000 / 1000
en | 1,000 | wrong | 1 / 000 / 1001
es | el niño | right | el niño / El Niño / elniño / ¡el niño!
es | el niño | almost | el nino / niño / nino
es | el niño | wrong | la niña / el / el nido
es | el/la estudiante | right | el estudiante / la estudiante
es | el/la estudiante | almost | estudiante / la estudiente
es | el/la estudiante | wrong | el / la
es | caballo | almost | cabalol
es | caballo | wrong | cabello
es | ¿Qué tal? | right | qué tal / ¿qué tal?
es | ¿Qué tal? | almost | que tal
fr | l'école | right | l'école / L’école / l' école
fr | l'école | almost | l'ecole / école
fr | le cœur | almost | le coeur
fr | la fenêtre | almost | la fenetre / la fenètre / la fenêrte
fr | la fenêtre | wrong | le fenêtre / la porte
fr | le poisson | wrong | le poison
tr | ırmak | right | Irmak / IRMAK
tr | ırmak | almost | irmak
tr | İzmir | right | izmir / Izmir / İZMİR
he | שָׁלוֹם | right | שלום
de | die Straße | right | die Straße / die strasse / DIE STRASSE
de | die Straße | almost | Straße / die Strase
de | die Straße | wrong | der Straße / das Strasse
de | schön | almost | schon / schöm
ru | молоко | right | Молоко / молоко.
ru | молоко | almost | малоко / молко
ru | молоко́ | right | молоко / молоко́
ru | молоко́ | almost | малоко
ru | ёж | almost | еж
ru | ёж | wrong | уж
ja | 東京:とうきょう | right | 東京 / とうきょう / トウキョウ / toukyou / Tōkyō / tookyoo / Tôkyô
ja | 東京:とうきょう | almost | tokyo / ときょう
ja | 東京:とうきょう | wrong | 京都 / kyouto
ja | 質問:しつもん | right | shitsumon / situmon / しつもn / shitsumonn / しつもnn
ja | 新聞:しんぶん | right | shimbun / shinbun / sinbun
ja | 富士:ふじ | right | fuji / huzi
ja | 富士:ふじ | wrong | ふし / fugu
ja | 抹茶:まっちゃ | right | matcha / mattya / maccha
ja | コーヒー | right | kōhī / koohii / こーひー / ｺｰﾋｰ / ko-hi-
ja | こんにちは | right | konnichiwa / konnichiha
ja | 金曜日:きんようび | right | kin'youbi / kinyoubi / kinnyoubi / kin-yōbi / きんようび
ja | 女:おんな | right | onna / onnna / on'na
ja | 女:おんな | wrong | ona
ja | 私は学生です:わたしはがくせいです | right | watashi wa gakusei desu / watashihagakuseidesu
ja | 私はここ:わたしはここ | right | watashi wa koko
ja | 母:はは | wrong | hawa
ja | 先生:せんせい | wrong | sensou
zh | 你好:nǐ hǎo | right | 你好 / nǐhǎo / ni3hao3 / Ni3 hao3
zh | 你好:nǐ hǎo | almost | nihao / ni2hao3
zh | 你好:nǐ hǎo | wrong | 好 / ni
zh | 绿:lǜ | right | lv4 / lü4 / lu:4
"""
CASES = [
    (language, answer, typed, judgement)
    for language, answer, judgement, texts in (
        row.split(" | ") for row in TABLE.strip().split("\n")
    )
    for typed in texts.split(" / ")
]

LANGUAGES = {"English": "en", "Turkish": "tr", "Russian": "ru", "Arabic": "ar"}
LANGUAGES |= {"Japanese": "ja", "Spanish": "es"}
CASES += [
    (LANGUAGES[case["language"]], case["answer"], case["typed"], case["verdict"])
    for case in map(json.loads, Path(__file__).with_name("answers.jsonl").read_bytes().splitlines())
]


def item(language, answer, prompt="a prompt"):
    text, _, reading = answer.partition(":")
    return with_romaji(
        Item(Phrase(text, language, reading or None), Phrase(prompt, "en"), id=answer)
    )


@pytest.mark.parametrize(("language", "answer", "typed", "judgement"), CASES)
def test_an_answer_is_judged_as_a_teacher_would(language, answer, typed, judgement):
    asked = item(language, answer)
    assert judge(typed, asked, asked.response, asked.cue, Lookalikes([asked])) == judgement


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
