"""A text's words, counted, and how well a reader knows them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from wordhall.words.decks.deck import Item, Phrase, senses_of
from wordhall.words.dictionaries.cards import ChosenSense
from wordhall.words.dictionaries.dictionary import Token
from wordhall.words.dictionaries.shelf import Shelf
from wordhall.words.files.tables.marks import without_article
from wordhall.words.headwords import GRAMMAR, key_of
from wordhall.words.kana import KANA
from wordhall.words.texts.pages import sentences_in
from wordhall.words.texts.ruby import parted

State = Literal["unmet", "learning", "known"]
States = Mapping[str, State]
"""By key. A word that is not there is unmet."""

# Shorter kana are too often another word: した is する, and not 下.
_SHORTEST_READING, _SHORTEST_INFLECTED = 2, 3
_GOOD_SENTENCE = range(12, 121)
# Words of grammar that the dictionaries do not mark. WordNet would make "in" an inch.
_GRAMMAR = re.compile(
    r"a|about|all|an|and|any|as|at|be|but|by|can|could|do|for|from|have|he|her|here|him|his|how|i"
    r"|if|in|into|it|its|may|me|might|must|my|no|not|of|off|on|or|our|out|shall|she|should|so|some"
    r"|than|that|the|their|them|then|there|these|they|this|those|to|up|us|we|what|when|who|why"
    r"|will|with|would|you|your|.*'.*"
    r"|[ぁ-ん]|です|でした|だった|だろう|でしょう|ではない|じゃない|じゃ|という"
)


@dataclass
class Counted:
    """A word, how often it comes, and one sentence in which it stands as `text`."""

    token: Token
    text: str
    sentence: str
    count: int = 0


def keys_taught_by(item: Item, language: str) -> set[str]:
    """Those of the words in a language that someone has met if they have a card of this item."""
    is_bilingual = item.cue.base_language != item.response.base_language
    sides = [item.response] if item.cloze else [item.cue, *[item.response] * is_bilingual]
    keys = {key for side in sides if side.base_language == language for key in _keys_of(side)}
    # As it stood in its sentence, where the reader may have chosen another entry than the first.
    said = (it.cue for it in item.sentences if it.cue.base_language == language)
    return keys | {
        key_of(form) for it in said if len(form := it.marked or "") >= _SHORTEST_INFLECTED
    }


def state_of(token: Token, text: str, known: Sequence[States]) -> State:
    """The best that any of these gives it."""
    is_telling = len(text) >= _SHORTEST_INFLECTED or not KANA.fullmatch(text)
    keys = (*token.forms, key_of(text)) if is_telling else token.forms
    found = {states.get(key) for states in known for key in keys}
    return "known" if "known" in found else "learning" if "learning" in found else "unmet"


def count_words(pages: Iterable[str], shelf: Shelf) -> list[Counted]:
    """The commonest first. Each has its first sentence of a length that suits a card."""
    words: dict[str, Counted] = {}
    lines = (line for page in pages for line in parted(page)[0].split("\n"))
    for sentence in (it.strip() for line in lines for it in sentences_in(line)):
        for token in shelf.tokens_in(sentence):
            here = Counted(token, sentence[token.start : token.end], sentence)
            word = words.setdefault(token.word, here)
            if len(word.sentence) not in _GOOD_SENTENCE and len(sentence) in _GOOD_SENTENCE:
                here.count, word, words[token.word] = word.count, here, here
            word.count += 1
    return sorted(words.values(), key=lambda word: -word.count)


def sense_to_learn(word: Counted, shelf: Shelf) -> ChosenSense | None:
    """None for a word of grammar, and for one that no dictionary has."""
    if shelf.language in ("en", "ja") and _GRAMMAR.fullmatch(key_of(word.token.word)):
        return None
    likeliest = next((it for it in shelf.look_up(word.text) if it.word == word.token.word), None)
    if likeliest is None or likeliest.kind == GRAMMAR:
        return None
    return ChosenSense.first_of(likeliest, word.sentence)


def _keys_of(side: Phrase) -> set[str]:
    reading = side.reading if len(side.reading or "") >= _SHORTEST_READING else None
    forms = senses_of(Phrase(side.text, side.language, reading))
    bare = {without_article(it, side.base_language) for it in forms}
    # The dictionary has 勉強 and する apart.
    nouns = {it.removesuffix("する") for it in forms}
    return {key_of(it) for it in forms | bare | nouns if it}
