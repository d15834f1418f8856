"""Readings over a text, kept in plain text with Unicode's marks for annotation."""

import re
from typing import NamedTuple

_START, _BETWEEN, _END = "\ufff9", "\ufffa", "\ufffb"
_MARKS = re.compile(f"[{_START}-{_END}]")
_LONGEST = 40
# Aozora Bunko and web novels write 漢字《かんじ》, with a bar where the word's start is in doubt.
_IN_BRACKETS = re.compile(r"(?:[|｜]([^|｜《》\n]{1,20})|([一-鿿々〆ヶ]{1,20}))《([ぁ-ヿ]{1,40})》")

ANNOTATED = re.compile(f"{_START}([^{_START}-{_END}]+){_BETWEEN}([^{_START}-{_END}]+){_END}")


class Ruby(NamedTuple):
    start: int
    end: int
    reading: str


def annotated(text: str, reading: str) -> str:
    text, reading = without_marks(text), without_marks(reading).strip()
    fits = text.strip() and reading and max(len(text), len(reading)) <= _LONGEST
    return f"{_START}{text}{_BETWEEN}{reading}{_END}" if fits else text


def without_marks(text: str) -> str:
    return _MARKS.sub("", text)


def from_brackets(text: str) -> str:
    if "《" not in text:
        return text
    return _IN_BRACKETS.sub(lambda found: annotated(found[1] or found[2], found[3]), text)


def in_brackets(text: str) -> str:
    return ANNOTATED.sub(r"｜\1《\2》", text)


def parted(text: str) -> tuple[str, list[Ruby]]:
    """The plain text, and the readings over it."""
    plain, *rest = ANNOTATED.split(text)
    readings = []
    for base, reading, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        readings.append(Ruby(len(plain), len(plain) + len(base), reading))
        plain += base + after
    return plain, readings
