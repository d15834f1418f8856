"""A dictionary, and a place in a text where one of its entries stands."""

from dataclasses import dataclass
from typing import NamedTuple

from wordhall.words.headwords import Entry, Headwords

ANY_LANGUAGE = "und"


@dataclass(frozen=True)
class Dictionary:
    """It explains the words of a `language` in the language `into`. Show `credit` beside them."""

    title: str
    language: str
    into: str
    credit: str
    headwords: Headwords
    is_deck: bool = False


class Match(NamedTuple):
    """It ends at `end` in its text, and was found under `key`. The lower its cost, the likelier."""

    end: int
    cost: int
    key: str
    entry: Entry
    dictionary: Dictionary


class Token(NamedTuple):
    """A word in a text. `forms` are the keys that a card for it may have, besides its own text."""

    start: int
    end: int
    word: str
    forms: tuple[str, ...]


def base_language(tag: str) -> str:
    return tag.partition("-")[0].lower()
