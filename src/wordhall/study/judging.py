"""Judging a typed answer, as fairly as a good teacher."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import zip_longest
from typing import Literal

from wordhall.study.spelling import (
    forms_of,
    key_of,
    meanings,
    tidied,
    without_accents,
    without_particle,
)
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.files.tables.marks import without_article

Judgement = Literal["right", "almost", "another", "wrong"]
"""`another` is the answer of another item that fits the same prompt."""

_SHORTEST_WITH_A_SLIP = 5


class Lookalikes:
    """A deck's items by what they may be written as."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._items = items

    def others(self, item: Item, typed: set[str]) -> list[Item]:
        return [it for key in typed for it in self._by_key.get(key, ()) if it.id != item.id]

    @cached_property
    def _by_key(self) -> dict[str, list[Item]]:
        found = defaultdict(list)
        for item in self._items:
            for key in keys_of(item.cue) | keys_of(item.response):
                found[key].append(item)
        return found


def keys_of(phrase: Phrase) -> set[str]:
    return {key_of(form, phrase.base_language) for form in forms_of(phrase)}


def judge(
    text: str,
    item: Item,
    prompt: Phrase,
    answer: Phrase,
    deck: Lookalikes,
    accepted: Collection[str] = (),
) -> Judgement:
    language = answer.base_language
    whole = without_particle(tidied(text), language)
    parts = [without_particle(each, language) for each in meanings(text, language)]
    key, part_keys = key_of(whole, language), {key_of(each, language) for each in parts}
    right = keys_of(answer) | {
        key_of(without_particle(tidied(it), language), language) for it in accepted
    }
    if not key:
        return "wrong"
    if key in right or (part_keys and part_keys <= right):
        return "right"
    for other in (others := deck.others(item, {key})):
        asked, given = (other.cue, other.response)[:: 1 if prompt == item.cue else -1]
        if key in keys_of(given) and _written(asked) & _written(prompt):
            return "another"
    if any(key in keys_of(it.response if prompt == item.cue else it.cue) for it in others):
        return "wrong"
    forms = forms_of(answer)
    bare = {key_of(without_article(form, language), language) for form in forms}
    lacks_accent = without_accents(key, language) in {
        without_accents(it, language) for it in bare | right
    }
    return "almost" if lacks_accent or any(_is_slip(whole, it) for it in forms) else "wrong"


def judge_anagrams(text: str, answer: Phrase) -> Judgement:
    """All the words, in any order."""
    typed, wanted = (set(re.findall(r"\w+", tidied(each))) for each in (text, answer.text))
    return "right" if typed == wanted else "wrong"


def _written(prompt: Phrase) -> set[str]:
    """What the learner sees of a prompt. Words that only sound alike are not the same prompt."""
    return forms_of(Phrase(prompt.text, prompt.language))


def _is_slip(typed: str, form: str) -> bool:
    """One letter wrong, missing, spare or changing places, in one long word."""
    if len(typed.split()) != len(form.split()):
        return False
    unlike = [pair for pair in zip(typed.split(), form.split(), strict=True) if pair[0] != pair[1]]
    if len(unlike) != 1 or len(word := unlike[0][1]) < _SHORTEST_WITH_A_SLIP or word.isdecimal():
        return False
    start = next(at for at, (a, b) in enumerate(zip_longest(*unlike[0])) if a != b)
    one, other = (each[start:] for each in unlike[0])
    swapped = one[:2][::-1] + one[2:]
    return other[1:] in (one[1:], one) or other in (one[1:], swapped)
