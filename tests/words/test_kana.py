import pytest

from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.kana import romaji


@pytest.mark.parametrize(
    ("kana", "expected"),
    [
        ("きょう", "kyou"),
        ("まっちゃ", "matcha"),
        ("ティッシュ", "tisshu"),
        ("コーヒー", "koohii"),
        ("こんや", "kon'ya"),
        ("しんぶん", "shinbun"),
        ("ウィンドウ", "windou"),
        ("ファイル", "fairu"),
        ("ジェット", "jetto"),
    ],
)
def test_romaji(kana, expected):
    assert romaji(kana) == expected


def test_it_agrees_with_the_built_in_decks():
    cues = [item.cue for item in built_in_decks()["animals"].items]
    assert [romaji(cue.reading) for cue in cues] == [cue.romaji for cue in cues]
