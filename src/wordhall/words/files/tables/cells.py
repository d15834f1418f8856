"""What a cell looks like, whatever its language."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from statistics import multimode
from typing import TypeVar

from wordhall.words.tiles import script_of

_Value = TypeVar("_Value")

NUMBER = re.compile(r"\d{1,3}(?:[,. ]\d{3})+|\d+(?:[.,]\d+)?(?:[eE][-+]?\d{1,2})?")
ID = re.compile(
    r"#?\d[\d.,:/ -]*\)?|[A-Za-z]{1,8} ?\d+[a-z]?|(?=.*\d)[\da-fA-F-]{8,}"
    r"|(?=.*\d)[A-Za-z\d]+(?:[-_.:/][A-Za-z\d]+)+"
)
MEDIA = re.compile(r"https?://\S+|.+\.(?:mp3|ogg|wav|m4a|jpe?g|png|gif|webp|svg)\]?", re.IGNORECASE)
GRAMMAR = re.compile(
    # No match is taken back, so a word comes before any that it begins with.
    r"(?:\(?(?:noun|verb|adjective|adverb|pronoun|preposition|conjunction|true|false"
    r"|[nv]\.? ?[mfti]?|[mf]|adj|adv|prep|pron|conj|pl|der|die|das|el|l[ae]|de|het|en|ett)"
    r"\.?\)?[,/; ]*)++",
    re.IGNORECASE,
)
SENTENCE = re.compile(r".*(?: .+ .*|.{4})[.!?。！？][\"”」]?")

_INVISIBLE = re.compile("[\ufeff\u200b\u2060\xad]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_EAST_ASIAN = {"HIRAGANA": "CJK", "KATAKANA": "CJK", "IDEOGRAPHIC": "CJK"}


def tidy(text: str) -> str:
    """One line of composed text, with single spaces."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def scripts(text: str) -> set[str]:
    """Kana and Chinese characters count as one."""
    return {_EAST_ASIAN.get(name, name) for name in map(script_of, filter(str.isalpha, text))}


def mostly(values: Sequence[_Value], test: Callable[[_Value], object], share: float = 0.8) -> bool:
    return sum(1 for each in values if test(each)) > share * len(values)


def usual_width(rows: Sequence[Sequence[str]]) -> int:
    return min(multimode(map(len, rows)), default=0)


def width_of(row: Sequence[str]) -> int:
    return max((index for index, cell in enumerate(row, 1) if cell), default=0)
