"""Japanese kana, and their spelling in Latin letters."""

import re

JAPANESE = re.compile("[ぁ-ヶ一-鿿]")
KANJI = re.compile("[一-鿿々]")
KANA = re.compile(r"[ぁ-ヿ\W]+")
ROMAJI = re.compile(r"(?:(?:[kgsztdhbpmrwfj]{1,2}[hsy]?|ny|y|t?ch)?[aiueoāīūēō]|[n' -])++")

_ROWS = {
    "": "あいうえお",
    "k": "かきくけこ",
    "g": "がぎぐげご",
    "s": "さしすせそ",
    "z": "ざじずぜぞ",
    "t": "たちつてと",
    "d": "だぢづでど",
    "n": "なにぬねの",
    "h": "はひふへほ",
    "b": "ばびぶべぼ",
    "p": "ぱぴぷぺぽ",
    "m": "まみむめも",
    "r": "らりるれろ",
    "~": "ぁぃぅぇぉ",  # These replace the vowel before them.
}
_HEPBURN = str.maketrans(
    {
        kana: start + vowel
        for start, row in _ROWS.items()
        for kana, vowel in zip(row, "aiueo", strict=True)
    }
    | {"し": "shi", "ち": "chi", "つ": "tsu", "ふ": "fu", "じ": "ji", "ぢ": "ji", "づ": "zu"}
    | {"や": "ya", "ゆ": "yu", "よ": "yo", "ゃ": "~ya", "ゅ": "~yu", "ょ": "~yo", "ゔ": "vu"}
    | {"わ": "wa", "を": "o", "ん": "n'", "、": ",", "。": ".", "・": " "}
)
_JOINS = [
    (re.compile(pattern), result)
    for pattern, result in (
        (r"(?<![a-z])u~|(?<=[aiueo])u~", "w"),
        (r"(sh|ch|j)i~y?", r"\1"),
        (r"[aiueo]?~", ""),
        (r"っch", "tch"),
        (r"っ([a-z]?)", r"\1\1"),
        (r"([aiueo])ー", r"\1\1"),
        (r"n'(?![aiueoy])", "n"),
    )
]
# は and へ as particles: between kanji or katakana, at the end of a word, or in では and これは.
PARTICLE = re.compile(
    r"(?<=[一-鿿々ァ-ー])[はへ](?![ぁ-ゖ])"
    r"|(?:(?<=\w\w)|(?<=\s))(?<!いろ|この)(?<![はへ])[はへ](?!\w)"
    r"|(?<=[でれ])は"
)
_SPOKEN = {"は": "わ", "へ": "え"}
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


def hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def as_spoken(kana: str, written: str) -> str:
    """A reading with its particles as they are said. The written form tells which those are."""
    said = PARTICLE.sub(lambda found: _SPOKEN[found[0]], written)
    sounds = [sound for letter, sound in zip(written, said, strict=True) if letter in _SPOKEN]
    pieces = re.split("[はへ]", kana)
    if len(pieces) != len(sounds) + 1:  # a kanji hides another, so only the last is sure
        return kana[:-1] + said[-1] if written[-1:] == kana[-1:] != "" else kana
    return "".join(piece + sound for piece, sound in zip(pieces, [*sounds, ""], strict=True))


def romaji(kana: str) -> str:
    """In Hepburn's spelling, with long vowels written out. Other characters stay."""
    text = hiragana(kana).translate(_HEPBURN)
    for pattern, result in _JOINS:
        text = pattern.sub(result, text)
    return text
