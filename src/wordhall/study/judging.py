"""Judging a typed answer, as fairly as a good teacher."""

import re
import threading
from collections import defaultdict
from collections.abc import Collection, Container, Mapping, Sequence
from copy import copy
from itertools import zip_longest
from typing import Literal, get_args

from wordhall.study.cards import ANAGRAMS, HOOKS, has_side
from wordhall.study.known_words import is_known_word
from wordhall.study.questions import gap_fillings, sides_of
from wordhall.study.spelling import (
    casings,
    form_of,
    forms_of,
    key_of,
    keys_of,
    meanings,
    spelled,
    tidied,
    without_accents,
)
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.decks.history import DICTATION, LISTENING, READING
from wordhall.words.files.tables.marks import without_article

Judgement = Literal["right", "another", "almost", "wrong"]
"""The best first. `another` is the answer of another item that fits the same prompt."""

SHORTEST_WITH_A_SLIP = 5

_FEW_ITEMS = 2000


class Lookalikes:
    """A deck's items by what they may be written as."""

    def __init__(self, items: Collection[Item]) -> None:
        self._first = _Index(items)
        self._changes: Mapping[str, Item | None] = {}
        self._added: Mapping[str, tuple[Item, ...]] = {}
        self._only: Container[str] | None = None

    @property
    def is_ready(self) -> bool:
        """Until it is, the first wrong answer has all of a large deck to go through."""
        return self._first.by_key is not None or len(self._first.items) <= _FEW_ITEMS

    def prepare(self) -> None:
        self._first.built()

    def others(self, item: Item, typed: set[str]) -> list[Item]:
        indexes = self._first.built(), self._added
        found = (it for key in typed for index in indexes for it in index.get(key, ()))
        current = (it for it in found if it.id != item.id and self._changes.get(it.id, it) is it)
        return [it for it in current if self._only is None or it.id in self._only]

    def among(self, ids: Container[str]) -> "Lookalikes":
        (narrowed := copy(self))._only = ids
        return narrowed

    def revised(self, changes: Mapping[str, Item | None]) -> "Lookalikes":
        """For the deck with these items, by id, and without those that are None."""
        new, added = copy(self), dict(self._added)
        for item in filter(None, changes.values()):
            for key in _keys(item):
                added[key] = (*(it for it in added.get(key, ()) if it.id != item.id), item)
        new._changes, new._added = {**self._changes, **changes}, added
        return new


class _Index:
    """It is built when it is first needed, and a deck's revisions share it."""

    def __init__(self, items: Collection[Item]) -> None:
        self.items, self._building = items, threading.Lock()
        self.by_key: dict[str, list[Item]] | None = None

    def built(self) -> Mapping[str, Sequence[Item]]:
        with self._building:
            if self.by_key is None:
                found = defaultdict(list)
                for item in self.items:
                    for key in _keys(item):
                        found[key].append(item)
                self.by_key = found
            return self.by_key


def _keys(item: Item) -> set[str]:
    return keys_of(item.cue) | keys_of(item.response)


def judge_side(
    text: str, item: Item, side: str, deck: Lookalikes, accepted: Collection[str] = ()
) -> Judgement:
    """An answer to an item that was asked by this side."""
    if side == DICTATION:
        return _judge_dictation(text, item, deck, accepted)
    prompt, answer = sides_of(item, side)
    if item.kind == ANAGRAMS:
        return judge_anagrams(text, answer)
    if item.kind == HOOKS:
        return "right" if hook_letters(text) == hook_letters(answer.text) else "wrong"
    # A word that fills two gaps may be given once or twice.
    fillings = gap_fillings(item, side)
    accepted = (*accepted, " ".join(fillings))
    judged = judge(text, item, prompt, answer, deck, accepted, len(fillings) > 1)
    if judged != "right" and side in (READING, LISTENING):
        typed = key_of(form_of(text, answer.base_language), answer.base_language)
        return "another" if typed in also_fitting(item, side, deck) else judged
    return judged


def judge_in_study(
    text: str, item: Item, side: str, deck: Lookalikes, accepted: Collection[str] = ()
) -> Judgement:
    judged = judge_side(text, item, side, deck, accepted)
    return "wrong" if judged == "almost" and not allows_slips(item, side) else judged


def allows_slips(item: Item, side: str) -> bool:
    """In study, a slip is the very mistake that a spelling or a reading is learned against."""
    return not item.is_spelling and side != READING


def also_fitting(item: Item, side: str, deck: Lookalikes) -> set[str]:
    """The keys of the answers of other items whose prompt looks the same, or sounds it."""
    prompt = sides_of(item, side)[0]
    seen = keys_of if side == LISTENING else _written
    alike = (sides_of(it, side) for it in deck.others(item, keys_of(prompt)) if has_side(it, side))
    return {key for asked, given in alike if seen(asked) & seen(prompt) for key in keys_of(given)}


