"""The source tables, which have a word on each line and tabs between its cells.

The cells are its part of speech, its two sides, the Tatoeba number of its sentence (`-` if that is
model-written), the sentence in the language of each side, and any reading of the first in kana.
A side is written `shown; shown too + also right, also right`, and a Japanese word `猫[ねこ]`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

TABLES = Path(__file__).parent / "tables"

_WITH_READING = re.compile(r"(.+)\[(.+)\]")


@dataclass(frozen=True)
class Word:
    text: str
    reading: str | None = None


@dataclass(frozen=True)
class Side:
    language: str
    shown: tuple[Word, ...]
    also: tuple[Word, ...]
    sentence: str


@dataclass(frozen=True)
class Row:
    kind: str
    cue: Side
    response: Side
    tatoeba: int | None
    sentence_reading: str | None

    def swapped(self) -> "Row":
        return replace(self, cue=self.response, response=self.cue, sentence_reading=None)


def cells_of(name: str) -> Iterator[list[str]]:
    lines = (TABLES / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return (line.split("\t") for line in lines if not line.startswith("#"))


def read_table(name: str) -> list[Row]:
    """Its name is its two languages, as `es-en` is."""
    first, second = name.split("-")
    return [
        Row(
            kind,
            _side(first, cue, said),
            _side(second, response, meant),
            None if number == "-" else int(number),
            reading[0] if reading else None,
        )
        for kind, cue, response, number, said, meant, *reading in cells_of(name)
    ]


def unmarked(sentence: str) -> str:
    return re.sub("</?b>", "", sentence)


def _side(language: str, cell: str, sentence: str) -> Side:
    shown, _, also = cell.partition(" + ")
    return Side(language, _words(shown, "; "), _words(also, ", "), sentence)


def _words(text: str, between: str) -> tuple[Word, ...]:
    return tuple(
        Word(found[1], found[2]) if (found := _WITH_READING.fullmatch(each)) else Word(each)
        for each in text.split(between)
        if each
    )
