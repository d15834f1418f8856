"""The decks that ship with Wordhall. Each is read when it is first needed."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from wordhall.words.decks.builder import DeckBuilder
from wordhall.words.decks.deck import Deck
from wordhall.words.decks.iknow import Original, read_goal
from wordhall.words.decks.media import MediaIntake

Group = Literal["course", "topic"]

_FOLDER = Path(__file__).parent.parent / "data" / "decks"
_COURSES = "kana", "japanese", "spanish", "english-ja", "english-es"


@dataclass(frozen=True)
class Heading:
    """What is known of a deck without reading its items."""

    title: str
    credit: str
    size: int
    group: Group
    cue_language: str
    response_language: str


class _Decks(Mapping[str, Deck]):
    def __getitem__(self, name: str) -> Deck:
        if name not in self:
            raise KeyError(name)
        return _deck(name)

    def __contains__(self, name: object) -> bool:
        return name in built_in_headings()

    def __iter__(self) -> Iterator[str]:
        return iter(built_in_headings())

    def __len__(self) -> int:
        return len(built_in_headings())


def built_in_decks() -> Mapping[str, Deck]:
    return _Decks()


@cache
def built_in_headings() -> Mapping[str, Heading]:
    """The courses in the order of teaching, and then the topics."""
    topics = sorted({path.stem for path in _FOLDER.glob("*.json")}.difference(_COURSES))
    return {name: _heading(name) for name in (*_COURSES, *topics)}


def built_in_goal(name: str) -> tuple[Deck, Original]:
    goal = json.loads((_FOLDER / f"{name}.json").read_bytes())
    return read_goal(goal, name, DeckBuilder(), MediaIntake())


def built_in_credit(name: str) -> str:
    return built_in_headings()[name].credit


@cache
def _deck(name: str) -> Deck:
    return built_in_goal(name)[0]


def _heading(name: str) -> Heading:
    """A file's first line opens its list of items, and each item has a line of its own."""
    with (_FOLDER / f"{name}.json").open("rb") as file:
        goal = json.loads(next(file) + b"]}")
        size = sum(line.startswith(b"{") for line in file)
    group: Group = "course" if name in _COURSES else "topic"
    languages = goal["cue_language"], goal["response_language"]
    return Heading(goal["title"], goal["description"], size, group, *languages)
