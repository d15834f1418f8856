import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.support import ROOT, outside_file
from wordhall.study.judging import Lookalikes, judge_side
from wordhall.words.dictionaries.built_in import shelf_for, shelves_for
from wordhall.words.dictionaries.cards import ChosenSense, fill_in
from wordhall.words.dictionaries.shelf import look_up
from wordhall.words.headwords import (
    Entry,
    Headwords,
    ZippedBlocks,
    blocks_of,
    line_of,
    write_blocks,
)

JAPANESE, ENGLISH = shelf_for("ja"), shelf_for("en")
FORMS = """
    食べました=食べる 食べませんでした=食べる 食べさせられたくなかった=食べる 食べている=食べる
    書いて=書く 泳いだ=泳ぐ 話せば=話す 待とう=待つ 死んだら=死ぬ 遊ばない=遊ぶ 読まれた=読む
    帰れる=帰る 買っちゃった=買う 行った=行く 問うた=問う 来なかった=来る こない=来る
    しました=する 愛した=愛する 高くなかった=高い よかった=良い おっしゃいます=おっしゃる
    たべた=食べる こもれび=木漏れ日 ﾃﾞｰﾀ=データ 静かな=静か 勉強しました=勉強
    「猫が好き」=猫 今日は雨です=今日
"""


@pytest.mark.parametrize(("text", "word"), [it.split("=") for it in FORMS.split()])
def test_a_japanese_word_as_it_stands_gives_its_dictionary_form_first(text, word):
    assert JAPANESE.look_up(text)[0].word == word


def test_an_entry_has_its_reading_its_senses_and_what_it_was_found_as():
    (entry,) = JAPANESE.look_up("食べましたか")
    assert (entry.reading, entry.senses[0], entry.kind) == ("たべる", "to eat", "verb")
    assert (entry.text, entry.into, entry.dictionary) == ("食べました", "en", "EDICT")


def test_the_likeliest_come_first_and_spellings_of_one_word_come_once():
    found = [(it.word, it.reading) for it in JAPANESE.look_up("行った")]
    assert found[:2] == [("行く", "いく"), ("行う", "おこなう")]
    assert [it.reading for it in JAPANESE.look_up("本")][:2] == ["ほん", "もと"]


def test_a_conjugation_fits_only_its_own_verbs():
    assert "書く" not in [it.word for it in JAPANESE.look_up("書った")]
    assert [it.word for it in JAPANESE.look_up("着って") if it.text == "着って"] == []


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("mice", "mouse"),
        ("Playing", "play"),
        ("dog’s bone", "dog"),
        ("took off at six", "take off"),
        ("didn’t", "do"),
        ("won't", "will"),
    ],
)
def test_an_english_word_gives_its_base_form(text, word):
    assert ENGLISH.look_up(text)[0].word == word


def test_english_is_explained_in_the_readers_language_if_possible():
    def sources(into):
        return [*dict.fromkeys(it.into for it in shelf_for("en", into=into).look_up("houses"))]

    assert [*map(sources, ("ja-JP", "es", "fr"))] == [["ja", "en"], ["es", "en"], ["en"]]
    assert sources(None) == ["en", "ja", "es"]
    first = [
        shelf_for("en", into="ja").look_up(it)[0].senses[0] for it in ("mice", "went", "trees")
    ]
    assert ["鼠" in first[0], "行く" in first[1], "木" in first[2]] == [True] * 3


@pytest.mark.parametrize("text", ["", " ", "。", "\t", "\ud800", "zzqx", "zq\tb\x00" * 300])
def test_odd_text_is_no_error(text):
    found = look_up(text, shelves_for(text, None))
    assert (found.entries, found.credits) == ([], [])


def test_with_no_language_named_the_script_tells_and_each_source_is_credited():
    found = [look_up(text, shelves_for(text, None)) for text in ("猫", "walruses")]
    assert [it.entries[0].language for it in found] == ["ja", "en"]
    assert [[credit.split()[0] for credit in it.credits] for it in found] == [
        ["EDICT,"],
        ["WordNet", "FreeDict"],
    ]


