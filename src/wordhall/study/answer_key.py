"""All that a browser needs to judge one card's answer as `judging.py` would, with no connection."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase
from typing import Literal

from wordhall.study.cards import ANAGRAMS, HOOKS, can_be_asked
from wordhall.study.judging import (
    SHORTEST_WITH_A_SLIP,
    Lookalikes,
    accentless_keys,
    allows_slips,
    also_fitting,
    hook_letters,
    right_keys,
    spellings_of,
)
from wordhall.study.known_words import is_known_word
from wordhall.study.questions import gap_fillings, sides_of
from wordhall.study.spelling import forms_of, keys_of, tidied
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import DICTATION

_LONGEST_COMPARED = 30


@dataclass(frozen=True)
class AnswerKey:
    """A typed answer is compared with `right` in the manner of `kind`.

    It fits another item if it is in `fitting`. It is almost right if it is in `accentless`, or a
    slip from one of the `forms`, unless it is in `others` or its slip makes one of the `words`.
    """

    kind: Literal["phrase", "gaps", "spelling", "anagrams", "hooks"]
    right: list[str]
    fitting: list[str]
    accentless: list[str]
    forms: list[str]
    others: list[str]
    words: list[str]


def answer_key(
    item: Item, side: str, deck: Lookalikes, accepted: Collection[str] = ()
) -> AnswerKey:
    answer, fillings = sides_of(item, side)[1], gap_fillings(item, side)
    language, fills_gaps = answer.base_language, len(fillings) > 1
    if item.kind == ANAGRAMS:
        return AnswerKey("anagrams", sorted({*tidied(answer.text).split()}), [], [], [], [], [])
    if item.kind == HOOKS:
        return AnswerKey("hooks", hook_letters(answer.text), [], [], [], [], [])
    if side == DICTATION and language not in ("ja", "zh"):
        return AnswerKey("spelling", sorted(spellings_of(item, accepted)), [], [], [], [], [])
    right = right_keys(answer, {*accepted, " ".join(fillings)} - {""}, fills_gaps)
    fitting = set() if item.cloze or side == DICTATION else also_fitting(item, side, deck)
    accentless, forms = set[str](), set[str]()
    if allows_slips(item, side):
        accentless = accentless_keys(answer, right, fills_gaps)
        forms = {it for it in forms_of(answer, fills_gaps) if len(it) <= _LONGEST_COMPARED}
    near = accentless | {it for key in right | accentless for it in _one_letter_from(key)}
    rivals = (it for it in deck.others(item, near) if not it.cloze and can_be_asked(it, side))
    others = {key for it in rivals for key in keys_of(sides_of(it, side)[1])} & near
    words = {it for form in forms for word in form.split() for it in _near_words(word, language)}
    sets = right, fitting, accentless, forms, others, words
    return AnswerKey("gaps" if fills_gaps else "phrase", *map(sorted, sets))


@lru_cache(maxsize=20_000)
def _near_words(word: str, language: str) -> tuple[str, ...]:
    """Japanese has none but the words of decks, which are among a key's `others`."""
    if len(word) < SHORTEST_WITH_A_SLIP or language == "ja":
        return ()
    return tuple(it for it in {*_one_letter_from(word)} - {word} if is_known_word(it, language))


def _one_letter_from(word: str) -> Iterator[str]:
    letters = {*word, *(ascii_lowercase if re.search("[a-z]", word) else "")}
    for at in range(len(word) + 1) if len(word) <= _LONGEST_COMPARED else ():
        start, rest = word[:at], word[at:]
        yield from (start + rest[1:], start + rest[1:2] + rest[:1] + rest[2:])
        yield from (start + letter + end for letter in letters for end in (rest, rest[1:]))