def _judge_dictation(
    text: str, item: Item, deck: Lookalikes, accepted: Collection[str]
) -> Judgement:
    """Only the word that was said will do, and its spaces, hyphens and apostrophes count."""
    word, language = sides_of(item, DICTATION)[1], item.cue.base_language
    judged = judge(text, item, Phrase("", language), word, deck, accepted)
    if language in ("ja", "zh") or not text.strip():
        return judged
    if not spellings_of(item, accepted).isdisjoint(map(spelled, casings(text, language))):
        return "right"
    is_close = judged != "wrong" or _letters(text) == _letters(word.text)
    return "almost" if is_close else "wrong"


def _letters(text: str) -> str:
    return re.sub(r"\W", "", tidied(text))


def judge(
    text: str,
    item: Item,
    prompt: Phrase,
    answer: Phrase,
    deck: Lookalikes,
    accepted: Collection[str] = (),
    fills_gaps: bool = False,
) -> Judgement:
    """An answer that `fills_gaps` is for several, and no part of it is enough."""
    texts = casings(text, answer.base_language)
    judgements = (_judge(each, item, prompt, answer, deck, accepted, fills_gaps) for each in texts)
    return min(judgements, key=get_args(Judgement).index)


def _judge(
    text: str,
    item: Item,
    prompt: Phrase,
    answer: Phrase,
    deck: Lookalikes,
    accepted: Collection[str],
    fills_gaps: bool,
) -> Judgement:
    language = answer.base_language
    whole = form_of(text, language, fills_gaps)
    parts = [] if fills_gaps else [form_of(each, language) for each in meanings(text, language)]
    key, part_keys = key_of(whole, language), {key_of(each, language) for each in parts}
    right = right_keys(answer, accepted, fills_gaps)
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
    lacks_accent = without_accents(key, language) in accentless_keys(answer, right, fills_gaps)
    forms = forms_of(answer, fills_gaps)
    is_almost = lacks_accent or any(_is_slip(whole, form, language) for form in forms)
    return "almost" if is_almost else "wrong"


def right_keys(answer: Phrase, accepted: Collection[str], fills_gaps: bool) -> set[str]:
    language = answer.base_language
    insisted_on = {form_of(each, language, fills_gaps) for each in accepted}
    return {key_of(each, language) for each in forms_of(answer, fills_gaps) | insisted_on}


def accentless_keys(answer: Phrase, right: set[str], fills_gaps: bool) -> set[str]:
    """An article counts as an accent."""
    language, forms = answer.base_language, () if fills_gaps else forms_of(answer)
    bare = {key_of(without_article(each, language), language) for each in forms}
    return {without_accents(each, language) for each in bare | right}


def spellings_of(item: Item, accepted: Collection[str]) -> set[str]:
    """Those that are right in a dictation."""
    variants = () if item.is_spelling else meanings(item.cue.text, item.cue.base_language)
    return {spelled(each) for each in (item.cue.text, *variants, *accepted)}


def judge_anagrams(text: str, answer: Phrase) -> Judgement:
    """All the words, in any order."""
    typed, wanted = (set(re.findall(r"\w+", tidied(each))) for each in (text, answer.text))
    return "right" if typed == wanted else "wrong"


def hook_letters(text: str) -> list[str]:
    """Hooks are typed in any order, with or without anything between them."""
    return sorted(_letters(text))


def _written(prompt: Phrase) -> set[str]:
    """What the learner sees of a prompt. Words that only sound alike are not the same prompt."""
    return forms_of(Phrase(prompt.text, prompt.language))


def _is_slip(typed: str, form: str, language: str) -> bool:
    """One long word is misspelt by a letter, and has not become another word."""
    if len(typed.split()) != len(form.split()):
        return False
    unlike = [pair for pair in zip(typed.split(), form.split(), strict=True) if pair[0] != pair[1]]
    if len(unlike) != 1:
        return False
    written, word = unlike[0]
    if len(word) < SHORTEST_WITH_A_SLIP or re.findall(r"\d", word) != re.findall(r"\d", written):
        return False
    bare = without_article(tidied(written), language)
    return _differ_by_a_letter(written, word) and not is_known_word(bare, language)


def _differ_by_a_letter(first: str, second: str) -> bool:
    """One is wrong, missing, spare or changing places."""
    start = next(at for at, (a, b) in enumerate(zip_longest(first, second)) if a != b)
    one, other = first[start:], second[start:]
    swapped = one[:2][::-1] + one[2:]
    return other[1:] in (one[1:], one) or other in (one[1:], swapped)