def test_a_course_stands_in_for_a_dictionary_and_says_that_it_is_none():
    found = look_up("hablábamos", [shelf_for("es")])
    assert (found.entries[0].senses, found.has_dictionary) == (("to speak",), False)


def test_a_sentence_is_cut_into_its_likeliest_words():
    text = "今日はズムヴォと3つのリンゴを食べていました。OK?"
    found = [(text[it.start : it.end], it.word) for it in JAPANESE.tokens_in(text)]
    assert found[:4] == [("今日", "今日"), ("は", "は"), ("ズムヴォ", "ズムヴォ"), ("と", "と")]
    assert found[-2:] == [("を", "を"), ("食べていました", "食べる")]
    assert [it.word for it in shelf_for("fr").tokens_in("L'homme mangeait.")][1:] == [
        "homme",
        "manger",
    ]


def test_a_key_may_run_over_several_blocks(tmp_path):
    keys = ["a", *["b"] * 90, "b c", "ね"]
    lines = (line_of(key, Entry(key, senses=(str(at) * 300,))) for at, key in enumerate(keys))
    write_blocks(blocks_of(lines), tmp_path / "blocks.zip")
    headwords = Headwords(ZippedBlocks(tmp_path / "blocks.zip"))
    assert headwords.blocks.first_keys().count("b") > 1
    assert [len(headwords.entries(key)) for key in ("", "a", "b", "b c", "c", "ね")] == [
        0,
        1,
        90,
        1,
        0,
        1,
    ]
    assert [*map(headwords.has_key_from, ("b ", "bb", "ね", "ん"))] == [True, False, True, False]


def test_a_card_marks_its_word_in_as_much_of_the_sentence_as_fits():
    sentence = "あ" * 700 + "食べた" + "い" * 700
    item = ChosenSense("食べる", "to eat", "ja", "en", "たべる", "verb", sentence, "食べた").item()
    assert (item.cue.romaji, item.response.text, item.kind) == ("taberu", "to eat", "Verb")
    said = item.sentences[0].cue
    assert (said.marked, len(said.text), said.text.count("あ食べたい")) == ("食べた", 500, 1)


def test_bare_words_are_filled_in_and_other_lines_stay():
    text = "1. 食べました\n木漏れ日\n\n犬 - my dog\n猫ぬぬ"
    filled = fill_in(text, shelves_for(text, None))
    assert filled.text.splitlines() == [
        "食べる[たべる] - to eat",
        "木漏れ日[こもれび] - sunlight filtering through trees",
        *("", "犬 - my dog", "猫ぬぬ"),
    ]
    assert (filled.filled, filled.missing) == (2, ["猫ぬぬ"])


def test_a_listed_word_that_is_a_headword_stays_and_a_phrase_is_explained_in_english():
    filled = fill_in("left\nmice\ntook off", [shelf_for("en", into="en")]).text.splitlines()
    assert [line.partition(" - ")[0] for line in filled] == ["left", "mouse", "take off"]


def test_romaji_is_not_taken_for_its_first_letter():
    assert (JAPANESE.look_up("neko"), JAPANESE.look_up("Tシャツ")[0].word) == ([], "Ｔシャツ")


def test_a_japanese_meaning_may_be_answered_in_kana():
    item = ChosenSense("book", "本、書籍、ブック", "en", "ja").item()
    typed = "ほん", "しょせき", "もと"
    judged = [judge_side(each, item, "understand", Lookalikes([item])) for each in typed]
    assert judged == ["right", "right", "wrong"]


@pytest.mark.full
def test_the_shipped_files_are_what_their_script_builds(tmp_path):
    pytest.importorskip("wordfreq")
    outside_file("/usr/share/edict/edict"), outside_file("/usr/share/dictd/freedict-eng-jpn.index")
    script = [sys.executable, "-m", "scripts.build_dictionaries", "--output", tmp_path]
    subprocess.run(script, check=True, cwd=ROOT)
    for name in ("japanese-english.zip", "english-japanese.zip"):
        built, shipped = (ZipFile(it / name) for it in (tmp_path, ROOT / "src/wordhall/words/data"))
        assert [it.CRC for it in built.infolist()] == [it.CRC for it in shipped.infolist()]
